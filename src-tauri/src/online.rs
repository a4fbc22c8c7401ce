use std::env;
use std::path::Path;

use komadai_app::Store;
use komadai_app::online::{
    Action, Found, Invite, Lobby, Online, OnlineError, OnlineView, Options, Place,
};
use komadai_protocol::BoardView;
use komadai_protocol::online::{Credentials, NewBoard, Profile, Standing};
use tauri::ipc::Invoke;
use tauri::{AppHandle, Emitter, Manager, State};

type Answer<T> = Result<T, OnlineError>;

pub(crate) fn set_up(app: &AppHandle, store: &Store, folder: &Path) {
    let mut options = Options::new(folder);
    options.default_server = option_env!("KOMADAI_DEFAULT_SERVER").map(str::to_owned);
    options.certificates = env::var_os("KOMADAI_CERTIFICATES").map(Into::into);
    if let Ok(address) = env::var("KOMADAI_HOST_ON") {
        // A mistyped address must not open the device to more than was meant.
        let loopback = (std::net::Ipv4Addr::LOCALHOST, options.host_on.port()).into();
        options.host_on = address.parse().unwrap_or(loopback);
    }
    let runtime = tauri::async_runtime::handle().inner().clone();
    app.manage(Online::new(
        store.clone(),
        crate::events(app, "online"),
        options,
        runtime,
    ));
}

/// A `komadai://` link that the system asked us to open. The UI is listening by now.
pub(crate) fn open_link(app: &AppHandle, link: tauri::Url) {
    drop(app.emit("invited", link.as_str()));
}

#[tauri::command(async)]
fn online_lobby(online: State<Online>) -> Answer<Lobby> {
    online.lobby()
}

#[tauri::command]
async fn online_refresh(online: State<'_, Online>) -> Answer<Profile> {
    online.refresh().await
}

#[tauri::command(async)]
fn online_reconnect(online: State<Online>) {
    online.reconnect();
}

#[tauri::command]
async fn online_choose_server(
    online: State<'_, Online>,
    address: String,
    name: String,
) -> Answer<Lobby> {
    online.choose_server(&address, &name).await
}

#[tauri::command]
async fn online_host(online: State<'_, Online>, name: String) -> Answer<Lobby> {
    online.host(&name).await
}

#[tauri::command]
async fn online_stop_hosting(online: State<'_, Online>) -> Answer<Lobby> {
    online.stop_hosting().await;
    online.lobby()
}

#[tauri::command]
async fn online_open_account(
    online: State<'_, Online>,
    credentials: Credentials,
) -> Answer<Profile> {
    online.open_account(&credentials).await
}

#[tauri::command]
async fn online_sign_in(
    online: State<'_, Online>,
    address: String,
    credentials: Credentials,
) -> Answer<Lobby> {
    online.sign_in(&address, &credentials).await
}

#[tauri::command]
async fn online_sign_out(online: State<'_, Online>) -> Answer<Lobby> {
    online.sign_out().await
}

#[tauri::command]
async fn online_leaderboard(online: State<'_, Online>) -> Answer<Vec<Standing>> {
    online.leaderboard().await
}

#[tauri::command]
async fn online_create(online: State<'_, Online>, wish: NewBoard) -> Answer<Place> {
    online.create(&wish).await
}

#[tauri::command]
async fn online_find(online: State<'_, Online>, typed: String) -> Answer<Found> {
    online.find(&typed).await
}

#[tauri::command]
async fn online_join(online: State<'_, Online>, place: Place, name: String) -> Answer<()> {
    online.join(&place, &name).await
}

#[tauri::command]
async fn online_watch(online: State<'_, Online>, place: Place, name: String) -> Answer<()> {
    online.watch(&place, &name).await
}

#[tauri::command]
async fn online_open(online: State<'_, Online>, place: Place) -> Answer<OnlineView> {
    online.open(&place).await
}

#[tauri::command(async)]
fn online_close(online: State<Online>, place: Place) {
    online.close(&place);
}

#[tauri::command(async)]
fn online_act(online: State<Online>, place: Place, action: Action) -> Answer<OnlineView> {
    online.act(&place, action)
}

#[tauri::command(async)]
fn online_look_back(online: State<Online>, place: Place, ply: usize) -> Answer<BoardView> {
    online.look_back(&place, ply)
}

#[tauri::command(async)]
fn online_invite(online: State<Online>, place: Place) -> Answer<Invite> {
    online.invite(&place)
}

#[tauri::command(async)]
fn online_forget(online: State<Online>, place: Place) -> Answer<()> {
    online.forget(&place)
}

pub(crate) fn commands() -> impl Fn(Invoke) -> bool {
    tauri::generate_handler![
        online_lobby,
        online_refresh,
        online_reconnect,
        online_choose_server,
        online_host,
        online_stop_hosting,
        online_open_account,
        online_sign_in,
        online_sign_out,
        online_leaderboard,
        online_create,
        online_find,
        online_join,
        online_watch,
        online_open,
        online_close,
        online_act,
        online_look_back,
        online_invite,
        online_forget,
    ]
}
