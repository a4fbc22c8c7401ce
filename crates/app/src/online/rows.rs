//! What the device remembers of servers and boards.

use komadai_protocol::online::{Command, OnlineBoard, Session};
use rusqlite::{Connection, OptionalExtension, Result, Row, params};

use super::Place;
use crate::store::{Json, Parsed};

/// The player at one server.
pub(super) struct Identity {
    pub address: String,
    pub name: String,
    pub token: Option<String>,
    pub synced_to: i64,
}

/// The server's latest word on a board.
#[derive(Clone)]
pub(super) struct Known {
    pub board: OnlineBoard,
    /// By the wall clock, which keeps counting while a phone sleeps.
    pub seen_at: i64,
    pub pending: Option<Command>,
}

fn find_identity(
    db: &Connection,
    clause: &str,
    values: impl rusqlite::Params,
) -> Result<Option<Identity>> {
    let read = |row: &Row| {
        Ok(Identity {
            address: row.get(0)?,
            name: row.get(1)?,
            token: row.get(2)?,
            synced_to: row.get(3)?,
        })
    };
    let sql = format!("SELECT address, name, token, synced_to FROM online_servers {clause}");
    db.query_row(&sql, values, read).optional()
}

pub(super) fn identity(db: &Connection, server: &str) -> Result<Option<Identity>> {
    find_identity(db, "WHERE address = ?", [server])
}

pub(super) fn chosen(db: &Connection) -> Result<Option<Identity>> {
    find_identity(db, "ORDER BY chosen DESC LIMIT 1", [])
}

pub(super) fn choose(db: &Connection, server: &str) -> Result<()> {
    let sql = "UPDATE online_servers SET chosen = (SELECT max(chosen) + 1 FROM online_servers) WHERE address = ?";
    db.execute(sql, [server]).map(drop)
}

/// A new token may be another player's, so that player's games are fetched from the beginning.
pub(super) fn save_session(db: &Connection, server: &str, session: &Session) -> Result<()> {
    db.execute(
        "INSERT INTO online_servers (address, name, token) VALUES (?1, ?2, ?3)
         ON CONFLICT DO UPDATE SET name = ?2, token = ?3, synced_to = 0",
        [server, &session.name, &session.token],
    )
    .map(drop)
}

pub(super) fn rename(db: &Connection, server: &str, name: &str) -> Result<()> {
    db.execute(
        "UPDATE online_servers SET name = ? WHERE address = ?",
        [name, server],
    )
    .map(drop)
}

pub(super) fn end_session(db: &Connection, server: &str) -> Result<()> {
    db.execute("DELETE FROM online_boards WHERE server = ?", [server])?;
    db.execute(
        "UPDATE online_servers SET token = NULL WHERE address = ?",
        [server],
    )
    .map(drop)
}

pub(super) fn mark_synced(db: &Connection, server: &str, to: i64) -> Result<()> {
    db.execute(
        "UPDATE online_servers SET synced_to = ? WHERE address = ?",
        params![to, server],
    )
    .map(drop)
}

/// Newest first.
pub(super) fn open_boards(db: &Connection) -> Result<Vec<(Place, Known)>> {
    let mut query = db.prepare(
        "SELECT server, code, board, seen_at, pending FROM online_boards ORDER BY rowid DESC",
    )?;
    let boards = query.query_map([], |row| {
        let place = Place {
            server: row.get(0)?,
            code: row.get::<_, Parsed<_>>(1)?.0,
        };
        let pending = row.get::<_, Option<Json<_>>>(4)?.map(|pending| pending.0);
        Ok((
            place,
            Known {
                board: row.get::<_, Json<_>>(2)?.0,
                seen_at: row.get(3)?,
                pending,
            },
        ))
    })?;
    boards.collect()
}

pub(super) fn save_board(db: &Connection, place: &Place, known: &Known) -> Result<()> {
    db.execute(
        "INSERT INTO online_boards (server, code, board, seen_at, pending) VALUES (?1, ?2, ?3, ?4, ?5)
         ON CONFLICT DO UPDATE SET board = ?3, seen_at = ?4, pending = ?5",
        params![place.server, place.code.as_str(), Json(&known.board), known.seen_at, known.pending.map(Json)],
    )
    .map(drop)
}

pub(super) fn remove_board(db: &Connection, place: &Place) -> Result<()> {
    db.execute(
        "DELETE FROM online_boards WHERE server = ? AND code = ?",
        [&place.server, place.code.as_str()],
    )
    .map(drop)
}

pub(super) fn save_invite(db: &Connection, place: &Place, invite: &str) -> Result<()> {
    let sql = "UPDATE online_boards SET invite = ? WHERE server = ? AND code = ?";
    db.execute(sql, [invite, &place.server, place.code.as_str()])
        .map(drop)
}

pub(super) fn invite(db: &Connection, place: &Place) -> Result<Option<String>> {
    let sql = "SELECT invite FROM online_boards WHERE server = ? AND code = ?";
    Ok(db
        .query_row(sql, [&place.server, place.code.as_str()], |row| row.get(0))
        .optional()?
        .flatten())
}
