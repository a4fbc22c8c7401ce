use komadai_record::EndingCause;
use komadai_rules::{Color, Handicap};

use crate::{ending, fault, game, games, moves};

#[test]
fn statements_are_joined_by_commas_but_a_comment_keeps_its_own() {
    let record = game("N+A, the elder\nPI\n+\n+7776FU,T1.25,'*good, and quick\n-3334FU ,T3");
    let first = record.main_line().nth(1).unwrap();
    assert_eq!(
        (first.time_ms(), first.comment()),
        (Some(1250), "good, and quick")
    );
    assert_eq!(record.headers().name(Color::Black), Some("A, the elder"));
    assert_eq!(moves(&record), "7g7f 3c3d");
}

#[test]
fn a_piece_named_by_its_promoted_face_promotes() {
    assert_eq!(
        moves(&game("+7776FU\n-3334FU\n+8822UM\n-3122GI\n+0045KA")),
        "7g7f 3c3d 8h2b+ 3a2b B*4e"
    );
}

#[test]
fn pieces_are_removed_from_the_even_position_or_placed_one_by_one() {
    assert_eq!(
        *game("PI82HI22KA\n-").start(),
        Handicap::TwoPieces.position()
    );
    let sfen = game("P-51OU\nP+53FU00KI\nP-00AL\n+").start().sfen();
    assert_eq!(sfen, "4k4/9/4P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1");
}

#[test]
fn ranks_may_be_trimmed_folded_or_guarded_by_a_full_stop() {
    for empty in [
        " *  *  *  *  *  *  *  *  * ",
        " * * * * * * * * *",
        " *  *  *  *  *  *  *  *  *.",
    ] {
        let ranks: String = (2..=9).map(|rank| format!("P{rank}{empty}\n")).collect();
        let record = game(&format!("P1 * * * * -OU * * * *\n{ranks}+"));
        assert_eq!(record.start().sfen(), "4k4/9/9/9/9/9/9/9/9 b - 1");
    }
}

#[test]
fn a_board_with_a_rank_missing_is_refused() {
    assert_eq!(
        fault("P1 * * * * -OU * * * *\n+").to_string(),
        "line 1: bad position: rank P2 is missing"
    );
}

#[test]
fn an_illegal_action_names_its_loser_whoever_is_to_move() {
    for (word, winner) in [
        ("%+ILLEGAL_ACTION", Color::White),
        ("%-ILLEGAL_ACTION", Color::Black),
    ] {
        let ending = ending(&format!("+7776FU\n{word}"));
        assert_eq!(
            (ending.cause, ending.winner),
            (EndingCause::Foul, Some(winner))
        );
    }
}

#[test]
fn games_are_parted_by_a_slash_or_by_a_new_opening() {
    let read = games("V2.2\nPI\n+\n+7776FU\n/\nPI\n+\n+2726FU\n%TORYO\nV2.2\nPI\n+\n+5756FU\n/\n");
    assert_eq!(
        read.iter().map(moves).collect::<Vec<_>>(),
        ["7g7f", "2g2f", "5g5f"]
    );
}

#[test]
fn a_note_has_escaped_line_breaks() {
    assert_eq!(
        game(r"$NOTE:one\ntwo\\n").headers().get("備考"),
        Some("one\ntwo\\n")
    );
}
