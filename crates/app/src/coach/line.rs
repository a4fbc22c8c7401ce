use komadai_coach::Review;
use komadai_protocol::BoardView;
use komadai_rules::{Game, Move, Position, Setup, SfenError};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::CoachError;

/// Moves from a position. The coach's screens keep one of these and ask to have it drawn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, rename = "CoachLine")]
pub struct Line {
    /// SFEN.
    pub start: String,
    pub moves: Vec<Move>,
}

impl Line {
    pub(super) fn of(game: &Game) -> Line {
        Line {
            start: game.start().sfen(),
            moves: game.moves().to_vec(),
        }
    }

    /// The board after `ply` moves, with the later ones listed.
    pub fn board(&self, ply: usize) -> Result<BoardView, CoachError> {
        Ok(BoardView::at(&self.game()?, ply))
    }

    /// An imported record may start from a diagram that breaks a rule, so a line may too.
    pub(super) fn game(&self) -> Result<Game, CoachError> {
        /// Room for a variation at the end of the longest game that is reviewed.
        const MOST: usize = 2 * Review::MAX_PLIES;
        if self.moves.len() > MOST {
            return Err(CoachError::TooLong { most: MOST });
        }
        let setup: Setup = self.start.parse()?;
        let mut game = Game::new(Position::irregular(&setup).map_err(SfenError::from)?);
        self.moves.iter().try_for_each(|&mv| game.play_on(mv))?;
        Ok(game)
    }
}
