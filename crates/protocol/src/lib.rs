//! What crosses Komadai's boundaries: the board view and the server's messages.
//!
//! The TypeScript types in `ui/src/generated` are made from these by `cargo test`.

pub mod online;
mod view;

pub use view::{BoardView, Clocks, LastMove, LegalMove, PieceView, PlayedMove};
