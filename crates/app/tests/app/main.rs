//! The app's features through their public commands, on a real database.

mod play;
mod store;
mod upgrades;
