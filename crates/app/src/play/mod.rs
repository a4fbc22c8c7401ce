//! Games against the computer.
//!
//! The database holds the only copy of a game. Every command loads it, changes it, commits it, and
//! only then answers with a view, so a kill at any moment loses nothing that was shown.

mod error;
mod game;
mod ladder;
mod new_game;
mod opponent;
mod rows;
mod turn;
mod view;

use std::sync::{Arc, Mutex};

use komadai_protocol::BoardView;
use komadai_rules::Move;
use rusqlite::Connection;

pub use error::PlayError;
pub use new_game::{NewGame, PlayerSide, StartingPoint};
pub use view::{PlayEvent, PlayView};

use crate::{Events, Store, lock};
use game::ComputerGame;
use opponent::Opponent;
use turn::Turn;

/// The board at which the player meets the computer. Clones share it.
#[derive(Clone)]
pub struct Play(Arc<Shared>);

struct Shared {
    store: Store,
    events: Events<PlayEvent>,
    /// Made for its first move, so that it does not delay the launch.
    opponent: Arc<Mutex<Option<Opponent>>>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// `None` while the game is suspended.
    turn: Option<Turn>,
    revision: u64,
}

impl Play {
    /// Nothing runs until the first command.
    pub fn new(store: Store, events: Events<PlayEvent>) -> Self {
        Self(Arc::new(Shared {
            store,
            events,
            opponent: Arc::default(),
            state: Mutex::default(),
        }))
    }

    /// Goes on with the game where it was left, or starts the very first one.
    pub fn open(&self) -> Result<PlayView, PlayError> {
        self.change(|_| Ok(()))
    }

    /// Stops the clock and the computer until the next command.
    pub fn suspend(&self) -> Result<(), PlayError> {
        let mut state = lock(&self.0.state);
        let Some(turn) = state.turn.take() else {
            return Ok(());
        };
        self.0
            .store
            .write(|db| Ok(rows::save(db, &load(db, Some(&turn))?)?))
    }

    /// Starts another game. The old one is kept, unless the player never moved in it.
    pub fn start(&self, choices: &NewGame) -> Result<PlayView, PlayError> {
        self.switch(|db| rows::create(db, choices))
    }

    /// Puts a stored game back on the board.
    pub fn reopen(&self, id: i64) -> Result<PlayView, PlayError> {
        self.switch(|db| rows::put_on_board(db, id))
    }

    pub fn play(&self, mv: Move) -> Result<PlayView, PlayError> {
        self.change(|game| game.play(mv))
    }

    /// Takes back the player's last move, and the reply if there was one.
    pub fn undo(&self) -> Result<PlayView, PlayError> {
        self.change(ComputerGame::undo)
    }

    pub fn resign(&self) -> Result<PlayView, PlayError> {
        self.change(ComputerGame::resign)
    }

    /// Turns down the computer's resignation. It then plays until it is mated.
    pub fn play_on(&self) -> Result<PlayView, PlayError> {
        self.change(ComputerGame::play_on)
    }

    /// Notes for good that the coach has helped in this game.
    pub fn mark_assisted(&self) -> Result<PlayView, PlayError> {
        self.change(|game| {
            game.assisted = true;
            Ok(())
        })
    }

    /// An earlier position of the game on the board, with the clocks as they stand now.
    pub fn look_back(&self, ply: usize) -> Result<BoardView, PlayError> {
        let state = lock(&self.0.state);
        let played = self.0.store.write(|db| load(db, state.turn.as_ref()))?;
        Ok(BoardView::at(&played.game, ply).with_clocks(played.clocks()))
    }

    /// The level to try next, if recent results call for a change.
    pub fn suggested_level(&self) -> Result<Option<u8>, PlayError> {
        Ok(self.0.store.read(ladder::suggestion)?)
    }

    fn change(
        &self,
        act: impl FnOnce(&mut ComputerGame) -> Result<(), PlayError>,
    ) -> Result<PlayView, PlayError> {
        let mut state = lock(&self.0.state);
        let game = self.store_change(&state, act)?;
        Ok(self.go_on(&mut state, &game))
    }

    fn store_change(
        &self,
        state: &State,
        act: impl FnOnce(&mut ComputerGame) -> Result<(), PlayError>,
    ) -> Result<ComputerGame, PlayError> {
        self.0.store.write(|db| {
            let mut game = load(db, state.turn.as_ref())?;
            act(&mut game)?;
            rows::save(db, &game)?;
            Ok(game)
        })
    }

    /// Leaves the game on the board for the one that `choose` puts there.
    fn switch(
        &self,
        choose: impl FnOnce(&Connection) -> Result<(), PlayError>,
    ) -> Result<PlayView, PlayError> {
        let mut state = lock(&self.0.state);
        let game = self.0.store.write(|db| {
            let old = load(db, state.turn.as_ref())?;
            rows::save(db, &old)?;
            choose(db)?;
            let new = load(db, None)?;
            if new.id != old.id && !old.player_has_moved() && old.outcome.is_none() {
                rows::discard(db, old.id)?;
            }
            Ok::<_, PlayError>(new)
        })?;
        Ok(self.go_on(&mut state, &game))
    }

    /// Goes on from a game that has just been stored. If it is still the same turn, the computer
    /// keeps the thinking that it has done.
    fn go_on(&self, state: &mut State, game: &ComputerGame) -> PlayView {
        match &mut state.turn {
            Some(turn) if turn.is_of(game) => turn.restart_count(),
            turn => *turn = Some(Turn::begin(self, game)),
        }
        state.revision += 1;
        PlayView::new(game, state.revision)
    }
}

/// The game on the board, with the time of the running turn charged to it.
fn load(db: &Connection, turn: Option<&Turn>) -> Result<ComputerGame, PlayError> {
    let Some(mut game) = rows::current(db)? else {
        rows::create(db, &NewGame::default())?;
        return rows::current(db)?.ok_or(PlayError::NoSuchGame);
    };
    game.spend(turn.map_or(0, |turn| turn.elapsed_ms(game.id)));
    Ok(game)
}
