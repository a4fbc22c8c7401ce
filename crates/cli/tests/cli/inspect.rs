use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::{failure, in_this_crate, json_lines, komadai_cli, stderr};

/// Checks each file that a list of expected results names, and returns how many there were.
fn check_all(expected: &Path, folder: &Path) -> usize {
    let cases = json_lines(&fs::read(expected).unwrap());
    for case in &cases {
        let file = folder.join(case["file"].as_str().unwrap());
        let output = komadai_cli(&["inspect", file.to_str().unwrap()], b"");
        assert!(output.status.success(), "{}", stderr(&output));
        check(case, &json_lines(&output.stdout));
    }
    cases.len()
}

fn check(case: &Value, games: &[Value]) {
    let (file, game) = (&case["file"], &games[0]);
    for key in [
        "start", "moves", "final", "nodes", "black", "white", "outcome",
    ] {
        // A count of nodes is left open where readers merge variations differently.
        if let Some(expected) = case
            .get(key)
            .filter(|value| key != "nodes" || !value.is_null())
        {
            assert_eq!(game[key], *expected, "{key} of {file}");
        }
    }
    for refused in case["refused"].as_array().into_iter().flatten() {
        assert_eq!(game["legal"].get(refused.as_str().unwrap()), None, "{file}");
    }
    for (usi, name) in case["notation"].as_object().into_iter().flatten() {
        assert_eq!(game["legal"][usi], *name, "{file}");
    }
    if let Some(fouls) = case.get("illegal_next") {
        assert_eq!(game["foul"], fouls[0], "{file}");
    }
    if let Some(count) = case.get("games") {
        assert_eq!(*count, games.len(), "{file}");
    }
    assert_eq!(
        game["irregular"].is_string(),
        case["irregular_start"] == true,
        "{file}"
    );
}

/// Other projects' records, which are kept beside the repository and not in it.
fn public_records() -> Option<PathBuf> {
    let folder = in_this_crate("../../../shared/records");
    if !folder.exists() {
        eprintln!("skipped: there is no ../shared/records beside the repository");
    }
    folder.exists().then_some(folder)
}

#[test]
fn every_reported_fault_gives_its_right_value() {
    let cases = in_this_crate("tests/cases");
    assert_eq!(check_all(&cases.join("expected.jsonl"), &cases), 30);
}

#[test]
fn every_public_record_gives_its_expected_result() {
    let Some(records) = public_records() else {
        return;
    };
    assert_eq!(
        check_all(&records.join("expected.jsonl"), &records.join("files")),
        174
    );
}

#[test]
fn the_broken_public_records_are_refused_for_their_reasons() {
    let Some(records) = public_records() else {
        return;
    };
    let reasons = [
        (
            "kp_006.kifu",
            "line 14: move 1: the variation is headed move 1 but starts with move 3",
        ),
        (
            "sls_009.kifu",
            "line 16: move 1: ５四歩打 is illegal: that piece is not in hand",
        ),
    ];
    for (file, reason) in reasons {
        let message = failure(
            &[
                "inspect",
                records.join("broken").join(file).to_str().unwrap(),
            ],
            "",
        );
        assert!(message.contains(reason), "{message}");
    }
}

#[test]
fn each_line_of_usi_or_sfen_is_a_game() {
    let input = "position startpos moves 7g7f resign\n4k4/9/4P4/9/9/9/9/9/9 b G 41 moves G*5b\n";
    let games = json_lines(&komadai_cli(&["inspect", "-"], input.as_bytes()).stdout);
    assert_eq!((games.len(), &games[0]["outcome"]), (2, &Value::Null));
    assert_eq!(games[0]["legal"]["3c3d"], "３四歩");
    assert_eq!(games[1]["start"], "4k4/9/4P4/9/9/9/9/9/9 b G 1");
    assert_eq!(
        games[1]["outcome"],
        json!({ "winner": "black", "reason": "checkmate" })
    );
}

#[test]
fn a_failure_exits_with_1_and_names_its_cause() {
    let message = failure(&["inspect", "-"], "startpos\nstartpos moves 7g7e");
    assert!(
        message.contains("line 2: move 1: 7g7e is illegal"),
        "{message}"
    );
    assert!(failure(&["inspect", "no-such-file.kif"], "").contains("no-such-file.kif"));
    assert!(failure(&["inspect"], "").contains("<FILE>"));
}

#[test]
fn a_file_past_the_limit_is_refused_by_its_size() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(65 << 20).unwrap();
    assert!(failure(&["inspect", file.path().to_str().unwrap()], "").contains("limit of 64 MB"));
}
