//! Counters for Prometheus, in its text format.

use std::fmt::{self, Display, Formatter};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

/// Upper bounds of the histogram's buckets, in seconds.
const BUCKETS: [f64; 10] = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 5.0];

#[derive(Default)]
pub(crate) struct Counter(AtomicU64);

impl Counter {
    pub(crate) fn add(&self, amount: u64) {
        self.0.fetch_add(amount, Relaxed);
    }

    fn get(&self) -> u64 {
        self.0.load(Relaxed)
    }
}

#[derive(Default)]
pub(crate) struct Metrics {
    pub sockets_opened: Counter,
    pub sockets_closed: Counter,
    pub moves: Counter,
    pub games_ended: Counter,
    pub refusals: Counter,
    pub commits: Counter,
    pub failed_commits: Counter,
    commands_within: [Counter; BUCKETS.len()],
    commands: Counter,
    command_microseconds: Counter,
}

impl Metrics {
    pub(crate) fn command_took(&self, time: Duration) {
        self.commands.add(1);
        self.command_microseconds.add(time.as_micros() as u64);
        for (bound, count) in BUCKETS.iter().zip(&self.commands_within) {
            count.add(u64::from(time.as_secs_f64() <= *bound));
        }
    }

    pub(crate) fn report(&self, outage_ms: i64) -> impl Display {
        fmt::from_fn(move |f| self.write(f, outage_ms as u64))
    }

    fn write(&self, f: &mut Formatter<'_>, outage_ms: u64) -> fmt::Result {
        let sockets = self
            .sockets_opened
            .get()
            .saturating_sub(self.sockets_closed.get());
        let values = [
            ("sockets", "gauge", "Open sockets.", sockets),
            (
                "moves_total",
                "counter",
                "Moves committed.",
                self.moves.get(),
            ),
            (
                "games_ended_total",
                "counter",
                "Games ended.",
                self.games_ended.get(),
            ),
            (
                "refusals_total",
                "counter",
                "Requests and messages refused.",
                self.refusals.get(),
            ),
            (
                "commits_total",
                "counter",
                "Transactions committed for boards.",
                self.commits.get(),
            ),
            (
                "failed_commits_total",
                "counter",
                "Transactions that failed.",
                self.failed_commits.get(),
            ),
            (
                "outage_seconds_total",
                "counter",
                "Outage refunded to clocks.",
                outage_ms / 1000,
            ),
        ];
        for (name, kind, help, value) in values {
            describe(f, name, kind, help)?;
            writeln!(f, "komadai_{name} {value}")?;
        }

        describe(
            f,
            "command_seconds",
            "histogram",
            "From a command's arrival to its answer.",
        )?;
        for (bound, count) in BUCKETS.iter().zip(&self.commands_within) {
            writeln!(
                f,
                "komadai_command_seconds_bucket{{le=\"{bound}\"}} {}",
                count.get()
            )?;
        }
        let commands = self.commands.get();
        writeln!(
            f,
            "komadai_command_seconds_bucket{{le=\"+Inf\"}} {commands}"
        )?;
        writeln!(
            f,
            "komadai_command_seconds_sum {}",
            self.command_microseconds.get() as f64 / 1e6
        )?;
        writeln!(f, "komadai_command_seconds_count {commands}")
    }
}

fn describe(f: &mut Formatter<'_>, name: &str, kind: &str, help: &str) -> fmt::Result {
    writeln!(
        f,
        "# HELP komadai_{name} {help}\n# TYPE komadai_{name} {kind}"
    )
}
