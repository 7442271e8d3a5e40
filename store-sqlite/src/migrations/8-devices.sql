-- Every token that stands for a player. `players.token_hash` is only the one that they registered with, and is not read.
CREATE TABLE devices (
    token_hash BLOB    PRIMARY KEY,
    player     INTEGER NOT NULL,
    label      TEXT    NOT NULL,
    -- The date at which it was linked. The device that registered has none.
    linked     INTEGER
) STRICT, WITHOUT ROWID;
CREATE INDEX devices_by_player ON devices (player);
INSERT INTO devices SELECT token_hash, id, '', NULL FROM players;

-- Each player's latest code for linking a device, until it is used.
CREATE TABLE link_codes (
    player    INTEGER PRIMARY KEY,
    code_hash BLOB    NOT NULL UNIQUE,
    expires   INTEGER NOT NULL
) STRICT;

-- A match that anyone may join has its game here, and the date at which it was made.
ALTER TABLE matches ADD COLUMN open_game TEXT;
ALTER TABLE matches ADD COLUMN open_since INTEGER;
CREATE INDEX matches_open ON matches (open_since) WHERE open_since IS NOT NULL;

-- What it waits for a quick match of. No two wait for the same, so those who ask at once still meet.
ALTER TABLE matches ADD COLUMN queue TEXT;
CREATE UNIQUE INDEX matches_waiting ON matches (queue) WHERE queue IS NOT NULL;
