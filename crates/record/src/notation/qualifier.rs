//! The words that tell like pieces apart: 上, 寄, 引 and 左, 直, 右.

use std::cmp::Ordering;

use komadai_rules::{Bitboard, Color, PieceKind, Square};

/// Which way a piece goes, as its owner sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motion {
    Up,
    Sideways,
    Back,
}

/// Where a piece comes from, as its owner sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Left,
    Straight,
    Right,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Qualifier {
    pub side: Option<Side>,
    pub motion: Option<Motion>,
}

/// Like pieces of one player that all reach one square.
#[derive(Clone, Copy)]
pub(crate) struct Rivals {
    pub mover: Color,
    pub kind: PieceKind,
    pub origins: Bitboard,
    pub to: Square,
}

impl Rivals {
    /// The least that singles out the piece on `from`, by the Japan Shogi Association's rule.
    pub fn qualifier_of(self, from: Square) -> Qualifier {
        let others = || self.origins.into_iter().filter(move |&other| other != from);
        let motion = self.motion(from);
        let Some(rival) = others().next() else {
            return Qualifier::default();
        };
        if others().all(|other| self.motion(other) != motion) {
            return Qualifier {
                side: None,
                motion: Some(motion),
            };
        }
        if self.is_horse_or_dragon() {
            return Qualifier {
                side: Some(self.side(from, rival)),
                motion: None,
            };
        }
        let side = self.side(from, self.to);
        let side_suffices =
            side == Side::Straight || others().all(|other| self.side(other, self.to) != side);
        Qualifier {
            side: Some(side),
            motion: (!side_suffices).then_some(motion),
        }
    }

    /// The pieces that `qualifier` can mean. It need not be the least that would do.
    pub fn meant_by(self, qualifier: Qualifier) -> Bitboard {
        let moving = self.origins.into_iter().filter(|&from| {
            qualifier
                .motion
                .is_none_or(|motion| self.motion(from) == motion)
        });
        let moving: Bitboard = moving.collect();
        let Some(side) = qualifier.side else {
            return moving;
        };
        let from_that_side: Bitboard = moving
            .into_iter()
            .filter(|&from| self.side(from, self.to) == side)
            .filter(|&from| side != Side::Straight || self.motion(from) == Motion::Up)
            .collect();
        let is_settled = !from_that_side.is_empty() && !self.is_horse_or_dragon();
        if is_settled || side == Side::Straight {
            return from_that_side;
        }
        if !moving.has_several() && !self.is_horse_or_dragon() {
            return from_that_side;
        }
        // Horses and dragons are left or right of each other. Some writers treat all pieces so.
        let is_outermost = |&from: &Square| {
            moving
                .into_iter()
                .all(|other| self.side(other, from) != side)
        };
        moving.into_iter().filter(is_outermost).collect()
    }

    fn is_horse_or_dragon(self) -> bool {
        matches!(self.kind, PieceKind::Horse | PieceKind::Dragon)
    }

    fn motion(self, from: Square) -> Motion {
        match self.as_mover_sees(from.rank().cmp(&self.to.rank())) {
            Ordering::Greater => Motion::Up,
            Ordering::Equal => Motion::Sideways,
            Ordering::Less => Motion::Back,
        }
    }

    fn side(self, square: Square, of: Square) -> Side {
        match self.as_mover_sees(square.file().cmp(&of.file())) {
            Ordering::Greater => Side::Left,
            Ordering::Equal => Side::Straight,
            Ordering::Less => Side::Right,
        }
    }

    fn as_mover_sees(self, as_black_sees: Ordering) -> Ordering {
        match self.mover {
            Color::Black => as_black_sees,
            Color::White => as_black_sees.reverse(),
        }
    }
}

/// Each qualifier with its letter in JKF.
const LETTERS: [(char, char); 6] = [
    ('左', 'L'),
    ('直', 'C'),
    ('右', 'R'),
    ('上', 'U'),
    ('寄', 'M'),
    ('引', 'D'),
];

impl Qualifier {
    pub fn from_letters(letters: &str) -> Self {
        let mut qualifier = Self::default();
        for (glyph, _) in LETTERS
            .into_iter()
            .filter(|known| letters.contains(known.1))
        {
            qualifier.add(glyph);
        }
        qualifier
    }

    pub fn letters(self) -> impl Iterator<Item = char> {
        self.glyphs()
            .filter_map(|glyph| LETTERS.iter().find(|known| known.0 == glyph))
            .map(|known| known.1)
    }

    pub fn glyphs(self) -> impl Iterator<Item = char> {
        let side = self.side.map(|side| match side {
            Side::Left => '左',
            Side::Straight => '直',
            Side::Right => '右',
        });
        let motion = self.motion.map(|motion| match motion {
            Motion::Up => '上',
            Motion::Sideways => '寄',
            Motion::Back => '引',
        });
        side.into_iter().chain(motion)
    }

    /// Takes in one character, old spellings included. False if it is no qualifier.
    pub fn add(&mut self, glyph: char) -> bool {
        match glyph {
            '左' => self.side = Some(Side::Left),
            '直' => self.side = Some(Side::Straight),
            '右' => self.side = Some(Side::Right),
            '上' | '行' | '入' => self.motion = Some(Motion::Up),
            '寄' => self.motion = Some(Motion::Sideways),
            '引' | '下' => self.motion = Some(Motion::Back),
            _ => return false,
        }
        true
    }
}
