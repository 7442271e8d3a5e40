//! Keeps each player's devices, and the codes that link more. Each write needs the lock of [`players::lock`].

use huebox_core::Millis;
use huebox_core::ports::{DeviceRow, PlayerId};

use crate::connection::{Connection, Result};
use crate::players;
use crate::rows::signed;

pub(crate) fn of_player(connection: &mut Connection, player: PlayerId) -> Result<Vec<DeviceRow>> {
    let query = "SELECT token_hash, label, linked FROM devices WHERE player = $1 ORDER BY linked NULLS FIRST";
    connection.query_all(query, &[&player.0], |row| {
        let token_hash: &[u8] = row.try_get(0)?;
        let linked: Option<i64> = row.try_get(2)?;
        Ok(DeviceRow {
            token_hash: token_hash.try_into().unwrap_or_default(),
            label: row.try_get(1)?,
            linked: linked.map(|date| Millis(date.cast_unsigned())),
        })
    })
}

pub(crate) fn keep_code(
    connection: &mut Connection,
    player: PlayerId,
    code_hash: &[u8],
    expires: Millis,
) -> Result<()> {
    let upsert =
        "INSERT INTO link_codes VALUES ($1, $2, $3) ON CONFLICT (player) DO UPDATE SET code_hash = $2, expires = $3";
    connection.execute(upsert, &[&player.0, &code_hash, &signed(expires)])?;
    Ok(())
}

/// Uses a code up, and adds a device to its player.
pub(crate) fn link(
    connection: &mut Connection,
    code_hash: &[u8],
    date: Millis,
    device: &DeviceRow,
) -> Result<Option<PlayerId>> {
    connection.query_one(
        "WITH used AS (DELETE FROM link_codes WHERE code_hash = $1 AND expires > $2 RETURNING player)
         INSERT INTO devices SELECT $3, player, $4, $5 FROM used RETURNING player",
        &[&code_hash, &signed(date), &&device.token_hash[..], &device.label, &device.linked.map(signed)],
        |row| row.try_get(0).map(PlayerId),
    )
}

/// Removes a device and its player's code. It returns false if the player has no other device.
pub(crate) fn unlink(connection: &mut Connection, player: PlayerId, token_hash: &[u8]) -> Result<bool> {
    if of_player(connection, player)?.iter().all(|device| device.token_hash == token_hash) {
        return Ok(false);
    }
    connection.execute("DELETE FROM devices WHERE player = $1 AND token_hash = $2", &[&player.0, &token_hash])?;
    connection.execute("DELETE FROM link_codes WHERE player = $1", &[&player.0])?;
    players::note_change(connection, player)?;
    Ok(true)
}
