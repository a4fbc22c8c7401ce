//! The moves of a KIF or KI2 game, with its variations.

use komadai_rules::{Move, Square};

use super::closing::Closing;
use super::line::{Line, hides_a_move};
use crate::read::builder::{Builder, add_header};
use crate::read::text::{is_digit, read_time_ms};
use crate::read::written::{WrittenMove, strip_origin};
use crate::{Ending, EndingCause, Fault, NodeId, ReadError, Record};

pub(super) struct Moves {
    builder: Builder,
    /// Where 同 points on the first move.
    before_start: Option<Square>,
    /// The moves that were played before the diagram, where the file's numbers count them.
    numbered_from: usize,
    /// The last nodes of earlier lines, each longer than all that came after it.
    earlier_lines: Vec<NodeId>,
    /// The number of a variation that has no move yet.
    heading: Option<usize>,
    /// An ending that no specification knows. If moves follow, it was a damaged move.
    odd_ending: Option<(usize, Fault)>,
    is_numbered: bool,
    /// Some writers mark the first mover ▲ even where that is Gote.
    marks_are_swapped: Option<bool>,
}

impl Moves {
    pub fn new(builder: Builder, before_start: Option<Square>, numbered_from: usize) -> Self {
        Self {
            builder,
            before_start,
            numbered_from,
            earlier_lines: Vec::new(),
            heading: None,
            odd_ending: None,
            is_numbered: false,
            marks_are_swapped: None,
        }
    }

    pub fn has_ended(&self) -> bool {
        self.builder.ending().is_some()
    }

    pub fn awaits_variation(&self) -> bool {
        self.heading.is_some()
    }

    pub fn read(&mut self, number: usize, line: Line, text: &str) -> Result<(), Fault> {
        match line {
            Line::Numbered(ply, written, rest) => {
                self.builder.make_way(written.text)?;
                if !self.is_numbering_slip(ply, &written) {
                    self.check_number(ply)?;
                }
                self.play(number, written)?;
                match WrittenMove::strip(rest.trim_start()) {
                    Some(_) => self.read_moves(number, rest)?,
                    None => self.read_rest(rest)?,
                }
            }
            Line::NumberedWord(ply, word, rest) => self.read_ending(number, ply, word, rest)?,
            Line::Moves => self.read_moves(number, text)?,
            Line::Variation(ply) => self.begin_variation(ply)?,
            Line::Closing(sentence) => self.read_closing(sentence)?,
            Line::Comment(comment) => self.builder.add_comment(comment),
            Line::Bookmark(name) => self.builder.node().set_bookmark(name),
            Line::Header { .. } | Line::Prose if self.would_lose_moves(text) => {
                return Err(Fault::unreadable(text));
            }
            Line::Header { key, value } => add_header(self.builder.headers(), key, value)?,
            Line::Prose => self.builder.add_comment(text),
            Line::Version | Line::Decoration | Line::TableHeading | Line::Caption(_) => {}
            Line::Damaged | Line::Handicap(_) | Line::Hand(..) | Line::Rank(_) | Line::Turn(_) => {
                return Err(Fault::unreadable(text));
            }
        }
        Ok(())
    }

    pub fn finish(self, failure: Option<(usize, Fault)>) -> Result<Record, ReadError> {
        match (failure, self.odd_ending) {
            (None, _) => self.builder.finish(),
            (Some((_, Fault::AfterEnding { .. })), Some((line, fault)))
            | (Some((line, fault)), _) => Err(self.builder.fail(line, fault)),
        }
    }

    /// Stray text is kept as a comment, unless it looks like moves that have been damaged.
    fn would_lose_moves(&self, text: &str) -> bool {
        let is_damaged_kif = || text.starts_with(is_digit) && text.contains(['(', '打']);
        !self.has_ended()
            && if self.is_numbered {
                is_damaged_kif()
            } else {
                hides_a_move(text)
            }
    }

    fn play(&mut self, line: usize, mut written: WrittenMove) -> Result<(), Fault> {
        (self.heading, self.odd_ending) =
            (None, self.odd_ending.take().filter(|_| self.has_ended()));
        if let Some(mark) = written.mark {
            let turn = self.builder.turn();
            let is_swapped = *self.marks_are_swapped.get_or_insert(mark != turn);
            written.mark = Some(if is_swapped { !mark } else { mark });
        }
        self.builder.play_written(line, &written, self.before_start)
    }

    fn read_moves(&mut self, line: usize, mut text: &str) -> Result<(), Fault> {
        loop {
            text = text
                .trim_start_matches(|glyph: char| glyph.is_whitespace() || "、,".contains(glyph));
            if let Some(sentence) = text.strip_prefix("まで") {
                return self.read_closing(sentence);
            }
            let Some((written, rest)) = WrittenMove::strip(text) else {
                return match text.trim_start_matches(['▲', '△', '☗', '☖']) {
                    "投了" => self
                        .builder
                        .end(Ending::from_kif("投了", self.builder.turn())),
                    _ => self.read_rest(text),
                };
            };
            self.play(line, written)?;
            text = rest;
        }
    }

