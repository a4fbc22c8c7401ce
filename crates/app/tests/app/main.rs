//! The app's features through their public commands, on a real database.

mod library;
mod online;
mod play;
mod store;
mod upgrades;
