use komadai_rules::{Position, Refusal};

fn judge(sfen: &str, mv: &str) -> Result<(), Refusal> {
    let position: Position = sfen.parse().unwrap();
    let mv = mv.parse().unwrap();
    assert_eq!(
        position.check(mv).is_ok(),
        position.legal_moves().contains(&mv)
    );
    position.check(mv)
}

#[test]
fn a_piece_must_be_ones_own_and_able_to_get_there() {
    let start = Position::start().sfen();
    assert_eq!(judge(&start, "5e5d"), Err(Refusal::NoPiece));
    assert_eq!(judge(&start, "3c3d"), Err(Refusal::OpponentsPiece));
    assert_eq!(judge(&start, "7g7e"), Err(Refusal::Unreachable));
    assert_eq!(judge(&start, "8h2b"), Err(Refusal::Blocked));
    assert_eq!(judge(&start, "2h2g"), Err(Refusal::OwnPiece));
    assert_eq!(judge(&start, "P*5e"), Err(Refusal::NotInHand));
}

#[test]
fn promotion_is_a_choice_into_within_and_out_of_the_far_ranks() {
    let sfen = "k8/9/4S4/7R1/6G2/9/9/9/K8 b -";
    for mv in ["2d2c", "2d2c+", "5c5b", "5c5b+", "5c4d", "5c4d+"] {
        assert_eq!(judge(sfen, mv), Ok(()), "{mv}");
    }
    assert_eq!(judge(sfen, "2d2e+"), Err(Refusal::OutsidePromotionZone));
    assert_eq!(judge(sfen, "3e3d+"), Err(Refusal::CannotPromote));
}

#[test]
fn a_piece_that_could_never_move_again_must_promote_and_may_not_be_dropped() {
    let sfen = "k8/8P/9/4N4/7L1/9/9/9/K8 b NLP";
    for mv in ["1b1a", "5d4b", "2e2a"] {
        assert_eq!(judge(sfen, mv), Err(Refusal::MustPromote), "{mv}");
        assert_eq!(judge(sfen, &format!("{mv}+")), Ok(()));
    }
    for mv in ["P*5a", "L*5a", "N*5b"] {
        assert_eq!(judge(sfen, mv), Err(Refusal::DeadPiece), "{mv}");
    }
    assert_eq!(judge(sfen, "2e2b"), Ok(()));
    assert_eq!(judge(sfen, "N*5d"), Err(Refusal::Occupied));
}

#[test]
fn only_ones_own_unpromoted_pawn_makes_nifu() {
    let sfen = "k8/9/6p2/7+P1/8P/9/9/9/K8 b P";
    assert_eq!(judge(sfen, "P*1g"), Err(Refusal::Nifu));
    assert_eq!(judge(sfen, "P*2g"), Ok(()));
    assert_eq!(judge(sfen, "P*3g"), Ok(()));
}

#[test]
fn a_pawn_may_mate_by_a_move_but_not_by_a_drop() {
    assert_eq!(
        judge("kn7/9/1G7/9/9/9/9/9/9 b P", "P*9b"),
        Err(Refusal::PawnDropMate)
    );
    assert_eq!(judge("kn7/9/PG7/9/9/9/9/9/9 b -", "9c9b"), Ok(()));
    assert_eq!(judge("kn7/9/1G7/9/9/9/9/9/9 b L", "L*9b"), Ok(()));
}

#[test]
fn a_pinned_piece_saves_its_king_from_a_pawn_drop_only_along_the_pin() {
    assert_eq!(judge("8k/6+R2/8g/9/9/9/9/9/K7L b P", "P*1b"), Ok(()));
    assert_eq!(
        judge("R6sk/9/7G1/9/9/9/9/9/K8 b P", "P*1b"),
        Err(Refusal::PawnDropMate)
    );
}

#[test]
fn the_king_is_never_left_in_check() {
    let checked = "k3r4/9/9/9/9/9/9/8G/4K4 b G";
    assert_eq!(judge(checked, "1h1g"), Err(Refusal::KingLeftInCheck));
    assert_eq!(judge(checked, "G*1a"), Err(Refusal::KingLeftInCheck));
    assert_eq!(judge(checked, "5i5h"), Err(Refusal::KingIntoCheck));
    assert_eq!(judge(checked, "G*5e"), Ok(()));
    assert_eq!(
        judge("k3r4/9/9/9/9/9/9/4G4/4K4 b -", "5h4h"),
        Err(Refusal::Pinned)
    );
}

#[test]
fn a_king_left_in_check_by_an_irregular_diagram_cannot_be_taken() {
    let position = Position::irregular(&"4k4/9/9/9/4R4/9/9/9/4K4 b -".parse().unwrap()).unwrap();
    let capture = "5e5a".parse().unwrap();
    assert_eq!(position.check(capture), Err(Refusal::KingCapture));
    assert!(!position.legal_moves().contains(&capture));
}
