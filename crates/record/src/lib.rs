//! Shogi game records and notation.

#[allow(dead_code)]
mod notation;

pub use notation::{Notation, side_mark};
