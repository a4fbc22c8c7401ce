//! What KIF and JKF call each start position.

use komadai_rules::{Handicap, Position};

use crate::notation::glyphs::{digit, numeral};

/// Each handicap with its KIF name and its JKF preset.
const NAMES: [(Handicap, &str, &str); 15] = [
    (Handicap::Lance, "香落ち", "KY"),
    (Handicap::RightLance, "右香落ち", "KY_R"),
    (Handicap::Bishop, "角落ち", "KA"),
    (Handicap::Rook, "飛車落ち", "HI"),
    (Handicap::RookAndLance, "飛香落ち", "HIKY"),
    (Handicap::TwoPieces, "二枚落ち", "2"),
    (Handicap::ThreePieces, "三枚落ち", "3"),
    (Handicap::FourPieces, "四枚落ち", "4"),
    (Handicap::FivePieces, "五枚落ち", "5"),
    (Handicap::LeftFivePieces, "左五枚落ち", "5_L"),
    (Handicap::SixPieces, "六枚落ち", "6"),
    (Handicap::LeftSevenPieces, "左七枚落ち", "7_L"),
    (Handicap::RightSevenPieces, "右七枚落ち", "7_R"),
    (Handicap::EightPieces, "八枚落ち", "8"),
    (Handicap::TenPieces, "十枚落ち", "10"),
];

pub(crate) fn start_of_kif_name(name: &str) -> Option<Position> {
    let as_kanji = |glyph| {
        digit(glyph)
            .filter(|&number| number > 0)
            .map_or(glyph, numeral)
    };
    let name: String = name
        .replace("10", "十")
        .replace("１０", "十")
        .chars()
        .map(as_kanji)
        .collect();
    let stem = match name.trim_end_matches(['落', 'ち']) {
        "" | "平手" | "平手戦" => return Some(Position::start()),
        "飛" => "飛車",
        "左香" | "香車" => "香",
        "角行" => "角",
        "飛車香" => "飛香",
        "飛車角" | "飛角" => "二枚",
        "右五枚" => "五枚",
        stem => stem,
    };
    let known = NAMES
        .iter()
        .find(|known| known.1.strip_suffix("落ち") == Some(stem))?;
    Some(known.0.position())
}

pub(crate) fn start_of_preset(preset: &str) -> Option<Position> {
    if preset == "HIRATE" {
        return Some(Position::start());
    }
    NAMES
        .iter()
        .find(|known| known.2 == preset)
        .map(|known| known.0.position())
}

/// The KIF name and JKF preset of a start. The rarer handicaps get none, and so a diagram:
/// some programs would take their names for an even game.
pub(crate) fn names_of(start: &Position) -> Option<(&'static str, &'static str)> {
    if *start == Position::start() {
        return Some(("平手", "HIRATE"));
    }
    let handicap = Handicap::of(start).filter(|handicap| Handicap::USUAL.contains(handicap))?;
    NAMES
        .iter()
        .find(|known| known.0 == handicap)
        .map(|known| (known.1, known.2))
}
