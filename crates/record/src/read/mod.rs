//! Reading records. The format is told from the content, never from a file's name.

mod builder;
mod csa;
mod hands;
mod jkf;
mod kakinoki;
mod stored;
pub(crate) mod text;
mod trail;
mod usi;
pub(crate) mod written;

use std::borrow::Cow;
use std::iter::once;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use crate::limits::MAX_BYTES;
use crate::{Fault, ReadError, Record};
use text::Lines;

pub(crate) use kakinoki::is_header_key;

/// The text of a file, in whichever encoding it was saved.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::too_large());
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    Ok(detector
        .guess(Some(b"jp"), Utf8Detection::Allow)
        .decode(bytes)
        .0)
}

/// The games in `text`, read one at a time. A faulty game does not stop those after it.
///
/// There is always at least one item: text without a game gives [`Fault::NotARecord`].
///
/// ```
/// let record = komadai_record::read("▲７六歩 △３四歩").next().unwrap()?;
/// assert_eq!(record.game().to_string(), "startpos moves 7g7f 3c3d");
/// # Ok::<(), komadai_record::ReadError>(())
/// ```
pub fn read(text: &str) -> impl Iterator<Item = Result<Record, ReadError>> {
    let mut games = games_in(text);
    let first = games
        .next()
        .unwrap_or_else(|| Err(ReadError::new(1, Fault::NotARecord)));
    once(first).chain(games)
}

type Games<'a> = Box<dyn Iterator<Item = Result<Record, ReadError>> + 'a>;

/// Hands the text to the reader that first knows one of its lines. Lines above that are titles.
fn games_in(text: &str) -> Games<'_> {
    // Three bytes of UTF-8 can come from one of a file, so only this much is surely too large.
    if text.len() > 3 * MAX_BYTES {
        return Box::new(once(Err(ReadError::too_large())));
    }
    let mut lines = Lines::new(text);
    loop {
        let from_here = lines.clone();
        match lines.next() {
            Some((_, line)) if jkf::knows(line, lines.rest()) => {
                return Box::new(jkf::Games::new(text, from_here.rest()));
            }
            Some((_, line)) if csa::knows(line) => {
                return Box::new(csa::Games::new(Lines::new(text)));
            }
            Some((_, line)) if usi::knows(line) => return Box::new(usi::games(from_here)),
            Some((_, line)) if !kakinoki::knows(line) => {}
            _ => return Box::new(kakinoki::Games::new(Lines::new(text))),
        }
    }
}
