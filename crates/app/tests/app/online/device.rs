use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use komadai_app::online::{
    Action, Connection, Online, OnlineError, OnlineEvent, OnlineView, Options, Place,
};
use komadai_app::{Events, Store};
use komadai_protocol::online::{NewBoard, SeatChoice, ServerRefusalCode};
use komadai_server::{Config, Database, Server};
use tempfile::{TempDir, tempdir};
use tokio::runtime::Handle;
use tokio::sync::mpsc;

const PATIENCE: Duration = Duration::from_secs(120);
pub const LOOPBACK: SocketAddr = SocketAddr::new(std::net::IpAddr::V4(Ipv4Addr::LOCALHOST), 0);

/// Sente mates with the last of these.
pub const SHORT_MATE: [&str; 7] = ["7g7f", "6a7b", "8h3c+", "4a4b", "3c4b", "5a6a", "G*5b"];

pub struct Club {
    pub server: Server,
    _folder: TempDir,
}

impl Club {
    pub async fn open() -> Self {
        let folder = tempdir().unwrap();
        let mut config = Config::new(Database::Sqlite(folder.path().join("club.db")));
        config.listen = LOOPBACK;
        Self {
            server: Server::start(config).await.unwrap(),
            _folder: folder,
        }
    }

    pub fn address(&self) -> String {
        format!("http://{}", self.server.address())
    }
}

pub struct Device {
    pub online: Online,
    pub store: Store,
    pub folder: TempDir,
    events: mpsc::UnboundedReceiver<OnlineEvent>,
}

impl Device {
    pub fn new() -> Self {
        Self::in_folder(tempdir().unwrap(), |_| {})
    }

    pub fn in_folder(folder: TempDir, adjust: impl FnOnce(&mut Options)) -> Self {
        Self::on(Store::open(folder.path()).unwrap(), folder, adjust)
    }

    pub fn on(store: Store, folder: TempDir, adjust: impl FnOnce(&mut Options)) -> Self {
        let mut options = Options::new(folder.path());
        options.host_on = LOOPBACK;
        adjust(&mut options);
        let (sender, events) = mpsc::unbounded_channel();
        let listener = Events::new(move |event| drop(sender.send(event)));
        Self {
            online: Online::new(store.clone(), listener, options, Handle::current()),
            store,
            folder,
            events,
        }
    }

    pub async fn at(address: &str, name: &str) -> Self {
        let device = Self::new();
        device.online.choose_server(address, name).await.unwrap();
        device
    }

    pub async fn restart(self) -> Self {
        self.online.shut_down().await;
        Self::in_folder(self.folder, |_| {})
    }

    /// Makes a board as Sente, and puts it on the screen.
    pub async fn create(&self, minutes: Option<u32>) -> Place {
        let wish = NewBoard {
            side: SeatChoice::Black,
            minutes,
            ..NewBoard::default()
        };
        let place = self.online.create(&wish).await.unwrap();
        self.online.open(&place).await.unwrap();
        place
    }

    /// Follows an invite link to a seat, and puts the board on the screen.
    pub async fn join(&self, link: &str) -> Place {
        let place = self.online.find(link).await.unwrap().place;
        self.online.join(&place, "Go").await.unwrap();
        self.online.open(&place).await.unwrap();
        place
    }

    async fn next_event(&mut self) -> OnlineEvent {
        tokio::time::timeout(PATIENCE, self.events.recv())
            .await
            .unwrap()
            .unwrap()
    }

    pub async fn sees(&mut self, holds: impl Fn(&OnlineView) -> bool) -> OnlineView {
        loop {
            if let OnlineEvent::Board { view } = self.next_event().await
                && holds(&view)
            {
                return *view;
            }
        }
    }

    pub async fn failure(&mut self) -> OnlineError {
        loop {
            if let OnlineEvent::Failed { error, .. } = self.next_event().await {
                return error;
            }
        }
    }

    /// Waits for the turn that follows `ply` moves, and plays the short mate's next move.
    pub async fn play(&mut self, ply: usize) {
        let is_ready =
            |view: &OnlineView| view.connection == Connection::Connected && view.board.is_full();
        let view = self
            .sees(|view| is_ready(view) && view.board.moves.len() == ply)
            .await;
        self.online
            .act(&view.place, move_of(SHORT_MATE[ply]))
            .unwrap();
    }
}

pub fn move_of(usi: &str) -> Action {
    Action::Move {
        usi: usi.parse().unwrap(),
    }
}

pub async fn play_plies(black: &mut Device, white: &mut Device, plies: std::ops::Range<usize>) {
    for ply in plies {
        (if ply.is_multiple_of(2) {
            &mut *black
        } else {
            &mut *white
        })
        .play(ply)
        .await;
    }
}

#[track_caller]
pub fn refusal_of<T: std::fmt::Debug>(result: Result<T, OnlineError>) -> ServerRefusalCode {
    match result {
        Err(OnlineError::Refused { refusal }) => refusal.error,
        other => panic!("not a refusal: {other:?}"),
    }
}

/// The library's online games: both names, the moves, and how many move times there are.
pub fn library_of(device: &Device) -> Vec<(String, String, String, i64)> {
    let db = rusqlite::Connection::open(Store::file_in(device.folder.path())).unwrap();
    let sql = "SELECT black, white, moves, json_array_length(move_times) FROM games WHERE source = 'online'";
    let mut query = db.prepare(sql).unwrap();
    query
        .query_map([], |row| row.try_into())
        .unwrap()
        .map(Result::unwrap)
        .collect()
}
