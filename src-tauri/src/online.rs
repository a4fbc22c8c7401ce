use komadai_app::Store;
use tauri::AppHandle;
use tauri::ipc::Invoke;

pub(crate) fn set_up(_app: &AppHandle, _store: &Store) {}

pub(crate) fn commands() -> impl Fn(Invoke) -> bool {
    tauri::generate_handler![]
}

/// A `komadai://` link that the system asked us to open. The UI is listening by now.
pub(crate) fn open_link(_app: &AppHandle, _link: tauri::Url) {}
