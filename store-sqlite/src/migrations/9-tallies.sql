-- The sums of the local player's plays, which the triggers below keep up to date.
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

-- This view is a procedure. Inserting a play's id with a sign of 1 adds the play to its tally, and -1 takes it out.
CREATE VIEW tally_changes (play, sign) AS SELECT 0, 0 WHERE false;

-- The highest score and the fewest moves are never taken back, because a play that is over never changes them.
CREATE TRIGGER change_tally INSTEAD OF INSERT ON tally_changes BEGIN
    INSERT INTO tallies
    SELECT board, status, rank_major IS NOT NULL, rival IS NOT NULL,
        NEW.sign, NEW.sign * (moves != 0 OR score != 0), NEW.sign * (score != 0), NEW.sign * time, NEW.sign * moves,
        iif(status = 'playing', 0, score), iif(status = 'playing', 0, moves)
    FROM plays WHERE id = NEW.play
    ON CONFLICT (board, status, is_ranked, has_bot) DO UPDATE SET
        plays = plays + excluded.plays, begun = begun + excluded.begun, scoring = scoring + excluded.scoring,
        time = time + excluded.time, moves = moves + excluded.moves,
        highest_score = max(highest_score, excluded.highest_score),
        fewest_moves = min(fewest_moves, excluded.fewest_moves);
END;

-- These are triggers so that an older Huebox, which may still have the file open, keeps the tallies too.
CREATE TRIGGER tally_new_play AFTER INSERT ON plays WHEN NEW.player = 0 BEGIN
    INSERT INTO tally_changes VALUES (NEW.id, 1);
END;

CREATE TRIGGER untally_changing_play BEFORE UPDATE OF status, rank_major, score, moves, time ON plays
WHEN OLD.player = 0 BEGIN
    INSERT INTO tally_changes VALUES (OLD.id, -1);
END;

CREATE TRIGGER tally_changed_play AFTER UPDATE OF status, rank_major, score, moves, time ON plays
WHEN NEW.player = 0 BEGIN
    INSERT INTO tally_changes VALUES (NEW.id, 1);
END;

INSERT INTO tally_changes SELECT id, 1 FROM plays NOT INDEXED WHERE player = 0;

DROP INDEX plays_unranked;
