//! Finding one's way back in a tree that is being read, in time that does not grow with its length.

use std::collections::HashMap;

use komadai_rules::Position;

use crate::{NodeId, Record};

/// A position is kept every so many plies, and those between are replayed.
const PLIES_PER_LANDMARK: usize = 64;

pub(super) struct Trail {
    /// For each node, by its index.
    marks: Vec<Mark>,
    landmarks: HashMap<NodeId, Position>,
}

#[derive(Clone, Copy)]
struct Mark {
    /// An ancestor, at distances that let any other be reached in logarithmically many hops.
    hop: NodeId,
    /// How many variations deep the node lies.
    depth: u32,
}

impl Trail {
    pub fn new(start: Position) -> Self {
        let root = Mark {
            hop: NodeId::ROOT,
            depth: 0,
        };
        Self {
            marks: vec![root],
            landmarks: HashMap::from([(NodeId::ROOT, start)]),
        }
    }

    pub fn len(&self) -> usize {
        self.marks.len()
    }

    /// Notes the record's newest node, whose parent stands at `position`, and returns its depth.
    pub fn add(
        &mut self,
        record: &Record,
        id: NodeId,
        parent: NodeId,
        position: &Position,
    ) -> usize {
        let ply = |id: NodeId| record[id].ply();
        let Mark { hop: first, depth } = self.marks[parent.index()];
        let second = self.marks[first.index()].hop;
        let hops_are_equal = ply(parent) - ply(first) == ply(first) - ply(second);
        let depth = depth + u32::from(record.begins_variation(id));
        self.marks.push(Mark {
            hop: if hops_are_equal { second } else { parent },
            depth,
        });
        if ply(parent).is_multiple_of(PLIES_PER_LANDMARK) {
            self.landmarks.entry(parent).or_insert(*position);
        }
        depth as usize
    }

    /// The node at `ply` on the way to `id`.
    pub fn ancestor(&self, record: &Record, mut id: NodeId, ply: usize) -> NodeId {
        while let Some(parent) = record[id].parent().filter(|_| record[id].ply() > ply) {
            let hop = self.marks[id.index()].hop;
            id = if record[hop].ply() >= ply {
                hop
            } else {
                parent
            };
        }
        id
    }

    pub fn position_at(&self, record: &Record, mut id: NodeId) -> Position {
        let mut moves = Vec::new();
        let mut position = loop {
            let may_be_landmark = record[id].ply().is_multiple_of(PLIES_PER_LANDMARK);
            if let Some(&position) = may_be_landmark.then(|| self.landmarks.get(&id)).flatten() {
                break position;
            }
            moves.extend(record[id].played());
            id = record[id].parent().unwrap_or(NodeId::ROOT);
        };
        for mv in moves.into_iter().rev() {
            position.advance(mv);
        }
        position
    }
}
