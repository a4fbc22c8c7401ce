//! What the engine says.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::Duration;

use komadai_engine::{Analysis, Score};
use komadai_rules::Move;

pub fn say(line: impl Display) {
    // With nobody left to listen, there is nothing left to do.
    if writeln!(io::stdout(), "{line}").is_err() {
        std::process::exit(0);
    }
}

pub fn note(text: impl Display) {
    say(format_args!("info string {text}"));
}

/// The start of something that the other side sent, safe to quote on one line.
pub fn quote(text: &str) -> String {
    format!("{:?}", text.chars().take(40).collect::<String>())
}

pub fn report(analysis: &Analysis, elapsed: Duration) {
    let Analysis { depth, nodes, .. } = analysis;
    let time = elapsed.as_millis();
    let speed = u128::from(*nodes) * 1_000_000 / elapsed.as_micros().max(1);
    for (rank, line) in (1..).zip(&analysis.lines) {
        let score = match line.score {
            Score::Centipawns(value) => format!("cp {value}"),
            Score::Mate(plies) => format!("mate {plies}"),
        };
        let moves = spaced(&line.moves);
        say(format_args!(
            "info depth {depth} time {time} nodes {nodes} nps {speed} multipv {rank} score {score} pv {moves}"
        ));
    }
}

pub fn spaced(moves: &[Move]) -> String {
    moves
        .iter()
        .map(Move::to_string)
        .collect::<Vec<_>>()
        .join(" ")
}
