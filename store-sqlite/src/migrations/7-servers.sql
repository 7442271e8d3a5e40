-- How many times a server has changed the play, with or without adding a line.
ALTER TABLE plays ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
-- The date from which a server should take the play up, if something in it happens by itself.
ALTER TABLE plays ADD COLUMN due INTEGER;
-- What the play was started under, so that a start which is asked for twice makes one play.
ALTER TABLE plays ADD COLUMN start_key TEXT;
ALTER TABLE plays ADD COLUMN guest_outcome TEXT;
ALTER TABLE plays ADD COLUMN match_code TEXT;
UPDATE plays SET due = 0 WHERE pace = 2 AND status = 'playing';

DROP INDEX plays_ticking;
CREATE INDEX plays_due ON plays (due) WHERE due IS NOT NULL;
CREATE UNIQUE INDEX plays_by_start ON plays (player, start_key) WHERE start_key IS NOT NULL;

-- Each player's best play on each leaderboard. `day` is -1 on the one for all time.
CREATE TABLE leaders (
    player      INTEGER NOT NULL,
    board       TEXT    NOT NULL,
    day         INTEGER NOT NULL,
    people_only INTEGER NOT NULL,
    rank_major  INTEGER NOT NULL,
    rank_minor  INTEGER NOT NULL,
    play        INTEGER NOT NULL,
    PRIMARY KEY (player, board, day, people_only)
) STRICT, WITHOUT ROWID;

DROP INDEX plays_by_rank;
DROP INDEX results_by_day;
CREATE INDEX leaders_by_rank ON leaders (board, day, people_only, rank_major, rank_minor, play);

ALTER TABLE players ADD COLUMN banned INTEGER NOT NULL DEFAULT 0;

-- Each key now names its player, so that it can be freed. The keys are worked out again from the names.
DROP TABLE name_keys;
CREATE TABLE name_keys (
    key    TEXT    NOT NULL,
    player INTEGER NOT NULL,
    PRIMARY KEY (key, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX name_keys_by_player ON name_keys (player);

-- A row for each renaming, ban and deletion. Servers follow it, and no number in it is given to another player.
CREATE TABLE player_changes (
    number INTEGER PRIMARY KEY,
    player INTEGER NOT NULL
) STRICT;
CREATE INDEX player_changes_by_player ON player_changes (player);

-- The deleted players whose plays have yet to be discarded. A discarded play's `player` is -1 until it is erased.
CREATE TABLE erasures (
    player INTEGER PRIMARY KEY
) STRICT;

CREATE TABLE matches (
    code     TEXT    PRIMARY KEY,
    revision INTEGER NOT NULL,
    state    TEXT    NOT NULL,
    -- The numbers of the latest round's plays, as a JSON array.
    plays    TEXT    NOT NULL,
    due      INTEGER NOT NULL
) STRICT;
CREATE INDEX matches_due ON matches (due);

CREATE TABLE match_members (
    player INTEGER PRIMARY KEY,
    code   TEXT    NOT NULL,
    seen   INTEGER NOT NULL
) STRICT;
CREATE INDEX match_members_by_code ON match_members (code);
