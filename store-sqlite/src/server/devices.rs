//! Keeps each player's devices, and the codes that link more.

use huebox_core::Millis;
use huebox_core::ports::{DeviceRow, PlayerId};
use rusqlite::{Connection, OptionalExtension, Result, Row, params};

use crate::players;

pub(super) fn of_player(connection: &Connection, player: PlayerId) -> Result<Vec<DeviceRow>> {
    let mut query = connection
        .prepare_cached("SELECT token_hash, label, linked FROM devices WHERE player = ? ORDER BY linked NULLS FIRST")?;
    query.query_map([player.0], read_device)?.collect()
}

fn read_device(row: &Row<'_>) -> Result<DeviceRow> {
    let linked: Option<i64> = row.get(2)?;
    Ok(DeviceRow {
        token_hash: row.get(0)?,
        label: row.get(1)?,
        linked: linked.map(|date| Millis(date.cast_unsigned())),
    })
}

pub(super) fn keep_code(
    connection: &Connection,
    player: PlayerId,
    code_hash: &[u8; 32],
    expires: Millis,
) -> Result<()> {
    connection
        .execute("REPLACE INTO link_codes VALUES (?, ?, ?)", params![player.0, code_hash, expires.0.cast_signed()])?;
    Ok(())
}

/// Uses a code up, and adds a device to its player.
pub(super) fn link(
    connection: &Connection,
    code_hash: &[u8; 32],
    date: Millis,
    device: &DeviceRow,
) -> Result<Option<PlayerId>> {
    let use_up = "DELETE FROM link_codes WHERE code_hash = ? AND expires > ? RETURNING player";
    let player = connection.query_row(use_up, params![code_hash, date.0.cast_signed()], |row| row.get(0)).optional()?;
    let Some(player) = player.map(PlayerId) else { return Ok(None) };
    let linked = device.linked.map(|date| date.0.cast_signed());
    connection.execute(
        "INSERT INTO devices VALUES (?, ?, ?, ?)",
        params![device.token_hash, player.0, device.label, linked],
    )?;
    Ok(Some(player))
}

/// Removes a device and its player's code. It returns false if the player has no other device.
pub(super) fn unlink(connection: &Connection, player: PlayerId, token_hash: &[u8; 32]) -> Result<bool> {
    if of_player(connection, player)?.iter().all(|device| device.token_hash == *token_hash) {
        return Ok(false);
    }
    connection.execute("DELETE FROM devices WHERE player = ? AND token_hash = ?", params![player.0, token_hash])?;
    connection.execute("DELETE FROM link_codes WHERE player = ?", [player.0])?;
    players::note_change(connection, player)?;
    Ok(true)
}
