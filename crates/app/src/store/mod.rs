//! The one SQLite database that every feature keeps its data in.

mod columns;
mod error;
mod game_row;
mod schema;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, Transaction, TransactionBehavior};

pub(crate) use columns::{Code, Json, Parsed};
pub use error::StoreError;
pub(crate) use game_row::{outcome_of, time_control_of};
pub(crate) use schema::migrate;

use crate::lock;

/// A handle on the database. Clones share its connections.
#[derive(Clone)]
pub struct Store(Arc<Connections>);

/// Reading has a connection of its own, so that a long import does not hold up the screen.
struct Connections {
    reader: Mutex<Connection>,
    writer: Mutex<Connection>,
}

impl Store {
    /// Where the database lies in a data folder.
    pub fn file_in(folder: &Path) -> PathBuf {
        folder.join("komadai.db")
    }

    /// Opens the database in `folder`, creating or upgrading it as needed.
    /// A file that is damaged, or newer than this program, is refused and left as it is.
    pub fn open(folder: &Path) -> Result<Self, StoreError> {
        std::fs::create_dir_all(folder)?;
        let file = Self::file_in(folder);

        let mut writer = Connection::open(&file)?;
        // Closing would otherwise fold the log into a file that we are about to refuse.
        writer.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        migrate(&mut writer)?;
        writer.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
        writer.pragma_update(None, "journal_mode", "WAL")?;
        writer.pragma_update(None, "synchronous", "FULL")?;
        writer.pragma_update(None, "foreign_keys", true)?;

        let reader = Connection::open(&file)?;
        Ok(Self(Arc::new(Connections {
            reader: Mutex::new(reader),
            writer: Mutex::new(writer),
        })))
    }

    /// Runs queries that change nothing.
    pub(crate) fn read<T, E>(
        &self,
        query: impl FnOnce(&Connection) -> Result<T, E>,
    ) -> Result<T, E> {
        query(&lock(&self.0.reader))
    }

    /// Makes a change whole or not at all. When this returns `Ok`, the change is on the disk.
    pub(crate) fn write<T, E: From<rusqlite::Error>>(
        &self,
        change: impl FnOnce(&Transaction) -> Result<T, E>,
    ) -> Result<T, E> {
        self.with_writer(|writer| {
            let transaction = writer.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let value = change(&transaction)?;
            transaction.commit()?;
            Ok(value)
        })
    }

    /// Lends the writing connection for work that cannot run inside a transaction.
    pub(crate) fn with_writer<T>(&self, work: impl FnOnce(&mut Connection) -> T) -> T {
        work(&mut lock(&self.0.writer))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::{Store, StoreError};
    use crate::Settings;

    #[test]
    fn a_full_disk_is_reported_and_loses_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(folder.path()).unwrap();
        let settings = Settings::new(store.clone());
        settings.set("board", &json!("kaya")).unwrap();

        store
            .with_writer(|db| db.pragma_update(None, "max_page_count", 1))
            .unwrap();
        let refused = settings.set("board", &json!("x".repeat(1 << 20)));
        assert!(matches!(refused, Err(StoreError::DiskFull { .. })));
        assert_eq!(settings.all().unwrap()["board"], "kaya");
    }
}
