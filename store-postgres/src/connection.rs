//! One connection with its prepared statements, and pools of them.

use std::collections::HashMap;
use std::error::Error as _;
use std::time::Duration;

use huebox_core::ports::StoreError;
use postgres::types::ToSql;
use postgres::{Client, Error, Row, Statement};

pub(crate) type Result<T> = std::result::Result<T, Error>;
pub(crate) type Params<'a> = &'a [&'a (dyn ToSql + Sync)];
pub(crate) type Pool = r2d2::Pool<Connector>;

/// How long a call waits for a connection, before it fails.
const WAIT_FOR_A_CONNECTION: Duration = Duration::from_secs(2);

/// The timeouts keep a server that hangs from holding the others up.
///
/// Each statement is written for an index. A plan is kept for the life of its connection, and the rest of the settings
/// stop one that was made for a small table from reading all of it once it is big.
const SETTINGS: &str = "
    SET lock_timeout = '2s';
    SET statement_timeout = '30s';
    SET idle_in_transaction_session_timeout = '10s';
    SET default_transaction_isolation = 'read committed';
    SET plan_cache_mode = force_generic_plan;
    SET enable_seqscan = off;
    SET enable_bitmapscan = off;
    SET enable_hashjoin = off;
    SET enable_mergejoin = off;
    SET jit = off;
";

pub(crate) struct Connection {
    client: Client,
    statements: HashMap<String, Statement>,
}

impl Connection {
    /// Runs a statement, and returns its rows.
    pub(crate) fn query(&mut self, sql: &str, params: Params<'_>) -> Result<Vec<Row>> {
        let statement = self.prepare(sql)?;
        self.client.query(&statement, params)
    }

    /// Runs a statement that gives at most one row, and returns what `read` makes of that.
    pub(crate) fn query_one<T>(
        &mut self,
        sql: &str,
        params: Params<'_>,
        read: fn(&Row) -> Result<T>,
    ) -> Result<Option<T>> {
        self.query(sql, params)?.first().map(read).transpose()
    }

    /// Runs a statement, and returns what `read` makes of each of its rows.
    pub(crate) fn query_all<T>(
        &mut self,
        sql: &str,
        params: Params<'_>,
        read: fn(&Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.query(sql, params)?.iter().map(read).collect()
    }

    /// Runs a statement, and returns how many rows it changed.
    pub(crate) fn execute(&mut self, sql: &str, params: Params<'_>) -> Result<u64> {
        let statement = self.prepare(sql)?;
        self.client.execute(&statement, params)
    }

    /// Runs statements, and makes all of their changes or none.
    pub(crate) fn transact<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.client.batch_execute("BEGIN")?;
        match work(self) {
            Ok(result) => self.client.batch_execute("COMMIT").map(|()| result),
            Err(error) => {
                // If this fails the connection is broken, which ends the transaction too.
                let _ = self.client.batch_execute("ROLLBACK");
                Err(error)
            }
        }
    }

    fn prepare(&mut self, sql: &str) -> Result<Statement> {
        if let Some(statement) = self.statements.get(sql) {
            return Ok(statement.clone());
        }
        let statement = self.client.prepare(sql)?;
        self.statements.insert(sql.to_owned(), statement.clone());
        Ok(statement)
    }
}

/// Makes the connections of a pool.
pub(crate) struct Connector(Box<dyn Fn() -> Result<Client> + Send + Sync>);

impl r2d2::ManageConnection for Connector {
    type Connection = Connection;
    type Error = StoreError;

    fn connect(&self) -> std::result::Result<Connection, StoreError> {
        let mut client = (self.0)().map_err(failure)?;
        client.batch_execute(SETTINGS).map_err(failure)?;
        Ok(Connection { client, statements: HashMap::new() })
    }

    fn is_valid(&self, connection: &mut Connection) -> std::result::Result<(), StoreError> {
        connection.client.is_valid(WAIT_FOR_A_CONNECTION).map_err(failure)
    }

    fn has_broken(&self, connection: &mut Connection) -> bool {
        connection.client.is_closed()
    }
}

/// Whether a pool tries each connection before it lends it, which costs a round trip.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Lending {
    TriedFirst,
    Untried,
}

/// Makes a pool of up to `most` connections, which are opened as they are needed.
pub(crate) fn pool(most: u32, lending: Lending, connect: impl Fn() -> Result<Client> + Send + Sync + 'static) -> Pool {
    Pool::builder()
        .max_size(most)
        .min_idle(Some(1))
        .test_on_check_out(lending == Lending::TriedFirst)
        .connection_timeout(WAIT_FOR_A_CONNECTION)
        .error_handler(Box::new(r2d2::NopErrorHandler))
        .build_unchecked(Connector(Box::new(connect)))
}

/// Does some work with one of a pool's connections.
pub(crate) fn borrow<T>(
    pool: &Pool,
    work: impl FnOnce(&mut Connection) -> Result<T>,
) -> std::result::Result<T, StoreError> {
    let mut connection = pool.get().map_err(|error| StoreError::Unavailable(error.to_string()))?;
    work(&mut connection).map_err(failure)
}

/// Returns the port's error for one of PostgreSQL's.
pub(crate) fn failure(error: Error) -> StoreError {
    StoreError::Unavailable(describe(&error))
}

/// Says what went wrong. The database's details are left out, since they may quote a row with a secret seed.
pub(crate) fn describe(error: &Error) -> String {
    match (error.as_db_error(), error.source()) {
        (Some(from_database), _) => from_database.message().to_owned(),
        (None, Some(cause)) => format!("{error}: {cause}"),
        (None, None) => error.to_string(),
    }
}
