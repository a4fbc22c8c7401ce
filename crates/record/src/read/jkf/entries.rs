//! JKF's nested `moves`, laid flat. A move's forks may come before the move itself, and the moves
//! before the position, so all are gathered before any is played.

use serde::de::IgnoredAny;

use super::scanner::Scanner;
use super::schema::{Move, Time};
use crate::Fault;
use crate::limits::{MAX_DEPTH, MAX_MOVES};
use crate::read::written::WrittenMove;

#[derive(Default)]
pub(super) struct Entry {
    /// How much of the text is left where the entry begins, from which its line can be told.
    pub bytes_left: usize,
    pub written: Option<WrittenMove<'static>>,
    pub special: Option<Box<str>>,
    pub time_ms: Option<u32>,
    pub comment: Option<Box<str>>,
    /// The entry after it in its line.
    pub next: Option<u32>,
    /// The first entries of its forks.
    pub forks: Vec<u32>,
}

/// Where the scanner stands, innermost last. Entries are named by their index.
#[derive(Clone, Copy)]
enum Within {
    Line {
        forks_from: Option<usize>,
        last: Option<usize>,
    },
    Entry(usize),
    Forks(usize),
}

/// Reads the array of the main line into `entries`, where it begins at 0.
pub(super) fn read(scanner: &mut Scanner, entries: &mut Vec<Entry>) -> Result<(), Fault> {
    scanner.open("[")?;
    let mut nesting = vec![Within::Line {
        forks_from: None,
        last: None,
    }];
    while let Some(within) = nesting.pop() {
        match within {
            Within::Line { forks_from, last } if scanner.has_more("]")? => {
                let index = entries.len();
                if index > MAX_MOVES {
                    return Err(Fault::TooManyMoves { limit: MAX_MOVES });
                }
                match (last, forks_from) {
                    (Some(last), _) => entries[last].next = Some(index as u32),
                    (None, Some(owner)) => entries[owner].forks.push(index as u32),
                    (None, None) => {}
                }
                entries.push(Entry {
                    bytes_left: scanner.rest.len(),
                    ..Entry::default()
                });
                scanner.open("{")?;
                nesting.extend([
                    Within::Line {
                        forks_from,
                        last: Some(index),
                    },
                    Within::Entry(index),
                ]);
            }
            Within::Forks(owner) if scanner.has_more("]")? => {
                // Each depth of variation is a line, an entry and its forks.
                if nesting.len() / 3 >= MAX_DEPTH {
                    return Err(Fault::TooDeep { limit: MAX_DEPTH });
                }
                scanner.open("[")?;
                nesting.extend([
                    within,
                    Within::Line {
                        forks_from: Some(owner),
                        last: None,
                    },
                ]);
            }
            Within::Entry(index) => {
                if read_fields(scanner, &mut entries[index])? {
                    nesting.extend([within, Within::Forks(index)]);
                }
            }
            Within::Line { .. } | Within::Forks(_) => {}
        }
    }
    Ok(())
}

/// Reads to the end of an entry, or into its forks. True in the second case.
fn read_fields(scanner: &mut Scanner, entry: &mut Entry) -> Result<bool, Fault> {
    while let Some(key) = scanner.key()? {
        if scanner.take("null") {
            continue;
        }
        match &*key {
            "move" => {
                let off_board = || Fault::BadJson {
                    detail: "a move names no square of the board".into(),
                };
                entry.written = Some(scanner.value::<Move>()?.written().ok_or_else(off_board)?);
            }
            "special" => entry.special = Some(scanner.value()?),
            "time" => entry.time_ms = scanner.value::<Time>()?.ms(),
            "comments" => {
                let mut comment = String::new();
                scanner.open("[")?;
                while scanner.has_more("]")? {
                    comment += &scanner.value::<String>()?;
                    comment.push('\n');
                }
                entry.comment = Some(comment.trim_end().into());
            }
            "forks" => return scanner.open("[").map(|()| true),
            _ => drop(scanner.value::<IgnoredAny>()?),
        }
    }
    Ok(false)
}
