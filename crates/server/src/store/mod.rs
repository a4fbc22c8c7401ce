//! The database, which is the only authority. Every query is written once, for SQLite and
//! PostgreSQL alike; this file holds the little in which they differ.

mod batch;
mod boards;
mod players;
mod pulse;
mod ratings;
mod writer;

use std::time::Duration;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{Any, AnyPool, AssertSqlSafe, Executor, SqlSafeStr, Transaction};

pub(crate) use pulse::Pulse;
pub(crate) use writer::Writer;

use crate::config::Database;

/// Each is applied once, in order, and never changes after its release.
const MIGRATIONS: [(&str, &str); 1] =
    [("boards", include_str!("../../migrations/0001-boards.sql"))];

/// A checkpoint holds up the commits behind it, so each is kept short.
const SQLITE_SESSION: &str = "
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA foreign_keys = ON;
    PRAGMA wal_autocheckpoint = 400;
    PRAGMA cache_size = -48000";

/// A node that hangs must not keep its locks. And a plan that was made while a table was empty
/// must still use the index once the table is large.
const POSTGRES_SESSION: &str = "
    SET idle_in_transaction_session_timeout = '10s';
    SET enable_seqscan = off;
    SET jit = off;
    SET client_min_messages = warning";

/// The most rows in one statement. Each count is a statement to prepare and keep.
const ROWS_A_STATEMENT: usize = 16;

type Write = Transaction<'static, Any>;

#[derive(Clone)]
pub(crate) struct Store {
    readers: AnyPool,
    /// On SQLite this is one connection, so that writes queue here instead of retrying on a lock.
    writers: AnyPool,
    is_sqlite: bool,
}

impl Store {
    pub(crate) async fn open(database: &Database) -> sqlx::Result<Self> {
        sqlx::any::install_default_drivers();
        let store = match database {
            Database::Sqlite(path) => {
                let path = path.to_string_lossy();
                let url = format!(
                    "sqlite:{}?mode=rwc",
                    utf8_percent_encode(&path, NON_ALPHANUMERIC)
                );
                let writers = pool(&url, 1, SQLITE_SESSION).await?;
                Self {
                    readers: pool(&url, 4, SQLITE_SESSION).await?,
                    writers,
                    is_sqlite: true,
                }
            }
            Database::Postgres(url) => {
                let writers = pool(url, 6, POSTGRES_SESSION).await?;
                Self {
                    readers: pool(url, 8, POSTGRES_SESSION).await?,
                    writers,
                    is_sqlite: false,
                }
            }
        };
        store.migrator().run(&store.writers).await?;
        Ok(store)
    }

    fn migrator(&self) -> Migrator {
        let clustered = if self.is_sqlite { "WITHOUT ROWID" } else { "" };
        let migrations = MIGRATIONS.iter().zip(1..).map(|(&(name, sql), version)| {
            // The text is checksummed, so it must not depend on how it was checked out.
            let sql = sql.replace('\r', "").replace("/* clustered */", clustered);
            Migration::new(
                version,
                name.into(),
                MigrationType::Simple,
                AssertSqlSafe(sql).into_sql_str(),
                false,
            )
        });
        Migrator::with_migrations(migrations.collect())
    }

    pub(crate) async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }

    async fn begin(&self) -> sqlx::Result<Write> {
        self.writers
            .begin_with(if self.is_sqlite {
                "BEGIN IMMEDIATE"
            } else {
                "BEGIN"
            })
            .await
    }

    /// Keeps the selected rows unchanged until the commit. SQLite has locked the whole file already.
    fn locking(&self) -> &'static str {
        if self.is_sqlite {
            ""
        } else {
            "FOR NO KEY UPDATE"
        }
    }

    #[cfg(test)]
    pub(crate) fn pool(&self) -> &AnyPool {
        &self.writers
    }
}

async fn pool(url: &str, connections: u32, session: &'static str) -> sqlx::Result<AnyPool> {
    AnyPoolOptions::new()
        .max_connections(connections)
        .acquire_timeout(Duration::from_secs(10))
        .test_before_acquire(false)
        .after_connect(move |connection, _| {
            Box::pin(async move { connection.execute(session).await.map(drop) })
        })
        .connect(url)
        .await
}

/// `$1, $2, $3`
fn list(count: usize) -> String {
    parameters(0..count)
}

/// `($1, $2), ($3, $4)`
fn rows(count: usize, columns: usize) -> String {
    let row = |index| format!("({})", parameters(index * columns..(index + 1) * columns));
    (0..count).map(row).collect::<Vec<_>>().join(", ")
}

fn parameters(indices: std::ops::Range<usize>) -> String {
    indices
        .map(|index| format!("${}", index + 1))
        .collect::<Vec<_>>()
        .join(", ")
}
