//! What can be said of a move before it is searched.

use komadai_rules::{Move, PieceKind, Position, attacks};

use super::status::Numbers;

/// The work that an ordinary position is taken to need.
pub(super) const UNIT: u32 = 2;

/// A check is promising if it cannot be taken for nothing, and leaves the king few squares.
pub(super) fn after_attack(before: &Position, mv: Move, after: &Position) -> Numbers {
    let (attacker, to) = (before.turn(), mv.to());
    let takers = after.attackers(to, !attacker).len();
    let is_supported = after.is_attacked(to, attacker);
    let flights = after.king(!attacker).map_or(0, |king| {
        let steps = attacks::king(king) & !after.occupied_by(!attacker);
        steps
            .into_iter()
            .filter(|&square| !after.is_attacked(square, attacker))
            .count() as u32
    });
    let is_sound = is_supported && takers <= 1 || before.piece_at(to).is_some();
    Numbers {
        proof: UNIT + takers.min(2) + flights,
        disproof: if is_sound { 2 * UNIT } else { UNIT },
    }
}

/// Taking the checker or running holds more often than interposing does.
pub(super) fn after_defence(before: &Position, mv: Move) -> Numbers {
    let is_king = before
        .mover(mv)
        .is_some_and(|piece| piece.kind == PieceKind::King);
    match (before.piece_at(mv.to()), is_king) {
        (Some(_), _) => Numbers {
            proof: 2 * UNIT,
            disproof: UNIT,
        },
        (None, true) => Numbers {
            proof: UNIT,
            disproof: UNIT,
        },
        (None, false) => Numbers {
            proof: UNIT,
            disproof: 2 * UNIT,
        },
    }
}

/// Moves of one family mostly stand or fall together, so they are tried one after another, and count
/// once: drops in answer to a check, and a big piece's or pawn's move with and without promotion.
pub(super) fn are_family(position: &Position, is_attacker: bool, a: Move, b: Move) -> bool {
    if a.is_drop() && b.is_drop() {
        return !is_attacker && a.to() == b.to();
    }
    let gains_by_promotion =
        |kind| matches!(kind, PieceKind::Pawn | PieceKind::Bishop | PieceKind::Rook);
    (a.origin(), a.to()) == (b.origin(), b.to())
        && position
            .mover(a)
            .is_some_and(|piece| gains_by_promotion(piece.kind))
}
