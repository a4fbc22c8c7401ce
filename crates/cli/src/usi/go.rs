//! The forms of the `go` command.

use std::time::Duration;

use anyhow::{Context, bail, ensure};
use komadai_engine::{Limits, Time};
use komadai_rules::{ByColor, Color, TimeControl};

use crate::output::quote;

/// Deeper than any machine would finish, and shallow enough for the stack.
const MAX_PERFT_DEPTH: u64 = 16;

pub enum Go {
    Search(Search),
    /// Within this time, if any.
    Mate(Option<Duration>),
    Perft(u32),
}

#[derive(Default)]
pub struct Search {
    pub limits: Limits,
    /// The answer waits for `stop`.
    pub is_infinite: bool,
    /// The answer waits for `stop` or `ponderhit`, and the clock for `ponderhit`.
    pub is_ponder: bool,
}

impl Go {
    pub fn parse(arguments: &str, turn: Color) -> anyhow::Result<Go> {
        let mut words = arguments.split_whitespace().peekable();
        let mut search = Search::default();
        let (mut left, mut increment) =
            (ByColor::<Option<u64>>::default(), ByColor::<u64>::default());
        let mut byoyomi = None;
        while let Some(word) = words.next() {
            match word {
                "infinite" => search.is_infinite = true,
                "ponder" => search.is_ponder = true,
                "btime" => left.black = Some(number(word, words.next())?),
                "wtime" => left.white = Some(number(word, words.next())?),
                "binc" => increment.black = number(word, words.next())?,
                "winc" => increment.white = number(word, words.next())?,
                "byoyomi" => byoyomi = Some(number(word, words.next())?),
                "movetime" => {
                    search.limits.time = Some(Time::PerMove(milliseconds(word, words.next())?))
                }
                "nodes" => search.limits.nodes = Some(number(word, words.next())?),
                "depth" => {
                    search.limits.depth =
                        Some(number(word, words.next())?.try_into().unwrap_or(u32::MAX))
                }
                // Shogi clocks have no move counts, but programs made for chess send one.
                "movestogo" => drop(number(word, words.next())?),
                "searchmoves" => {
                    while let Some(mv) = words.peek().and_then(|word| word.parse().ok()) {
                        search.limits.only.push(mv);
                        words.next();
                    }
                }
                "mate" => {
                    let time = words.next().filter(|&time| time != "infinite");
                    return Ok(Go::Mate(
                        time.map(|time| milliseconds(word, Some(time)))
                            .transpose()?,
                    ));
                }
                "perft" => {
                    let depth = number(word, words.next())?;
                    ensure!(
                        depth <= MAX_PERFT_DEPTH,
                        "perft goes to depth {MAX_PERFT_DEPTH} at most"
                    );
                    return Ok(Go::Perft(depth as u32));
                }
                _ => bail!("go has no {}", quote(word)),
            }
        }
        let has_clock = left[turn].is_some() || byoyomi.is_some() || increment[turn] > 0;
        if has_clock && search.limits.time.is_none() && !search.is_infinite {
            let left_ms = left[turn].unwrap_or_default();
            let control = TimeControl {
                main_ms: left_ms,
                byoyomi_ms: byoyomi.unwrap_or_default(),
                increment_ms: increment[turn],
            };
            search.limits.time = Some(Time::Clock { control, left_ms });
        }
        Ok(Go::Search(search))
    }

    /// Whether only a later command can end it.
    pub fn is_open_ended(&self) -> bool {
        matches!(self, Go::Search(search) if search.is_infinite || search.is_ponder)
    }
}

/// A clock that has just run out may be sent as negative, which counts as nothing left.
fn number(name: &str, word: Option<&str>) -> anyhow::Result<u64> {
    let number = word.and_then(|word| word.parse::<i64>().ok());
    Ok(number
        .with_context(|| format!("{name} needs a whole number"))?
        .max(0) as u64)
}

fn milliseconds(name: &str, word: Option<&str>) -> anyhow::Result<Duration> {
    number(name, word).map(Duration::from_millis)
}
