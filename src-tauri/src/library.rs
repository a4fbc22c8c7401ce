use std::fs::File;
use std::path::PathBuf;
use std::{io, thread};

use komadai_app::Store;
use komadai_app::library::{
    Edit, Export, Library, LibraryError, Query, Replay, SavedGame, Source, Tally,
};
use komadai_record::Format;
use komadai_rules::Move;
use tauri::ipc::Invoke;
use tauri::{AppHandle, Manager, State};
use tauri_plugin_dialog::DialogExt;
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};

pub(crate) fn set_up(app: &AppHandle, store: &Store) {
    let library = Library::new(store.clone(), crate::events(app, "library"));
    app.manage(library.clone());
    // If this fails, the games wait for the next launch.
    thread::spawn(move || library.purge());
}

/// A file that the system asked us to open. The UI is listening by now.
pub(crate) fn open_file(app: &AppHandle, file: FilePath) {
    import(app, vec![file]);
}

/// Files and folders that were dropped on the window.
pub(crate) fn open_dropped(app: &AppHandle, paths: Vec<PathBuf>) {
    import(app, paths.into_iter().map(FilePath::Path).collect());
}

/// The UI hears of the import's progress and result through events.
fn import(app: &AppHandle, files: Vec<FilePath>) {
    let app = app.clone();
    thread::spawn(move || {
        let sources = files
            .into_iter()
            .flat_map(|file| sources(&app, file))
            .collect();
        app.try_state::<Library>()
            .map(|library| library.import(sources))
    });
}

fn sources(app: &AppHandle, file: FilePath) -> Vec<Source> {
    match file {
        FilePath::Path(path) => Source::under(&path).collect(),
        // On a phone only the plugin can open what the player picked.
        FilePath::Url(ref url) => {
            let name = url.path().rsplit('/').next().unwrap_or_default().into();
            let app = app.clone();
            let open = move || app.fs().open(file, OpenOptions::new().read(true).clone());
            vec![Source::file(name, open)]
        }
    }
}

/// Asks where to save a file, and creates it. None if the player thinks better of it.
pub(crate) fn create(app: &AppHandle, name: &str) -> io::Result<Option<File>> {
    let options = OpenOptions::new()
        .write(true)
        .create(true)
        .truncate(true)
        .clone();
    let chosen = app.dialog().file().set_file_name(name).blocking_save_file();
    chosen.map(|file| app.fs().open(file, options)).transpose()
}

#[tauri::command(async)]
fn library_search(library: State<Library>, query: Query) -> Result<Vec<i64>, LibraryError> {
    library.search(&query)
}

#[tauri::command(async)]
fn library_games(library: State<Library>, ids: Vec<i64>) -> Result<Vec<SavedGame>, LibraryError> {
    library.games(&ids)
}

#[tauri::command(async)]
fn library_summary(library: State<Library>) -> Result<Vec<Tally>, LibraryError> {
    library.summary()
}

#[tauri::command(async)]
fn library_star(library: State<Library>, id: i64, starred: bool) -> Result<(), LibraryError> {
    library.star(id, starred)
}

#[tauri::command(async)]
fn library_delete(library: State<Library>, id: i64) -> Result<(), LibraryError> {
    library.delete(id)
}

#[tauri::command(async)]
fn library_undelete(library: State<Library>, id: i64) -> Result<(), LibraryError> {
    library.undelete(id)
}

#[tauri::command(async)]
fn library_replay(
    library: State<Library>,
    id: i64,
    moves: Vec<Move>,
    ply: usize,
) -> Result<Replay, LibraryError> {
    library.replay(id, &moves, ply)
}

#[tauri::command(async)]
fn library_ply_of(
    library: State<Library>,
    id: i64,
    sfen: String,
) -> Result<Option<usize>, LibraryError> {
    library.ply_of(id, &sfen)
}

#[tauri::command(async)]
fn library_edit(
    library: State<Library>,
    id: i64,
    moves: Vec<Move>,
    ply: usize,
    edit: Edit,
) -> Result<Replay, LibraryError> {
    library.edit(id, &moves, ply, &edit)
}

#[tauri::command(async)]
fn library_import_text(library: State<Library>, text: String) {
    let library = library.inner().clone();
    thread::spawn(move || library.import(vec![Source::text(text)]));
}

/// No extension is filtered out, since the format is told from the content.
#[tauri::command(async)]
fn library_import_files(app: AppHandle) {
    let picked = app.dialog().file().blocking_pick_files();
    picked.into_iter().for_each(|files| import(&app, files));
}

/// Phones have no dialog for folders.
#[tauri::command(async)]
fn library_import_folder(_app: AppHandle) {
    #[cfg(desktop)]
    if let Some(folders) = _app.dialog().file().blocking_pick_folders() {
        import(&_app, folders);
    }
}

#[tauri::command(async)]
fn library_cancel_import(library: State<Library>) {
    library.cancel_import();
}

#[tauri::command(async)]
fn library_salvage(library: State<Library>, number: usize) -> Result<i64, LibraryError> {
    library.salvage(number)
}

#[tauri::command(async)]
fn library_export(
    library: State<Library>,
    id: i64,
    format: Format,
    shown: Option<Vec<Move>>,
) -> Result<Export, LibraryError> {
    library.export(id, format, shown.as_deref())
}

/// Returns whether the game was saved.
#[tauri::command(async)]
fn library_save(
    app: AppHandle,
    id: i64,
    format: Format,
    shown: Option<Vec<Move>>,
) -> Result<bool, LibraryError> {
    let export = app
        .state::<Library>()
        .export(id, format, shown.as_deref())?;
    let saved = create(&app, &export.file_name)?
        .map(|mut file| io::Write::write_all(&mut file, &export.bytes));
    Ok(saved.transpose()?.is_some())
}

/// Returns how many games were saved, if any file was chosen.
#[tauri::command(async)]
fn library_back_up(app: AppHandle, library: State<Library>) -> Result<Option<usize>, LibraryError> {
    create(&app, &Library::backup_name())?
        .map(|file| library.back_up(file))
        .transpose()
}

pub(crate) fn commands() -> impl Fn(Invoke) -> bool {
    tauri::generate_handler![
        library_search,
        library_games,
        library_summary,
        library_star,
        library_delete,
        library_undelete,
        library_replay,
        library_ply_of,
        library_edit,
        library_import_text,
        library_import_files,
        library_import_folder,
        library_cancel_import,
        library_salvage,
        library_export,
        library_save,
        library_back_up,
    ]
}
