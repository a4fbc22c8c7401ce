mod clocks;
mod endings;
mod moves;

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use komadai_app::play::{NewGame, Play, PlayEvent, PlayView, StartingPoint};
use komadai_app::{Events, Store};
use tempfile::{TempDir, tempdir};

/// White's king is boxed in, White can only push pawns, and a gold dropped on 1b mates.
const WON: &str = "8k/ppp6/6NG1/9/9/9/9/9/4K4 b G2R2B 1";

/// The app with a data folder of its own.
struct App {
    play: Play,
    events: Receiver<PlayEvent>,
    folder: TempDir,
}

impl App {
    fn new() -> Self {
        Self::launch(tempdir().unwrap())
    }

    fn launch(folder: TempDir) -> Self {
        let (sender, events) = mpsc::channel();
        let listener = Events::new(move |event| drop(sender.send(event)));
        Self {
            play: Play::new(Store::open(folder.path()).unwrap(), listener),
            events,
            folder,
        }
    }

    /// Ends with no chance to save anything, and starts again.
    fn relaunch(self) -> Self {
        drop(self.play);
        Self::launch(self.folder)
    }

    fn start(&self, choose: impl FnOnce(&mut NewGame)) -> PlayView {
        let mut choices = NewGame::default();
        choose(&mut choices);
        self.play.start(&choices).unwrap()
    }

    fn start_from(&self, sfen: &str) -> PlayView {
        self.start(|game| game.start = StartingPoint::Position { sfen: sfen.into() })
    }

    fn play(&self, usi: &str) -> PlayView {
        self.play.play(usi.parse().unwrap()).unwrap()
    }

    /// Plays a move and waits for the reply.
    fn exchange(&self, usi: &str) -> PlayView {
        self.play(usi);
        self.next_change()
    }

    /// A second way into the app's database.
    fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(Store::file_in(self.folder.path())).unwrap()
    }

    fn next_event(&self) -> PlayEvent {
        self.events.recv_timeout(Duration::from_secs(120)).unwrap()
    }

    fn next_change(&self) -> PlayView {
        match self.next_event() {
            PlayEvent::Changed { view } => *view,
            other => panic!("{other:?}"),
        }
    }
}
