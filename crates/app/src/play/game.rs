//! What may happen in a game against the computer. No thread, clock or database is touched here.

use komadai_protocol::Clocks;
use komadai_rules::{ByColor, Color, Game, Move, Outcome, Reason, Refusal, TimeControl};

use super::PlayError;

/// The computer resigns in place of its third move in a row from a hopeless position.
const HOPELESS_MOVES: u32 = 3;

#[derive(Clone, Debug)]
pub(super) struct ComputerGame {
    pub id: i64,
    pub player: Color,
    pub level: u8,
    /// The same all game, so that the computer keeps to one opening plan.
    pub seed: u64,
    pub control: Option<TimeControl>,
    pub game: Game,
    /// Milliseconds, one for each move.
    pub move_times: Vec<u64>,
    pub outcome: Option<Outcome>,
    pub assisted: bool,
    /// The time used so far on the move that is still to be made.
    pub elapsed_ms: u64,
    pub hopeless_moves: u32,
    pub plays_to_mate: bool,
}

/// What the computer has come up with.
pub(super) struct Reply {
    pub mv: Move,
    pub is_hopeless: bool,
}

impl ComputerGame {
    /// Whose move it is, unless the game is over.
    pub fn to_move(&self) -> Option<Color> {
        self.outcome.is_none().then(|| self.game.position().turn())
    }

    /// Charges time to the side to move, whose flag may fall.
    pub fn spend(&mut self, ms: u64) {
        let Some(turn) = self.to_move() else { return };
        self.elapsed_ms += ms;
        if self.time_to_flag_ms() == Some(0) {
            self.outcome = Some(Outcome::win(!turn, Reason::Timeout));
        }
    }

    /// How long the side to move can go on thinking, in a timed game.
    pub fn time_to_flag_ms(&self) -> Option<u64> {
        let control = self.control?;
        let allowance = control.allowance(self.main_times(control)[self.to_move()?]);
        Some(allowance.saturating_sub(self.elapsed_ms))
    }

    pub fn clocks(&self) -> Option<Clocks> {
        let control = self.control?;
        let turn = self.game.position().turn();
        let clocks = Clocks::new(control, self.main_times(control), turn, self.elapsed_ms);
        Some(if self.outcome.is_some() {
            clocks.stopped()
        } else {
            clocks
        })
    }

    /// The clocks follow from the move times, so taking a move back gives its time back too.
    fn main_times(&self, control: TimeControl) -> ByColor<u64> {
        let mut left = ByColor::from_fn(|_| control.main_ms);
        let mut mover = self.game.start().turn();
        for &spent in &self.move_times {
            left[mover] = control.after_move(left[mover], spent).unwrap_or(0);
            mover = !mover;
        }
        left
    }

    pub fn play(&mut self, mv: Move) -> Result<(), PlayError> {
        if self.to_move().ok_or(Refusal::GameOver)? != self.player {
            return Err(PlayError::ComputersTurn);
        }
        self.record(mv)
    }

    pub fn reply(&mut self, reply: Reply) -> Result<(), PlayError> {
        if self.to_move() != Some(!self.player) {
            return Ok(());
        }
        self.hopeless_moves = if reply.is_hopeless {
            self.hopeless_moves + 1
        } else {
            0
        };
        if self.hopeless_moves >= HOPELESS_MOVES && !self.plays_to_mate {
            self.outcome = Some(Outcome::win(self.player, Reason::Resignation));
            return Ok(());
        }
        self.record(reply.mv)
    }

    fn record(&mut self, mv: Move) -> Result<(), PlayError> {
        self.game.play(mv)?;
        self.move_times.push(std::mem::take(&mut self.elapsed_ms));
        self.outcome = self.game.outcome();
        Ok(())
    }

    pub fn player_has_moved(&self) -> bool {
        let computer_opened = self.game.start().turn() != self.player;
        self.game.moves().len() > usize::from(computer_opened)
    }

    /// Goes back to just before the player's last move, even from the end of the game.
    pub fn undo(&mut self) -> Result<(), PlayError> {
        if !self.player_has_moved() {
            return Err(PlayError::NothingToUndo);
        }
        self.game.undo();
        if self.game.position().turn() != self.player {
            self.game.undo();
        }
        self.move_times.truncate(self.game.moves().len());
        self.outcome = None;
        self.elapsed_ms = 0;
        self.hopeless_moves = 0;
        Ok(())
    }

    pub fn resign(&mut self) -> Result<(), PlayError> {
        self.to_move().ok_or(Refusal::GameOver)?;
        self.outcome = Some(Outcome::win(!self.player, Reason::Resignation));
        Ok(())
    }

    pub fn computer_has_resigned(&self) -> bool {
        self.outcome == Some(Outcome::win(self.player, Reason::Resignation))
    }

    pub fn play_on(&mut self) -> Result<(), PlayError> {
        if !self.computer_has_resigned() {
            return Err(PlayError::NotResigned);
        }
        self.outcome = None;
        self.plays_to_mate = true;
        Ok(())
    }
}
