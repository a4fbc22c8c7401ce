//! Records and invite links that the system hands to the app, at launch or later.

use std::sync::Mutex;

use tauri::ipc::Invoke;
use tauri::{AppHandle, Manager, Url};
use tauri_plugin_deep_link::DeepLinkExt;
use tauri_plugin_fs::FilePath;

use crate::{library, online};

const LINK_SCHEME: &str = "komadai";

enum Request {
    File(FilePath),
    Link(Url),
}

/// What came before the UI could show it. `None` once the UI is listening.
pub(crate) struct Waiting(Mutex<Option<Vec<Request>>>);

impl Default for Waiting {
    fn default() -> Self {
        Self(Mutex::new(Some(Vec::new())))
    }
}

pub(crate) fn set_up(app: &AppHandle) {
    #[cfg(desktop)]
    open_arguments(
        app,
        std::env::args_os(),
        &std::env::current_dir().unwrap_or_default(),
    );

    open_links(
        app,
        app.deep_link()
            .get_current()
            .ok()
            .flatten()
            .unwrap_or_default(),
    );
    let handle = app.clone();
    app.deep_link()
        .on_open_url(move |event| open_links(&handle, event.urls()));
}

/// Opens the files on a command line. Links there are the deep-link plugin's.
#[cfg(desktop)]
pub(crate) fn open_arguments(
    app: &AppHandle,
    command_line: impl Iterator<Item = std::ffi::OsString>,
    folder: &std::path::Path,
) {
    for argument in command_line.skip(1) {
        let path = match argument.to_str().and_then(|text| Url::parse(text).ok()) {
            Some(url) if url.scheme() == LINK_SCHEME => continue,
            url => url
                .and_then(|url| url.to_file_path().ok())
                .unwrap_or(folder.join(argument)),
        };
        open(app, Request::File(path.into()));
    }
}

#[cfg(any(target_os = "macos", mobile))]
pub(crate) fn open_files(app: &AppHandle, urls: Vec<Url>) {
    for url in urls.into_iter().filter(|url| url.scheme() != LINK_SCHEME) {
        open(app, Request::File(FilePath::Url(url)));
    }
}

fn open_links(app: &AppHandle, urls: Vec<Url>) {
    for url in urls.into_iter().filter(|url| url.scheme() == LINK_SCHEME) {
        open(app, Request::Link(url));
    }
}

fn open(app: &AppHandle, request: Request) {
    if let Ok(Some(waiting)) = app.state::<Waiting>().0.lock().as_deref_mut() {
        return waiting.push(request);
    }
    match request {
        Request::File(file) => library::open_file(app, file),
        Request::Link(link) => online::open_link(app, link),
    }
}

#[tauri::command(async)]
fn opening_ready(app: AppHandle) {
    let waiting = app
        .state::<Waiting>()
        .0
        .lock()
        .ok()
        .and_then(|mut waiting| waiting.take());
    for request in waiting.into_iter().flatten() {
        open(&app, request);
    }
}

pub(crate) fn commands() -> impl Fn(Invoke) -> bool {
    tauri::generate_handler![opening_ready]
}
