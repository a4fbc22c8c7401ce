use komadai_record::Notation;
use komadai_rules::{Move, Position};

use crate::{game, moves};

/// Checks each move's Japanese name, and that KI2 reads the name back as that move.
#[track_caller]
fn assert_names(sfen: &str, names: &[(&str, &str)]) {
    let position: Position = sfen.parse().unwrap();
    let diagram = crate::written(&game(sfen), komadai_record::Format::Bod);
    for (usi, name) in names {
        assert_eq!(
            Notation::Japanese.name(&position, usi.parse().unwrap(), None),
            *name
        );
        assert_eq!(moves(&game(&format!("{}{name}", diagram.text()))), *usi);
    }
}

#[test]
fn the_motion_alone_is_used_when_it_settles_which_piece() {
    let golds = [("9c8b", "８二金上"), ("7b8b", "８二金寄")];
    let silvers = [("4a3b", "３二銀引不成"), ("2c3b+", "３二銀上成")];
    assert_names("5S3/2G6/G6S1/9/9/9/9/9/9 b -", &[golds, silvers].concat());
}

#[test]
fn left_right_and_straight_are_as_the_mover_sees_them() {
    assert_names(
        "9/9/9/9/9/3GGG3/9/9/9 b -",
        &[
            ("6f5e", "５五金左"),
            ("5f5e", "５五金直"),
            ("4f5e", "５五金右"),
        ],
    );
    assert_names(
        "9/9/9/3ggg3/9/9/9/9/9 w -",
        &[
            ("6d5e", "５五金右"),
            ("5d5e", "５五金直"),
            ("4d5e", "５五金左"),
        ],
    );
}

#[test]
fn side_and_motion_are_both_used_when_neither_is_enough() {
    let names = [
        ("6f5e", "５五銀左上"),
        ("6d5e", "５五銀左引"),
        ("4d5e", "５五銀右"),
        ("5f5e", "５五銀直"),
    ];
    assert_names("9/9/9/3S1S3/9/3SS4/9/9/9 b -", &names);
}

#[test]
fn dragons_are_left_or_right_of_each_other_and_never_straight() {
    assert_names(
        "9/9/9/9/9/9/9/9/+R+R7 b -",
        &[("9i8h", "８八龍左"), ("8i8h", "８八龍右")],
    );
}

#[test]
fn a_drop_is_marked_only_when_a_piece_on_the_board_could_go_there() {
    assert_names(
        "9/9/9/9/9/4G4/9/9/9 b G",
        &[("G*5e", "５五金打"), ("G*1a", "１一金"), ("5f5e", "５五金")],
    );
}

#[test]
fn a_move_to_the_square_of_the_last_is_written_with_dou() {
    let record = game("startpos moves 7g7f 3c3d 8h2b+");
    let position = *record.game().position();
    let mv: Move = "3a2b".parse().unwrap();
    assert_eq!(
        Notation::Japanese.name(&position, mv, Some(mv.to())),
        "同\u{3000}銀"
    );
    assert_eq!(
        Notation::Kif.name(&position, mv, Some(mv.to())),
        "同\u{3000}銀(31)"
    );
    assert_eq!(Notation::Kif.name(&position, mv, None), "２二銀(31)");
}

#[test]
fn western_notation_shows_captures_promotion_and_a_needed_origin() {
    let position: Position = "9/7p1/9/6N2/9/9/4+R4/9/3G1G3 b S".parse().unwrap();
    let names = [
        ("3d2b+", "Nx2b+"),
        ("6i5h", "G6i-5h"),
        ("S*5e", "S*5e"),
        ("5g5a", "+R-5a"),
    ];
    for (usi, name) in names {
        assert_eq!(
            Notation::Western.name(&position, usi.parse().unwrap(), None),
            name
        );
    }
    let position: Position = "9/9/9/4S4/9/9/9/9/9 b -".parse().unwrap();
    assert_eq!(
        Notation::Western.name(&position, "5d5c".parse().unwrap(), None),
        "S-5c="
    );
}
