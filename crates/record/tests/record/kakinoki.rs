//! KIF, KI2 and BOD.

use komadai_record::{EndingCause, NodeId, Step};
use komadai_rules::{Color, Handicap, Reason};

use crate::{MATE, STUDY, ending, game, games, moves, tree};

#[test]
fn a_kif_gives_its_variations_comments_times_and_headers() {
    let record = game(STUDY);
    let expected = "1.7g7f 2.3c3d 3.8h2b+ 4.3a2b 5.B*4e 6.6a5b 7.4e6c 8.5b6c 9.end \
                    4.8b2b 3.2g2f 4.8c8d 5.end 4.4c4d";
    assert_eq!(tree(&record), expected);
    let line: Vec<_> = record.main_line().collect();
    assert_eq!(line[0].comment(), "Bishop exchange.");
    assert_eq!(
        line[3].comment(),
        "角交換。\n\nA second paragraph, with a comma."
    );
    assert_eq!(
        (line[3].time_ms(), line[4].bookmark()),
        (Some(70_000), "取り返す")
    );
    assert_eq!(record.headers().get("独自の項目"), Some("残る"));
    assert_eq!(record.outcome().unwrap().winner, Some(Color::White));
}

#[test]
fn a_move_may_be_spelled_in_many_ways() {
    let spellings = [
        "1 ７六歩(77)",
        "１　7六歩（７７）",
        "1 ▲76歩(77) ( 0:1/)",
        "1.七六歩",
        "1７六歩(77)\t(00:00 / 00:00:00)+ # remark",
        "1手目 ☗７六歩",
        "76歩",
    ];
    for spelling in spellings {
        assert_eq!(moves(&game(spelling)), "7g7f", "{spelling}");
    }
}

#[test]
fn dou_may_stand_alone_or_beside_its_square() {
    for last in [
        "△同銀",
        "△同　銀",
        "▽仝 銀",
        "△２二同銀",
        "△同２二銀",
        "△同銀上",
    ] {
        assert_eq!(
            moves(&game(&format!("▲７六歩△３四歩▲２二角成{last}"))),
            "7g7f 3c3d 8h2b+ 3a2b"
        );
    }
}

#[test]
fn a_drop_may_have_an_origin() {
    for drop in ["５二金打(00)", "５二金(00)", "５二金打(11)", "５二金"] {
        assert_eq!(
            moves(&game(&MATE.replace("５二金打", drop))),
            "G*5b",
            "{drop}"
        );
    }
}

#[test]
fn a_pinned_rival_may_be_counted_or_not() {
    let diagram = crate::written(
        &game("k3r4/9/9/9/9/9/9/4G4/4KG3 b G"),
        komadai_record::Format::Bod,
    );
    for (name, usi) in [
        ("▲４八金", "4i4h"),
        ("▲４八金上", "4i4h"),
        ("▲６八金", "G*6h"),
    ] {
        assert_eq!(moves(&game(&format!("{}{name}", diagram.text()))), usi);
    }
}

#[test]
fn a_variation_leaves_the_latest_line_that_reaches_its_move() {
    let record = game("▲７六歩△３四歩▲２六歩△８四歩\n変化：2手\n△８四歩\n変化： 4手目\n△４四歩");
    assert_eq!(tree(&record), "1.7g7f 2.3c3d 3.2g2f 4.8c8d 4.4c4d 2.8c8d");
}

#[test]
fn a_variation_that_repeats_a_move_joins_it() {
    let record = game("▲７六歩\n*note\n△３四歩\n変化：1手\n▲７六歩\n*note\n△８四歩");
    assert_eq!(tree(&record), "1.7g7f 2.3c3d 2.8c8d");
    assert_eq!(record.main_line().nth(1).unwrap().comment(), "note");
}

#[test]
fn a_variation_never_lengthens_the_game() {
    for last in ["", "3 投了\n"] {
        let record = game(&format!(
            "1 ７六歩(77)\n2 ３四歩(33)\n{last}変化：3手\n3 ２六歩(27)"
        ));
        assert_eq!(tree(&record), "1.7g7f 2.3c3d 3.end 3.2g2f");
    }
}

#[test]
fn a_legal_move_under_a_repeated_number_is_the_next_move() {
    assert_eq!(
        moves(&game("1 ７六歩(77)\n1 ３四歩(33)\n2 ２六歩(27)")),
        "7g7f 3c3d 2g2f"
    );
}

#[test]
fn an_adjourned_game_goes_on() {
    assert_eq!(
        tree(&game("1 ７六歩(77)\n2 封じ手\n2 ３四歩(33)")),
        "1.7g7f 2.3c3d"
    );
}

