use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Bitboard, Color};

/// A face of a piece. The seven that can be held in hand come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum PieceKind {
    Pawn,
    Lance,
    Knight,
    Silver,
    Bishop,
    Rook,
    Gold,
    King,
    Tokin,
    PromotedLance,
    PromotedKnight,
    PromotedSilver,
    Horse,
    Dragon,
}

impl PieceKind {
    pub const COUNT: usize = 14;

    /// Every kind, at the place given by `kind as usize`.
    pub const ALL: [PieceKind; PieceKind::COUNT] = [
        PieceKind::Pawn,
        PieceKind::Lance,
        PieceKind::Knight,
        PieceKind::Silver,
        PieceKind::Bishop,
        PieceKind::Rook,
        PieceKind::Gold,
        PieceKind::King,
        PieceKind::Tokin,
        PieceKind::PromotedLance,
        PieceKind::PromotedKnight,
        PieceKind::PromotedSilver,
        PieceKind::Horse,
        PieceKind::Dragon,
    ];

    /// The kinds that a hand can hold, in the order in which hands are written.
    pub const IN_HAND: [PieceKind; 7] = [
        PieceKind::Rook,
        PieceKind::Bishop,
        PieceKind::Gold,
        PieceKind::Silver,
        PieceKind::Knight,
        PieceKind::Lance,
        PieceKind::Pawn,
    ];

    /// The face on the back, if this kind can promote.
    #[inline]
    pub const fn promoted(self) -> Option<PieceKind> {
        if (self as usize) < PieceKind::Gold as usize {
            Some(PieceKind::ALL[self as usize + PieceKind::Tokin as usize])
        } else {
            None
        }
    }

    /// The face that the piece shows in hand.
    #[inline]
    pub const fn unpromoted(self) -> PieceKind {
        PieceKind::ALL[self as usize % PieceKind::Tokin as usize]
    }

    #[inline]
    pub const fn is_promoted(self) -> bool {
        self as usize >= PieceKind::Tokin as usize
    }

    /// How many of this piece, on either face, a set has.
    pub const fn in_a_set(self) -> u8 {
        match self.unpromoted() {
            PieceKind::Pawn => 18,
            PieceKind::Bishop | PieceKind::Rook | PieceKind::King => 2,
            _ => 4,
        }
    }

    /// The capital that USI and SFEN use for the unpromoted face.
    pub const fn letter(self) -> char {
        b"PLNSBRGK"[self.unpromoted() as usize] as char
    }

    pub fn from_letter(letter: char) -> Option<PieceKind> {
        PieceKind::ALL
            .into_iter()
            .find(|kind| kind.letter() == letter)
    }
}

impl fmt::Display for PieceKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            PieceKind::Pawn => "pawn",
            PieceKind::Lance => "lance",
            PieceKind::Knight => "knight",
            PieceKind::Silver => "silver",
            PieceKind::Bishop => "bishop",
            PieceKind::Rook => "rook",
            PieceKind::Gold => "gold",
            PieceKind::King => "king",
            PieceKind::Tokin => "tokin",
            PieceKind::PromotedLance => "promoted lance",
            PieceKind::PromotedKnight => "promoted knight",
            PieceKind::PromotedSilver => "promoted silver",
            PieceKind::Horse => "horse",
            PieceKind::Dragon => "dragon",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Piece {
    pub color: Color,
    pub kind: PieceKind,
}

impl Piece {
    #[inline]
    pub const fn new(color: Color, kind: PieceKind) -> Piece {
        Piece { color, kind }
    }

    /// The squares from which this piece could never move again.
    #[inline]
    pub const fn dead_squares(self) -> Bitboard {
        match self.kind {
            PieceKind::Pawn | PieceKind::Lance => Bitboard::far_ranks(self.color, 1),
            PieceKind::Knight => Bitboard::far_ranks(self.color, 2),
            _ => Bitboard::EMPTY,
        }
    }
}
