//! Reads out every row of a database, for copying it to another kind. The database itself is left as it is.

use std::fs::File;
use std::path::Path;

use huebox_core::ports::{Column, RowSource, StoreError};
use rusqlite::Connection;
use rusqlite::types::Value;
use tempfile::TempDir;

use super::opening;
use crate::backup::{BackupError, back_up};
use crate::inspecting::DatabaseError;
use crate::{connecting, paths};

/// A database as it stood at one moment, checked, and brought up to this release's schema.
pub struct Dump {
    connection: Connection,
    /// Holds the copy that is read.
    _folder: TempDir,
    /// Keeps any server from going on with the database while it is being read out.
    _lock: Option<File>,
}

impl Dump {
    /// Copies a database to the system's folder for temporary files, and opens the copy. It refuses a database that a
    /// server is using, since the copy would lack whatever that stores next.
    pub fn of(database: &Path) -> Result<Self, BackupError> {
        let lock = opening::take_existing_lock(database)?;
        let folder = tempfile::tempdir()?;
        let copy = folder.path().join("copy.sqlite");
        back_up(database, &copy)?;
        let connection = open_and_migrate(&copy).map_err(DatabaseError::from)?;
        Ok(Self { connection, _folder: folder, _lock: lock })
    }
}

fn open_and_migrate(path: &Path) -> rusqlite::Result<Connection> {
    let mut connection = Connection::open(paths::uri(path))?;
    let version = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    connecting::prepare(&mut connection, version)?;
    Ok(connection)
}

impl RowSource for Dump {
    fn columns(&self, table: &str) -> Result<Vec<String>, StoreError> {
        let mut query =
            self.connection.prepare("SELECT name FROM pragma_table_info(?) ORDER BY cid").map_err(failed)?;
        query.query_map([table], |row| row.get(0)).and_then(Iterator::collect).map_err(failed)
    }

    fn read_rows(
        &self,
        table: &str,
        take: &mut dyn FnMut(Vec<Column>) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        let mut query = self.connection.prepare(&format!("SELECT * FROM {table}")).map_err(failed)?;
        let width = query.column_count();
        let mut rows = query.query([]).map_err(failed)?;
        while let Some(row) = rows.next().map_err(failed)? {
            let mut columns = Vec::with_capacity(width);
            for index in 0..width {
                columns.push(match row.get(index).map_err(failed)? {
                    Value::Null => Column::Null,
                    Value::Integer(number) => Column::Integer(number),
                    Value::Text(text) => Column::Text(text),
                    Value::Blob(bytes) => Column::Bytes(bytes),
                    Value::Real(_) => return Err(StoreError::Unavailable(format!("{table} holds a fraction"))),
                });
            }
            take(columns)?;
        }
        Ok(())
    }
}

fn failed(error: rusqlite::Error) -> StoreError {
    StoreError::Unavailable(error.to_string())
}
