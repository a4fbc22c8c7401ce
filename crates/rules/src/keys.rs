//! The random numbers behind a position's key. Keys are stored, so these must never change.

use crate::{Color, Piece, PieceKind, Square};

const PIECES: usize = 2 * PieceKind::COUNT;

/// For each piece, a number for every square and a last one for the hand.
static NUMBERS: [[u64; Square::COUNT + 1]; PIECES] = {
    let mut numbers = [[0; Square::COUNT + 1]; PIECES];
    let mut entry = 0;
    while entry < PIECES * (Square::COUNT + 1) {
        numbers[entry % PIECES][entry / PIECES] = split_mix(entry as u64 + 2);
        entry += 1;
    }
    numbers
};

pub(crate) const WHITE_TO_MOVE: u64 = split_mix(1);

#[inline]
pub(crate) fn on_board(piece: Piece, square: Square) -> u64 {
    numbers(piece)[square.index()]
}

/// Added once for each piece held, so that a count needs no table of its own.
#[inline]
pub(crate) fn in_hand(color: Color, kind: PieceKind) -> u64 {
    numbers(Piece::new(color, kind))[Square::COUNT]
}

#[inline]
fn numbers(piece: Piece) -> &'static [u64; Square::COUNT + 1] {
    &NUMBERS[piece.color as usize * PieceKind::COUNT + piece.kind as usize]
}

/// The `index`th number of the SplitMix64 sequence.
const fn split_mix(index: u64) -> u64 {
    let mut bits = index.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
