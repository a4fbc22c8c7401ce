//! What the net sees: each feature that is present switches on one row of weights.
//!
//! With few games to learn from, the net is told outright what larger ones work out for themselves:
//! where each piece stands relative to the king, and who attacks what.

mod control;
mod pieces;

use komadai_rules::{Color, PieceKind, Position, Square};

pub use control::Control;

// Each block of rows, with its dimensions from outermost to innermost.
/// Own or enemy, kind, file, rank.
pub const BY_SQUARE: usize = 0;
/// Own or enemy, gait, files and ranks from the king.
pub const BY_OFFSET: usize = BY_SQUARE + 2 * PieceKind::COUNT * Square::COUNT;
/// Own or enemy, step.
pub const IN_HAND: usize = BY_OFFSET + 2 * GAITS * OFFSETS * OFFSETS;
/// The king's rank, own or enemy, step.
pub const IN_HAND_BY_KING_RANK: usize = IN_HAND + 2 * STEPS_IN_HAND;
/// File and rank within the king's zone, state.
pub const KING_ZONE: usize = IN_HAND_BY_KING_RANK + 9 * 2 * STEPS_IN_HAND;
/// Which count of squares, its value.
pub const SQUARE_COUNTS: usize = KING_ZONE + ZONE_WIDTH * ZONE_WIDTH * ZONE_STATES;
/// An own piece under attack: its kind, its attackers and defenders.
pub const THREATS: usize = SQUARE_COUNTS + 4 * COUNT_VALUES;
/// The number of rows.
pub const COUNT: usize = THREATS + PieceKind::COUNT * 6;

pub const GAITS: usize = 10;
pub const OFFSETS: usize = 17;
pub const STEPS_IN_HAND: usize = 38;
pub const ZONE_WIDTH: usize = 5;
pub const ZONE_STATES: usize = 28;
pub const COUNT_VALUES: usize = 32;

/// Numbers the kinds by how they move: the small pieces promoted count as golds.
#[inline]
pub const fn gait(kind: PieceKind) -> usize {
    const BY_KIND: [u8; PieceKind::COUNT] = [0, 1, 2, 3, 4, 5, 6, 7, 6, 6, 6, 6, 8, 9];
    BY_KIND[kind as usize] as usize
}

/// One side's view: turned to face it, and mirrored so that its king is on the right half.
#[derive(Clone, Copy)]
pub struct View {
    side: Color,
    mirrored: bool,
    king_file: usize,
    king_rank: usize,
}

impl View {
    #[inline]
    pub fn new(position: &Position, side: Color) -> View {
        // A mate problem's attacker has no king; imagine it at home.
        let king = position.king(side).map(|king| king.seen_by(side));
        let (file, rank) = king.map_or((4, 8), |king| (king.index() / 9, king.index() % 9));
        View {
            side,
            mirrored: file > 4,
            king_file: file.min(8 - file),
            king_rank: rank,
        }
    }
}
