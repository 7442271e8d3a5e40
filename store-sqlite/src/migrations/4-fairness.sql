-- How each registered name looks. A new name is refused if it has one of these keys. Players who registered before
-- this table existed may share one.
CREATE TABLE name_keys (
    key TEXT PRIMARY KEY
) STRICT, WITHOUT ROWID;

-- 1 if a server ranked the play, and it went faster than a person can play.
ALTER TABLE plays ADD COLUMN inhuman INTEGER NOT NULL DEFAULT 0;
