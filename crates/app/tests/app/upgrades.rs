//! `tests/formats/N.db` is a database as the app left it at format version N. Each must open whole.
//!
//! After adding a migration, make its sample with
//! `cargo test -p komadai-app --test app write_a_sample -- --ignored`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc;

use komadai_app::library::{Library, Query, Source};
use komadai_app::play::{NewGame, Play, StartingPoint};
use komadai_app::{Events, Settings, Store};
use komadai_rules::{Color, Outcome, Reason, TimeControl};
use rusqlite::Connection;
use rusqlite::types::Value;
use serde_json::json;
use tempfile::{TempDir, tempdir};

use crate::library::STUDY;
use crate::online::samples::{assert_online_play_is_found, play_online};

const CLOCK: TimeControl = TimeControl {
    main_ms: 600_000,
    byoyomi_ms: 30_000,
    increment_ms: 0,
};

fn in_crate(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn latest_version() -> usize {
    fs::read_dir(in_crate("migrations")).unwrap().count()
}

fn sample(version: usize) -> PathBuf {
    in_crate(&format!("tests/formats/{version}.db"))
}

fn folder_with_sample(version: usize) -> TempDir {
    let folder = tempdir().unwrap();
    fs::copy(sample(version), Store::file_in(folder.path()))
        .unwrap_or_else(|error| panic!("format {version} has no sample: {error}"));
    folder
}

/// Every stored value, by table and column.
fn contents(folder: &TempDir) -> BTreeMap<(String, String), Vec<Value>> {
    let db = Connection::open(Store::file_in(folder.path())).unwrap();
    let mut columns = db
        .prepare(
            "SELECT tables.name, columns.name
             FROM pragma_table_list AS tables, pragma_table_info(tables.name) AS columns
             WHERE tables.type = 'table' AND tables.name NOT LIKE 'sqlite%'",
        )
        .unwrap();
    let values = |(table, column): (String, String)| {
        let mut query = db
            .prepare(&format!("SELECT [{column}] FROM [{table}] ORDER BY 1"))
            .unwrap();
        let values = query.query_map([], |row| row.get(0)).unwrap();
        ((table, column), values.map(Result::unwrap).collect())
    };
    columns
        .query_map([], |row| row.try_into())
        .unwrap()
        .map(Result::unwrap)
        .map(values)
        .collect()
}

#[test]
fn an_upgrade_keeps_every_stored_value() {
    for version in 1..=latest_version() {
        let folder = folder_with_sample(version);
        let before = contents(&folder);
        drop(Store::open(folder.path()).unwrap());
        let after = contents(&folder);
        for (column, values) in before {
            assert_eq!(
                after.get(&column),
                Some(&values),
                "{column:?} of format {version}"
            );
        }
    }
}

#[test]
fn games_and_settings_of_every_format_are_found_as_they_were_left() {
    for version in 1..=latest_version() {
        let folder = folder_with_sample(version);
        let store = Store::open(folder.path()).unwrap();
        assert_eq!(
            Settings::new(store.clone()).all().unwrap()["pieceSet"],
            "international"
        );

        let play = Play::new(store, Events::new(drop));
        let unfinished = play.open().unwrap();
        assert_eq!(
            (unfinished.level, unfinished.assisted, unfinished.board.ply),
            (10, true, 4)
        );
        assert_eq!(unfinished.board.clocks.unwrap().control, CLOCK);
        assert_eq!(play.undo().unwrap().board.ply, 2);

        let mated = play.reopen(unfinished.id - 1).unwrap().board;
        assert_eq!(
            mated.outcome,
            Some(Outcome::win(Color::Black, Reason::Checkmate))
        );
    }
}

#[test]
fn an_imported_game_of_every_format_is_found_whole_and_known_again() {
    for version in 2..=latest_version() {
        let folder = folder_with_sample(version);
        let library = Library::new(Store::open(folder.path()).unwrap(), Events::new(drop));
        let study = komadai_record::read(STUDY).next().unwrap().unwrap();
        let mut query = Query::default();
        (query.text, query.starred) = (Some("aki".into()), Some(true));
        query.position = Some(study.game().position().sfen());
        let found = library.search(&query).unwrap();
        assert_eq!(library.record(found[0]).unwrap(), study);
        assert_eq!(library.import(vec![Source::text(STUDY.into())]).known, 1);
    }
}

#[test]
fn an_unsent_online_move_of_every_format_is_still_waiting() {
    for version in 3..=latest_version() {
        let folder = folder_with_sample(version);
        assert_online_play_is_found(Store::open(folder.path()).unwrap(), folder.path());
    }
}

#[test]
#[ignore = "writes the sample of today's format"]
fn write_a_sample() {
    let folder = tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    Settings::new(store.clone())
        .set("pieceSet", &json!("international"))
        .unwrap();
    play_two_games(&store);
    import_a_game(&store);
    play_online(&store);

    let db = Connection::open(Store::file_in(folder.path())).unwrap();
    let file = sample(latest_version());
    db.execute("VACUUM INTO ?", [file.to_str()])
        .expect("a sample is never written twice");
}

fn play_two_games(store: &Store) {
    let (sender, replies) = mpsc::channel();
    let play = Play::new(
        store.clone(),
        Events::new(move |event| drop(sender.send(event))),
    );

    let mut choices = NewGame::default();
    choices.start = StartingPoint::Position {
        sfen: "4k4/9/4P4/9/9/9/9/9/4K4 b G 1".into(),
    };
    play.start(&choices).unwrap();
    play.play("G*5b".parse().unwrap()).unwrap();

    (choices.start, choices.level, choices.time_control) = (StartingPoint::Even, 10, Some(CLOCK));
    play.start(&choices).unwrap();
    for usi in ["2g2f", "2f2e"] {
        play.play(usi.parse().unwrap()).unwrap();
        replies.recv().unwrap();
    }
    play.mark_assisted().unwrap();
    play.suspend().unwrap();
}

fn import_a_game(store: &Store) {
    let library = Library::new(store.clone(), Events::new(drop));
    let report = library.import(vec![Source::text(STUDY.into())]);
    library.star(report.first_game.unwrap(), true).unwrap();
}
