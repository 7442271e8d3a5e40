//! The `Administration` port over a PostgreSQL database.

use huebox_core::ports::{Account, Administration, PlayerId, SaveId, StoreError, Summary};

use crate::store::PostgresStore;
use crate::{leaders, players};

impl Administration for PostgresStore {
    fn accounts_after(&self, after: PlayerId, count: usize) -> Result<Vec<Account>, StoreError> {
        self.run(|connection| {
            players::select(connection, "WHERE id > $1 ORDER BY id LIMIT $2", &[&after.0, &(count as i64)])
        })
    }

    fn account_named(&self, name: &str) -> Result<Option<Account>, StoreError> {
        Ok(self.run(|connection| players::select(connection, "WHERE name = $1", &[&name]))?.pop())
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
        self.run(|connection| leaders::of_player(connection, player))
    }

    fn remove_entry(&mut self, play: SaveId) -> Result<(), StoreError> {
        let was_ranked = self.transact(|connection| leaders::remove(connection, play))?;
        if was_ranked { Ok(()) } else { Err(StoreError::Missing) }
    }
}
