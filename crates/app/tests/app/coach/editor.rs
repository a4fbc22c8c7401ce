use komadai_app::coach::{CoachError, Diagram, SfenField};
use komadai_rules::{Color, SetupError};
use serde_json::{Value, json};

const SMALL: &str = "4k4/9/9/9/4p4/9/4P4/9/4K4 b - 1";

fn edited(sfen: &str, edit: Value) -> Diagram {
    Diagram::new(sfen, Some(serde_json::from_value(edit).unwrap())).unwrap()
}

#[test]
fn a_piece_that_is_displaced_goes_to_a_hand_and_a_king_never_does() {
    let carry = |from: Value, to: Value| {
        edited(SMALL, json!({ "kind": "carry", "from": from, "to": to })).sfen
    };
    assert_eq!(
        carry(json!("5g"), json!("5e")),
        "4k4/9/9/9/4P4/9/9/9/4K4 b P 1"
    );
    assert_eq!(
        carry(json!("5g"), json!("5i")),
        "4k4/9/9/9/4p4/9/4K4/9/4P4 b - 1"
    );
    assert_eq!(
        carry(json!("5i"), json!({ "color": "black", "kind": "gold" })),
        SMALL
    );
}

#[test]
fn turning_a_piece_over_goes_through_both_faces_of_both_sides() {
    let turn =
        |sfen: &String| Some(edited(sfen, json!({ "kind": "turn_over", "square": "5g" })).sfen);
    let faces = std::iter::successors(Some(SMALL.to_owned()), turn).take(5);
    let ranks: Vec<String> = faces
        .map(|sfen| sfen.split('/').nth(6).unwrap().to_owned())
        .collect();
    assert_eq!(ranks, ["4P4", "4+P4", "4p4", "4+p4", "4P4"]);
}

#[test]
fn an_illegal_diagram_is_kept_and_its_problem_named() {
    let diagram = edited(
        SMALL,
        json!({ "kind": "add", "piece": { "color": "black", "kind": "pawn" }, "to": "5h" }),
    );
    assert_eq!(
        diagram.problem,
        Some(SetupError::Nifu {
            color: Color::Black,
            file: 5
        })
    );
}

#[test]
fn sfen_is_read_as_it_is_pasted_and_a_faulty_field_is_named() {
    assert_eq!(
        Diagram::new(&format!(" position sfen {SMALL}\n"), None)
            .unwrap()
            .sfen,
        SMALL
    );
    assert_eq!(
        Diagram::new("9/9/9/9/9/9/9/9/9 x - 1", None),
        Err(CoachError::BadSfen {
            field: SfenField::Turn
        })
    );
}
