use std::fs;

use komadai_app::{Settings, Store, StoreError};
use rusqlite::Connection;
use serde_json::json;
use tempfile::{TempDir, tempdir};

fn folder_with_database() -> TempDir {
    let folder = tempdir().unwrap();
    let settings = Settings::new(Store::open(folder.path()).unwrap());
    settings.set("board", &json!("kaya")).unwrap();
    folder
}

/// Opening must fail, and must leave the file byte for byte as it was.
fn refusal(folder: &TempDir) -> StoreError {
    let file = Store::file_in(folder.path());
    let before = fs::read(&file).unwrap();
    let error = Store::open(folder.path())
        .err()
        .expect("the database was opened");
    assert!(fs::read(&file).unwrap() == before, "the file was changed");
    error
}

#[test]
fn settings_outlive_the_app() {
    let folder = folder_with_database();
    let open = || Settings::new(Store::open(folder.path()).unwrap());
    open().set("board", &json!({ "wood": "榧'; --" })).unwrap();
    open().set("volume", &json!(0.5)).unwrap();
    assert_eq!(
        json!(open().all().unwrap()),
        json!({ "board": { "wood": "榧'; --" }, "volume": 0.5 })
    );
}

#[test]
fn a_file_that_is_no_database_is_refused_untouched() {
    let folder = tempdir().unwrap();
    fs::write(Store::file_in(folder.path()), "not a database ".repeat(100)).unwrap();
    assert!(matches!(refusal(&folder), StoreError::Damaged { .. }));
}

#[test]
fn a_database_with_a_ruined_page_is_refused_untouched() {
    let folder = folder_with_database();
    let file = Store::file_in(folder.path());
    let mut bytes = fs::read(&file).unwrap();
    bytes[4096..8192].fill(0xFF);
    fs::write(&file, bytes).unwrap();
    assert!(matches!(refusal(&folder), StoreError::Damaged { .. }));
}

#[test]
fn a_database_cut_short_is_refused_untouched() {
    let folder = folder_with_database();
    let file = Store::file_in(folder.path());
    let bytes = fs::read(&file).unwrap();
    fs::write(&file, &bytes[..bytes.len() / 2]).unwrap();
    assert!(matches!(refusal(&folder), StoreError::Damaged { .. }));
}

#[test]
fn a_newer_database_is_refused_untouched() {
    let folder = folder_with_database();
    let db = Connection::open(Store::file_in(folder.path())).unwrap();
    db.pragma_update(None, "user_version", 999).unwrap();
    drop(db);
    assert!(matches!(refusal(&folder), StoreError::Newer { .. }));
}

#[test]
fn another_programs_database_is_refused_untouched() {
    let folder = tempdir().unwrap();
    let db = Connection::open(Store::file_in(folder.path())).unwrap();
    db.execute("CREATE TABLE recipes (name TEXT)", []).unwrap();
    assert!(matches!(refusal(&folder), StoreError::Damaged { .. }));
}

#[test]
fn a_data_folder_that_cannot_be_made_is_reported() {
    let folder = folder_with_database();
    let under_a_file = Store::file_in(folder.path()).join("data");
    assert!(matches!(
        Store::open(&under_a_file),
        Err(StoreError::Unavailable { .. })
    ));
}
