//! The record file that a command is given.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use komadai_record::limits::MAX_BYTES;
use komadai_record::{ReadError, Record};

#[derive(clap::Args)]
pub(crate) struct Input {
    /// A record in any format and encoding, or - for standard input
    file: PathBuf,
}

impl Input {
    /// Hands each game to `take`, and stops at the first that is faulty.
    pub fn for_each_game(&self, mut take: impl FnMut(Record) -> Result<()>) -> Result<()> {
        let bytes = self.bytes().with_context(|| self.name())?;
        let text = komadai_record::decode(&bytes).with_context(|| self.name())?;
        komadai_record::read(&text).try_for_each(|game| take(game.with_context(|| self.name())?))
    }

    fn is_stdin(&self) -> bool {
        self.file == Path::new("-")
    }

    fn name(&self) -> String {
        if self.is_stdin() {
            "standard input".into()
        } else {
            self.file.display().to_string()
        }
    }

    /// At most one byte more than the limit, which is enough to be refused.
    fn bytes(&self) -> Result<Vec<u8>> {
        let source: Box<dyn Read> = if self.is_stdin() {
            Box::new(io::stdin().lock())
        } else {
            let file = File::open(&self.file)?;
            if file.metadata()?.len() > MAX_BYTES as u64 {
                return Err(ReadError::too_large().into());
            }
            Box::new(file)
        };
        let mut bytes = Vec::new();
        source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}
