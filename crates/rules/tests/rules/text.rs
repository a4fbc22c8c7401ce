use komadai_rules::{Game, Move, Position};

#[test]
fn a_bad_sfen_is_refused_with_its_cause() {
    for (sfen, cause) in [
        ("9/9/9/9/9/9/9/9/9 b", "a side to move, the hands"),
        ("9/9/9/9/9/9/9/9 b -", "8 ranks"),
        ("9/8/9/9/9/9/9/9/9 b -", "rank 2 does not have 9"),
        ("9/9/9p/9/9/9/9/9/9 b -", "rank 3 does not have 9"),
        ("x8/9/9/9/9/9/9/9/9 b -", "'x' is not a piece"),
        ("+G8/9/9/9/9/9/9/9/9 b -", "a piece that can promote"),
        ("9/9/9/9/9/9/9/9/9 x -", "neither b nor w"),
        ("9/9/9/9/9/9/9/9/9 b K", "the hands"),
        ("9/9/9/9/9/9/9/9/9 b 999P", "the hands"),
        ("9/9/9/9/9/9/9/9/9 b P2", "the hands"),
        ("9/9/9/9/9/9/9/9/9 b - x", "move number"),
        ("K7K/9/9/9/9/9/9/9/9 b -", "more than one king"),
        ("9/9/9/9/9/9/9/9/9 b 3G2g", "5 golds"),
        ("P8/9/9/9/9/9/9/9/9 b -", "pawn on 9a could never move"),
        ("9/9/P8/P8/9/9/9/9/9 b -", "file 9 (nifu)"),
        ("k8/G8/9/9/9/9/9/9/9 b -", "Gote is in check"),
    ] {
        let message = sfen.parse::<Position>().unwrap_err().to_string();
        assert!(message.contains(cause), "{sfen}: {message}");
    }
}

#[test]
fn hands_are_read_in_any_order_and_written_from_rook_to_pawn() {
    let position: Position = "4k4/9/9/9/9/9/9/9/4K4 w 10pPbRP 57".parse().unwrap();
    assert_eq!(position.sfen(), "4k4/9/9/9/9/9/9/9/4K4 w R2Pb10p 1");
}

#[test]
fn only_well_formed_moves_are_read() {
    for text in [
        "",
        "7g",
        "0a1a",
        "7g7j",
        "K*5e",
        "p*5e",
        "P*5e+",
        "7g7f++",
        "７六歩",
    ] {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
}

#[test]
fn a_usi_line_names_the_move_at_fault() {
    let error = "position startpos moves 7g7f 3c3d 2h2g"
        .parse::<Game>()
        .unwrap_err();
    assert_eq!(
        error.to_string(),
        "move 3: 2h2g is illegal: a piece cannot capture its own side"
    );
}

#[test]
fn keys_never_change_because_libraries_store_them() {
    let game: Game = "startpos moves 7g7f 3c3d 8h2b+".parse().unwrap();
    assert_eq!(
        (game.start().key(), game.position().key()),
        (715_786_893_371_765_200, 769_488_741_451_019_980)
    );
}
