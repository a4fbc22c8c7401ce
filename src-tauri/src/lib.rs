//! The window around `komadai-app`: commands in, events out, and no logic of its own.

mod coach;
#[cfg(desktop)]
mod desktop;
mod library;
mod online;
mod opening;
mod play;
mod settings;
#[cfg(debug_assertions)]
mod ui_folder;
mod window;

use std::path::PathBuf;

use komadai_app::{Events, Store};
use serde::Serialize;
use tauri::ipc::Invoke;
use tauri::{AppHandle, DragDropEvent, Emitter, Manager, RunEvent, WindowEvent};

/// Opens the app, and returns when it quits.
#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    let context = tauri::generate_context!();
    #[cfg(debug_assertions)]
    let context = ui_folder::serve_if_asked(context);

    let builder = tauri::Builder::default();
    #[cfg(desktop)]
    let builder = desktop::add_plugins(builder, &context.config().identifier);
    #[cfg(mobile)]
    let builder = builder.plugin(tauri_plugin_haptics::init());
    builder
        .plugin(tauri_plugin_deep_link::init())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .manage(opening::Waiting::default())
        .invoke_handler(route_command)
        .setup(|app| Ok(set_up(app.handle())?))
        .build(context)
        .expect("Komadai could not open its window")
        .run(on_event);
}

/// The data folder that the player chose in place of the system's.
fn chosen_data_folder() -> Option<PathBuf> {
    std::path::absolute(std::env::var_os("KOMADAI_DATA_DIR")?).ok()
}

/// The window opens even when the database does not, to say why.
fn set_up(app: &AppHandle) -> tauri::Result<()> {
    let folder = chosen_data_folder().map_or_else(|| app.path().app_data_dir(), Ok)?;
    let store = Store::open(&folder);
    settings::set_up(app, &store, &folder);
    if let Ok(store) = &store {
        play::set_up(app, store);
        library::set_up(app, store);
        online::set_up(app, store, &folder);
        coach::set_up(app, store);
    }
    opening::set_up(app);
    window::open(app)
}

/// A command's name begins with that of its feature.
fn route_command(invoke: Invoke) -> bool {
    match invoke.message.command().split('_').next() {
        Some("play") => play::commands()(invoke),
        Some("library") => library::commands()(invoke),
        Some("online") => online::commands()(invoke),
        Some("coach") => coach::commands()(invoke),
        Some("settings") => settings::commands()(invoke),
        Some("opening") => opening::commands()(invoke),
        _ => false,
    }
}

fn on_event(app: &AppHandle, event: RunEvent) {
    match event {
        RunEvent::Exit => play::suspend(app),
        RunEvent::WindowEvent {
            event: WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }),
            ..
        } => library::open_dropped(app, paths),
        #[cfg(any(target_os = "macos", mobile))]
        RunEvent::Opened { urls } => opening::open_files(app, urls),
        // A phone may freeze the web view before it can say so itself.
        #[cfg(mobile)]
        RunEvent::WindowEvent {
            event: WindowEvent::Suspended,
            ..
        } => play::suspend(app),
        #[cfg(mobile)]
        RunEvent::WindowEvent {
            event: WindowEvent::Resumed,
            ..
        } => {
            drop(app.emit("resumed", ()));
        }
        _ => {}
    }
}

/// Passes a feature's events to the UI's listeners on `channel`.
fn events<E: Serialize + Clone>(app: &AppHandle, channel: &'static str) -> Events<E> {
    let app = app.clone();
    // Sending fails only once the window has closed, when nobody is left to tell.
    Events::new(move |event| drop(app.emit(channel, event)))
}
