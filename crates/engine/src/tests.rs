//! What the unit tests share.

use komadai_rules::{Move, Position};

/// Positions from random games, each with the move that was played there.
pub(crate) fn random_steps(seed: u64, count: usize) -> Vec<(Position, Move)> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut position = Position::start();
    let mut steps = Vec::new();
    while steps.len() < count {
        match random.choice(position.legal_moves()) {
            Some(mv) if !steps.len().is_multiple_of(300) || position == Position::start() => {
                steps.push((position, mv));
                position.advance(mv);
            }
            _ => position = Position::start(),
        }
    }
    steps
}
