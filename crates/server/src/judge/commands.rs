//! What players ask for.

use komadai_protocol::online::{BoardCode, CommandKind, ServerRefusalCode as Code};
use komadai_rules::{Color, Move, Outcome, Reason};

use super::{Board, Event, Now, Player, Verdict};

/// Far beyond any real game. It bounds what two accomplices can make a board cost.
const MAX_PLIES: usize = 4096;

pub(super) const ABORTED: Outcome = Outcome::draw(Reason::Aborted);

fn require(condition: bool, otherwise: Code) -> Result<(), Code> {
    if condition { Ok(()) } else { Err(otherwise) }
}

impl Board {
    /// A player who has a seat already is welcome back at any time.
    pub(super) fn join(&mut self, player: &Player, now: Now) -> Verdict {
        require(!self.expired, Code::BoardExpired)?;
        if self.side_of(&player.id).is_some() {
            return Ok(None);
        }
        let side = Color::ALL
            .into_iter()
            .find(|&side| self.seats[side].is_none())
            .ok_or(Code::BoardFull)?;
        require(self.outcome.is_none(), Code::GameOver)?;
        self.seat(side, player, now);
        Ok(Some(Event::Joined { side }))
    }

    pub(super) fn obey(
        &mut self,
        player: &str,
        command: CommandKind,
        spare_code: BoardCode,
        arrived: i64,
        now: Now,
    ) -> Verdict {
        require(!self.expired, Code::BoardExpired)?;
        let side = self.side_of(player).ok_or(Code::NotAPlayer)?;
        require(
            self.outcome.is_none() || command == CommandKind::Rematch,
            Code::GameOver,
        )?;
        require(
            self.is_full() || command == CommandKind::Abort,
            Code::NoOpponent,
        )?;

        let event = match command {
            CommandKind::Move { ply, mv, think_ms } => {
                require(side == self.turn(), Code::NotYourTurn)?;
                require(ply as usize == self.moves.len() + 1, Code::WrongPly)?;
                return self.play(mv, think_ms, arrived, now);
            }
            CommandKind::Rematch => return self.ask_rematch(side, spare_code),
            CommandKind::Resign => {
                self.interrupt(Outcome::win(!side, Reason::Resignation), arrived, now);
                Event::Resigned { side }
            }
            CommandKind::Abort => {
                require(!self.has_started(), Code::TooLateToAbort)?;
                self.end(ABORTED, now);
                Event::Aborted { side }
            }
            CommandKind::Claim => {
                require(
                    self.claim_from(side).is_some_and(|from| from <= arrived),
                    Code::TooEarlyToClaim,
                )?;
                self.interrupt(Outcome::win(side, Reason::Abandonment), arrived, now);
                Event::Claimed { side }
            }
        };
        Ok(Some(event))
    }

    fn play(&mut self, mv: Move, think_ms: Option<u64>, arrived: i64, now: Now) -> Verdict {
        let mut game = self.terms.replay(&self.moves)?;
        game.play_on(mv)?;
        let Some(spent_ms) = self.press_clock(think_ms, arrived) else {
            return Ok(Some(self.drop_flag(now)));
        };
        self.moves.push(mv);
        self.move_times_ms.push(spent_ms);
        self.turn_began = now.game;
        self.first_move_by = None;
        if let Some(outcome) = game
            .outcome()
            .or((self.moves.len() >= MAX_PLIES).then_some(ABORTED))
        {
            self.end(outcome, now);
        }
        Ok(Some(Event::Moved { usi: mv, spent_ms }))
    }

    fn ask_rematch(&mut self, side: Color, code: BoardCode) -> Verdict {
        require(self.outcome.is_some(), Code::GameNotOver)?;
        if self.rematch.is_some() || self.rematch_offer == Some(side) {
            return Ok(None);
        }
        if self.rematch_offer.replace(side).is_none() {
            return Ok(Some(Event::RematchOffered { side }));
        }
        self.rematch = Some(code);
        Ok(Some(Event::RematchAgreed { code }))
    }

    /// Ends the game in the middle of a turn, with the clocks as they stand.
    fn interrupt(&mut self, outcome: Outcome, arrived: i64, now: Now) {
        self.stop_clock(arrived);
        self.end(outcome, now);
    }

    pub(super) fn end(&mut self, outcome: Outcome, now: Now) {
        self.outcome = Some(outcome);
        self.ended_at = Some(now.unix);
        self.first_move_by = None;
        // Presence is not kept up for a finished game.
        for seat in [&mut self.seats.black, &mut self.seats.white]
            .into_iter()
            .flatten()
        {
            seat.nodes.clear();
        }
    }
}
