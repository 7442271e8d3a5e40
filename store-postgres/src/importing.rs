//! Fills an empty database with the rows of another kind, all in one transaction.

use huebox_core::ports::{Column, RowSource, StoreError};
use postgres::binary_copy::BinaryCopyInWriter;
use postgres::types::{ToSql, Type};
use postgres::{Client, Transaction};

use crate::connection::failure;

const TABLES: [&str; 12] = [
    "players",
    "devices",
    "link_codes",
    "name_keys",
    "player_changes",
    "erasures",
    "daily_seeds",
    "plays",
    "lines",
    "leaders",
    "matches",
    "match_members",
];

/// New players and plays get numbers above any that has been given, even to a player who has been deleted.
const CONTINUE_THE_NUMBERS: &str = "
    SELECT setval(pg_get_serial_sequence('plays', 'id'), max(id)) FROM plays;
    SELECT setval(
        pg_get_serial_sequence('players', 'id'),
        greatest((SELECT max(id) FROM players), (SELECT max(player) FROM player_changes))
    );
";

/// How many rows one table was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Imported {
    pub table: &'static str,
    pub rows: u64,
}

/// Copies every row of a source. It changes nothing unless it copies them all, into tables that were empty.
pub(crate) fn import(client: &mut Client, source: &dyn RowSource) -> Result<Vec<Imported>, StoreError> {
    let mut transaction = client.transaction().map_err(failure)?;
    let all_tables = TABLES.join(", ");
    transaction.batch_execute(&format!("LOCK TABLE {all_tables}")).map_err(failure)?;
    let mut imported = Vec::new();
    for table in TABLES {
        let is_empty = transaction.query(&format!("SELECT FROM {table} LIMIT 1"), &[]).map_err(failure)?.is_empty();
        if !is_empty {
            return Err(StoreError::Unavailable(format!(
                "it has {table} already, and a copy goes only into an empty database"
            )));
        }
        imported.push(Imported { table, rows: copy_table(&mut transaction, source, table)? });
    }
    transaction.batch_execute(&format!("{CONTINUE_THE_NUMBERS} ANALYZE {all_tables};")).map_err(failure)?;
    transaction.commit().map_err(failure)?;
    Ok(imported)
}

fn copy_table(transaction: &mut Transaction<'_>, source: &dyn RowSource, table: &str) -> Result<u64, StoreError> {
    let quoted: Vec<String> =
        source.columns(table)?.iter().map(|name| format!("\"{}\"", name.replace('"', "\"\""))).collect();
    let columns = quoted.join(", ");
    let described = transaction.prepare(&format!("SELECT {columns} FROM {table}")).map_err(failure)?;
    let types: Vec<Type> = described.columns().iter().map(|column| column.type_().clone()).collect();

    let sink = transaction.copy_in(&format!("COPY {table} ({columns}) FROM STDIN BINARY")).map_err(failure)?;
    let mut writer = BinaryCopyInWriter::new(sink, &types);
    source.read_rows(table, &mut |row| {
        let values = row.into_iter().zip(&types).map(|(column, wanted)| value_of(column, wanted));
        writer.write_raw(values).map_err(failure)
    })?;
    writer.finish().map_err(failure)
}

/// Returns a value as the type that its column has here. The source has 0 and 1 for booleans.
fn value_of(column: Column, wanted: &Type) -> Box<dyn ToSql + Sync> {
    match column {
        Column::Null if *wanted == Type::TEXT => Box::new(None::<String>),
        Column::Null => Box::new(None::<i64>),
        Column::Integer(number) if *wanted == Type::BOOL => Box::new(number != 0),
        Column::Integer(number) => Box::new(number),
        Column::Text(text) => Box::new(text),
        Column::Bytes(bytes) => Box::new(bytes),
    }
}
