use std::collections::HashSet;

use komadai_coach::Language;
use komadai_coach::learn::{self, Lesson, Step, Task};
use komadai_rules::{Color, Game, Outcome, Reason, Refusal};

use crate::{end_of, moves};

fn step(lesson: &str, index: usize) -> &'static Step {
    &Lesson::all().find(|each| each.id == lesson).unwrap().steps[index]
}

fn finished(step: &Step) -> Game {
    let mut game = step.game.clone();
    for mv in step.attempt(step.answer().unwrap()).unwrap().unwrap() {
        game.play(mv).unwrap();
    }
    game
}

#[test]
fn every_step_of_every_lesson_can_be_played_by_the_rules() {
    for lesson in Lesson::all() {
        for step in &lesson.steps {
            let (position, context) = (
                step.game.position(),
                step.say.in_language(Language::English),
            );
            assert_eq!(
                (position.turn(), step.game.outcome()),
                (Color::Black, None),
                "{context}"
            );
            let answers = match &step.task {
                Task::Play { moves } => moves.clone(),
                Task::Mate | Task::Refused { .. } => vec![step.answer().expect(context)],
                Task::Find { square } => {
                    assert_eq!(position.piece_at(*square), None, "{context}");
                    continue;
                }
                _ => continue,
            };
            for answer in answers {
                let played = step.attempt(answer).expect(context).expect(context);
                played
                    .iter()
                    .try_fold(*position, |position, &mv| position.play(mv))
                    .expect(context);
            }
        }
    }
}

#[test]
fn lessons_have_their_own_ids_and_speak_both_languages() {
    let mut ids = HashSet::new();
    for lesson in Lesson::all() {
        assert!(ids.insert(&lesson.id));
        let said = lesson
            .steps
            .iter()
            .flat_map(|step| [Some(&step.say), step.then.as_ref()])
            .flatten();
        for text in said.chain([&lesson.title, &lesson.summary]) {
            assert!(!text.in_language(Language::English).is_empty());
            assert!(!text.in_language(Language::Japanese).is_ascii());
        }
    }
}

#[test]
fn the_drop_lesson_meets_each_of_the_three_limits() {
    let refusal = |index| {
        let step = step("drops", index);
        step.game
            .position()
            .check(step.answer().unwrap())
            .unwrap_err()
    };
    assert_eq!(
        [2, 3, 4].map(refusal),
        [Refusal::Nifu, Refusal::DeadPiece, Refusal::PawnDropMate]
    );
}

#[test]
fn the_lessons_on_endings_end_as_they_say() {
    assert_eq!(
        finished(step("repetition", 0)).outcome(),
        Some(Outcome::draw(Reason::Repetition))
    );
    assert_eq!(
        finished(step("repetition", 1)).outcome(),
        Some(Outcome::win(Color::White, Reason::PerpetualCheck))
    );
    assert_eq!(
        finished(step("impasse", 1)).outcome(),
        Some(Outcome::win(Color::Black, Reason::Impasse))
    );
}

#[test]
fn a_wrong_move_does_not_do_a_step() {
    assert_eq!(step("board", 4).attempt(moves("2g2f")[0]), Ok(None));
    assert_eq!(
        step("board", 4).attempt(moves("7g7e")[0]),
        Err(Refusal::Unreachable)
    );
    assert_eq!(step("drops", 2).attempt(moves("P*4e")[0]), Ok(None));
}

#[test]
fn five_sample_games_end_in_mate_and_every_line_of_their_reviews_is_legal() {
    assert_eq!(learn::samples().len(), 5);
    for sample in learn::samples() {
        assert!(sample.game.position().is_checkmate());
        assert!(sample.review.is_of(&sample.game));
        for (position, judgement) in sample.game.positions().zip(&sample.review.moves) {
            assert!((1..=3).contains(&judgement.reasons.len()));
            for reason in &judgement.reasons {
                assert_ne!(end_of(&position, &reason.line), position);
            }
        }
    }
}
