mod editor;
mod reviews;
mod training;

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use komadai_app::coach::{Coach, CoachEvent, Language, Line, Voice};
use komadai_app::library::{Library, Query, Source};
use komadai_app::{Events, Store};
use rusqlite::Connection;
use tempfile::TempDir;

const LOST_BISHOP: &str = "position startpos moves 7g7f 3c3d 8h4d 2b4d";

struct Club {
    coach: Coach,
    library: Library,
    events: Receiver<CoachEvent>,
    folder: TempDir,
}

impl Club {
    fn new() -> Club {
        Club::in_folder(tempfile::tempdir().unwrap())
    }

    fn in_folder(folder: TempDir) -> Club {
        let store = Store::open(folder.path()).unwrap();
        let library = Library::new(store.clone(), Events::new(drop));
        let (sender, events) = mpsc::channel();
        let coach = Coach::new(
            store,
            library.clone(),
            Events::new(move |event| drop(sender.send(event))),
        );
        Club {
            coach,
            library,
            events,
            folder,
        }
    }

    fn reopened(self) -> Club {
        Club::in_folder(self.folder)
    }

    fn execute(&self, sql: &str) {
        Connection::open(Store::file_in(self.folder.path()))
            .unwrap()
            .execute_batch(sql)
            .unwrap();
    }

    fn import(&self, record: &str) -> i64 {
        self.library.import(vec![Source::text(record.into())]);
        self.library.search(&Query::default()).unwrap()[0]
    }

    /// A game that the player had as Sente.
    fn own_game(&self, record: &str) -> i64 {
        let id = self.import(record);
        self.execute("UPDATE games SET player = 'black'");
        id
    }

    fn next_event(&self) -> CoachEvent {
        self.events.recv_timeout(Duration::from_secs(120)).unwrap()
    }

    fn review(&self, id: i64) {
        self.coach.start_review(id).unwrap();
        while matches!(self.next_event(), CoachEvent::Reviewing { .. }) {}
    }
}

fn voice() -> Voice {
    Voice::new(Language::English)
}

fn line(start: &str, moves: &str) -> Line {
    let moves = moves
        .split_whitespace()
        .map(|mv| mv.parse().unwrap())
        .collect();
    Line {
        start: start.into(),
        moves,
    }
}
