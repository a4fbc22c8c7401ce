-- Every game, wherever it was played. Ids are never reused, so that a stale one finds nothing.
CREATE TABLE games (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    source       TEXT NOT NULL CHECK (source IN ('computer', 'online', 'imported')),
    -- The players' names. Games against the computer have none: the UI words those.
    black        TEXT,
    white        TEXT,
    -- The side that this device's player had, if any.
    player       TEXT CHECK (player IN ('black', 'white')),
    -- The computer's level, 1 to 20.
    level        INTEGER,
    -- SFEN before the first move and after the last.
    start        TEXT NOT NULL,
    position     TEXT NOT NULL,
    -- The main line in USI, parted by spaces, and its length.
    moves        TEXT NOT NULL DEFAULT '',
    plies        INTEGER NOT NULL DEFAULT 0,
    -- A JSON array of the milliseconds that each move took; empty where they are unknown.
    move_times   TEXT NOT NULL DEFAULT '[]',
    -- The outcome. An unfinished game has no reason; a draw has a reason and no winner.
    winner       TEXT CHECK (winner IN ('black', 'white')),
    reason       TEXT,
    -- The time control: all three, or none.
    main_ms      INTEGER,
    byoyomi_ms   INTEGER,
    increment_ms INTEGER,
    -- Whether the coach helped during play.
    assisted     INTEGER NOT NULL DEFAULT 0,
    -- Unix milliseconds. A deleted game waits, unseen, in case the player undoes that.
    started_at   INTEGER NOT NULL,
    updated_at   INTEGER NOT NULL,
    deleted_at   INTEGER
) STRICT;

-- What it takes to go on with a game against the computer.
CREATE TABLE computer_games (
    game          INTEGER PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    -- The game with the highest number is the one on the board.
    opened        INTEGER NOT NULL,
    -- Time used so far on the move that is still to be made.
    elapsed_ms    INTEGER NOT NULL DEFAULT 0,
    -- For how many moves in a row the computer has seen itself lost.
    hopeless      INTEGER NOT NULL DEFAULT 0,
    -- The player has turned down the computer's resignation.
    plays_to_mate INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE INDEX computer_games_by_opened ON computer_games (opened);

-- The player's preferences, each a JSON value.
CREATE TABLE settings (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;
