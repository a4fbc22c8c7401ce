use komadai_rules::Hand;

/// More plies than any search reaches.
pub(super) const FOREVER: u16 = u16::MAX;

/// What is known of the attacker's mate from one position.
#[derive(Clone, Copy, Debug)]
pub(super) enum Status {
    Open(Numbers),
    /// Mate within `plies`, with any hand that covers `hand`.
    Proved {
        hand: Hand,
        plies: u16,
    },
    /// No mate within `plies`, with any hand that `hand` covers.
    Refuted {
        hand: Hand,
        plies: u16,
    },
    /// No mate except by coming back to the position at `ply` of the current line. That would be
    /// perpetual check, but by another way here the position may well be mate.
    Circular {
        ply: u16,
    },
}

/// Estimates of the work left to prove the mate, and to refute it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Numbers {
    pub proof: u32,
    pub disproof: u32,
}

impl Numbers {
    pub const ENDLESS: Numbers = Numbers {
        proof: u32::MAX,
        disproof: u32::MAX,
    };

    /// The work for the side to move to win, and for it to lose.
    pub fn for_mover(self, is_attacker: bool) -> (u32, u32) {
        if is_attacker {
            (self.proof, self.disproof)
        } else {
            (self.disproof, self.proof)
        }
    }

    pub fn from_mover(is_attacker: bool, win: u32, loss: u32) -> Numbers {
        let (proof, disproof) = Numbers {
            proof: win,
            disproof: loss,
        }
        .for_mover(is_attacker);
        Numbers { proof, disproof }
    }

    pub fn are_below(self, limits: Numbers) -> bool {
        self.proof < limits.proof && self.disproof < limits.disproof
    }

    pub fn max(self, other: Numbers) -> Numbers {
        Numbers {
            proof: self.proof.max(other.proof),
            disproof: self.disproof.max(other.disproof),
        }
    }
}
