use komadai_rules::Color::{Black, White};
use komadai_rules::{Game, Handicap, Outcome, Reason, Refusal};

fn outcome(line: &str) -> Option<Outcome> {
    line.parse::<Game>().unwrap().outcome()
}

#[test]
fn a_side_with_no_legal_move_loses_in_check_or_not() {
    assert_eq!(
        outcome("4k4/4G4/4P4/9/9/9/9/9/9 w -"),
        Some(Outcome::win(Black, Reason::Checkmate))
    );
    assert_eq!(
        outcome("8k/6G2/7G1/9/9/9/9/9/K8 w -"),
        Some(Outcome::win(Black, Reason::NoLegalMove))
    );
}

#[test]
fn the_fourth_time_a_position_stands_is_a_draw_and_the_start_counts() {
    let mut game: Game = format!("startpos moves{}", " 5i5h 5a5b 5h5i 5b5a".repeat(3))
        .parse()
        .unwrap();
    assert_eq!(game.outcome(), Some(Outcome::draw(Reason::Repetition)));
    let next = "7g7f".parse().unwrap();
    assert_eq!(game.play(next), Err(Refusal::GameOver));
    assert_eq!(game.clone().play_on(next), Ok(()));
    game.undo();
    assert_eq!(game.outcome(), None);
}

#[test]
fn perpetual_check_loses_whoever_completes_the_repetition() {
    let loss = Some(Outcome::win(White, Reason::PerpetualCheck));
    assert_eq!(
        outcome(&format!(
            "8k/9/9/9/9/9/9/9/K7R w - moves{}",
            " 1a2a 1i2i 2a1a 2i1i".repeat(3)
        )),
        loss
    );
    assert_eq!(
        outcome(&format!(
            "7k1/9/9/9/9/9/9/9/K7R b - moves{}",
            " 1i2i 2a1a 2i1i 1a2a".repeat(3)
        )),
        loss
    );
}

#[test]
fn one_quiet_move_since_the_position_first_stood_makes_it_a_draw() {
    let checks = " 1i2i 2a1a 2i1i 1a2a".repeat(2);
    let line = format!("7k1/9/9/9/9/9/9/9/K7R b - moves 9i9h 2a3a 9h9i 3a2a{checks}");
    assert_eq!(outcome(&line), Some(Outcome::draw(Reason::Repetition)));
}

#[test]
fn impasse_needs_28_points_for_sente_and_27_for_gote() {
    let sente = |hand| {
        outcome(&format!(
            "+R+B2K4/+P+P+P+P+P+P+P+P1/9/9/9/9/9/9/4k4 b {hand}"
        ))
    };
    assert_eq!(sente("4G4SP"), None);
    assert_eq!(sente("4G4S2P"), Some(Outcome::win(Black, Reason::Impasse)));
    let gote = |hand| {
        outcome(&format!(
            "4K4/9/9/9/9/9/9/+p+p+p+p+p+p+p+p1/+r+b2k4 w {hand}"
        ))
    };
    assert_eq!(gote("4g4s"), None);
    assert_eq!(gote("4g4sp"), Some(Outcome::win(White, Reason::Impasse)));
}

#[test]
fn impasse_needs_ten_pieces_the_turn_and_no_check() {
    assert_eq!(
        outcome("+R+B2K4/+P+P+P+P+P+P+P2/9/9/9/9/9/9/4k4 b 4G4S9P"),
        None
    );
    assert_eq!(
        outcome("+R+B2K4/+P+P+P+P+P+P+P+P1/9/9/9/9/9/9/4k4 w 4G4S9P"),
        None
    );
    assert_eq!(
        outcome("+R+B2K3r/+P+P+P+P+P+P+P+P1/9/9/9/9/9/9/4k4 b 4G4S9P"),
        None
    );
}

#[test]
fn the_giver_of_a_handicap_is_credited_with_the_removed_pieces() {
    for (handicap, points) in [
        (Handicap::Lance, 1),
        (Handicap::TwoPieces, 10),
        (Handicap::TenPieces, 18),
    ] {
        let game = Game::new(handicap.position());
        assert_eq!(
            (game.impasse_credit(White), game.impasse_credit(Black)),
            (points, 0)
        );
    }
    for handicap in Handicap::all() {
        assert_eq!(Handicap::of(&handicap.position()), Some(handicap));
        assert_eq!(handicap.position().turn(), White);
    }
}
