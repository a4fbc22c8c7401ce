//! Widens an answer from one hand to all that it holds for: the fewest pieces that a mate needs, and
//! the most with which there is none. Whatever the attacker lacks, the defender holds.

use komadai_rules::{Hand, Move, PieceKind, Position, attacks};

/// The attacker's hand before his move `mv`, given his hand after it.
pub(super) fn before_attack(position: &Position, mv: Move, mut hand: Hand) -> Hand {
    match (mv, position.piece_at(mv.to())) {
        (Move::Drop { kind, .. }, _) => hand.set(kind, hand.count(kind) + 1),
        (_, Some(captured)) => {
            let kind = captured.kind.unpromoted();
            hand.set(kind, hand.count(kind).saturating_sub(1));
        }
        _ => {}
    }
    hand
}

/// What the attacker needs against every defence, given what he needs against each.
pub(super) fn to_beat_all(position: &Position, needs: impl Iterator<Item = Hand>) -> Hand {
    let needed = needs.fold(Hand::EMPTY, |a, b| {
        combine(|kind| a.count(kind).max(b.count(kind)))
    });
    let defender = position.turn();
    let checker = position.checkers().first().zip(position.king(defender));
    if checker.is_none_or(|(checker, king)| attacks::between(checker, king).is_empty()) {
        return needed;
    }
    // A kind that the defender could not try to interpose must stay out of his hand.
    let (his, attackers) = (position.hand(defender), position.hand(!defender));
    combine(|kind| {
        if his.has(kind) {
            needed.count(kind)
        } else {
            attackers.count(kind)
        }
    })
}

/// The most with which every check fails, given the most with which each does.
pub(super) fn failing_with_all(position: &Position, limits: impl Iterator<Item = Hand>) -> Hand {
    let (own, defenders) = (
        position.hand(position.turn()),
        position.hand(!position.turn()),
    );
    // A kind that he does not hold would give him checks that were never tried.
    let most = combine(|kind| {
        if own.has(kind) {
            own.count(kind) + defenders.count(kind)
        } else {
            0
        }
    });
    limits.fold(most, |a, b| {
        combine(|kind| a.count(kind).min(b.count(kind)))
    })
}

/// The most with which the defence `mv` holds: the defender must be left the piece that he drops.
pub(super) fn before_defence(position: &Position, mv: Move, mut hand: Hand) -> Hand {
    if let Move::Drop { kind, .. } = mv {
        let in_hands = position.hand(position.turn()).count(kind)
            + position.hand(!position.turn()).count(kind);
        hand.set(kind, hand.count(kind).min(in_hands - 1));
    }
    hand
}

fn combine(count: impl Fn(PieceKind) -> u8) -> Hand {
    let mut hand = Hand::EMPTY;
    PieceKind::IN_HAND
        .into_iter()
        .for_each(|kind| hand.set(kind, count(kind)));
    hand
}
