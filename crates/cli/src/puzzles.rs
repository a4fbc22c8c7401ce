use std::io::{self, Write};

use anyhow::Result;
use serde_json::json;

/// Print the bundled mate puzzles, one JSON object a line
#[derive(clap::Args)]
pub(crate) struct Puzzles {}

impl Puzzles {
    pub fn run(self) -> Result<()> {
        let mut out = io::stdout().lock();
        for puzzle in komadai_coach::puzzles::all() {
            writeln!(
                out,
                "{}",
                json!({ "sfen": puzzle.position.sfen(), "length": puzzle.length })
            )?;
        }
        Ok(())
    }
}
