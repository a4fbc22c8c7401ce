//! The matches that show whether the levels are evenly spaced.

use std::path::PathBuf;

use komadai_engine::Level;

#[derive(clap::Args)]
pub struct Options {
    /// The folder for each match's games. A stopped run resumes from it
    out: PathBuf,
    #[arg(long, default_value_t = 100)]
    games: usize,
    /// The highest level to play; each costs about twice the one below
    #[arg(long, default_value_t = Level::STRONGEST.number())]
    up_to: u8,
    /// Games to play at once
    #[arg(long, default_value_t = 1)]
    parallel: usize,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let [easy, medium, hard] = [Level::EASY, Level::MEDIUM, Level::HARD].map(Level::number);
    let steps = (1..=Level::STRONGEST.number()).map(|level| (level, level - 1));
    for (upper, lower) in steps
        .chain([(medium, easy), (hard, medium)])
        .filter(|&(upper, _)| upper <= options.up_to)
    {
        let entrant = |level| match level {
            0 => "novice".parse(),
            _ => format!("level={level}").parse(),
        };
        super::run(&super::Options {
            first: entrant(upper)?,
            second: entrant(lower)?,
            out: options.out.join(format!("{upper}-{lower}.jsonl")),
            games: options.games,
            openings: None,
            parallel: options.parallel,
        })?;
    }
    Ok(())
}
