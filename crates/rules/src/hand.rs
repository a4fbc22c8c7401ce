use std::fmt;

use crate::PieceKind;

/// The captured pieces that one side may drop: a byte of count for each kind.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Hand(u64);

impl Hand {
    pub const EMPTY: Hand = Hand(0);

    /// Always 0 for the king and for promoted faces.
    #[inline]
    pub const fn count(self, kind: PieceKind) -> u8 {
        match Hand::shift(kind) {
            Some(shift) => (self.0 >> shift) as u8,
            None => 0,
        }
    }

    #[inline]
    pub const fn has(self, kind: PieceKind) -> bool {
        self.count(kind) > 0
    }

    /// Has no effect for the king and for promoted faces, which a hand cannot hold.
    #[inline]
    pub fn set(&mut self, kind: PieceKind, count: u8) {
        if let Some(shift) = Hand::shift(kind) {
            self.0 = self.0 & !(0xff << shift) | u64::from(count) << shift;
        }
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether this hand has at least as many of every kind as `other`.
    #[inline]
    pub const fn covers(self, other: Hand) -> bool {
        // A position never has 128 of a kind, so only a borrow clears a byte's top bit.
        const TOP_BITS: u64 = u64::from_ne_bytes([0x80; 8]);
        (self.0 | TOP_BITS).wrapping_sub(other.0) & TOP_BITS == TOP_BITS
    }

    /// The kinds that are held, with their counts, from rook to pawn.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = (PieceKind, u8)> {
        let counts = PieceKind::IN_HAND.map(|kind| (kind, self.count(kind)));
        counts.into_iter().filter(|&(_, count)| count > 0)
    }

    #[inline]
    const fn shift(kind: PieceKind) -> Option<u32> {
        if (kind as u32) < PieceKind::King as u32 {
            Some(kind as u32 * 8)
        } else {
            None
        }
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}
