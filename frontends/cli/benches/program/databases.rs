//! A server on either kind of database, and ways to fill that faster than players could.

use std::sync::Arc;

use huebox_api_grpc::proto as pb;
use huebox_api_grpc::proto::play_service_client::PlayServiceClient as Plays;
use huebox_core::log;
use huebox_tests::postgres::Postgres;
use huebox_tests::setup;
use tempfile::TempDir;

use crate::served::{Caller, Served, Timing, call};

/// The setup whose table is filled.
pub(crate) const RANKED_SETUP: &str = "match3 timed";
/// The line that a long play is made of.
const SKIP_LINE: &str = r#"{"at":0,"do":"skip"}"#;
const BYTES_IN_A_LONG_PLAY: usize = 60_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    SQLite,
    PostgreSQL,
}

/// An empty database on disk. PostgreSQL has its own defaults, and so waits for the disk at each commit.
pub(crate) struct Database {
    home: Arc<TempDir>,
    pub(crate) postgres: Option<Postgres>,
}

impl Database {
    pub(crate) fn new(kind: Kind) -> Self {
        let postgres = (kind == Kind::PostgreSQL).then(|| Postgres::with(&[], &[]));
        Self { home: Arc::new(TempDir::new().unwrap()), postgres }
    }

    pub(crate) fn serve(&self, flags: &str) -> Served {
        match &self.postgres {
            Some(postgres) => Served::start(Arc::clone(&self.home), &format!("{flags} --database {}", postgres.url())),
            None => Served::start(Arc::clone(&self.home), flags),
        }
    }

    /// Runs statements, and waits until the disk has all that they wrote.
    pub(crate) fn sql(&self, statements: &str) {
        match &self.postgres {
            Some(postgres) => {
                postgres.sql(statements);
                postgres.sql("VACUUM ANALYZE");
                postgres.sql("CHECKPOINT");
            }
            None => {
                let sqlite = rusqlite::Connection::open(self.home.path().join("server.sqlite")).unwrap();
                sqlite.execute_batch(&format!("PRAGMA cache_size = -500000; BEGIN; {statements}; COMMIT")).unwrap();
            }
        }
    }

    /// Adds copies of a ranked play, each with a lower score. `player` is SQL for each one's player, given its number `n`.
    pub(crate) fn copy_result(&self, play: i64, copies: usize, player: &str) {
        self.sql(&format!(
            "{numbers}
             INSERT INTO plays (game, board, seed, header, status, score, rank_major, rank_minor, player, name, terms, touched)
             SELECT game, board, seed, header, status, 0, n, 0, {player}, name, terms, n FROM plays, numbers WHERE id = {play};
             INSERT INTO leaders
             SELECT player, board, -1, false, rank_major, rank_minor, id FROM plays WHERE rank_major > 0 ORDER BY player, id
             ON CONFLICT DO NOTHING",
            numbers = numbers_up_to(copies),
        ));
    }

    /// Makes a new play of Klink It's zen mode as long as a play can be, or nearly.
    pub(crate) fn lengthen(&self, play: i64) {
        let lines = BYTES_IN_A_LONG_PLAY / (SKIP_LINE.len() + 1);
        self.sql(&format!(
            "{numbers} INSERT INTO lines (play, position, line) SELECT {play}, n - 1, '{SKIP_LINE}' FROM numbers;
             UPDATE plays SET line_count = {lines}, moves = {lines} WHERE id = {play}",
            numbers = numbers_up_to(lines),
        ));
    }
}

fn numbers_up_to(last: usize) -> String {
    format!("WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {last})")
}

/// Returns the log of a play as long as [`Database::lengthen`] makes one.
pub(crate) fn long_log() -> String {
    let header = log::export(&huebox_core::Play::new(setup("klink zen"), huebox_core::Seed(1)));
    header + &format!("{SKIP_LINE}\n").repeat(BYTES_IN_A_LONG_PLAY / (SKIP_LINE.len() + 1))
}

/// Makes one move in a ranked play, leaves it, and returns its number.
pub(crate) fn make_a_result(caller: &Caller) -> i64 {
    let mut play = caller.start(&setup(RANKED_SETUP), None, Timing::ServersClock);
    let request = pb::ActRequest { play_id: play.id, action: play.legal.pop(), ..Default::default() };
    call!(caller, Plays.act(request)).unwrap();
    caller.leave(play.id).unwrap();
    play.id
}
