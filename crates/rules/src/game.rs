use std::collections::BTreeMap;

use crate::{Color, Handicap, Impasse, Move, Outcome, Piece, Position, Reason, Refusal};

/// A start position and the legal moves played from it. Its text is a USI line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    position: Position,
    handicap: Option<Handicap>,
    moves: Vec<Move>,
    effects: Vec<Effect>,
    sightings: BTreeMap<u64, Sightings>,
}

/// What a move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Effect {
    captured: Option<Piece>,
    /// How many checks in a row its side has given, this move included.
    checks_in_a_row: usize,
}

/// When a position first stood, and how often it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Sightings {
    first_ply: usize,
    count: u32,
}

impl Game {
    pub fn new(start: Position) -> Game {
        let mut game = Game {
            start,
            position: start,
            handicap: Handicap::of(&start),
            moves: Vec::new(),
            effects: Vec::new(),
            sightings: BTreeMap::new(),
        };
        game.note_sighting();
        game
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn handicap(&self) -> Option<Handicap> {
        self.handicap
    }

    /// The start, then the position after each move.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let later = self.moves.iter().scan(self.start, |position, &mv| {
            position.advance(mv);
            Some(*position)
        });
        std::iter::once(self.start).chain(later)
    }

    /// Plays a legal move, unless the game is over.
    pub fn play(&mut self, mv: Move) -> Result<(), Refusal> {
        match self.outcome() {
            Some(_) => Err(Refusal::GameOver),
            None => self.play_on(mv),
        }
    }

    /// Plays a legal move even after a repetition or an impasse, as a record may.
    pub fn play_on(&mut self, mv: Move) -> Result<(), Refusal> {
        self.position.check(mv)?;
        let captured = self.position.piece_at(mv.to());
        self.position.advance(mv);
        let checks_in_a_row = if self.position.in_check() {
            self.checks_in_a_row(1) + 1
        } else {
            0
        };
        self.moves.push(mv);
        self.effects.push(Effect {
            captured,
            checks_in_a_row,
        });
        self.note_sighting();
        Ok(())
    }

    /// Takes back the last move, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let (mv, effect) = self.moves.pop().zip(self.effects.pop())?;
        let key = self.position.key();
        match self.sightings.get_mut(&key) {
            Some(sightings) if sightings.count > 1 => sightings.count -= 1,
            _ => drop(self.sightings.remove(&key)),
        }
        self.position.retract(mv, effect.captured);
        Some(mv)
    }

    /// What the rules say of the current position.
    pub fn outcome(&self) -> Option<Outcome> {
        let turn = self.position.turn();
        if !self.position.has_legal_move() {
            let reason = if self.position.in_check() {
                Reason::Checkmate
            } else {
                Reason::NoLegalMove
            };
            return Some(Outcome::win(!turn, reason));
        }
        self.repetition().or_else(|| {
            let wins = self.position.wins_by_impasse(self.impasse_credit(turn));
            wins.then_some(Outcome::win(turn, Reason::Impasse))
        })
    }

    /// How near `color` is to an impasse win, once its king is in the far ranks.
    pub fn impasse(&self, color: Color) -> Option<Impasse> {
        self.position.impasse(color, self.impasse_credit(color))
    }

    /// The points that `color` is credited with for the pieces that it gave as a handicap.
    pub fn impasse_credit(&self, color: Color) -> u32 {
        match (color, self.handicap) {
            (Color::White, Some(handicap)) => handicap.credit(),
            _ => 0,
        }
    }

    fn repetition(&self) -> Option<Outcome> {
        let sightings = self.sightings.get(&self.position.key())?;
        if sightings.count < 4 {
            return None;
        }
        let moves_each = (self.moves.len() - sightings.first_ply) / 2;
        let always_checked = |plies_ago| self.checks_in_a_row(plies_ago) >= moves_each;
        let turn = self.position.turn();
        Some(match (always_checked(0), always_checked(1)) {
            (true, false) => Outcome::win(turn, Reason::PerpetualCheck),
            (false, true) => Outcome::win(!turn, Reason::PerpetualCheck),
            _ => Outcome::draw(Reason::Repetition),
        })
    }

    /// The run of checks that ended with the last move, or with one so many plies before it.
    fn checks_in_a_row(&self, plies_ago: usize) -> usize {
        let effect = self.effects.iter().nth_back(plies_ago);
        effect.map_or(0, |effect| effect.checks_in_a_row)
    }

    fn note_sighting(&mut self) {
        let first = Sightings {
            first_ply: self.moves.len(),
            count: 0,
        };
        self.sightings
            .entry(self.position.key())
            .or_insert(first)
            .count += 1;
    }
}
