//! Registers and finds players. No player gets a name that looks like another's.

use huebox_core::likeness;
use huebox_core::ports::PlayerId;
use rusqlite::{Connection, OptionalExtension, Result, Row, params};

/// Registers a player, and returns their number. It returns `None` if the name looks like one that is taken.
pub(crate) fn add(connection: &Connection, name: &str, token_hash: &[u8; 32]) -> Result<Option<PlayerId>> {
    for key in likeness::keys(name) {
        let is_taken = connection.prepare_cached("SELECT 1 FROM name_keys WHERE key = ?")?.exists([key])?;
        if is_taken {
            return Ok(None);
        }
    }
    let insert = "INSERT INTO players (name, token_hash) VALUES (?, ?) ON CONFLICT (name) DO NOTHING RETURNING id";
    let player = connection.query_row(insert, params![name, token_hash], |row| row.get(0).map(PlayerId)).optional()?;
    reserve(connection, name)?;
    Ok(player)
}

/// Returns the player who has a token, and their name.
pub(crate) fn find(connection: &Connection, token_hash: &[u8; 32]) -> Result<Option<(PlayerId, String)>> {
    let mut query = connection.prepare_cached("SELECT id, name FROM players WHERE token_hash = ?")?;
    query.query_row([token_hash], read_id_and_name).optional()
}

fn read_id_and_name(row: &Row<'_>) -> Result<(PlayerId, String)> {
    let id = row.get("id")?;
    let name = row.get("name")?;
    Ok((PlayerId(id), name))
}

/// Reserves the names of the players who registered before names were compared by how they look.
pub(crate) fn reserve_existing_names(connection: &Connection) -> Result<()> {
    let mut names = connection.prepare("SELECT name FROM players")?;
    for name in names.query_map([], |row| row.get::<_, String>(0))? {
        let name = name?;
        reserve(connection, &name)?;
    }
    Ok(())
}

/// Keeps later players from a name, and from any that looks like it.
fn reserve(connection: &Connection, name: &str) -> Result<()> {
    for key in likeness::keys(name) {
        connection.prepare_cached("INSERT INTO name_keys VALUES (?) ON CONFLICT DO NOTHING")?.execute([key])?;
    }
    Ok(())
}
