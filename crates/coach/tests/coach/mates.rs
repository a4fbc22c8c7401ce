use komadai_coach::{Analyst, Verdict};

use crate::{diagram, judge, moves, opening};

const HEAD_MATE: &str = "K9i k5a P5c P1g p1c";

#[test]
fn mate_is_named_and_a_mere_check_is_not() {
    let mate = judge(&diagram(HEAD_MATE, "G"), "G*5b");
    mate.has_mate("checkmate");
    assert_eq!(mate.judgement.verdict, Verdict::Good);
    assert!(mate.judgement.win_rate > 0.999);
    judge(&diagram(HEAD_MATE, "S"), "S*5b").lacks("checkmate");
}

#[test]
fn a_mate_in_one_that_is_passed_up_is_marked_however_won_the_game_is() {
    let said = judge(&diagram(HEAD_MATE, "2R2BG"), "1g1f");
    said.has_mate("missed_mate");
    assert!(said.judgement.verdict > Verdict::Good);
}

#[test]
fn no_mate_is_missed_where_there_is_none_or_only_a_pawn_drop_mate() {
    judge(&diagram("K9i k5a P5c P1g g4a g6a", "G"), "1g1f").lacks("missed_mate");
    judge(&diagram("K9i k1a n2a G2c P9g r5d", "Pgs"), "9g9f").lacks("missed_mate");
}

#[test]
fn either_of_two_mates_is_good() {
    for mate in ["G*1b", "G*2b"] {
        let said = judge(&diagram("k1a +P2c", "G"), mate);
        said.has("checkmate");
        said.lacks("missed_mate");
    }
}

#[test]
fn a_problem_with_one_king_is_explained() {
    let problem = diagram("k5b P5d", "2G2r2b2g4s4n4l17p");
    judge(&problem, "G*5c").has_mate("forces_mate");
    judge(&problem, "G*4c").has_mate("missed_mate");
}

#[test]
fn a_slower_mate_is_good_and_the_quicker_is_shown() {
    let game = diagram("k5b P5d", "3GR");
    let quick = judge(&game, "G*5c");
    quick.has_mate("forces_mate");
    quick.lacks("quicker_mate");

    let slow = judge(&game, "R*5c");
    assert_eq!(slow.has("quicker_mate").len(), 3);
    assert_eq!(slow.judgement.verdict, Verdict::Good);
}

/// Gote threatens G*5h.
const THREATENED: &str = "K5i p5g R2f P1g k1a l1b s2b n2a g3a p1c p2c p3c";

#[test]
fn ignoring_a_threat_allows_mate_and_meeting_it_parries() {
    let careless = judge(&diagram(THREATENED, "Gg"), "1g1f");
    careless.has_mate("allows_mate");
    careless.lacks("parries_mate");

    let game = diagram("K5i p5g R2g P1g k1a l1b s2b n2a g3a p1c p2c p3c", "Gg");
    let parry = judge(&game, "2g5g");
    parry.has_mate("parries_mate");
    parry.lacks("allows_mate");
}

#[test]
fn nothing_is_allowed_or_parried_without_a_threat() {
    let game = diagram("K5i p5g R2g P1g k1a l1b s2b n2a g3a p1c p2c p3c", "G");
    judge(&game, "1g1f").lacks("allows_mate");
    judge(&game, "2g5g").lacks("parries_mate");
}

#[test]
fn no_move_is_blamed_for_a_mate_that_none_could_stop() {
    let said = judge(&diagram("K5h g5g p5f k1a", "g"), "5h5i");
    said.has_mate("mate_unavoidable");
    assert_eq!(said.judgement.verdict, Verdict::Good);
    judge(&diagram(THREATENED, "Gg"), "1g1f").lacks("mate_unavoidable");
}

#[test]
fn a_threat_that_can_be_met_is_tsumero_and_not_hisshi() {
    let said = judge(
        &diagram("K9i L9h S8h N8i G7i P9g P8g P7g k5a r5c P5d p1c", "Ggs2b"),
        "5d5c+",
    );
    said.has_mate("mate_threat");
    said.lacks("unstoppable_mate");
}

#[test]
fn a_capture_far_from_the_king_threatens_no_mate() {
    judge(&opening("7g7f 3c3d 6g6f 2b6f"), "8h6f").lacks("mate_threat");
}

#[test]
fn a_threat_that_no_move_meets_is_hisshi() {
    judge(&diagram("K9i k1a G3b P2d p9c", "-"), "2d2c+").has_mate("unstoppable_mate");
}

#[test]
fn the_fourth_repetition_is_told_and_the_third_is_not() {
    let round = "2h3h 8b7b 3h2h 7b8b ";
    judge(
        &opening(&format!("{}2h3h 8b7b 3h2h", round.repeat(2))),
        "7b8b",
    )
    .has("ends_game");
    judge(&opening(&format!("{round}2h3h 8b7b 3h2h")), "7b8b").lacks("ends_game");
}

#[test]
fn a_forced_answer_to_check_is_the_only_move() {
    judge(&diagram("K9i P8h P7g G7h r9c k1a", "-"), "9i8i").has("only_move");
    judge(&diagram("K9i P7g G7h r9c k1a", "-"), "9i8i").lacks("only_move");
}

#[test]
fn a_hint_is_the_mate_when_there_is_one_and_nothing_once_mated() {
    let mut game = diagram(HEAD_MATE, "G");
    let hint = Analyst::new().suggest(&game).unwrap();
    assert_eq!(hint.reasons[0].line, moves("G*5b"));
    game.play(hint.mv).unwrap();
    assert_eq!(Analyst::new().suggest(&game), None);
}
