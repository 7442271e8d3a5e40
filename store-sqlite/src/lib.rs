//! The `Store` port over one SQLite file.

use std::path::Path;
use std::time::Duration;

use huebox_core::ports::{Progress, Record, SaveId, Store, StoreError, StoredPlay, Summary};
use huebox_core::{Millis, Outcome, Rank, Seed, Status};
use rusqlite::{Connection, OptionalExtension, Params, Row, TransactionBehavior, params};

/// Kept in SQLite's `user_version`.
const SCHEMA_VERSION: i64 = 1;

pub struct SqliteStore(Connection);

impl SqliteStore {
    /// Opens a database, or makes one. A file that is damaged, or from a newer release, is left as it is.
    pub fn open(path: &Path) -> Result<Self, StoreError> {
        let mut connection = Connection::open(path).map_err(unavailable)?;
        connection.busy_timeout(Duration::from_secs(2)).map_err(unavailable)?;
        let version =
            |connection: &Connection| connection.pragma_query_value(None, "user_version", |row| row.get::<_, i64>(0));
        if version(&connection).map_err(unavailable)? > SCHEMA_VERSION {
            return Err(StoreError::Unavailable("the database is from a newer Huebox: upgrade Huebox".to_owned()));
        }
        let mut prepare = || -> rusqlite::Result<()> {
            // With a write-ahead log, a commit survives the process being killed without waiting for the disk.
            connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;")?;
            let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            if version(&transaction)? == 0 {
                transaction.execute_batch(include_str!("schema.sql"))?;
                transaction.pragma_update(None, "user_version", SCHEMA_VERSION)?;
            }
            transaction.commit()
        };
        prepare().map_err(unavailable)?;
        Ok(Self(connection))
    }

    /// The first play that the rest of a query finds.
    fn find(&self, rest: &str, params: impl Params) -> Result<Option<Summary>, StoreError> {
        let mut query =
            self.0.prepare_cached(&format!("SELECT * FROM plays WHERE {rest} LIMIT 1")).map_err(unavailable)?;
        query.query_row(params, summary).optional().map_err(unavailable)
    }

    /// Does all of a change or none of it.
    fn write<T>(&mut self, change: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T, StoreError> {
        let transaction = self.0.transaction_with_behavior(TransactionBehavior::Immediate).map_err(unavailable)?;
        let result = change(&transaction).map_err(unavailable)?;
        transaction.commit().map_err(unavailable).map(|()| result)
    }
}

impl Store for SqliteStore {
    fn create(&mut self, record: &Record, progress: &Progress) -> Result<SaveId, StoreError> {
        self.write(|connection| {
            let Record { game, table, seed, header, rival } = record;
            connection
                .prepare_cached("INSERT INTO plays (game, board, seed, header, rival) VALUES (?, ?, ?, ?, ?)")?
                .execute(params![game, table, seed.0.cast_signed(), header, rival.map(|skill| skill.name())])?;
            let save = SaveId(connection.last_insert_rowid());
            set_progress(connection, save, 0, progress).map(|()| save)
        })
    }

    fn append(
        &mut self,
        save: SaveId,
        position: usize,
        lines: &[String],
        progress: &Progress,
    ) -> Result<(), StoreError> {
        self.write(|connection| {
            let mut expected =
                connection.prepare_cached("SELECT line_count = ? AND status = 'playing' FROM plays WHERE id = ?")?;
            match expected.query_row(params![position as i64, save.0], |row| row.get(0)).optional()? {
                None => return Ok(Err(StoreError::Missing)),
                Some(false) => return Ok(Err(StoreError::Stale)),
                Some(true) => {}
            }
            let mut insert = connection.prepare_cached("INSERT INTO lines (play, position, line) VALUES (?, ?, ?)")?;
            for (position, line) in (position as i64..).zip(lines) {
                insert.execute(params![save.0, position, line])?;
            }
            set_progress(connection, save, position + lines.len(), progress).map(Ok)
        })?
    }

