//! Puts ended games in the library, once each.

use komadai_protocol::online::OnlineBoard;
use komadai_rules::{ByColor, Reason};
use rusqlite::{Connection, OptionalExtension, params};

use super::{OnlineError, Place};
use crate::library::{OnlineGame, keep_online_game};

/// Returns the game's id in the library. A game that was never played has none.
pub(super) fn keep(
    db: &Connection,
    place: &Place,
    board: &OnlineBoard,
) -> Result<Option<i64>, OnlineError> {
    let Some((outcome, player)) = board.outcome.zip(board.you) else {
        return Ok(None);
    };
    if outcome.reason == Reason::Aborted && board.moves.len() < 2 {
        return Ok(None);
    }
    let key = [&place.server, place.code.as_str()];
    let kept = db.query_row(
        "SELECT game FROM online_games WHERE server = ? AND code = ?",
        key,
        |row| row.get(0),
    );
    if let Some(id) = kept.optional()? {
        return Ok(id);
    }

    let game = OnlineGame {
        game: &board.terms.replay(&board.moves)?,
        names: ByColor::from_fn(|side| board.players[side].as_ref().map_or("", |seat| &seat.name)),
        player,
        move_times_ms: &board.move_times_ms,
        outcome,
        control: board.terms.time_control,
        started_at: board.started_at,
    };
    let id = keep_online_game(db, game)?;
    db.execute(
        "INSERT INTO online_games (server, code, game) VALUES (?, ?, ?)",
        params![key[0], key[1], id],
    )?;
    Ok(Some(id))
}
