//! The referee. Given a board, an action and the time, it changes the board and says what
//! happened, or refuses and changes nothing. It touches no database, socket or clock.

mod board;
mod commands;
mod presence;
mod shown;
mod timing;

use komadai_protocol::online::{BoardCode, Command, Rating, ServerRefusal};
use komadai_rules::{Color, Move};
use serde::Serialize;

pub(crate) use board::{Board, RatingChange};
pub(crate) use timing::DAY_MS;

/// One moment, in milliseconds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Now {
    /// For dates.
    pub unix: i64,
    /// For clocks and deadlines. It stands still while the server is down.
    pub game: i64,
}

#[derive(Clone, Debug)]
pub(crate) struct Player {
    pub id: String,
    pub name: String,
    pub rating: Rating,
}

#[derive(Clone, Debug)]
pub(crate) enum Action {
    Join(Player),
    /// `spare_code` names the next board if the command should agree to a rematch.
    Command {
        player: String,
        command: Command,
        spare_code: BoardCode,
    },
    /// A socket of the player's has opened on a node, or the last one there has closed.
    Presence {
        player: String,
        node: String,
        connected: bool,
    },
    /// A node has been silent since that game time.
    LoseNode {
        node: String,
        since: i64,
    },
    /// No node holds an unjudged command from before that game time.
    Sweep {
        judged_to: i64,
    },
}

impl Action {
    /// What a command is known by if it comes again. Each player's ids are their own.
    pub(crate) fn command_key(&self) -> Option<String> {
        match self {
            Self::Command {
                player, command, ..
            } => Some(format!("{player}:{}", command.id.simple())),
            _ => None,
        }
    }
}

/// A line of a board's journal.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Event {
    Joined {
        side: Color,
    },
    Moved {
        usi: Move,
        spent_ms: u64,
    },
    Resigned {
        side: Color,
    },
    Aborted {
        side: Color,
    },
    Claimed {
        side: Color,
    },
    FlagFell,
    /// The game never started.
    Lapsed,
    RematchOffered {
        side: Color,
    },
    RematchAgreed {
        code: BoardCode,
    },
    Connected {
        side: Color,
    },
    Disconnected {
        side: Color,
    },
    NodeLost {
        refund_ms: i64,
    },
}

/// What happened, if anything needed to.
type Verdict = Result<Option<Event>, ServerRefusal>;

impl Board {
    /// `arrived` is the game time at which the action reached the server. The wait from there to
    /// `now` is nobody's thinking time.
    pub(crate) fn judge(&mut self, action: &Action, arrived: i64, now: Now) -> Verdict {
        let event = match action {
            Action::Join(player) => self.join(player, now)?,
            Action::Command {
                player,
                command,
                spare_code,
            } => self.obey(player, command.kind, *spare_code, arrived, now)?,
            Action::Presence {
                player,
                node,
                connected,
            } => self.set_presence(player, node, *connected, now),
            Action::LoseNode { node, since } => self.lose_node(node, *since, now),
            Action::Sweep { judged_to } => self.sweep(*judged_to, now),
        };
        if event.is_some() {
            self.seq += 1;
            self.start_first_move_limit(now);
        }
        Ok(event)
    }
}
