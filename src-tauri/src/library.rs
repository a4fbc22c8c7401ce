use komadai_app::Store;
use tauri::AppHandle;
use tauri::ipc::Invoke;

pub(crate) fn set_up(_app: &AppHandle, _store: &Store) {}

pub(crate) fn commands() -> impl Fn(Invoke) -> bool {
    tauri::generate_handler![]
}

/// A file that the system asked us to open. The UI is listening by now.
pub(crate) fn open_file(_app: &AppHandle, _file: tauri_plugin_fs::FilePath) {}
