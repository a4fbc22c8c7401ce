use std::io::Write;

use komadai_app::Store;
use komadai_app::coach::{
    Coach, CoachError, Curriculum, Diagram, DiagramEdit, Drill, DrillResult, Explanation, Language,
    LessonView, Line, PuzzleStep, PuzzleView, ReviewView, Threats, Training, Voice,
};
use komadai_app::library::{Library, LibraryError};
use komadai_protocol::BoardView;
use komadai_rules::{Color, Move};
use tauri::ipc::Invoke;
use tauri::{AppHandle, Manager, State};

type Answer<T> = Result<T, CoachError>;

/// The library must have been set up.
pub(crate) fn set_up(app: &AppHandle, store: &Store) {
    let library = app.state::<Library>().inner().clone();
    app.manage(Coach::new(
        store.clone(),
        library,
        crate::events(app, "coach"),
    ));
}

/// Runs a search off the few threads that answer commands.
async fn thinking<T: Send + 'static>(
    app: AppHandle,
    work: impl FnOnce(&Coach) -> Answer<T> + Send + 'static,
) -> Answer<T> {
    let task = tauri::async_runtime::spawn_blocking(move || work(&app.state::<Coach>()));
    task.await.expect("the coach does not panic")
}

#[tauri::command(async)]
fn coach_board(line: Line, ply: usize) -> Answer<BoardView> {
    line.board(ply)
}

#[tauri::command(async)]
fn coach_diagram(sfen: String, edit: Option<DiagramEdit>) -> Answer<Diagram> {
    Diagram::new(&sfen, edit)
}

#[tauri::command]
async fn coach_why(app: AppHandle, line: Line, voice: Voice) -> Answer<Explanation> {
    thinking(app, move |coach| coach.why(&line, &voice)).await
}

#[tauri::command]
async fn coach_hint(app: AppHandle, id: i64, voice: Voice) -> Answer<Explanation> {
    thinking(app, move |coach| coach.hint(id, &voice)).await
}

#[tauri::command]
async fn coach_warning(
    app: AppHandle,
    id: i64,
    usi: Move,
    voice: Voice,
) -> Answer<Option<Explanation>> {
    thinking(app, move |coach| coach.warning(id, usi, &voice)).await
}

#[tauri::command]
async fn coach_try_drill(app: AppHandle, id: i64, usi: Move, voice: Voice) -> Answer<DrillResult> {
    thinking(app, move |coach| coach.try_drill(id, usi, &voice)).await
}

#[tauri::command]
async fn coach_give_up_drill(app: AppHandle, id: i64, voice: Voice) -> Answer<DrillResult> {
    thinking(app, move |coach| coach.give_up_drill(id, &voice)).await
}

#[tauri::command]
async fn coach_try_puzzle(app: AppHandle, line: Line) -> Answer<PuzzleStep> {
    thinking(app, move |coach| coach.try_puzzle(&line)).await
}

#[tauri::command]
async fn coach_give_up_puzzle(app: AppHandle, line: Line) -> Answer<Vec<Move>> {
    thinking(app, move |coach| coach.give_up_puzzle(&line)).await
}

/// False if the player thinks better of it.
#[tauri::command]
async fn coach_save_review(app: AppHandle, id: i64, language: Language) -> Answer<bool> {
    thinking(app.clone(), move |coach| {
        let text = coach.export_review(id, language)?;
        let file = crate::library::create(&app, &format!("review-{id}.kifu"));
        let saved = file.and_then(|file| {
            file.map(|mut file| file.write_all(text.as_bytes()))
                .transpose()
        });
        Ok(saved.map_err(LibraryError::from)?.is_some())
    })
    .await
}

#[tauri::command(async)]
fn coach_threats(coach: State<Coach>, line: Line, player: Color) -> Answer<Threats> {
    coach.threats(&line, player)
}

#[tauri::command(async)]
fn coach_review(coach: State<Coach>, id: i64, voice: Voice) -> Answer<ReviewView> {
    coach.review(id, &voice)
}

#[tauri::command(async)]
fn coach_sample(coach: State<Coach>, index: usize, voice: Voice) -> Answer<ReviewView> {
    coach.sample(index, &voice)
}

#[tauri::command(async)]
fn coach_start_review(coach: State<Coach>, id: i64) -> Answer<()> {
    coach.start_review(id)
}

#[tauri::command(async)]
fn coach_cancel_review(coach: State<Coach>) {
    coach.cancel_review();
}

#[tauri::command(async)]
fn coach_analyse(coach: State<Coach>, line: Line, voice: Voice, ticket: u32) -> Answer<()> {
    coach.analyse(&line, voice, ticket)
}

#[tauri::command(async)]
fn coach_stop_analysis(coach: State<Coach>) {
    coach.stop_analysis();
}

#[tauri::command(async)]
fn coach_training(coach: State<Coach>) -> Answer<Training> {
    coach.training()
}

#[tauri::command(async)]
fn coach_next_puzzle(coach: State<Coach>, length: Option<u16>) -> Answer<PuzzleView> {
    coach.next_puzzle(length)
}

#[tauri::command(async)]
fn coach_puzzle(coach: State<Coach>, sfen: String) -> Answer<PuzzleView> {
    coach.puzzle(&sfen)
}

#[tauri::command(async)]
fn coach_next_drill(coach: State<Coach>) -> Answer<Option<Drill>> {
    coach.next_drill()
}

#[tauri::command(async)]
fn coach_curriculum(coach: State<Coach>, language: Language) -> Answer<Curriculum> {
    coach.curriculum(language)
}

#[tauri::command(async)]
fn coach_lesson(coach: State<Coach>, id: String, language: Language) -> Answer<LessonView> {
    coach.lesson(&id, language)
}

#[tauri::command(async)]
fn coach_try_step(
    coach: State<Coach>,
    id: String,
    step: usize,
    usi: Move,
) -> Answer<Option<Vec<Move>>> {
    coach.try_step(&id, step, usi)
}

#[tauri::command(async)]
fn coach_finish_lesson(coach: State<Coach>, id: String) -> Answer<()> {
    coach.finish_lesson(&id)
}

pub(crate) fn commands() -> impl Fn(Invoke) -> bool {
    tauri::generate_handler![
        coach_board,
        coach_diagram,
        coach_why,
        coach_hint,
        coach_warning,
        coach_try_drill,
        coach_give_up_drill,
        coach_try_puzzle,
        coach_give_up_puzzle,
        coach_save_review,
        coach_threats,
        coach_review,
        coach_sample,
        coach_start_review,
        coach_cancel_review,
        coach_analyse,
        coach_stop_analysis,
        coach_training,
        coach_next_puzzle,
        coach_puzzle,
        coach_next_drill,
        coach_curriculum,
        coach_lesson,
        coach_try_step,
        coach_finish_lesson,
    ]
}
