use komadai_app::coach::{CoachError, CoachEvent, Language, Voice};

use super::{Club, LOST_BISHOP, line, voice};

#[test]
fn a_review_is_stored_and_reads_in_either_language() {
    let club = Club::new();
    let id = club.import(LOST_BISHOP);
    assert!(club.coach.review(id, &voice()).unwrap().report.is_none());
    club.review(id);

    let club = club.reopened();
    let said = |voice| {
        club.coach
            .review(id, &voice)
            .unwrap()
            .report
            .unwrap()
            .sentences[2][0]
            .text()
    };
    assert!(said(voice()).contains("bishop"));
    assert!(said(Voice::new(Language::Japanese)).contains('角'));
    assert!(
        club.coach
            .export_review(id, Language::English)
            .unwrap()
            .contains("*[Blunder]")
    );
}

#[test]
fn a_review_is_passed_over_once_the_moves_differ() {
    let club = Club::new();
    let id = club.import(LOST_BISHOP);
    club.review(id);
    club.execute("UPDATE reviews SET review = json_remove(review, '$.moves[3]')");
    assert!(club.coach.review(id, &voice()).unwrap().report.is_none());
}

#[test]
fn a_blunder_is_warned_of_without_giving_the_better_move_away() {
    let club = Club::new();
    let id = club.import("position startpos moves 7g7f 3c3d");
    let warning = |usi: &str| {
        club.coach
            .warning(id, usi.parse().unwrap(), &voice())
            .unwrap()
    };
    let kinds: Vec<String> = warning("8h4d")
        .unwrap()
        .sentences
        .into_iter()
        .map(|sentence| sentence.kind)
        .collect();
    assert_eq!(kinds, ["hanging_piece"]);
    assert!(warning("2g2f").is_none());
}

#[test]
fn a_hint_takes_the_free_piece() {
    let club = Club::new();
    let id = club.import("position startpos moves 7g7f 3c3d 2g2f 2b5e");
    assert_eq!(
        club.coach.hint(id, &voice()).unwrap().usi.to_string(),
        "8h5e"
    );
}

#[test]
fn analysis_reports_a_mate_for_gote_as_negative() {
    let club = Club::new();
    club.coach
        .analyse(&line("4k4/9/9/9/9/9/4p4/9/4K4 w g 1", ""), voice(), 7)
        .unwrap();
    let CoachEvent::Analysed { ticket, lines, .. } = club.next_event() else {
        panic!()
    };
    club.coach.stop_analysis();
    assert_eq!(
        (ticket, lines[0].mate, lines[0].names[0].as_str()),
        (7, Some(-1), "G*5h")
    );
}

#[test]
fn why_needs_a_legal_last_move() {
    let club = Club::new();
    let why = |moves| {
        club.coach
            .why(&line("4k4/9/9/9/9/9/9/9/4K4 b - 1", moves), &voice())
            .unwrap_err()
    };
    assert_eq!(why(""), CoachError::NoMove);
    assert!(matches!(why("5i5a"), CoachError::Refused { .. }));
}
