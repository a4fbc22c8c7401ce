//! Twenty opponents. Each has a budget of nodes, not seconds, so it is the same on every device. The
//! weaker ones also fail as people do: they overlook moves and misjudge others, yet follow a plan.

mod plans;
mod sight;
mod taste;

use std::fmt;

pub(crate) use sight::Sight;
pub(crate) use taste::Taste;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

#[derive(Clone, Copy)]
struct Skill {
    nodes: u64,
    /// How often, in percent, the hardest kind of move goes unseen.
    oversight: u32,
    /// By how many centipawns a move may be misjudged either way.
    misjudgement: i32,
}

const fn skill(nodes: u64, oversight: u32, misjudgement: i32) -> Skill {
    Skill {
        nodes,
        oversight,
        misjudgement,
    }
}

const LADDER: [Skill; 20] = [
    skill(1, 100, 1_500),
    skill(1, 95, 1_000),
    skill(1, 88, 700),
    skill(1, 80, 480),
    skill(1, 70, 330),
    skill(150, 62, 250),
    skill(300, 54, 200),
    skill(500, 46, 160),
    skill(800, 38, 130),
    skill(1_200, 30, 105),
    skill(1_800, 24, 85),
    skill(2_700, 18, 70),
    skill(4_000, 13, 55),
    skill(6_500, 9, 45),
    skill(11_000, 5, 35),
    skill(20_000, 2, 25),
    skill(40_000, 0, 20),
    skill(90_000, 0, 12),
    skill(200_000, 0, 8),
    skill(500_000, 0, 4),
];

impl Level {
    pub const WEAKEST: Level = Level(1);
    pub const EASY: Level = Level(3);
    pub const MEDIUM: Level = Level(10);
    pub const HARD: Level = Level(17);
    pub const STRONGEST: Level = Level(LADDER.len() as u8);

    /// From 1 to 20.
    pub const fn new(number: u8) -> Option<Level> {
        if number >= Level::WEAKEST.0 && number <= Level::STRONGEST.0 {
            Some(Level(number))
        } else {
            None
        }
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    pub(crate) fn nodes(self) -> u64 {
        self.skill().nodes
    }

    fn skill(self) -> Skill {
        LADDER[usize::from(self.0 - 1)]
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
