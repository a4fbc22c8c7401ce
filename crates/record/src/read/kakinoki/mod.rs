//! KIF, KI2 and BOD: Yoshikazu Kakinoki's formats. They differ only in how moves are listed, so
//! one reader takes all three.

mod closing;
mod diagram;
mod line;
mod moves;

use komadai_rules::Position;

use super::builder::{Builder, add_header};
use super::text::Lines;
use super::written::WrittenMove;
use crate::headers::CSA_KEYS;
use crate::notation::glyphs::strip_side;
use crate::{Fault, Headers, NodeId, ReadError, Record};
use diagram::Diagram;
use line::Line;
use moves::Moves;

pub(crate) use line::is_header_key;

/// A header settles nothing, since it could be the title above a record of another format.
pub(super) fn knows(text: &str) -> bool {
    let line = Line::of(text);
    is_telling(line) && !matches!(line, Line::Header { .. })
}

/// Whether only a record would have such a line.
fn is_telling(line: Line) -> bool {
    match line {
        Line::Header { key, .. } => is_usual_key(key),
        Line::Version | Line::Handicap(_) | Line::Hand(..) | Line::TableHeading => true,
        Line::Rank(cells) => cells.contains('・') || cells.contains('歩') || cells.contains('香'),
        Line::Numbered(..) | Line::Moves => true,
        _ => false,
    }
}

fn is_usual_key(key: &str) -> bool {
    matches!(strip_side(key), Some((_, "")))
        || matches!(key, "表題" | "対局日" | "作品名" | "作者")
        || CSA_KEYS.iter().any(|known| known.1 == key)
}

pub(super) struct Games<'a> {
    lines: Lines<'a>,
    /// Lines before this one are known to begin no new game.
    looked_ahead_to: usize,
}

impl<'a> Games<'a> {
    pub fn new(lines: Lines<'a>) -> Self {
        Self {
            lines,
            looked_ahead_to: 0,
        }
    }

    /// Whether the lines ahead, which follow a game's moves, lead up to another game.
    fn leads_to_new_game(&mut self, ahead: Lines, has_ended: bool) -> bool {
        let mut is_apart = has_ended;
        for (number, text) in ahead {
            self.looked_ahead_to = number;
            match Line::of(text) {
                Line::Version | Line::Handicap(_) | Line::Hand(..) | Line::TableHeading => {
                    return true;
                }
                line @ Line::Rank(_) if is_telling(line) => return true,
                Line::Header { key, .. } => is_apart |= is_usual_key(key),
                Line::Numbered(ply, ..) => return ply == 1,
                Line::Moves => return is_apart,
                Line::NumberedWord(..) | Line::Variation(_) | Line::Closing(_) => return false,
                _ => {}
            }
        }
        self.looked_ahead_to = usize::MAX;
        false
    }

    fn begins_new_game(&mut self, game: &Game, number: usize, line: Line, ahead: Lines) -> bool {
        if game.moves.is_none() && game.failure.is_none() {
            return match line {
                Line::Version => game.is_record,
                Line::Rank(_) => game.diagram.has_board(),
                Line::Hand(color, _) => game.diagram.has_board() && game.diagram.has_hand(color),
                _ => false,
            };
        }
        let may_open = match line {
            Line::Version => true,
            // Until its first move, a game that has failed still has its own opening lines.
            _ if !game.has_moves => false,
            Line::TableHeading => !game.moves.as_ref().is_some_and(Moves::awaits_variation),
            Line::Header { .. }
            | Line::Handicap(_)
            | Line::Hand(..)
            | Line::Rank(_)
            | Line::Prose => true,
            _ => false,
        };
        let has_ended = game.moves.as_ref().is_some_and(Moves::has_ended);
        may_open && number >= self.looked_ahead_to && self.leads_to_new_game(ahead, has_ended)
    }
}

impl Iterator for Games<'_> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut game = Game::new();
        loop {
            let from_here = self.lines.clone();
            let Some((number, text)) = self.lines.next() else {
                break;
            };
            let line = Line::of(text);
            if self.begins_new_game(&game, number, line, from_here.clone()) {
                self.lines = from_here;
                break;
            }
            game.read(number, line, text);
        }
        game.is_record.then(|| game.finish())
    }
}

struct Game<'a> {
    is_record: bool,
    has_moves: bool,
    /// Holds the headers and comment until the position is known.
    preface: Record,
    diagram: Diagram<'a>,
    moves: Option<Moves>,
    /// After a fault, lines are only searched for the next game.
    failure: Option<(usize, Fault)>,
}

