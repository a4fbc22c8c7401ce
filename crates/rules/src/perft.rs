use crate::{Bitboard, Position};

/// Counts the lines of exactly `depth` legal moves: the standard check of a move generator.
pub fn perft(position: &Position, depth: u32) -> u64 {
    let mut lines = 0;
    match depth {
        0 => lines = 1,
        1 => position.move_sets(Bitboard::ALL, |set| lines += u64::from(set.len())),
        _ => position.move_sets(Bitboard::ALL, |set| {
            set.for_each(|mv| lines += perft(&position.after(mv), depth - 1));
        }),
    }
    lines
}
