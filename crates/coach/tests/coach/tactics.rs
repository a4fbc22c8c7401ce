use crate::{castled, diagram, judge};

#[test]
fn a_fork_is_told_when_played_and_when_missed() {
    let game = diagram(&format!("{SENTES_CASTLE} k2b l1a p1c p2c g3b r8b"), "B");
    let played = judge(&game, "B*5e");
    played.has("fork");
    played.says("attacks the king and the rook at once");
    judge(&game, "9g9f").says("could have played B*5e, which attacks");
}

#[test]
fn two_attacks_are_no_fork_if_the_attacker_is_just_taken() {
    let game = diagram(&format!("{SENTES_CASTLE} k2b l1a p1c p2c g3b r8b p5d"), "B");
    judge(&game, "B*5e").lacks("fork");
}

#[test]
fn a_fork_that_a_move_walks_into_is_told() {
    let said = judge(&castled("R6h B4g G5h P6f P4f r8b p8c", "n"), "6h6g");
    said.has("fork");
    said.says("This allows N*5e");
    judge(&castled("R6h B4g G5h P6f P4f P5f r8b p8c", "n"), "6h6g").lacks("fork");
}

const SENTES_CASTLE: &str = "K9i L9h S8h N8i G7i P9g P8g P7g";

#[test]
fn a_pin_wins_the_piece_that_cannot_step_aside() {
    let game = diagram(&format!("{SENTES_CASTLE} k5a b5c g4a g6a s4b s6b"), "L");
    let said = judge(&game, "L*5f");
    said.has("pin");
    said.says("pins the bishop in front of the king");

    let unpinned = diagram(&format!("{SENTES_CASTLE} k3a b5c g4a g6a s4b s6b"), "L");
    judge(&unpinned, "L*5f").lacks("pin");
}

#[test]
fn a_skewer_wins_the_piece_behind() {
    let game = diagram(&format!("{SENTES_CASTLE} k4d r2b g5a"), "B");
    judge(&game, "B*6f").has("skewer");
    judge(
        &diagram(&format!("{SENTES_CASTLE} k4d r3b g5a"), "B"),
        "B*6f",
    )
    .lacks("skewer");
}

#[test]
fn a_discovered_attack_needs_a_piece_behind_the_one_that_moves() {
    let pieces = format!("{SENTES_CASTLE} k5a g4a g6a r3d p3c S5f");
    judge(&diagram(&format!("{pieces} L5h"), "-"), "5f4e").has("discovered_attack");
    judge(&diagram(&format!("{pieces} L6h"), "-"), "5f4e").lacks("discovered_attack");
}

#[test]
fn a_piece_with_no_safe_square_is_trapped() {
    judge(&castled("b5c p6d p4d l6b l4b P5e R5h", "-"), "5e5d").has("trapped_piece");
    judge(&castled("b5c p6d l6b l4b P5e R5h", "-"), "5e5d").lacks("trapped_piece");
}

#[test]
fn leaving_a_square_unguarded_allows_a_drop() {
    let game = castled("R6g B4g P6f P4f S5f r8b", "n");
    judge(&game, "5f6e").has("allows_drop");
    judge(&castled("R6g B4g P6f P4f S5f r8b", "-"), "5f6e").lacks("allows_drop");
}

#[test]
fn guarding_the_square_prevents_the_drop() {
    let hint = |game| {
        komadai_coach::Analyst::new()
            .suggest(game)
            .unwrap()
            .mv
            .to_string()
    };
    let game = castled("R6g B4g P6f P4f P5g G5h p6c p4c p5c g5b s4b s6b", "n");
    judge(&game, &hint(&game)).has("prevents_drop");
    judge(
        &castled("R6g B4g P6f P4f P5g G5h p6c p4c p5c g5b s4b s6b", "-"),
        "5g5f",
    )
    .lacks("prevents_drop");
}
