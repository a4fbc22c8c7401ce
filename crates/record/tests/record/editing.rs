use komadai_record::{NodeId, Record};
use komadai_rules::{Move, Refusal};

use crate::{game, moves, tree};

fn add(record: &mut Record, usi: &str) -> Result<NodeId, Refusal> {
    let line: Vec<Move> = usi.split(' ').map(|mv| mv.parse().unwrap()).collect();
    record.add_variation(NodeId::ROOT, &line)
}

#[test]
fn a_variation_follows_the_tree_as_far_as_it_can_and_leaves_the_game_alone() {
    let mut record = game("startpos moves 7g7f 3c3d");
    add(&mut record, "7g7f 8c8d").unwrap();
    add(&mut record, "7g7f 3c3d 2g2f").unwrap();
    assert_eq!(tree(&record), "1.7g7f 2.3c3d 3.end 3.2g2f 2.8c8d");
}

#[test]
fn a_variation_with_an_illegal_move_adds_nothing() {
    let mut record = game("startpos moves 7g7f");
    assert_eq!(add(&mut record, "2g2f 2f2e"), Err(Refusal::OpponentsPiece));
    assert_eq!(tree(&record), "1.7g7f");
}

#[test]
fn promoting_a_nested_variation_makes_it_the_main_line_and_loses_nothing() {
    let mut record = game("startpos moves 7g7f 3c3d");
    add(&mut record, "2g2f 8c8d").unwrap();
    let nested = add(&mut record, "2g2f 3c3d").unwrap();
    record.promote(nested);
    assert_eq!(
        (moves(&record).as_str(), record.move_count()),
        ("2g2f 3c3d", 5)
    );
}

#[test]
fn removing_a_move_removes_what_follows_it_and_no_more() {
    let mut record = game("startpos moves 7g7f");
    let middle = add(&mut record, "2g2f").unwrap();
    add(&mut record, "2g2f 8c8d").unwrap();
    add(&mut record, "5g5f").unwrap();
    record.remove(middle);
    assert_eq!(tree(&record), "1.7g7f 1.5g5f");
}

#[test]
fn another_copy_adds_its_notes_and_variations_once() {
    let mut record = game("▲７六歩\n*mine");
    let other = game("棋戦：Cup\n▲７六歩\n*theirs\n△３四歩\n変化：1手\n▲２六歩");
    record.absorb(&other);
    let once = record.clone();
    record.absorb(&other);
    assert_eq!(record, once);
    assert_eq!(tree(&record), "1.7g7f 2.end 2.3c3d 1.2g2f");
    assert_eq!(record.main_line().nth(1).unwrap().comment(), "mine\ntheirs");
    assert_eq!(record.headers().event(), Some("Cup"));
}

#[test]
fn the_stored_form_never_changes_and_is_checked_as_it_is_read() {
    let record = game("先手：A\n1 ７六歩(77) (0:02/)\n*ok\n2 ５五歩打\n3 反則勝ち");
    let stored = concat!(
        r#"{"start":"lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1","#,
        r#""headers":[["先手","A"]],"steps":[[0,null,null],[1,"7g7f",2000,{"comment":"ok"}],"#,
        r#"[2,"P*5e",null,{"foul_by":"pawn"}],"#,
        r#"[3,null,null,{"ending":{"cause":"foul","winner":"black"}}]]}"#,
    );
    assert_eq!(serde_json::to_string(&record).unwrap(), stored);
    assert_eq!(serde_json::from_str::<Record>(stored).unwrap(), record);
    assert!(serde_json::from_str::<Record>(&stored.replace("7g7f", "7g7e")).is_err());
}
