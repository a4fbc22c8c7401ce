use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use komadai_record::{Format, Writer};

use crate::input::Input;

/// Write every game of a file in another format
#[derive(clap::Args)]
pub(crate) struct Convert {
    #[command(flatten)]
    input: Input,
    /// kif, kifu, ki2, ki2u, csa, jkf or usi; or, for the last position alone, sfen or bod
    #[arg(long, value_name = "FORMAT")]
    to: Format,
    /// Write to this file, not to standard output
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

impl Convert {
    /// Nothing is written until every game has been read, so a fault leaves `OUT` as it was.
    pub fn run(self) -> Result<()> {
        let mut writer = Writer::new(self.to);
        self.input.for_each_game(|record| {
            writer.add(&record);
            Ok(())
        })?;
        for omission in writer.omissions() {
            eprintln!("warning: {omission}");
        }
        match self.output.filter(|path| path != Path::new("-")) {
            Some(path) => {
                fs::write(&path, writer.bytes()).with_context(|| path.display().to_string())
            }
            None => Ok(io::stdout().write_all(&writer.bytes())?),
        }
    }
}
