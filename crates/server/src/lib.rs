//! Komadai's server for online boards, as a library. `docs/server.md` tells how to run it.
//!
//! ```no_run
//! use komadai_server::{Config, Database, Server};
//!
//! # async fn run() -> Result<(), komadai_server::StartError> {
//! let server = Server::start(Config::new(Database::Sqlite("club.db".into()))).await?;
//! println!("listening on {}", server.address());
//! server.stop().await;
//! # Ok(())
//! # }
//! ```
//!
//! A change to a board travels `routes` → `store::writer` → `judge` → commit → `hub` → sockets.

mod clock;
mod config;
#[cfg(test)]
mod contract;
mod failure;
mod hub;
mod judge;
mod limits;
mod metrics;
mod name;
mod node;
mod relay;
mod routes;
mod secrets;
mod server;
mod store;
mod sweep;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use config::{Config, DEFAULT_PORT, Database};
pub use server::{Server, StartError};

/// Locks a mutex even after a panic elsewhere: all that matters is in the database.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
