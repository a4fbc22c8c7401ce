use crate::{fault, game, games, moves, tree};

const PAWN: &str = r#""move":{"from":{"x":7,"y":7},"to":{"x":7,"y":6},"piece":"FU","color":0}"#;

#[test]
fn keys_may_come_in_any_order() {
    let fork = r#""forks":[[{"move":{"to":{"x":2,"y":6},"piece":"FU"}}]]"#;
    let record = game(&format!(
        r#"{{"moves":[{{}},{{{fork},{PAWN}}}],"header":{{"手数":1}},"x":[[]]}}"#
    ));
    assert_eq!(tree(&record), "1.7g7f 1.2g2f");
    assert_eq!(record.headers().get("手数"), Some("1"));
}

#[test]
fn a_move_without_an_origin_is_settled_by_its_relative() {
    let gold = r#"{"move":{"to":{"x":5,"y":8},"piece":"KI","relative":"R"}}"#;
    assert_eq!(
        moves(&game(&format!(r#"{{"moves":[{{}},{gold}]}}"#))),
        "4i5h"
    );
}

#[test]
fn games_come_in_an_array_or_one_after_another() {
    let one = format!(r#"{{"moves":[{{}},{{{PAWN}}}]}}"#);
    assert_eq!(games(&format!("[{one},\n{one}]")).len(), 2);
    assert_eq!(games(&format!("{one}\n{one}\n")).len(), 2);
}

#[test]
fn a_fault_names_its_line_and_keeps_the_moves_before_it() {
    let error = fault(&format!("{{\"moves\":[{{}},\n{{{PAWN}}},\r\n{{{PAWN}}}]}}"));
    assert_eq!(
        error.to_string(),
        "line 3: move 2: ７六歩(77) is illegal: it is the other side's turn"
    );

    let error = fault(&format!("{{\"moves\":[{{}},\n{{{PAWN}}},\n{{\"mo"));
    assert_eq!(error.line(), Some(3));
    assert_eq!(moves(&error.into_record_before().unwrap()), "7g7f");
}

#[test]
fn other_json_is_no_record() {
    assert_eq!(
        *fault(r#"{"name":"komadai"}"#).fault(),
        komadai_record::Fault::NotARecord
    );
}
