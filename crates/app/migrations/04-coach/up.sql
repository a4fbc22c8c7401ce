-- The coach's review of a game, as JSON. It holds facts and no words, so it reads in any language.
-- It names its moves, and is passed over once the game's differ.
CREATE TABLE reviews (
    game   INTEGER PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    review TEXT NOT NULL
) STRICT;

-- The player's own mistakes, to be tried again.
CREATE TABLE drills (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    -- The game that it was last made in.
    game     INTEGER REFERENCES games (id) ON DELETE SET NULL,
    -- SFEN, and two moves in USI: the player's and the engine's.
    position TEXT NOT NULL UNIQUE,
    played   TEXT NOT NULL,
    best     TEXT NOT NULL,
    -- How many times in a row it has been solved when it was due.
    streak   INTEGER NOT NULL DEFAULT 0,
    -- Unix milliseconds. Null once it has been learned.
    due_at   INTEGER
) STRICT;

CREATE INDEX drills_by_game ON drills (game);

-- The first try at each puzzle, in the order of trying. Puzzles are named by SFEN, so that a new
-- set of them loses nobody's history.
CREATE TABLE puzzle_tries (
    id       INTEGER PRIMARY KEY,
    position TEXT NOT NULL UNIQUE,
    solved   INTEGER NOT NULL,
    -- The player's rating afterwards.
    rating   INTEGER NOT NULL,
    tried_at INTEGER NOT NULL
) STRICT;

CREATE TABLE finished_lessons (
    lesson      TEXT PRIMARY KEY,
    finished_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
