-- A play is its log: `header`, and then its rows of `lines`. The other columns only help to find it.
CREATE TABLE plays (
    id         INTEGER PRIMARY KEY,
    game       TEXT    NOT NULL,
    -- Plays with the same `board` are ranked together.
    board      TEXT    NOT NULL,
    -- The seed's 64 bits, read as a signed number.
    seed       INTEGER NOT NULL,
    header     TEXT    NOT NULL,
    rival      TEXT,
    line_count INTEGER NOT NULL DEFAULT 0,
    status     TEXT    NOT NULL DEFAULT 'playing',
    score      INTEGER NOT NULL DEFAULT 0,
    moves      INTEGER NOT NULL DEFAULT 0,
    time       INTEGER NOT NULL DEFAULT 0,
    -- Lowest is best, and NULL is unranked.
    rank_major INTEGER,
    rank_minor INTEGER,
    -- Milliseconds since 1970.
    date       INTEGER NOT NULL DEFAULT 0,
    -- Counts up with each write to any play of the game, so that the order holds when the clock jumps.
    touched    INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE lines (
    play     INTEGER NOT NULL REFERENCES plays (id),
    position INTEGER NOT NULL,
    line     TEXT    NOT NULL,
    PRIMARY KEY (play, position)
) STRICT, WITHOUT ROWID;

CREATE INDEX plays_by_touch ON plays (game, touched);
CREATE INDEX plays_waiting ON plays (game, touched) WHERE status = 'playing' AND line_count > 0;
CREATE INDEX plays_by_rank ON plays (board, rank_major, rank_minor) WHERE rank_major IS NOT NULL;
