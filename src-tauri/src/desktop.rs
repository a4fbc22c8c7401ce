//! What only a desktop has: a second launch to fold into the first, and a window size to remember.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use tauri::{AppHandle, Builder, Manager, Wry};
use tauri_plugin_window_state::StateFlags;

use crate::{chosen_data_folder, opening};

pub(crate) fn add_plugins(builder: Builder<Wry>, identifier: &str) -> Builder<Wry> {
    let mut single_instance = tauri_plugin_single_instance::Builder::new().callback(launched_again);
    let mut window_state = tauri_plugin_window_state::Builder::new()
        .with_state_flags(StateFlags::SIZE | StateFlags::POSITION | StateFlags::MAXIMIZED);

    // A data folder of its own makes a launch an app of its own.
    if let Some(folder) = chosen_data_folder() {
        let mut hasher = DefaultHasher::new();
        folder.hash(&mut hasher);
        single_instance = single_instance.dbus_id(format!("{identifier}.in{:x}", hasher.finish()));
        window_state = window_state.with_filename(folder.join("window.json").to_string_lossy());
    }
    builder
        .plugin(single_instance.build())
        .plugin(window_state.build())
}

fn launched_again(app: &AppHandle, arguments: Vec<String>, folder: String) {
    opening::open_arguments(
        app,
        arguments.into_iter().map(Into::into),
        Path::new(&folder),
    );
    if let Some(window) = app.get_webview_window("main") {
        // A window manager may refuse either, and the files are open all the same.
        let _ = window.unminimize();
        let _ = window.set_focus();
    }
}
