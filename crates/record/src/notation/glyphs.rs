//! How pieces, numbers and sides are spelled in Japanese records and in CSA.

use komadai_rules::{Color, PieceKind, Square};

const WIDE_DIGITS: [char; 9] = ['１', '２', '３', '４', '５', '６', '７', '８', '９'];
const NUMERALS: [char; 9] = ['一', '二', '三', '四', '五', '六', '七', '八', '九'];

/// Each kind with its name in a move, its one character in a diagram, and its CSA code.
const PIECES: [(PieceKind, &str, char, &str); 14] = [
    (PieceKind::Pawn, "歩", '歩', "FU"),
    (PieceKind::Lance, "香", '香', "KY"),
    (PieceKind::Knight, "桂", '桂', "KE"),
    (PieceKind::Silver, "銀", '銀', "GI"),
    (PieceKind::Bishop, "角", '角', "KA"),
    (PieceKind::Rook, "飛", '飛', "HI"),
    (PieceKind::Gold, "金", '金', "KI"),
    (PieceKind::King, "玉", '玉', "OU"),
    (PieceKind::Tokin, "と", 'と', "TO"),
    (PieceKind::PromotedLance, "成香", '杏', "NY"),
    (PieceKind::PromotedKnight, "成桂", '圭', "NK"),
    (PieceKind::PromotedSilver, "成銀", '全', "NG"),
    (PieceKind::Horse, "馬", '馬', "UM"),
    (PieceKind::Dragon, "龍", '龍', "RY"),
];

pub(crate) fn piece_name(kind: PieceKind) -> &'static str {
    PIECES[kind as usize].1
}

pub(crate) fn diagram_glyph(kind: PieceKind) -> char {
    PIECES[kind as usize].2
}

pub(crate) fn csa_code(kind: PieceKind) -> &'static str {
    PIECES[kind as usize].3
}

pub(crate) fn kind_of_csa_code(code: &str) -> Option<PieceKind> {
    PIECES
        .iter()
        .find(|piece| piece.3 == code)
        .map(|piece| piece.0)
}

pub(crate) fn kind_of_glyph(glyph: char) -> Option<PieceKind> {
    match glyph {
        '王' => Some(PieceKind::King),
        '竜' => Some(PieceKind::Dragon),
        'ト' | '个' => Some(PieceKind::Tokin),
        _ => PIECES
            .iter()
            .find(|piece| piece.2 == glyph)
            .map(|piece| piece.0),
    }
}

/// The kanji for 1 to 9.
pub(crate) fn numeral(number: u8) -> char {
    NUMERALS[usize::from(number) - 1]
}

/// The value of a half-width or full-width digit.
pub(crate) fn digit(glyph: char) -> Option<u8> {
    match glyph {
        '0'..='9' => Some(glyph as u8 - b'0'),
        '０'..='９' => Some((glyph as u32 - '０' as u32) as u8),
        _ => None,
    }
}

/// The value of a digit, or of a kanji from 一 to 九.
pub(crate) fn digit_or_numeral(glyph: char) -> Option<u8> {
    digit(glyph).or_else(|| (1..=9).find(|&number| numeral(number) == glyph))
}

pub(crate) fn push_square(text: &mut String, square: Square) {
    text.push(WIDE_DIGITS[usize::from(square.file()) - 1]);
    text.push(numeral(square.rank()));
}

/// KIF's `(77)`.
pub(crate) fn push_origin(text: &mut String, from: Square) {
    text.extend([b'(', b'0' + from.file(), b'0' + from.rank(), b')'].map(char::from));
}

/// The side mark of record files. Shift_JIS has no ☗ or ☖.
pub(crate) fn triangle(color: Color) -> char {
    match color {
        Color::Black => '▲',
        Color::White => '△',
    }
}

pub(crate) fn side_of_mark(mark: char) -> Option<Color> {
    match mark {
        '▲' | '▼' | '☗' | '⛊' => Some(Color::Black),
        '△' | '▽' | '☖' | '⛉' => Some(Color::White),
        _ => None,
    }
}

/// What a side is called. Handicap games have words of their own.
pub(crate) fn side_name(color: Color, is_handicap: bool) -> &'static str {
    match (color, is_handicap) {
        (Color::Black, false) => "先手",
        (Color::White, false) => "後手",
        (Color::Black, true) => "下手",
        (Color::White, true) => "上手",
    }
}

/// Splits a side's name off the front of `text`.
pub(crate) fn strip_side(text: &str) -> Option<(Color, &str)> {
    let color = match text.chars().next()? {
        '先' | '下' => Color::Black,
        '後' | '上' => Color::White,
        _ => return None,
    };
    Some((color, text['先'.len_utf8()..].strip_prefix('手')?))
}

#[cfg(test)]
mod tests {
    use super::PIECES;

    #[test]
    fn the_piece_table_is_in_the_order_of_the_kinds() {
        for (index, piece) in PIECES.iter().enumerate() {
            assert_eq!(piece.0 as usize, index);
        }
    }
}
