//! The squares that pieces attack. A ranging piece attacks the first occupied square on each ray.

mod tables;

use crate::{Bitboard, Color, Piece, PieceKind, Square};
use tables::{ACROSS_FILES, ALONG_FILE, BETWEEN, GEOMETRY, Line, STEPS};

/// The squares that `piece` attacks from `square`.
#[inline(always)]
pub fn of(piece: Piece, square: Square, occupied: Bitboard) -> Bitboard {
    let steps = steps(piece, square);
    match piece.kind {
        PieceKind::Lance => lance(piece.color, square, occupied),
        PieceKind::Bishop | PieceKind::Horse => steps | bishop(square, occupied),
        PieceKind::Rook | PieceKind::Dragon => steps | rook(square, occupied),
        _ => steps,
    }
}

/// The attacks that nothing can block: single steps and the knight's jumps.
#[inline]
pub fn steps(piece: Piece, square: Square) -> Bitboard {
    STEPS[piece.color as usize][piece.kind as usize][square.index()]
}

#[inline]
pub fn king(square: Square) -> Bitboard {
    steps(Piece::new(Color::Black, PieceKind::King), square)
}

#[inline]
pub fn lance(color: Color, square: Square, occupied: Bitboard) -> Bitboard {
    along_file(square, occupied) & open_lance(color, square)
}

#[inline]
pub fn bishop(square: Square, occupied: Bitboard) -> Bitboard {
    let [rising, falling] = &GEOMETRY[square.index()].diagonals;
    across_files(rising, square, occupied) | across_files(falling, square, occupied)
}

#[inline]
pub fn rook(square: Square, occupied: Bitboard) -> Bitboard {
    let rank = &GEOMETRY[square.index()].rank;
    across_files(rank, square, occupied) | along_file(square, occupied)
}

/// The squares strictly between two on one line; empty if they are not on one.
#[inline]
pub fn between(a: Square, b: Square) -> Bitboard {
    BETWEEN[a.index()][b.index()]
}

/// The whole line through two squares, less the first; empty if they are not on one.
#[inline]
pub fn line(through: Square, and: Square) -> Bitboard {
    let geometry = &GEOMETRY[through.index()];
    let [rising, falling] = &geometry.diagonals;
    [
        geometry.file,
        geometry.rank.squares,
        rising.squares,
        falling.squares,
    ]
    .into_iter()
    .find(|line| line.contains(and))
    .unwrap_or_default()
}

#[inline]
pub(crate) fn open_lance(color: Color, square: Square) -> Bitboard {
    GEOMETRY[square.index()].ahead[color as usize]
}

#[inline]
pub(crate) fn open_bishop(square: Square) -> Bitboard {
    let [rising, falling] = &GEOMETRY[square.index()].diagonals;
    rising.squares | falling.squares
}

#[inline]
pub(crate) fn open_rook(square: Square) -> Bitboard {
    let geometry = &GEOMETRY[square.index()];
    geometry.file | geometry.rank.squares
}

#[inline]
fn along_file(square: Square, occupied: Bitboard) -> Bitboard {
    let blockers = (occupied.0 >> ((square.file() - 1) * 9 + 1)) as usize & 0x7f;
    ALONG_FILE[usize::from(square.rank() - 1)][blockers] & GEOMETRY[square.index()].file
}

#[inline]
fn across_files(line: &Line, square: Square, occupied: Bitboard) -> Bitboard {
    ACROSS_FILES[usize::from(square.file() - 1)][line.blockers(occupied)] & line.squares
}

#[cfg(test)]
mod tests {
    use super::tables::{DIAGONAL, STRAIGHT, slide};
    use super::{bishop, lance, rook};
    use crate::{Bitboard, Color, Square};

    #[test]
    fn ranging_attacks_match_a_walk_along_each_ray() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..2_000 {
            let occupied = Bitboard(random.u128(..) & random.u128(..)) & Bitboard::ALL;
            for square in Square::all() {
                assert_eq!(rook(square, occupied), slide(square, &STRAIGHT, occupied));
                assert_eq!(bishop(square, occupied), slide(square, &DIAGONAL, occupied));
                for (color, forward) in [(Color::Black, -1), (Color::White, 1)] {
                    let walked = slide(square, &[(0, forward)], occupied);
                    assert_eq!(lance(color, square, occupied), walked);
                }
            }
        }
    }
}
