//! KIF and KI2.

use std::fmt::{Formatter, Result};

use komadai_rules::{Handicap, Move, PieceKind};

use super::{comment_lines, diagram, on_one_line, plain_key};
use crate::handicaps::names_of;
use crate::notation::glyphs::{side_name, strip_side, triangle};
use crate::notation::japanese::{book_name, kif_name};
use crate::read::is_header_key;
use crate::read::written::WrittenMove;
use crate::{Ending, EndingCause, Format, Node, NodeId, Record, Step, Visit};

const KI2_MOVES_PER_LINE: usize = 6;

pub(super) fn write(f: &mut Formatter, record: &Record, format: Format) -> Result {
    let is_kif = matches!(format, Format::Kif | Format::Kifu);
    let is_handicap = Handicap::of(record.start()).is_some();
    let family = if is_kif { "KIF" } else { "KI2" };
    let encoding = if format.is_shift_jis() {
        "Shift_JIS"
    } else {
        "UTF-8"
    };
    writeln!(f, "#{family} version=2.0 encoding={encoding}")?;

    write_headers(f, record, is_handicap)?;
    match names_of(record.start()) {
        Some((name, _)) => writeln!(f, "手合割：{name}")?,
        None => diagram::write(f, record.start(), is_handicap)?,
    }
    writeln!(
        f,
        "{}",
        if is_kif {
            "手数----指手---------消費時間--"
        } else {
            ""
        }
    )?;
    write_notes(f, &record[NodeId::ROOT])?;

    let mut on_this_line = 0;
    for visit in record.walk() {
        let node = &record[visit.id];
        if record.begins_variation(visit.id) {
            writeln!(f, "\n変化：{}手", node.ply())?;
        }
        if is_kif {
            write_kif_step(f, node, &visit)?;
            write_notes(f, node)?;
        } else {
            write_ki2_move(f, record, &visit, &mut on_this_line)?;
        }
        if let Some(ending) = node.ending() {
            write_closing(f, ending, node.ply() - 1, &visit, is_handicap)?;
        }
        if !is_kif {
            write_notes(f, node)?;
        }
    }
    Ok(())
}

fn write_headers(f: &mut Formatter, record: &Record, is_handicap: bool) -> Result {
    for (key, value) in record.headers().iter() {
        let key = match strip_side(key) {
            Some((color, "")) => side_name(color, is_handicap).into(),
            _ => plain_key(key),
        };
        // Another format's key may be 変化 or 手合割, or look like a move.
        let guard = if is_header_key(&key) { "" } else { "_" };
        writeln!(f, "{guard}{key}：{}", on_one_line(value))?;
    }
    Ok(())
}

fn write_notes(f: &mut Formatter, node: &Node) -> Result {
    comment_lines(node.comment()).try_for_each(|line| writeln!(f, "*{line}"))?;
    match node.bookmark() {
        "" => Ok(()),
        bookmark => writeln!(f, "&{}", on_one_line(bookmark)),
    }
}

/// The move at a node, legal or not, and the piece that makes it.
pub(super) fn move_of(node: &Node, visit: &Visit) -> Option<(Move, PieceKind)> {
    match *node.step() {
        Step::Move(mv) => Some((mv, visit.before.mover(mv)?.kind)),
        Step::Foul(mv, kind) => Some((mv, kind)),
        _ => None,
    }
}

/// How many columns a fixed-width font gives `text`.
fn width(text: &str) -> usize {
    text.chars()
        .map(|glyph| if glyph.is_ascii() { 1 } else { 2 })
        .sum()
}

fn write_kif_step(f: &mut Formatter, node: &Node, visit: &Visit) -> Result {
    let name = match move_of(node, visit) {
        Some((mv, kind)) => kif_name(mv, kind, visit.previous),
        None => node
            .ending()
            .map_or("", |ending| ending.kif_word(visit.turn))
            .into(),
    };
    write!(f, "{:>4} {name}", node.ply())?;
    if let Some(time_ms) = node.time_ms() {
        let padding = 13_usize.saturating_sub(width(&name)).max(1);
        let now = time_ms / 1000;
        let total = (visit.spent_ms[visit.turn] + u64::from(time_ms)) / 1000;
        write!(f, "{:padding$}({:>2}:{:02}/", "", now / 60, now % 60)?;
        write!(
            f,
            "{:02}:{:02}:{:02})",
            total / 3600,
            total / 60 % 60,
            total % 60
        )?;
    }
    // Set close after an ending's word, other programs would take the sign for part of it.
    let gap = if node.ending().is_some() && node.time_ms().is_none() {
        " "
    } else {
        ""
    };
    if node.alternative().is_some() {
        writeln!(f, "{gap}+")
    } else {
        writeln!(f)
    }
}

fn write_ki2_move(
    f: &mut Formatter,
    record: &Record,
    visit: &Visit,
    on_this_line: &mut usize,
) -> Result {
    let node = &record[visit.id];
    let Some((mv, kind)) = move_of(node, visit) else {
        return Ok(());
    };
    let mut name = book_name(&visit.before, mv, kind, visit.previous);
    // Book notation cannot single out every foul, nor one of three dragons. An origin can.
    let read_back = WrittenMove::strip(&name)
        .map(|(written, _)| written.resolve(&visit.before, visit.previous));
    if read_back != Some(Ok(mv)) {
        name = kif_name(mv, kind, visit.previous);
    }
    write!(f, "{}{name}", triangle(visit.turn))?;

    *on_this_line += 1;
    let has_notes = !node.comment().is_empty() || !node.bookmark().is_empty();
    let move_follows = node
        .next()
        .is_some_and(|next| record[next].ending().is_none());
    if has_notes || !move_follows || *on_this_line == KI2_MOVES_PER_LINE {
        *on_this_line = 0;
        return writeln!(f);
    }
    write!(f, "{:1$}", "", 10_usize.saturating_sub(width(&name)).max(1))
}

fn write_closing(
    f: &mut Formatter,
    ending: &Ending,
    moves: usize,
    visit: &Visit,
    is_handicap: bool,
) -> Result {
    write!(f, "まで{moves}手で")?;
    let word = ending.kif_word(visit.turn);
    let Some(winner) = ending.winner else {
        return writeln!(f, "{word}");
    };
    let [winner_name, mover_name] = [winner, visit.turn].map(|side| side_name(side, is_handicap));
    match ending.cause {
        EndingCause::Checkmate if winner != visit.turn => writeln!(f, "{word}"),
        EndingCause::Timeout => writeln!(f, "時間切れにより{winner_name}の勝ち"),
        EndingCause::Foul | EndingCause::Forfeit => writeln!(f, "{mover_name}の{word}"),
        EndingCause::Declaration => writeln!(f, "{winner_name}の入玉勝ち"),
        _ => writeln!(f, "{winner_name}の勝ち"),
    }
}
