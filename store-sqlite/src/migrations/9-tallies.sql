-- The sums of the local player's plays, which every write to such a play keeps up to date.
CREATE TABLE tallies (
    board         TEXT    NOT NULL,
    status        TEXT    NOT NULL,
    is_ranked     INTEGER NOT NULL,
    has_bot       INTEGER NOT NULL,
    plays         INTEGER NOT NULL,
    begun         INTEGER NOT NULL,
    scoring       INTEGER NOT NULL,
    time          INTEGER NOT NULL,
    moves         INTEGER NOT NULL,
    highest_score INTEGER NOT NULL,
    fewest_moves  INTEGER NOT NULL,
    PRIMARY KEY (board, status, is_ranked, has_bot)
) STRICT, WITHOUT ROWID;

DROP INDEX plays_unranked;
