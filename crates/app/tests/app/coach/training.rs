use komadai_app::coach::Language;
use komadai_coach::puzzles::Umpire;

use super::{Club, LOST_BISHOP, line, voice};

#[test]
fn only_the_players_own_mistakes_become_drills() {
    let club = Club::new();
    club.review(club.import(LOST_BISHOP));
    assert!(club.coach.next_drill().unwrap().is_none());

    club.review(club.own_game(LOST_BISHOP));
    assert_eq!(
        club.coach.next_drill().unwrap().unwrap().played.to_string(),
        "8h4d"
    );
}

#[test]
fn a_drill_comes_back_at_growing_intervals_and_a_failure_starts_it_again() {
    let club = Club::new();
    club.review(club.own_game(LOST_BISHOP));
    let drill = club.coach.next_drill().unwrap().unwrap();
    let wait_after = |mv| {
        let days = club
            .coach
            .try_drill(drill.id, mv, &voice())
            .unwrap()
            .days_to_wait;
        assert!(club.coach.next_drill().unwrap().is_none());
        club.execute("UPDATE drills SET due_at = 0 WHERE due_at IS NOT NULL");
        days
    };
    let tries = [
        drill.best,
        drill.played,
        drill.best,
        drill.best,
        drill.best,
        drill.best,
    ];
    assert_eq!(
        tries.map(wait_after),
        [Some(1), Some(0), Some(1), Some(3), Some(7), None]
    );
}

#[test]
fn only_the_first_try_at_a_puzzle_moves_the_rating() {
    let club = Club::new();
    let puzzle = club.coach.next_puzzle(Some(1)).unwrap();
    let solution = club.coach.give_up_puzzle(&line(&puzzle.sfen, "")).unwrap();
    let lowered = club.coach.training().unwrap().rating;
    assert!(lowered < puzzle.rating);

    let step = club
        .coach
        .try_puzzle(&line(&puzzle.sfen, &solution[0].to_string()))
        .unwrap();
    assert_eq!((step.defence, step.rating), (None, lowered));
    assert_ne!(club.coach.next_puzzle(Some(1)).unwrap().sfen, puzzle.sfen);
}

#[test]
fn puzzles_grow_longer_for_a_player_who_solves_them() {
    let club = Club::new();
    assert_eq!(club.coach.next_puzzle(None).unwrap().length, 1);
    for _ in 0..25 {
        let puzzle = club.coach.next_puzzle(None).unwrap();
        let mut played = line(&puzzle.sfen, "");
        loop {
            let position = played
                .board(played.moves.len())
                .unwrap()
                .sfen
                .parse()
                .unwrap();
            played
                .moves
                .push(Umpire::new().solution(&position, puzzle.length).unwrap()[0]);
            let Some(defence) = club.coach.try_puzzle(&played).unwrap().defence else {
                break;
            };
            played.moves.push(defence);
        }
    }
    assert!(club.coach.next_puzzle(None).unwrap().length >= 3);
    assert_eq!(club.coach.training().unwrap().solved, 25);
}

#[test]
fn a_finished_lesson_stays_finished() {
    let club = Club::new();
    club.coach.finish_lesson("pawn").unwrap();
    assert!(club.coach.finish_lesson("no such lesson").is_err());

    let club = club.reopened();
    let lessons = club.coach.curriculum(Language::English).unwrap().lessons;
    let finished: Vec<&str> = lessons
        .iter()
        .filter(|lesson| lesson.finished)
        .map(|lesson| lesson.id)
        .collect();
    assert_eq!(finished, ["pawn"]);
}
