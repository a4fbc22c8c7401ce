-- The servers at which the player is known.
CREATE TABLE online_servers (
    -- Such as https://shogi.example.org, or 'device' for the one that this device hosts.
    address   TEXT PRIMARY KEY,
    name      TEXT NOT NULL,
    -- Null once signed out.
    token     TEXT,
    -- The server with the highest number is where new boards are made.
    chosen    INTEGER NOT NULL DEFAULT 0,
    -- Every game that ended there before this time, by the server's clock, has been fetched.
    synced_to INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;

-- The boards at which the player has a seat, until their games end.
CREATE TABLE online_boards (
    server  TEXT NOT NULL REFERENCES online_servers (address),
    code    TEXT NOT NULL,
    -- The server's latest word on the board, as JSON, and when it came.
    board   TEXT NOT NULL,
    seen_at INTEGER NOT NULL,
    -- The command that the server has yet to answer, as JSON.
    pending TEXT,
    -- The link that the server gave for inviting.
    invite  TEXT,
    PRIMARY KEY (server, code)
) STRICT;

-- The ended games that have been put in the library, so that none arrives twice.
CREATE TABLE online_games (
    server TEXT NOT NULL,
    code   TEXT NOT NULL,
    game   INTEGER REFERENCES games (id) ON DELETE SET NULL,
    PRIMARY KEY (server, code)
) STRICT, WITHOUT ROWID;

CREATE INDEX online_games_by_game ON online_games (game);
