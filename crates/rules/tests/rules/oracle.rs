//! Legal moves against those of the independent `shunsai` crate.

use komadai_rules::{Handicap, Position};
use shogi_usi_parser::FromUsi;
use shunsai::shogi_core::{PartialPosition, ToUsi};

fn agree_on(count: usize) {
    let mut random = fastrand::Rng::with_seed(81);
    let mut position = Position::start();
    for seen in 1..=count {
        let sfen = position.sfen();
        let oracle =
            shunsai::Position::new(PartialPosition::from_usi(&format!("sfen {sfen}")).unwrap());
        let mut expected: Vec<_> = oracle
            .legal_moves()
            .iter()
            .map(ToUsi::to_usi_owned)
            .collect();
        let moves = position.legal_moves();
        let mut found: Vec<_> = moves.iter().map(ToString::to_string).collect();
        expected.sort();
        found.sort();
        assert_eq!(found, expected, "{sfen}");
        assert_eq!(position.in_check(), oracle.in_check(), "{sfen}");

        position = match random.choice(moves) {
            Some(mv) if seen % 400 != 0 => position.after(mv),
            _ if random.bool() => Position::start(),
            _ => random.choice(Handicap::USUAL).unwrap().position(),
        };
    }
}

#[test]
fn legal_moves_agree_with_another_crate() {
    agree_on(20_000);
}

#[test]
#[ignore = "takes minutes"]
fn legal_moves_agree_with_another_crate_on_a_million_positions() {
    agree_on(1_000_000);
}
