//! The `Administration` port over a server's database.

use huebox_core::ports::{Account, Administration, PlayerId, SaveId, StoreError, Summary};

use super::store::SqliteServerStore;
use crate::{leaders, players};

impl Administration for SqliteServerStore {
    fn accounts_after(&self, after: PlayerId, count: usize) -> Result<Vec<Account>, StoreError> {
        self.read(|connection| players::select(connection, "WHERE id > ? ORDER BY id LIMIT ?", [after.0, count as i64]))
    }

    fn account_named(&self, name: &str) -> Result<Option<Account>, StoreError> {
        // The column's index takes no notice of letter case.
        let found = self.read(|connection| players::select(connection, "WHERE name = ?", [name]))?;
        Ok(found.into_iter().find(|account| account.name == name))
    }

    fn rename(&mut self, player: PlayerId, name: &str) -> Result<bool, StoreError> {
        self.change_player(player, |connection| players::rename(connection, player, name))
    }

    fn set_banned(&mut self, player: PlayerId, is_banned: bool) -> Result<(), StoreError> {
        self.change_player(player, |connection| {
            players::set_banned(connection, player, is_banned)?;
            leaders::renew(connection, player)
        })
    }

    fn entries_of(&self, player: PlayerId) -> Result<Vec<Summary>, StoreError> {
        self.read(|connection| leaders::of_player(connection, player))
    }

    fn remove_entry(&mut self, play: SaveId) -> Result<(), StoreError> {
        let was_ranked = self.write(|connection| leaders::remove(connection, play))?;
        if was_ranked { Ok(()) } else { Err(StoreError::Missing) }
    }
}
