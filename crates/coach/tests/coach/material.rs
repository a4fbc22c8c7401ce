use komadai_coach::{Threats, Verdict};
use komadai_rules::{Color, Game, Handicap};

use crate::{castled, judge, moves, opening};

#[test]
fn a_piece_put_where_it_is_taken_hangs() {
    let said = judge(&opening("7g7f 3c3d"), "8h4d");
    assert_eq!(said.has("hanging_piece")[1].to(), "4d".parse().unwrap());
    said.has("better_move");
    assert_eq!(said.judgement.verdict, Verdict::Blunder);
}

#[test]
fn a_piece_that_is_traded_evenly_does_not_hang() {
    let said = judge(&opening("7g7f 3c3d"), "8h2b+");
    said.lacks("hanging_piece");
    said.lacks("wins_material");
    said.lacks("bad_exchange");
}

#[test]
fn a_piece_left_under_attack_hangs_unless_it_is_moved() {
    let game = castled("R5h p5g g5f r8b", "-");
    let left = judge(&game, "9g9f");
    left.has("hanging_piece");
    left.says("This leaves Sente’s rook on 5h");
    judge(&game, "5h2h").lacks("hanging_piece");
}

#[test]
fn a_piece_hangs_when_its_guard_leaves_or_a_line_opens() {
    judge(
        &opening("7g7f 3c3d 2h3h 8c8d 3h2h 8d8e 2g2f 4a3b 2h2g 7a6b"),
        "7i6h",
    )
    .says("takes a guard away from Sente’s bishop on 8h");
    judge(&castled("R4h G5g b8d r8b", "-"), "5g5f").says("opens a line to Sente’s rook on 4h");
}

#[test]
fn a_hanging_piece_is_marked_in_a_handicap_game_too() {
    let mut game = Game::new(Handicap::SixPieces.position());
    for mv in moves("4a3b 7g7f 6a7b") {
        game.play(mv).unwrap();
    }
    let said = judge(&game, "8h3c+");
    said.has("hanging_piece");
    assert!(said.judgement.verdict >= Verdict::Mistake);
}

#[test]
fn taking_a_free_piece_wins_it_and_passing_it_up_misses_it() {
    let game = opening("7g7f 3c3d 2g2f 2b5e");
    let taken = judge(&game, "8h5e");
    taken.has("wins_material");
    taken.lacks("missed_material");

    let game = castled("R5h b5d", "-");
    assert_eq!(
        judge(&game, "5h6h").has("missed_material")[0],
        moves("5h5d")[0]
    );
    judge(&castled("R5h n5d p5c r8b", "-"), "5h6h").lacks("missed_material");
}

#[test]
fn an_exchange_is_good_or_bad_by_what_is_given_for_what() {
    let good = judge(&castled("N5f r4d p4c", "-"), "5f4d");
    good.has("good_exchange");
    good.says("a rook for a knight");
    good.lacks("bad_exchange");

    let bad = judge(&castled("R4h n4d p4c r8b", "-"), "4h4d");
    bad.has("bad_exchange");
    bad.says("a rook for only a knight");
    bad.lacks("good_exchange");
}

#[test]
fn like_for_like_is_an_even_exchange_if_it_is_taken_back() {
    judge(&castled("R4h r4d p4c +p5g", "-"), "4h4d").has("even_exchange");
    judge(&castled("R4h r4d", "-"), "4h4d").lacks("even_exchange");
}

#[test]
fn taking_back_is_no_win_of_material() {
    let said = judge(&opening("7g7f 3c3d 8h2b+"), "3a2b");
    said.has("recapture");
    said.lacks("wins_material");
    judge(&opening("7g7f 3c3d 8h4d"), "2b4d").lacks("recapture");
}

#[test]
fn a_piece_is_saved_only_if_it_was_in_danger() {
    let hint = |game: &Game| {
        komadai_coach::Analyst::new()
            .suggest(game)
            .unwrap()
            .mv
            .to_string()
    };
    let attacked = castled("+R5h p5g g5f p4e p6e", "-");
    judge(&attacked, &hint(&attacked)).has("saves_piece");
    judge(&opening("7g7f 3c3d"), "2h6h").lacks("saves_piece");
}

#[test]
fn a_promotion_is_told_and_a_step_short_of_the_zone_is_not() {
    let game = castled("P5d", "-");
    judge(&game, "5d5c+").has("promotion");
    judge(&castled("P5e", "-"), "5e5d").lacks("promotion");
}

#[test]
fn the_overlay_shows_loose_pieces_and_not_guarded_ones() {
    let game = castled("R5h S4e g6g b2f N3e p4d P4f", "-");
    let threats = Threats::against(Color::Black, game.position());
    let names = |squares: &[komadai_rules::Square]| {
        squares.iter().map(ToString::to_string).collect::<Vec<_>>()
    };
    assert_eq!(names(&threats.loose), ["3e", "4e", "5h"]);
    assert!(names(&threats.attacked).contains(&"6h".into()));
    assert!(!names(&threats.attacked).contains(&"6i".into()));
    assert_eq!(
        Threats::against(Color::Black, opening("7g7f").position()).loose,
        []
    );
}
