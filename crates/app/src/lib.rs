//! All that the Komadai app does, without its window.
//!
//! Each feature is one service with its own errors and events. They share a [`Store`].

pub mod coach;
mod events;
pub mod library;
pub mod online;
pub mod play;
mod settings;
mod store;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use events::Events;
pub use settings::Settings;
pub use store::{Store, StoreError};

/// Unix time in milliseconds, as dates are stored.
pub(crate) fn now_ms() -> i64 {
    jiff::Timestamp::now().as_millisecond()
}

/// Locks a mutex even after a panic elsewhere: what matters is in the database, which rolled back.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
