mod backups;
mod imports;
mod replays;
mod searches;

use std::fs;
use std::sync::mpsc;

use komadai_app::library::{ImportReport, Library, Query, Source};
use komadai_app::play::{NewGame, Play, StartingPoint};
use komadai_app::{Events, Store};
use komadai_rules::Move;
use tempfile::{TempDir, tempdir};

pub const STUDY: &str = include_str!("../../../../record/tests/samples/study.kifu");

/// A library in a folder of its own.
struct Shelf {
    folder: TempDir,
    store: Store,
    library: Library,
}

impl Shelf {
    fn new() -> Self {
        let folder = tempdir().unwrap();
        let store = Store::open(&folder.path().join("data")).unwrap();
        let library = Library::new(store.clone(), Events::new(drop));
        Self {
            folder,
            store,
            library,
        }
    }

    fn paste(&self, text: &str) -> ImportReport {
        self.library.import(vec![Source::text(text.into())])
    }

    /// Pastes one game, and returns its id.
    #[track_caller]
    fn add(&self, text: &str) -> i64 {
        let report = self.paste(text);
        assert_eq!(report.failures, []);
        report.first_game.unwrap()
    }

    /// Writes files into a folder, and imports that.
    fn import_folder(&self, files: &[(&str, &[u8])]) -> ImportReport {
        let folder = self.folder.path().join("records");
        for (name, bytes) in files {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
        self.library.import(Source::under(&folder).collect())
    }

    fn find(&self, narrow: impl FnOnce(&mut Query)) -> Vec<i64> {
        let mut query = Query::default();
        narrow(&mut query);
        self.library.search(&query).unwrap()
    }

    fn all(&self) -> Vec<i64> {
        self.find(|_| {})
    }

    /// Mates the computer in one, and returns the game's id.
    fn beat_the_computer(&self, level: u8) -> i64 {
        let play = Play::new(self.store.clone(), Events::new(drop));
        let mut choices = NewGame::default();
        let sfen = format!("4k4/9/4P4/9/9/9/9/9/4K4 b G{}P 1", level % 17 + 1);
        (choices.start, choices.level) = (StartingPoint::Position { sfen }, level);
        play.start(&choices).unwrap();
        play.play("G*5b".parse().unwrap()).unwrap().id
    }

    /// Begins a game with one move and its reply.
    fn begin_a_game(&self) -> (Play, i64) {
        let (sender, replies) = mpsc::channel();
        let play = Play::new(
            self.store.clone(),
            Events::new(move |event| drop(sender.send(event))),
        );
        play.start(&NewGame::default()).unwrap();
        let id = play.play("7g7f".parse().unwrap()).unwrap().id;
        replies.recv().unwrap();
        (play, id)
    }
}

fn line(usi: &str) -> Vec<Move> {
    usi.split_whitespace()
        .map(|mv| mv.parse().unwrap())
        .collect()
}
