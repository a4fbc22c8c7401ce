//! The net's shape and its integer scales.

/// Hidden units for each side's view.
pub const WIDTH: usize = 64;
/// A hidden unit's 1.0. Its activation is clipped to 0..=1 and squared.
pub const HIDDEN_SCALE: i32 = 255;
/// An output weight's 1.0.
pub const OUTPUT_SCALE: i32 = 64;
/// Output weights stay within this, so that a weight times an activation fits 16 bits.
pub const MAX_OUTPUT_WEIGHT: i16 = 127;
/// The centipawns in an output of 1.0.
pub const CENTIPAWNS: i32 = 800;