    /// What may follow a move: times, a `+` that points to a variation, and a remark.
    fn read_rest(&mut self, text: &str) -> Result<(), Fault> {
        let is_time =
            |glyph: char| is_digit(glyph) || " :/()+.-：／（）\t\u{3000}\u{A0}".contains(glyph);
        let remark = text.trim_start_matches(is_time);
        let times = text[..text.len() - remark.len()]
            .trim_start()
            .trim_start_matches(['(', '（']);
        self.builder.add_time(read_time_ms(times));
        match Line::of(remark) {
            _ if remark.is_empty() || remark.starts_with('#') => {}
            Line::Comment(comment) => self.builder.add_comment(comment),
            _ => return Err(Fault::unreadable(text)),
        }
        Ok(())
    }

    /// A move under the number of the one before it is taken as the next, if it is legal as that.
    fn is_numbering_slip(&self, number: usize, written: &WrittenMove) -> bool {
        let position = self.builder.position();
        let previous = self.builder.record()[self.builder.at()]
            .played()
            .map(Move::to);
        number == self.numbered_from + self.builder.moves_made()
            && self.heading.is_none()
            && written
                .resolve(position, previous)
                .is_ok_and(|mv| position.check(mv).is_ok())
    }

    fn check_number(&mut self, found: usize) -> Result<(), Fault> {
        self.is_numbered = true;
        let expected = self.numbered_from + self.builder.moves_made() + 1;
        match self.heading.take() {
            _ if found == expected => Ok(()),
            Some(heading) => Err(Fault::MisheadedVariation { heading, found }),
            None => Err(Fault::Misnumbered { expected, found }),
        }
    }

    fn read_ending(
        &mut self,
        line: usize,
        ply: usize,
        word: &str,
        rest: &str,
    ) -> Result<(), Fault> {
        if self.odd_ending.is_some() {
            return Err(Fault::AfterEnding { name: word.into() });
        }
        // Some writers give an ending the last move's number.
        let repeats_number = ply == self.numbered_from + self.builder.moves_made();
        if !self.has_ended() && !repeats_number {
            self.check_number(ply)?;
        }
        let ending = Ending::from_kif(word, self.builder.turn());
        let is_odd = matches!(ending.cause, EndingCause::Other(_));
        if is_odd && strip_origin(rest).is_some() {
            return Err(Fault::unreadable(&format!("{word}{rest}")));
        }
        self.odd_ending = is_odd.then(|| (line, Fault::unreadable(word)));
        self.builder.end(ending)?;
        self.read_rest(rest)
    }

    fn read_closing(&mut self, sentence: &str) -> Result<(), Fault> {
        let closing = Closing::read(sentence, self.builder.turn());
        let Some(mut ending) = closing.ending else {
            return Ok(());
        };
        let made = self.builder.moves_made();
        // The main line's closing sentence may stand at the very end, under a variation.
        let fits = |moves: usize| [made, made + 1, made + self.numbered_from].contains(&moves);
        let is_for_this_line = self.earlier_lines.is_empty() || closing.moves.is_none_or(fits);
        if !is_for_this_line {
            return Ok(());
        }
        self.heading = None;
        let Some(stated) = self.builder.ending() else {
            if self
                .builder
                .fouler()
                .is_some_and(|fouler| ending.winner == Some(!fouler))
            {
                ending.cause = EndingCause::Foul;
            }
            return self.builder.end(ending);
        };
        // A player may resign or run out of time on either turn; only this sentence shows that.
        let may_be_off_turn = matches!(
            stated.cause,
            EndingCause::Resignation | EndingCause::Timeout
        );
        if may_be_off_turn && closing.names_winner && closing.moves == Some(made) {
            let cause = stated.cause.clone();
            self.builder.restate_ending(Ending {
                cause,
                winner: ending.winner,
            });
        }
        Ok(())
    }

    /// A variation leaves the latest line that reaches its move, or else one that stops just short.
    fn begin_variation(&mut self, number: usize) -> Result<(), Fault> {
        let length = |id: &NodeId| self.builder.record()[*id].ply();
        let current = self.builder.at();
        let longer = self
            .earlier_lines
            .partition_point(|line| length(line) > length(&current));
        self.earlier_lines.truncate(longer);
        self.earlier_lines.push(current);

        let latest_to_reach = |ply: usize| {
            let reaching = self
                .earlier_lines
                .partition_point(|line| length(line) >= ply);
            self.earlier_lines[..reaching].last().copied()
        };
        let ply = number.saturating_sub(self.numbered_from);
        let before = ply.checked_sub(1).and_then(|before| {
            let line = latest_to_reach(ply).or_else(|| latest_to_reach(before))?;
            Some(self.builder.ancestor(line, before))
        });
        let can_go_on =
            |&id: &NodeId| id == NodeId::ROOT || self.builder.record()[id].played().is_some();
        let before = before
            .filter(can_go_on)
            .ok_or(Fault::LooseVariation { number })?;
        (self.heading, self.odd_ending) = (Some(number), None);
        self.builder.branch_from(before)
    }
}