    fn load(&self, save: SaveId) -> Result<StoredPlay, StoreError> {
        // Both reads must see the same moment, though another copy of the program is writing.
        let _moment = self.0.unchecked_transaction().map_err(unavailable)?;
        let summary = self.find("id = ?", [save.0])?.ok_or(StoreError::Missing)?;
        let mut query =
            self.0.prepare_cached("SELECT line FROM lines WHERE play = ? ORDER BY position").map_err(unavailable)?;
        let lines = query.query_map([save.0], |row| row.get(0)).and_then(Iterator::collect).map_err(unavailable)?;
        Ok(StoredPlay { summary, lines })
    }

    fn latest(&self, game: &str) -> Result<Option<Summary>, StoreError> {
        self.find("game = ? ORDER BY touched DESC", [game])
    }

    fn waiting(&self, game: &str) -> Result<Option<Summary>, StoreError> {
        self.find("game = ? AND status = 'playing' AND line_count > 0 ORDER BY touched DESC", [game])
    }

    fn best(&self, table: &str, seed: Option<Seed>) -> Result<Option<Summary>, StoreError> {
        self.find(
            "board = ?1 AND rank_major IS NOT NULL AND (?2 IS NULL OR seed = ?2) ORDER BY rank_major, rank_minor, id",
            params![table, seed.map(|seed| seed.0.cast_signed())],
        )
    }

    /// Hops along the index from one table to the next, so that it takes no longer as plays pile up.
    fn bests(&self) -> Result<Vec<Summary>, StoreError> {
        let next = "board > ? AND rank_major IS NOT NULL ORDER BY board, rank_major, rank_minor, id";
        let mut bests: Vec<Summary> = Vec::new();
        while let Some(best) = self.find(next, [bests.last().map_or("", |last| &last.record.table)])? {
            bests.push(best);
        }
        Ok(bests)
    }
}

fn set_progress(connection: &Connection, save: SaveId, line_count: usize, progress: &Progress) -> rusqlite::Result<()> {
    let Progress { outcome, rank, date } = progress;
    let mut update = connection.prepare_cached(
        "UPDATE plays SET line_count = ?, status = ?, score = ?, moves = ?, time = ?, rank_major = ?, rank_minor = ?,
         date = ?, touched = 1 + (SELECT max(touched) FROM plays AS others WHERE others.game = plays.game) WHERE id = ?",
    )?;
    let changed = update.execute(params![
        line_count as i64,
        outcome.status.name(),
        outcome.score.cast_signed(),
        outcome.moves,
        outcome.time.0.cast_signed(),
        rank.map(|rank| rank.0),
        rank.map(|rank| rank.1),
        date.0.cast_signed(),
        save.0,
    ]);
    changed.map(drop)
}

fn summary(row: &Row<'_>) -> rusqlite::Result<Summary> {
    let unsigned = |column: &str| row.get(column).map(i64::cast_unsigned);
    let status: String = row.get("status")?;
    let status = [Status::Playing, Status::Won, Status::Lost].into_iter().find(|known| known.name() == status);
    let rank = Option::zip(row.get("rank_major")?, row.get("rank_minor")?).map(|(major, minor)| Rank(major, minor));
    let outcome = Outcome {
        status: status.unwrap_or(Status::Ended),
        score: unsigned("score")?,
        moves: row.get("moves")?,
        time: Millis(unsigned("time")?),
    };
    let record = Record {
        game: row.get("game")?,
        table: row.get("board")?,
        seed: Seed(unsigned("seed")?),
        header: row.get("header")?,
        rival: row.get::<_, Option<String>>("rival")?.and_then(|skill| skill.parse().ok()),
    };
    Ok(Summary {
        save: SaveId(row.get("id")?),
        record,
        progress: Progress { outcome, rank, date: Millis(unsigned("date")?) },
    })
}

fn unavailable(error: rusqlite::Error) -> StoreError {
    StoreError::Unavailable(error.to_string())
}