impl<'a> Game<'a> {
    fn new() -> Self {
        Self {
            is_record: false,
            has_moves: false,
            preface: Record::new(Position::start()),
            diagram: Diagram::new(),
            moves: None,
            failure: None,
        }
    }

    fn read(&mut self, number: usize, line: Line<'a>, text: &'a str) {
        self.is_record = self.is_record || is_telling(line);
        if self.failure.is_none() && self.moves.is_none() {
            self.failure = self.read_opening(number, line, text).err();
        }
        if let (None, Some(moves)) = (&self.failure, &mut self.moves) {
            self.failure = moves
                .read(number, line, text)
                .err()
                .map(|fault| (number, fault));
        }
        self.has_moves |= self.moves.is_some() || matches!(line, Line::Numbered(..) | Line::Moves);
    }

    /// Reads a line above the moves, or begins the moves with it.
    fn read_opening(
        &mut self,
        number: usize,
        line: Line<'a>,
        text: &'a str,
    ) -> Result<(), (usize, Fault)> {
        let here = |fault| (number, fault);
        if matches!(line, Line::Handicap(_) | Line::Rank(_)) {
            self.diagram.line = number;
        }
        match line {
            Line::Header { key, value } => self.read_header(key, value, text).map_err(here)?,
            Line::Handicap(name) => self.diagram.handicap = Some(name),
            Line::Hand(color, pieces) => self.diagram.read_hand(color, pieces).map_err(here)?,
            Line::Rank(cells) if self.is_record => self.diagram.read_rank(cells).map_err(here)?,
            Line::Turn(color) => self.diagram.turn = Some(color),
            Line::Caption(caption) => self.diagram.read_caption(caption),
            Line::Comment(comment) => self.preface[NodeId::ROOT].add_comment(comment),
            Line::Bookmark(name) => self.preface[NodeId::ROOT].set_bookmark(name),
            Line::Numbered(ply, written, _) => self.begin_moves(ply, Some(written))?,
            Line::Moves => {
                self.begin_moves(1, WrittenMove::strip(text).map(|(written, _)| written))?
            }
            Line::Closing(_) | Line::Variation(_) if self.is_record => self.begin_moves(1, None)?,
            // Above the headers, a line that begins with a number or a mark is a title.
            Line::NumberedWord(..) | Line::Damaged if self.is_record => {
                self.begin_moves(1, None)?
            }
            Line::Prose if self.is_record => self.preface[NodeId::ROOT].add_comment(text),
            // Whatever stood above this line was a title, even if it had a colon.
            Line::Version => *self.preface.headers_mut() = Headers::default(),
            _ => {}
        }
        Ok(())
    }

    fn read_header(&mut self, key: &str, mut value: &str, text: &str) -> Result<(), Fault> {
        // Gekisashi puts both names on one line: `先手: A / 後手: B`.
        let second = value.split_once("/ ").and_then(|(first, rest)| {
            let (key, name) = rest.split_once(':')?;
            matches!(strip_side(key), Some((_, ""))).then_some((first, key, name))
        });
        let second = second.filter(|_| text[key.len()..].starts_with(':'));
        if let Some((first, ..)) = second {
            value = first;
        }
        add_header(self.preface.headers_mut(), key, value)?;
        second.map_or(Ok(()), |(_, key, name)| {
            add_header(self.preface.headers_mut(), key, name)
        })
    }

    fn begin_moves(
        &mut self,
        first_number: usize,
        first: Option<WrittenMove>,
    ) -> Result<(), (usize, Fault)> {
        let start = self
            .diagram
            .position(first.as_ref())
            .map_err(|fault| (self.diagram.line, fault))?;
        let preface = std::mem::replace(&mut self.preface, Record::new(start));
        // A game that starts from a diagram may go on counting the moves that led to it.
        let numbered_from = if self.diagram.has_board() {
            first_number.saturating_sub(1)
        } else {
            0
        };
        let before_start = self.diagram.last_move.and_then(|last| last.to);
        self.moves = Some(Moves::new(
            Builder::new(start, preface),
            before_start,
            numbered_from,
        ));
        Ok(())
    }

    fn finish(mut self) -> Result<Record, ReadError> {
        if self.failure.is_none() && self.moves.is_none() {
            self.failure = self.begin_moves(1, None).err();
        }
        match (self.moves, self.failure) {
            (Some(moves), failure) => moves.finish(failure),
            (None, failure) => {
                let (line, fault) = failure.unwrap_or((1, Fault::NotARecord));
                Err(ReadError::new(line, fault))
            }
        }
    }
}
