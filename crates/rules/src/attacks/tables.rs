//! Attack tables, built at compile time by walking the board.

use crate::{Bitboard, PieceKind, Square};

/// Files and ranks to move by, as Black sees it: forward is a rank less.
type Step = (i8, i8);

pub(super) const STRAIGHT: [Step; 4] = [(0, -1), (0, 1), (-1, 0), (1, 0)];
pub(super) const DIAGONAL: [Step; 4] = [(-1, -1), (1, 1), (1, -1), (-1, 1)];

const fn steps_of(kind: PieceKind) -> &'static [Step] {
    match kind {
        PieceKind::Lance | PieceKind::Bishop | PieceKind::Rook => &[],
        PieceKind::Pawn => &[(0, -1)],
        PieceKind::Knight => &[(-1, -2), (1, -2)],
        PieceKind::Silver => &[(-1, -1), (0, -1), (1, -1), (-1, 1), (1, 1)],
        PieceKind::King | PieceKind::Horse | PieceKind::Dragon => &[
            (-1, -1),
            (0, -1),
            (1, -1),
            (-1, 0),
            (1, 0),
            (-1, 1),
            (0, 1),
            (1, 1),
        ],
        _ => &[(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (0, 1)],
    }
}

/// Walks from `from` in each direction, up to and including the first occupied square.
pub(super) const fn slide(from: Square, directions: &[Step], occupied: Bitboard) -> Bitboard {
    let mut reached = 0;
    let mut direction = 0;
    while direction < directions.len() {
        let (files, ranks) = directions[direction];
        let mut square = from;
        while let Some(next) = square.offset(files, ranks) {
            reached |= 1 << next.0;
            if occupied.0 & 1 << next.0 != 0 {
                break;
            }
            square = next;
        }
        direction += 1;
    }
    Bitboard(reached)
}

/// By side, kind and square.
pub(super) static STEPS: [[[Bitboard; Square::COUNT]; PieceKind::COUNT]; 2] = {
    let mut table = [[[Bitboard::EMPTY; Square::COUNT]; PieceKind::COUNT]; 2];
    let mut entry = 0;
    while entry < PieceKind::COUNT * Square::COUNT {
        let (kind, square) = (entry / Square::COUNT, entry % Square::COUNT);
        let steps = steps_of(PieceKind::ALL[kind]);
        let black = slide(Square(square as u8), steps, Bitboard::ALL);
        table[0][kind][square] = black;
        // White's board is Black's turned round, which reverses the 81 bits.
        table[1][kind][80 - square] = Bitboard(black.0.reverse_bits() >> (128 - 81));
        entry += 1;
    }
    table
};

pub(super) static BETWEEN: [[Bitboard; Square::COUNT]; Square::COUNT] = {
    let mut table = [[Bitboard::EMPTY; Square::COUNT]; Square::COUNT];
    let directions = steps_of(PieceKind::King);
    let mut entry = 0;
    while entry < Square::COUNT * directions.len() {
        let from = Square((entry / directions.len()) as u8);
        let (files, ranks) = directions[entry % directions.len()];
        let (mut square, mut passed) = (from, 0);
        while let Some(next) = square.offset(files, ranks) {
            table[from.index()][next.index()] = Bitboard(passed);
            passed |= 1 << next.0;
            square = next;
        }
        entry += 1;
    }
    table
};

/// A rank or a diagonal: a line with at most one square on each file.
#[derive(Clone, Copy)]
pub(super) struct Line {
    pub squares: Bitboard,
    inner_squares: u64,
    gather: u64,
}

impl Line {
    const fn through(square: Square, (files, ranks): Step) -> Line {
        let squares = slide(square, &[(files, ranks), (-files, -ranks)], Bitboard::EMPTY);
        let inner_squares = Line::inner_files(squares);
        let (mut gather, mut rest) = (0, inner_squares);
        while rest != 0 {
            let bit = rest.trailing_zeros();
            gather |= 1 << (57 + bit / 9 - bit);
            rest &= rest - 1;
        }
        Line {
            squares,
            inner_squares,
            gather,
        }
    }

    /// Files 2 to 8. Only they can block, and they fit one machine word.
    #[inline]
    const fn inner_files(squares: Bitboard) -> u64 {
        (squares.0 >> 9) as u64 & (u64::MAX >> 1)
    }

    /// A bit for each inner file on which this line is occupied. The line's squares are evenly
    /// spaced, so one multiplication lines them up in the top seven bits without a carry.
    #[inline]
    pub const fn blockers(&self, occupied: Bitboard) -> usize {
        let on_line = Line::inner_files(occupied) & self.inner_squares;
        (on_line.wrapping_mul(self.gather) >> 57) as usize
    }
}

/// The lines through one square, each without the square itself.
#[derive(Clone, Copy)]
pub(super) struct Geometry {
    pub file: Bitboard,
    /// The part of the file in front, by side.
    pub ahead: [Bitboard; 2],
    pub rank: Line,
    pub diagonals: [Line; 2],
}

impl Geometry {
    const fn of(square: Square) -> Geometry {
        let up = slide(square, &[STRAIGHT[0]], Bitboard::EMPTY);
        let down = slide(square, &[STRAIGHT[1]], Bitboard::EMPTY);
        Geometry {
            file: Bitboard(up.0 | down.0),
            ahead: [up, down],
            rank: Line::through(square, STRAIGHT[2]),
            diagonals: [
                Line::through(square, DIAGONAL[0]),
                Line::through(square, DIAGONAL[2]),
            ],
        }
    }
}

pub(super) static GEOMETRY: [Geometry; Square::COUNT] = {
    let mut table = [Geometry::of(Square(0)); Square::COUNT];
    let mut square = 1;
    while square < Square::COUNT {
        table[square] = Geometry::of(Square(square as u8));
        square += 1;
    }
    table
};

/// By a piece's rank and the blockers on ranks 2 to 8: the whole of every rank that it reaches.
pub(super) static ALONG_FILE: [[Bitboard; 128]; 9] = reach(Bitboard::RANK_1, 1);

/// By a piece's file and the blockers on files 2 to 8: the whole of every file that it reaches.
pub(super) static ACROSS_FILES: [[Bitboard; 128]; 9] = reach(Bitboard::FILE_1, 9);

/// Slides along file 1, then widens each square reached to a stripe across the board.
const fn reach(first_stripe: u128, spacing: u32) -> [[Bitboard; 128]; 9] {
    let mut table = [[Bitboard::EMPTY; 128]; 9];
    let mut entry = 0;
    while entry < 9 * 128 {
        let (place, blockers) = (entry / 128, entry % 128);
        let occupied = Bitboard((blockers as u128) << 1);
        let mut reached = slide(Square(place as u8), &[(0, -1), (0, 1)], occupied).0;
        while reached != 0 {
            table[place][blockers].0 |= first_stripe << (reached.trailing_zeros() * spacing);
            reached &= reached - 1;
        }
        entry += 1;
    }
    table
}
