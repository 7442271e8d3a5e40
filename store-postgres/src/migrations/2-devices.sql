-- Every token that stands for a player. `players.token_hash` is only the one that they registered with, and is not read.
CREATE TABLE devices (
    token_hash bytea  PRIMARY KEY,
    player     bigint NOT NULL,
    label      text   NOT NULL,
    -- The date at which it was linked. The device that registered has none.
    linked     bigint
);
CREATE INDEX devices_by_player ON devices (player);
INSERT INTO devices SELECT token_hash, id, '', NULL FROM players;

-- Each player's latest code for linking a device, until it is used.
CREATE TABLE link_codes (
    player    bigint PRIMARY KEY,
    code_hash bytea  NOT NULL UNIQUE,
    expires   bigint NOT NULL
);

-- A match that anyone may join has its game here, and the date at which it was made.
ALTER TABLE matches ADD COLUMN open_game text;
ALTER TABLE matches ADD COLUMN open_since bigint;
CREATE INDEX matches_open ON matches (open_since) WHERE open_since IS NOT NULL;

-- What it waits for a quick match of. No two wait for the same, so those who ask at once still meet.
ALTER TABLE matches ADD COLUMN queue text COLLATE "C";
CREATE UNIQUE INDEX matches_waiting ON matches (queue) WHERE queue IS NOT NULL;
