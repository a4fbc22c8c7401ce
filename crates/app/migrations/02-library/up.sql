ALTER TABLE games ADD COLUMN starred INTEGER NOT NULL DEFAULT 0;
-- The tournament, or the title of a problem.
ALTER TABLE games ADD COLUMN event TEXT;
-- An imported game that names no date is filed under the time of its import.
ALTER TABLE games ADD COLUMN is_dated INTEGER NOT NULL DEFAULT 1;
-- The names and the event, folded so that case, width and spaces do not count.
ALTER TABLE games ADD COLUMN search_text TEXT NOT NULL DEFAULT '';
-- A hash of an imported game as it first came, by which it is known when it comes again.
ALTER TABLE games ADD COLUMN fingerprint INTEGER;

-- Holds all that the list is filtered by, so that no search reads the games themselves.
CREATE INDEX games_listed ON games (
    started_at, source, player, level, winner, reason, plies, starred, is_dated, search_text,
    deleted_at
);
CREATE INDEX games_by_fingerprint ON games (fingerprint) WHERE fingerprint IS NOT NULL;
CREATE INDEX games_deleted ON games (deleted_at) WHERE deleted_at IS NOT NULL;

-- The whole move tree with its comments and headers, as JSON. A game that was played here has
-- one only once it has been annotated.
CREATE TABLE records (
    game   INTEGER PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    record TEXT NOT NULL
) STRICT;

-- Which games' main lines reached which positions. A shelf is 1,024 games (id >> 10): an import
-- writes to the last shelf only, so it is as quick in a large library as in an empty one.
CREATE TABLE positions (
    shelf INTEGER NOT NULL,
    key   INTEGER NOT NULL,
    game  INTEGER NOT NULL,
    PRIMARY KEY (shelf, key, game)
) STRICT, WITHOUT ROWID;

-- Games whose positions are missing or out of date. They are caught up before a search, so that
-- making a move costs no more than one row.
CREATE TABLE unindexed_games (
    game INTEGER PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE
) STRICT;

INSERT INTO unindexed_games SELECT id FROM games;

CREATE TRIGGER game_added AFTER INSERT ON games BEGIN
    INSERT INTO unindexed_games VALUES (new.id);
END;

CREATE TRIGGER moves_changed AFTER UPDATE OF moves ON games WHEN new.moves != old.moves BEGIN
    INSERT INTO unindexed_games VALUES (new.id) ON CONFLICT DO NOTHING;
END;
