//! The Rust half of `tests/bench/records.ts`.
//!
//! - `bench read SECONDS FILE…` prints the milliseconds that decoding, and then reading, all the
//!   files takes, each at its best.
//! - `bench games COUNT FOLDER` writes so many random games, a KIF file each.

use std::error::Error;
use std::fs;
use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};

use fastrand::Rng;
use komadai_record::{Format, NodeId, Record, Writer, decode, read};
use komadai_rules::{Color, Game, Outcome, Position, Reason};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    match &arguments[..] {
        [task, seconds, files @ ..] if task == "read" => time_reading(seconds.parse()?, files),
        [task, count, folder] if task == "games" => write_games(count.parse()?, Path::new(folder)),
        _ => Err("usage: bench read SECONDS FILE… | bench games COUNT FOLDER".into()),
    }
}

fn time_reading(seconds: u64, files: &[String]) -> Result {
    let files = files
        .iter()
        .map(fs::read)
        .collect::<std::io::Result<Vec<_>>>()?;
    let texts = files
        .iter()
        .map(|bytes| Ok(decode(bytes)?))
        .collect::<Result<Vec<_>>>()?;
    let decoding = best_ms(seconds, || {
        files
            .iter()
            .for_each(|bytes| drop(black_box(decode(bytes))))
    });
    // tsshogi reads only a file's first game.
    let reading = best_ms(seconds, || {
        texts
            .iter()
            .for_each(|text| drop(black_box(read(text).next())))
    });
    println!("{decoding} {reading}");
    Ok(())
}

fn best_ms(seconds: u64, work: impl Fn()) -> f64 {
    let until = Instant::now() + Duration::from_secs(seconds);
    let mut best = Duration::MAX;
    while Instant::now() < until {
        let start = Instant::now();
        work();
        best = best.min(start.elapsed());
    }
    best.as_secs_f64() * 1000.0
}

fn write_games(count: u64, folder: &Path) -> Result {
    fs::create_dir_all(folder)?;
    for number in 0..count {
        let mut writer = Writer::new(Format::Kif);
        writer.add(&random_game(&mut Rng::with_seed(number))?);
        fs::write(folder.join(format!("{number}.kif")), writer.bytes())?;
    }
    Ok(())
}

/// As long as a real game, with names, a date and move times.
fn random_game(rng: &mut Rng) -> Result<Record> {
    let mut game = Game::new(Position::start());
    for _ in 0..rng.usize(80..=140) {
        let Some(mv) = rng.choice(game.position().legal_moves()) else {
            break;
        };
        game.play_on(mv)?;
    }
    let mut record = Record::from(&game);
    for color in Color::ALL {
        record
            .headers_mut()
            .add_name(color, &format!("棋士 player{}", rng.u32(..5000)));
    }
    record.headers_mut().add_started([
        rng.u32(1990..2026),
        rng.u32(1..=12),
        rng.u32(1..=28),
        10,
        0,
        0,
    ]);
    for id in record.line_from(NodeId::ROOT).skip(1).collect::<Vec<_>>() {
        record[id].set_time_ms(Some(rng.u32(..60) * 1000));
    }
    let outcome = Outcome::win(!game.position().turn(), Reason::Resignation);
    record.add_ending(record.last(), outcome.into());
    Ok(record)
}
