use komadai_app::Store;
use komadai_app::play::{NewGame, Play, PlayError, PlayView};
use komadai_protocol::BoardView;
use komadai_rules::Move;
use tauri::ipc::Invoke;
use tauri::{AppHandle, Manager, State};

pub(crate) fn set_up(app: &AppHandle, store: &Store) {
    app.manage(Play::new(store.clone(), crate::events(app, "play")));
}

/// For when the app is put away or quits. If this cannot be stored, the player gains a little time.
pub(crate) fn suspend(app: &AppHandle) {
    if let Some(play) = app.try_state::<Play>() {
        let _ = play.suspend();
    }
}

#[tauri::command(async)]
fn play_open(play: State<Play>) -> Result<PlayView, PlayError> {
    play.open()
}

#[tauri::command(async)]
fn play_suspend(play: State<Play>) -> Result<(), PlayError> {
    play.suspend()
}

#[tauri::command(async)]
fn play_start(play: State<Play>, choices: NewGame) -> Result<PlayView, PlayError> {
    play.start(&choices)
}

#[tauri::command(async)]
fn play_reopen(play: State<Play>, id: i64) -> Result<PlayView, PlayError> {
    play.reopen(id)
}

#[tauri::command(async)]
fn play_move(play: State<Play>, usi: Move) -> Result<PlayView, PlayError> {
    play.play(usi)
}

#[tauri::command(async)]
fn play_undo(play: State<Play>) -> Result<PlayView, PlayError> {
    play.undo()
}

#[tauri::command(async)]
fn play_resign(play: State<Play>) -> Result<PlayView, PlayError> {
    play.resign()
}

#[tauri::command(async)]
fn play_on_to_mate(play: State<Play>) -> Result<PlayView, PlayError> {
    play.play_on()
}

#[tauri::command(async)]
fn play_mark_assisted(play: State<Play>) -> Result<PlayView, PlayError> {
    play.mark_assisted()
}

#[tauri::command(async)]
fn play_look_back(play: State<Play>, ply: usize) -> Result<BoardView, PlayError> {
    play.look_back(ply)
}

#[tauri::command(async)]
fn play_suggested_level(play: State<Play>) -> Result<Option<u8>, PlayError> {
    play.suggested_level()
}

pub(crate) fn commands() -> impl Fn(Invoke) -> bool {
    tauri::generate_handler![
        play_open,
        play_suspend,
        play_start,
        play_reopen,
        play_move,
        play_undo,
        play_resign,
        play_on_to_mate,
        play_mark_assisted,
        play_look_back,
        play_suggested_level,
    ]
}
