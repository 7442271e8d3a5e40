-- Names, daily puzzles, and what a server keeps.
CREATE TABLE players (
    id         INTEGER PRIMARY KEY,
    name       TEXT NOT NULL UNIQUE COLLATE NOCASE,
    token_hash BLOB NOT NULL UNIQUE
) STRICT;

CREATE TABLE daily_seeds (
    game TEXT    NOT NULL,
    day  INTEGER NOT NULL,
    seed INTEGER NOT NULL,
    PRIMARY KEY (game, day)
) STRICT, WITHOUT ROWID;

-- 0 is whoever is at this machine.
ALTER TABLE plays ADD COLUMN player INTEGER NOT NULL DEFAULT 0;
ALTER TABLE plays ADD COLUMN name TEXT NOT NULL DEFAULT '';
-- Days since 1970, for a daily puzzle.
ALTER TABLE plays ADD COLUMN day INTEGER;
ALTER TABLE plays ADD COLUMN terms TEXT NOT NULL DEFAULT 'local';
ALTER TABLE plays ADD COLUMN guest INTEGER;
ALTER TABLE plays ADD COLUMN code TEXT;
ALTER TABLE plays ADD COLUMN deadline INTEGER;
-- 0 is stopped, 1 is running, and 2 is running towards something that falls due.
ALTER TABLE plays ADD COLUMN pace INTEGER NOT NULL DEFAULT 0;
ALTER TABLE lines ADD COLUMN action_id INTEGER;

DROP INDEX plays_by_touch;
DROP INDEX plays_waiting;
CREATE INDEX plays_by_touch ON plays (player, game, touched);
CREATE INDEX plays_by_player ON plays (player);
CREATE INDEX plays_by_guest ON plays (guest) WHERE guest IS NOT NULL;
CREATE INDEX plays_by_day ON plays (player, game, day DESC) WHERE day IS NOT NULL;
CREATE INDEX plays_by_code ON plays (code) WHERE code IS NOT NULL;
CREATE INDEX plays_open ON plays (player) WHERE status = 'playing';
CREATE INDEX plays_open_by_seed ON plays (seed) WHERE status = 'playing';
CREATE INDEX plays_ticking ON plays (pace) WHERE pace = 2;
CREATE INDEX results ON plays (player, board) WHERE rank_major IS NOT NULL;
CREATE INDEX results_by_rank ON plays (player, board, rank_major, rank_minor) WHERE rank_major IS NOT NULL;
CREATE INDEX results_by_day ON plays (board, day, rank_major, rank_minor) WHERE rank_major IS NOT NULL AND day IS NOT NULL;
