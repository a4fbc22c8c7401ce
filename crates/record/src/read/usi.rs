//! USI `position` commands and bare SFEN, one game a line.

use komadai_rules::{Move, PieceKind, Position, Setup, SetupError};

use super::builder::{Builder, start_of};
use super::text::{Lines, narrowed};
use crate::{Ending, Fault, ReadError, Record};

pub(super) fn knows(line: &str) -> bool {
    let first = line.split_whitespace().next().unwrap_or_default();
    let word = narrowed(first);
    // Fewer ranks than a board has, so that a damaged SFEN gets an SFEN's message.
    let is_board = word.matches('/').count() > 3
        && word.contains(|sign: char| sign.is_ascii_alphabetic() || sign == '9')
        && word
            .bytes()
            .all(|sign| sign.is_ascii_alphanumeric() || b"/+".contains(&sign));
    let is_keyword = matches!(&*word, "position" | "startpos" | "sfen" | "moves");
    is_keyword || is_board || word.parse::<Move>().is_ok()
}

pub(super) fn games(lines: Lines<'_>) -> impl Iterator<Item = Result<Record, ReadError>> {
    let lines = lines.filter(|(_, line)| !line.starts_with('#') && !line.starts_with("//"));
    lines.map(|(number, line)| read_game(number, &narrowed(line)))
}

fn read_game(line: usize, text: &str) -> Result<Record, ReadError> {
    let mut words = text.split_whitespace().peekable();
    let is_command = words.next_if_eq(&"position").is_some();
    let is_sfen = words.next_if_eq(&"sfen").is_some();
    let is_move = |word: &str| word.parse::<Move>().is_ok();
    let is_field = |word: &&str| *word != "moves" && !is_move(word) && ending_word(word).is_none();

    let start = if words.next_if_eq(&"startpos").is_some() {
        Position::start()
    } else {
        // An SFEN has four fields, so a fifth is enough to refuse it.
        let fields: Vec<_> = std::iter::from_fn(|| words.next_if(is_field))
            .take(5)
            .collect();
        if fields.is_empty() && !is_command && !is_sfen {
            Position::start()
        } else {
            read_sfen(&fields.join(" ")).map_err(|fault| ReadError::new(line, fault))?
        }
    };
    words.next_if_eq(&"moves");

    let mut builder = Builder::new(start, Record::new(start));
    match words.try_for_each(|word| read_word(&mut builder, line, word)) {
        Ok(()) => builder.finish(),
        Err(fault) => Err(builder.fail(line, fault)),
    }
}

fn read_sfen(text: &str) -> Result<Position, Fault> {
    let setup: Setup = text.parse().map_err(Fault::bad_position)?;
    match Position::new(&setup) {
        // Published problems have such pawns. Whatever else is wrong with an SFEN is a slip.
        Err(SetupError::Nifu { .. } | SetupError::DeadPiece { .. }) => start_of(&setup),
        checked => checked.map_err(Fault::bad_position),
    }
}

fn read_word(builder: &mut Builder, line: usize, word: &str) -> Result<(), Fault> {
    if let Some(ending) = ending_word(word) {
        return builder.end(Ending::from_csa(ending, builder.turn()));
    }
    let mv = word.parse().map_err(|_| Fault::unreadable(word))?;
    let kind = builder
        .position()
        .mover(mv)
        .map_or(PieceKind::Pawn, |piece| piece.kind);
    builder.play(line, mv, kind, word)
}

/// The CSA ending that programs mean by a word after the moves.
fn ending_word(word: &str) -> Option<&'static str> {
    match word {
        "resign" => Some("TORYO"),
        "win" => Some("KACHI"),
        "timeout" => Some("TIME_UP"),
        "rep_draw" => Some("SENNICHITE"),
        "draw" => Some("HIKIWAKE"),
        "break" => Some("CHUDAN"),
        _ => None,
    }
}
