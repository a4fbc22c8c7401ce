use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use komadai_app::{Settings, Store, StoreError};
use serde_json::Value;
use tauri::ipc::Invoke;
use tauri::{AppHandle, Manager, State};

/// The UI asks for its settings first of all, and so learns if the database would not open.
struct Startup {
    settings: Result<Settings, StoreError>,
    database: PathBuf,
}

pub(crate) fn set_up(app: &AppHandle, store: &Result<Store, StoreError>, folder: &Path) {
    let settings = store.clone().map(Settings::new);
    app.manage(Startup {
        settings,
        database: Store::file_in(folder),
    });
}

#[tauri::command(async)]
fn settings_all(startup: State<Startup>) -> Result<BTreeMap<String, Value>, StoreError> {
    startup.settings.as_ref().map_err(Clone::clone)?.all()
}

#[tauri::command(async)]
fn settings_set(startup: State<Startup>, key: String, value: Value) -> Result<(), StoreError> {
    startup
        .settings
        .as_ref()
        .map_err(Clone::clone)?
        .set(&key, &value)
}

#[tauri::command(async)]
fn settings_database_path(startup: State<Startup>) -> String {
    startup.database.display().to_string()
}

pub(crate) fn commands() -> impl Fn(Invoke) -> bool {
    tauri::generate_handler![settings_all, settings_set, settings_database_path]
}
