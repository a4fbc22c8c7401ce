//! Filling the hands of a diagram.

use komadai_rules::{Color, PieceKind, Setup};

/// None if no hand can hold such a piece, or so many.
pub(super) fn add_to_hand(
    setup: &mut Setup,
    color: Color,
    kind: PieceKind,
    count: usize,
) -> Option<()> {
    const MOST: usize = 99;

    if !PieceKind::IN_HAND.contains(&kind) {
        return None;
    }
    let total = count.saturating_add(setup.hands[color].count(kind).into());
    (total <= MOST).then(|| setup.hands[color].set(kind, total as u8))
}

/// Gives `color` every piece of the set that is not used, as a mate problem gives the defender.
pub(super) fn give_the_rest(setup: &mut Setup, color: Color) {
    for kind in PieceKind::IN_HAND {
        let unused = u32::from(kind.in_a_set()).saturating_sub(setup.count(kind));
        add_to_hand(setup, color, kind, unused as usize);
    }
}
