//! Games against the computer, to and from the database.

use rusqlite::{Connection, OptionalExtension, Row, named_params};

use super::game::ComputerGame;
use super::{NewGame, PlayError};
use crate::now_ms;
use crate::store::{Code, Json, Parsed, outcome_of, time_control_of};

/// The game on the board: the one that was opened last.
pub(super) fn current(db: &Connection) -> rusqlite::Result<Option<ComputerGame>> {
    db.query_row(
        "SELECT id, player, level, main_ms, byoyomi_ms, increment_ms, move_times, winner, reason,
                assisted, started_at, elapsed_ms, hopeless, plays_to_mate,
                start || ' moves ' || moves AS line
         FROM computer_games CROSS JOIN games ON id = game
         WHERE deleted_at IS NULL ORDER BY opened DESC LIMIT 1",
        [],
        read,
    )
    .optional()
}

fn read(row: &Row) -> rusqlite::Result<ComputerGame> {
    let ms = |column| row.get(column).map(i64::unsigned_abs);
    Ok(ComputerGame {
        id: row.get("id")?,
        player: row.get::<_, Code<_>>("player")?.0,
        level: row.get("level")?,
        seed: ms("started_at")?,
        control: time_control_of(row)?,
        game: row.get::<_, Parsed<_>>("line")?.0,
        move_times: row.get::<_, Json<_>>("move_times")?.0,
        outcome: outcome_of(row)?,
        assisted: row.get("assisted")?,
        elapsed_ms: ms("elapsed_ms")?,
        hopeless_moves: row.get("hopeless")?,
        plays_to_mate: row.get("plays_to_mate")?,
    })
}

/// Stores a new game and puts it on the board.
pub(super) fn create(db: &Connection, choices: &NewGame) -> Result<(), PlayError> {
    let start = choices.check()?;
    let control = choices.time_control;
    let id = db.query_row(
        "INSERT INTO games (source, player, level, start, position, main_ms, byoyomi_ms,
                            increment_ms, started_at, updated_at)
         VALUES ('computer', :player, :level, :start, :start, :main, :byoyomi, :increment, :now, :now)
         RETURNING id",
        named_params! {
            ":player": Code(choices.side.draw()),
            ":level": choices.level,
            ":start": start.sfen(),
            ":main": control.map(|control| control.main_ms.cast_signed()),
            ":byoyomi": control.map(|control| control.byoyomi_ms.cast_signed()),
            ":increment": control.map(|control| control.increment_ms.cast_signed()),
            ":now": now_ms(),
        },
        |row| row.get(0),
    )?;
    put_on_board(db, id)
}

pub(super) fn put_on_board(db: &Connection, id: i64) -> Result<(), PlayError> {
    let found = db.execute(
        "INSERT INTO computer_games (game, opened)
         SELECT id, (SELECT coalesce(max(opened), 0) + 1 FROM computer_games) FROM games
         WHERE id = ? AND source = 'computer' AND deleted_at IS NULL
         ON CONFLICT (game) DO UPDATE SET opened = excluded.opened",
        [id],
    )?;
    if found == 0 {
        Err(PlayError::NoSuchGame)
    } else {
        Ok(())
    }
}

/// Writes only what has changed, so that looking at a game neither redates it nor needs disk space.
pub(super) fn save(db: &Connection, played: &ComputerGame) -> rusqlite::Result<()> {
    let moves: Vec<_> = played
        .game
        .moves()
        .iter()
        .map(ToString::to_string)
        .collect();
    db.execute(
        "UPDATE games SET moves = :moves, plies = :plies, position = :position, move_times = :times,
                          winner = :winner, reason = :reason, assisted = :assisted, updated_at = :now
         WHERE id = :id AND (moves, reason, assisted) IS NOT (:moves, :reason, :assisted)",
        named_params! {
            ":id": played.id,
            ":moves": moves.join(" "),
            ":plies": moves.len() as i64,
            ":position": played.game.position().sfen(),
            ":times": Json(&played.move_times),
            ":winner": played.outcome.and_then(|outcome| outcome.winner).map(Code),
            ":reason": played.outcome.map(|outcome| Code(outcome.reason)),
            ":assisted": played.assisted,
            ":now": now_ms(),
        },
    )?;
    db.execute(
        "UPDATE computer_games SET elapsed_ms = :elapsed, hopeless = :hopeless, plays_to_mate = :to_mate
         WHERE game = :id
           AND (elapsed_ms, hopeless, plays_to_mate) IS NOT (:elapsed, :hopeless, :to_mate)",
        named_params! {
            ":id": played.id,
            ":elapsed": played.elapsed_ms.cast_signed(),
            ":hopeless": played.hopeless_moves,
            ":to_mate": played.plays_to_mate,
        },
    )?;
    Ok(())
}

pub(super) fn discard(db: &Connection, id: i64) -> rusqlite::Result<()> {
    db.execute("DELETE FROM games WHERE id = ?", [id]).map(drop)
}
