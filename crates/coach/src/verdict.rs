use serde::{Deserialize, Serialize};

/// How much of its side's winning chances a move gave up. Ordered from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "MoveVerdict"))]
pub enum Verdict {
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Verdict {
    pub(crate) fn of_loss(loss: f64) -> Verdict {
        match loss {
            0.25.. => Verdict::Blunder,
            0.14.. => Verdict::Mistake,
            0.07.. => Verdict::Inaccuracy,
            _ => Verdict::Good,
        }
    }
}
