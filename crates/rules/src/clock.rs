use serde::{Deserialize, Serialize};

/// The time that each side gets. A side's clock is just its main time left, in milliseconds.
///
/// ```
/// use komadai_rules::TimeControl;
///
/// let control = TimeControl { main_ms: 60_000, byoyomi_ms: 10_000, increment_ms: 0 };
/// // A move may start in main time and end in byoyomi.
/// assert_eq!(control.after_move(2_000, 11_000), Some(0));
/// assert_eq!(control.after_move(0, 10_001), None);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TimeControl {
    pub main_ms: u64,
    /// The time for each move once the main time has gone. What is not used is not kept.
    pub byoyomi_ms: u64,
    /// Added to the main time after each move.
    pub increment_ms: u64,
}

impl TimeControl {
    /// The longest that a move may take with `left_ms` of main time.
    pub const fn allowance(self, left_ms: u64) -> u64 {
        left_ms.saturating_add(self.byoyomi_ms)
    }

    /// The main time left after a move that took `spent_ms`, or none if the flag fell first.
    pub const fn after_move(self, left_ms: u64, spent_ms: u64) -> Option<u64> {
        if spent_ms > self.allowance(left_ms) {
            return None;
        }
        Some(
            left_ms
                .saturating_sub(spent_ms)
                .saturating_add(self.increment_ms),
        )
    }
}
