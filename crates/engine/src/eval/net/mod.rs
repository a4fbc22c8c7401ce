//! The neural evaluation: one hidden layer for each side's view, in integers, updated move by move.

mod accumulator;
pub mod features;
mod kernel;
pub mod layout;

use std::sync::{Arc, LazyLock};

pub(crate) use accumulator::Accumulator;
pub use kernel::Kernel;
use layout::{MAX_OUTPUT_WEIGHT, WIDTH};

/// A value for each hidden unit, aligned to a cache line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
struct Row([i16; WIDTH]);

impl Default for Row {
    fn default() -> Row {
        Row([0; WIDTH])
    }
}

pub struct Net {
    rows: Vec<Row>,
    hidden_bias: Row,
    /// For the side to move's view, then the other.
    output_weights: [Row; 2],
    /// In centipawns.
    output_bias: i16,
}

impl Net {
    pub(crate) fn embedded() -> Arc<Net> {
        static EMBEDDED: LazyLock<Arc<Net>> = LazyLock::new(|| {
            let net = Net::from_bytes(include_bytes!("../../../nets/komadai.nnue"));
            Arc::new(net.expect("the embedded net has the engine's layout"))
        });
        Arc::clone(&EMBEDDED)
    }

    /// Reads little-endian 16-bit numbers: a row for each feature, the hidden bias, two rows of
    /// output weights, and the output bias. None if the size or an output weight is wrong.
    pub fn from_bytes(bytes: &[u8]) -> Option<Net> {
        let (rows, output_bias) = bytes.as_chunks::<{ 2 * WIDTH }>();
        let read = |row: &[u8; 2 * WIDTH]| {
            let (numbers, _) = row.as_chunks::<2>();
            Row(std::array::from_fn(|unit| {
                i16::from_le_bytes(numbers[unit])
            }))
        };
        let (rows, [hidden_bias, ours, theirs]) = rows.split_at_checked(features::COUNT)? else {
            return None;
        };
        let net = Net {
            rows: rows.iter().map(read).collect(),
            hidden_bias: read(hidden_bias),
            output_weights: [read(ours), read(theirs)],
            output_bias: i16::from_le_bytes(output_bias.try_into().ok()?),
        };
        let mut weights = net.output_weights.iter().flat_map(|row| row.0);
        let in_range =
            weights.all(|weight| (-MAX_OUTPUT_WEIGHT..=MAX_OUTPUT_WEIGHT).contains(&weight));
        in_range.then_some(net)
    }
}