#[test]
fn endings_say_who_won() {
    let endings = [
        ("2 投了", EndingCause::Resignation, Some(Color::Black)),
        (
            "2 Time-up ( 0:0/)",
            EndingCause::Timeout,
            Some(Color::Black),
        ),
        ("2 反則勝ち", EndingCause::Foul, Some(Color::White)),
        ("2 反則負け", EndingCause::Foul, Some(Color::Black)),
        ("2 入玉勝ち", EndingCause::Declaration, Some(Color::White)),
        ("2 千日手", EndingCause::Repetition, None),
        ("2 封じ手", EndingCause::Other("封じ手".into()), None),
        (
            "2 投了\nまで1手で後手の勝ち",
            EndingCause::Resignation,
            Some(Color::White),
        ),
        (
            "まで1手で時間切れにより先手の勝ち",
            EndingCause::Timeout,
            Some(Color::Black),
        ),
        (
            "まで1手で後手の反則負け",
            EndingCause::Foul,
            Some(Color::Black),
        ),
        ("まで1手詰", EndingCause::Checkmate, Some(Color::Black)),
    ];
    for (text, cause, winner) in endings {
        let ending = ending(&format!("1 ７六歩(77)\n{text}"));
        assert_eq!((ending.cause, ending.winner), (cause, winner), "{text}");
    }
}

#[test]
fn an_illegal_last_move_is_a_foul_if_the_record_explains_it() {
    for explanation in [
        "3 反則勝ち",
        "3 反則負け",
        "*反則手にて終局",
        "まで2手で先手の勝ち",
    ] {
        let record = game(&format!("1 ７六歩(77)\n2 ５五歩打\n{explanation}"));
        assert_eq!(moves(&record), "7g7f");
        assert!(matches!(
            record.main_line().nth(2).unwrap().step(),
            Step::Foul(..)
        ));
        let outcome = record.outcome().unwrap();
        assert_eq!(
            (outcome.winner, outcome.reason),
            (Some(Color::Black), Reason::Foul)
        );
    }
}

#[test]
fn handicaps_go_by_their_names_however_those_are_spelled() {
    let names = [
        ("２枚落ち", Handicap::TwoPieces),
        ("飛落", Handicap::Rook),
        ("10枚落ち", Handicap::TenPieces),
        ("左五枚落ち", Handicap::LeftFivePieces),
        ("右七枚落ち　", Handicap::RightSevenPieces),
    ];
    for (name, handicap) in names {
        assert_eq!(
            *game(&format!("手合割：{name}")).start(),
            handicap.position()
        );
    }
}

#[test]
fn a_handicap_game_may_mark_its_first_mover_either_way() {
    for text in ["△６二銀▲７六歩", "▲６二銀△７六歩"] {
        assert_eq!(
            moves(&game(&format!("手合割：角落ち\n{text}"))),
            "7a6b 7g7f"
        );
    }
}

#[test]
fn a_diagram_may_give_the_defender_all_the_rest() {
    let short = MATE.replace("飛二　角二　金三　銀三　桂四　香四　歩十七", "残り全部");
    assert_eq!(game(&short), game(MATE));
}

#[test]
fn a_hand_under_another_name_belongs_to_the_side_that_it_stands_on() {
    for [above, below] in [
        ["玉方の持駒", "攻方の持駒"],
        ["△持ち駒", "▲持ち駒"],
        ["羽生の持駒", "持駒"],
    ] {
        let renamed = MATE
            .replace("後手の持駒", above)
            .replace("先手の持駒", below);
        assert_eq!(game(&renamed), game(MATE));
    }
}

#[test]
fn moves_after_a_diagram_may_go_on_from_its_caption() {
    let diagram = MATE.split("手数-").next().unwrap();
    let record = game(&format!(
        "{diagram}手数＝41  ▲５三歩  まで\n42 ４一玉(51)\n43 ５二歩成(53)"
    ));
    assert_eq!(moves(&record), "5a4a 5c5b+");
}

#[test]
fn joined_files_are_several_games() {
    let read = games(&format!(
        "{STUDY}\n\u{FEFF}A title\n{MATE}先手：Cho\n▲２六歩\n先手：Dai\n▲５六歩"
    ));
    assert_eq!(read[..2], [game(STUDY), game(MATE)]);
    assert_eq!(
        read[2..].iter().map(moves).collect::<Vec<_>>(),
        ["2g2f", "5g5f"]
    );
}

#[test]
fn headers_and_stray_text_after_the_moves_are_kept() {
    let record = game("1 ７六歩(77)\nhttps://example.org/1\n終了日時：2026/01/02");
    assert_eq!(record.headers().get("終了日時"), Some("2026/01/02"));
    assert_eq!(
        record[record[NodeId::ROOT].next().unwrap()].comment(),
        "https://example.org/1"
    );
}
