//! Clocks, lag and deadlines. All moments here are in game time.

use komadai_rules::{Outcome, Reason, TimeControl};
use serde::{Deserialize, Serialize};

use super::commands::ABORTED;
use super::{Board, Event, Now};

pub(crate) const DAY_MS: i64 = 24 * 60 * 60 * 1000;
const FIRST_MOVE_MS: i64 = 30_000;

/// The deadline of a game that is open but never ends by itself.
const NEVER: i64 = i64::MAX;

/// How much lag a player may still have refunded. No claim about lag can gain more than this.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct LagQuota {
    left_ms: u64,
    gain_ms: u64,
}

impl LagQuota {
    pub(super) fn new(main_ms: u64) -> Self {
        let gain_ms = (150 + main_ms * 4 / 1000).min(1000);
        Self {
            left_ms: 3 * gain_ms,
            gain_ms,
        }
    }

    /// Returns as much of one move's lag as the quota covers.
    fn refund(&mut self, lag_ms: u64) -> u64 {
        let refund_ms = lag_ms.min(self.left_ms);
        self.left_ms = (self.left_ms - refund_ms + self.gain_ms).min(7 * self.gain_ms);
        refund_ms
    }
}

pub(super) fn between(earlier: i64, later: i64) -> u64 {
    u64::try_from(later - earlier).unwrap_or(0)
}

impl Board {
    /// The time control, while a clock is going.
    pub(super) fn running_control(&self) -> Option<TimeControl> {
        self.terms
            .time_control
            .filter(|_| self.has_started() && self.outcome.is_none())
    }

    /// Charges the side to move for its move. Returns the time spent, or none if it was too much.
    pub(super) fn press_clock(&mut self, think_ms: Option<u64>, arrived: i64) -> Option<u64> {
        let elapsed_ms = between(self.turn_began, arrived);
        let (control, turn) = (self.running_control(), self.turn());
        let is_free = self.terms.time_control.is_some() && !self.has_started();
        let seat = self.seats[turn].as_mut()?;
        seat.seen_at = arrived;
        let Some(control) = control else {
            return Some(if is_free { 0 } else { elapsed_ms });
        };

        let lag_ms = think_ms.map_or(0, |think_ms| elapsed_ms.saturating_sub(think_ms));
        let spent_ms = elapsed_ms - seat.lag.refund(lag_ms);
        seat.clock_ms = control.after_move(seat.clock_ms, spent_ms)?;
        Some(spent_ms)
    }

    pub(super) fn stop_clock(&mut self, at: i64) {
        let (is_running, turn) = (self.running_control().is_some(), self.turn());
        if is_running && let Some(seat) = &mut self.seats[turn] {
            seat.clock_ms = seat.clock_ms.saturating_sub(between(self.turn_began, at));
        }
    }

    pub(super) fn drop_flag(&mut self, now: Now) -> Event {
        let turn = self.turn();
        if let Some(seat) = &mut self.seats[turn] {
            seat.clock_ms = 0;
        }
        self.end(Outcome::win(!turn, Reason::Timeout), now);
        Event::FlagFell
    }

    /// The limit starts only once both are connected: the host is often away, sending the link.
    pub(super) fn start_first_move_limit(&mut self, now: Now) {
        let both_connected = self
            .seated()
            .filter(|(_, seat)| !seat.nodes.is_empty())
            .count()
            == 2;
        if both_connected && self.terms.time_control.is_some() && !self.has_started() {
            self.first_move_by.get_or_insert(now.game + FIRST_MOVE_MS);
        }
    }

    /// The first moment at which the board ends by itself, or none if it has ended.
    pub(crate) fn deadline(&self) -> Option<i64> {
        if self.outcome.is_some() {
            return None;
        }
        if !self.has_started() {
            let patience_ms = if self.terms.time_control.is_some() {
                DAY_MS
            } else {
                7 * DAY_MS
            };
            return Some(self.first_move_by.unwrap_or(self.turn_began + patience_ms));
        }
        let Some((control, seat)) = self.running_control().zip(self.seats[self.turn()].as_ref())
        else {
            return Some(NEVER);
        };
        // A move that was made in time may still be on its way for as long as the lag quota lasts.
        Some(self.turn_began + (control.allowance(seat.clock_ms) + seat.lag.left_ms) as i64 + 1)
    }

    pub(super) fn sweep(&mut self, judged_to: i64, now: Now) -> Option<Event> {
        self.deadline().filter(|&deadline| deadline <= judged_to)?;
        if self.has_started() {
            return Some(self.drop_flag(now));
        }
        self.expired = !self.is_full();
        self.end(ABORTED, now);
        Some(Event::Lapsed)
    }
}
