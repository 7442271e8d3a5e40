//! The port by which an operator looks after a server's players, whether or not a server is running.

use super::server_rows::Account;
use super::server_store::ServerStore;
use super::store::StoreError;
use super::stored_play::{PlayerId, SaveId, Summary};

/// What an operator can do to a store. Each method fails with [`StoreError::Missing`] if its subject does not exist.
pub trait Administration: ServerStore {
    /// Returns up to `count` players whose numbers come after one, by their numbers.
    fn accounts_after(&self, after: PlayerId, count: usize) -> Result<Vec<Account>, StoreError>;

    /// Returns the player who has exactly this name.
    fn account_named(&self, name: &str) -> Result<Option<Account>, StoreError>;

    /// Renames a player, in their plays too. It returns false if the name looks like another player's.
    fn rename(&mut self, player: PlayerId, name: &str) -> Result<bool, StoreError>;

    /// Bans a player and takes them off the leaderboards, or lets them back in and puts them back.
    fn set_banned(&mut self, player: PlayerId, is_banned: bool) -> Result<(), StoreError>;

    /// Returns a player's plays that stand on a leaderboard, oldest first.
    fn entries_of(&self, player: PlayerId) -> Result<Vec<Summary>, StoreError>;

    /// Takes a ranked play's rank away, so that its player's next best takes its place on each leaderboard.
    fn remove_entry(&mut self, play: SaveId) -> Result<(), StoreError>;
}

/// The tables of a database that is being copied to another. Both have the same tables, with the same columns.
pub trait RowSource {
    /// Returns the names of a table's columns, in the order that its rows have them.
    fn columns(&self, table: &str) -> Result<Vec<String>, StoreError>;

    /// Gives each of a table's rows to `take`, and stops at the first error.
    fn read_rows(
        &self,
        table: &str,
        take: &mut dyn FnMut(Vec<Column>) -> Result<(), StoreError>,
    ) -> Result<(), StoreError>;
}

/// One value of a row that is being copied from one database to another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Column {
    Null,
    Integer(i64),
    Text(String),
    Bytes(Vec<u8>),
}
