//! A position as BOD draws it, alone or at the head of a KIF or KI2 file.

use std::fmt::{Formatter, Result};

use komadai_rules::{Color, PieceKind, Position, Square};

use crate::notation::glyphs::{diagram_glyph, numeral, side_name};

const FRAME: &str = "+---------------------------+";

pub(super) fn write(f: &mut Formatter, position: &Position, is_handicap: bool) -> Result {
    write_hand(f, position, Color::White, is_handicap)?;
    writeln!(f, "  ９ ８ ７ ６ ５ ４ ３ ２ １\n{FRAME}")?;
    for rank in 1..=9 {
        write!(f, "|")?;
        for square in (1..=9).rev().filter_map(|file| Square::new(file, rank)) {
            match position.piece_at(square) {
                Some(piece) if piece.color == Color::White => {
                    write!(f, "v{}", diagram_glyph(piece.kind))?
                }
                Some(piece) => write!(f, " {}", diagram_glyph(piece.kind))?,
                None => write!(f, " ・")?,
            }
        }
        writeln!(f, "|{}", numeral(rank))?;
    }
    writeln!(f, "{FRAME}")?;
    write_hand(f, position, Color::Black, is_handicap)?;
    writeln!(f, "{}番", side_name(position.turn(), is_handicap))
}

fn write_hand(f: &mut Formatter, position: &Position, color: Color, is_handicap: bool) -> Result {
    let hand = position.hand(color);
    write!(f, "{}の持駒：", side_name(color, is_handicap))?;
    if hand.is_empty() {
        write!(f, "なし")?;
    }
    for kind in PieceKind::IN_HAND
        .into_iter()
        .filter(|&kind| hand.has(kind))
    {
        let count = match hand.count(kind) {
            1 => String::new(),
            count @ 2..=9 => numeral(count).into(),
            10 => "十".into(),
            count @ 11..=19 => format!("十{}", numeral(count - 10)),
            count => count.to_string(),
        };
        write!(f, "{}{count}\u{3000}", diagram_glyph(kind))?;
    }
    writeln!(f)
}
