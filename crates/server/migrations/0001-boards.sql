-- One text for SQLite and PostgreSQL. Times are Unix milliseconds; `game time` is that less all
-- outages so far. A "clustered" comment becomes WITHOUT ROWID on SQLite.

CREATE TABLE players (
    id          TEXT PRIMARY KEY,
    name        TEXT NOT NULL,
    -- Both are null for a guest. `account` is the name in the form in which names are compared.
    account     TEXT UNIQUE,
    password    TEXT,
    rating      DOUBLE PRECISION NOT NULL,
    deviation   DOUBLE PRECISION NOT NULL,
    volatility  DOUBLE PRECISION NOT NULL,
    rated_games BIGINT NOT NULL DEFAULT 0,
    created_at  BIGINT NOT NULL
) /* clustered */;

CREATE INDEX players_by_rating ON players (rating) WHERE rated_games > 0;

CREATE TABLE tokens (
    -- SHA-256 of the token, which only its owner has.
    hash       TEXT PRIMARY KEY,
    player     TEXT NOT NULL REFERENCES players (id),
    created_at BIGINT NOT NULL
) /* clustered */;

CREATE TABLE boards (
    code     TEXT PRIMARY KEY,
    -- The seq of the board's latest event.
    seq      BIGINT NOT NULL,
    -- The game time at which the sweep must look at the board. Null once the game is over.
    deadline BIGINT,
    -- The board as JSON: seats, moves, clocks and outcome.
    state    TEXT NOT NULL
);

CREATE INDEX boards_by_deadline ON boards (deadline) WHERE deadline IS NOT NULL;

CREATE TABLE seats (
    player   TEXT NOT NULL REFERENCES players (id),
    board    TEXT NOT NULL REFERENCES boards (code),
    -- The Unix time at which the game ended, or null.
    ended_at BIGINT,
    PRIMARY KEY (player, board)
) /* clustered */;

CREATE INDEX seats_by_ending ON seats (player, ended_at, board);

-- Everything that has happened at each board.
CREATE TABLE events (
    board   TEXT NOT NULL,
    seq     BIGINT NOT NULL,
    -- The player whose command this was, a colon, and the command's id.
    command TEXT,
    event   TEXT NOT NULL,
    at      BIGINT NOT NULL,
    PRIMARY KEY (board, seq)
) /* clustered */;

CREATE TABLE rating_changes (
    board    TEXT NOT NULL REFERENCES boards (code),
    player   TEXT NOT NULL REFERENCES players (id),
    opponent TEXT NOT NULL REFERENCES players (id),
    -- The player's count of rated games, with this one.
    game     BIGINT NOT NULL,
    previous DOUBLE PRECISION NOT NULL,
    rating   DOUBLE PRECISION NOT NULL,
    at       BIGINT NOT NULL,
    PRIMARY KEY (board, player)
) /* clustered */;

CREATE INDEX rating_changes_by_player ON rating_changes (player, at);

-- One row: when any node was last alive, and for how long in all none has been.
CREATE TABLE pulse (
    id        BIGINT PRIMARY KEY CHECK (id = 1),
    beat_at   BIGINT NOT NULL,
    outage_ms BIGINT NOT NULL
);

CREATE TABLE nodes (
    id         TEXT PRIMARY KEY,
    -- Every command that reached this node before this game time has been judged.
    judged_to  BIGINT NOT NULL
);
