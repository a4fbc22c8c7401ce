//! How much of the limits, and of the game clock, one search may spend.

use std::time::Duration;

use komadai_rules::TimeControl;

use crate::score::MAX_PLY;
use crate::{Level, Limits, Time};

/// Kept back for the answer's way to the clock, unless the clock is very short.
const SAFETY_MS: u64 = 250;

pub(super) struct Budget {
    pub depth: i32,
    pub nodes: u64,
    /// No new depth is begun after about this long.
    pub aim: Duration,
    /// The search is cut off at this.
    pub most: Duration,
    /// Whether time that is not used now is of use later.
    pub is_thrifty: bool,
}

impl Budget {
    pub fn new(limits: &Limits, ply: usize) -> Budget {
        let (aim, most) = match limits.time {
            None => (Duration::MAX, Duration::MAX),
            Some(Time::PerMove(time)) => (Duration::MAX, time),
            Some(Time::Clock { control, left_ms }) => share_of_clock(control, left_ms, ply),
        };
        let node_limits = [limits.nodes, limits.level.map(Level::nodes)];
        Budget {
            depth: limits
                .depth
                .unwrap_or(u32::MAX)
                .clamp(1, MAX_PLY as u32 - 20) as i32,
            nodes: node_limits.into_iter().flatten().min().unwrap_or(u64::MAX),
            aim,
            most,
            is_thrifty: limits.level.is_some() || matches!(limits.time, Some(Time::Clock { .. })),
        }
    }
}

fn share_of_clock(control: TimeControl, left_ms: u64, ply: usize) -> (Duration, Duration) {
    let allowance = control.allowance(left_ms);
    let safe = allowance - (allowance / 4).min(SAFETY_MS);
    if left_ms == 0 {
        // Byoyomi is lost if it is not used.
        return (Duration::MAX, Duration::from_millis(safe));
    }
    // With nothing to fall back on, the clock must last through a long game.
    let is_sudden_death = control.byoyomi_ms == 0 && control.increment_ms == 0;
    let fewest_moves_left = if is_sudden_death { 30 } else { 14 };
    let moves_left = 55u64.saturating_sub(ply as u64 / 2).max(fewest_moves_left);
    let share = (left_ms / moves_left).saturating_add(control.increment_ms / 4 * 3);
    let aim = (share / 3 * 2).saturating_add(control.byoyomi_ms);
    let most = share.saturating_mul(3).saturating_add(control.byoyomi_ms);
    (
        Duration::from_millis(aim.min(safe)),
        Duration::from_millis(most.min(safe)),
    )
}

#[cfg(test)]
mod tests {
    use super::{TimeControl, share_of_clock};

    #[test]
    fn spending_the_most_on_every_move_never_drops_the_flag() {
        for (main_ms, byoyomi_ms, increment_ms) in [
            (60_000, 0, 0),
            (1_000, 0, 100),
            (10_000, 1_000, 0),
            (0, 100, 0),
            (500, 0, 10_000),
        ] {
            let control = TimeControl {
                main_ms,
                byoyomi_ms,
                increment_ms,
            };
            let mut left_ms = main_ms;
            for ply in (0..400).step_by(2) {
                let (_, most) = share_of_clock(control, left_ms, ply);
                let after = control.after_move(left_ms, most.as_millis() as u64);
                left_ms = after.unwrap_or_else(|| panic!("{control:?} at ply {ply}"));
            }
        }
    }

    #[test]
    fn byoyomi_is_used_nearly_whole() {
        let control = TimeControl {
            byoyomi_ms: 10_000,
            ..TimeControl::default()
        };
        assert_eq!(share_of_clock(control, 0, 80).1.as_millis(), 9_750);
    }
}
