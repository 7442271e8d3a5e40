//! The port that keeps all that a server knows, and by which several servers agree.

use std::ops::Range;

use super::server_rows::{
    Account, Claimed, Committed, DeviceRow, LeaderKey, MatchRow, MatchWrite, NewRow, Notice, PlayRow, PlayWrite,
    PlayerChange,
};
use super::store::{Leaders, Store, StoreError};
use super::stored_play::{Line, PlayerId, SaveId, Summary};
use crate::model::{Day, Millis, Seed};

/// A store that many threads use at once. No read waits for a write, and no write takes long.
///
/// A write that fails with [`StoreError::Unavailable`] may have been made all the same.
pub trait ServerStore: Store + Send + Sync {
    /// Returns another handle to the same store, for another thread.
    fn share(&self) -> Box<dyn ServerStore>;

    /// Makes a write that changes nothing, to find out whether the store works.
    fn check(&mut self) -> Result<(), StoreError>;

    /// Returns the seed of a server's daily puzzle, which is the first one that was proposed for that game and day.
    fn daily_seed(&mut self, game: &str, day: Day, proposed: Seed) -> Result<Seed, StoreError>;

    /// Registers a player. It returns `None` if the name [looks like](crate::likeness::keys) one that is taken.
    fn add_player(&mut self, name: &str, token_hash: &[u8; 32]) -> Result<Option<PlayerId>, StoreError>;

    /// Returns the player who has a token.
    fn account_with_token(&self, token_hash: &[u8; 32]) -> Result<Option<Account>, StoreError>;

    /// Returns a player, or `None` if they never registered or have been deleted.
    fn account(&self, player: PlayerId) -> Result<Option<Account>, StoreError>;

    /// Returns the number of the latest change to any player, or 0 if there has been none.
    fn latest_player_change(&self) -> Result<i64, StoreError>;

    /// Returns the changes to players that came after the one with a number, oldest first.
    fn player_changes(&self, after: i64) -> Result<Vec<PlayerChange>, StoreError>;

    /// Deletes a player and frees their name. Their plays are left for [`erase_some`](Self::erase_some).
    fn delete_player(&mut self, player: PlayerId) -> Result<(), StoreError>;

    /// Returns a player's devices, oldest first.
    fn devices(&self, player: PlayerId) -> Result<Vec<DeviceRow>, StoreError>;

    /// Keeps the hash of a code that links a device to a player until a date, in place of any earlier one of theirs.
    fn keep_link_code(&mut self, player: PlayerId, code_hash: &[u8; 32], expires: Millis) -> Result<(), StoreError>;

    /// Uses a code up, and adds a device to its player. It returns `None` if no such code is valid at the date.
    fn link_device(
        &mut self,
        code_hash: &[u8; 32],
        date: Millis,
        device: &DeviceRow,
    ) -> Result<Option<PlayerId>, StoreError>;

    /// Removes one of a player's devices, with any code of theirs. It returns false if they have no other device.
    fn unlink_device(&mut self, player: PlayerId, token_hash: &[u8; 32]) -> Result<bool, StoreError>;

    /// Discards a few of the unfinished plays that were last written before a date, and returns them.
    ///
    /// It spares daily puzzles, and plays that will end by themselves.
    fn discard_abandoned(&mut self, before: Millis) -> Result<Vec<SaveId>, StoreError>;

    /// Erases a little of what is deleted or discarded, and returns whether there may be more.
    ///
    /// A play that a deleted player shared with somebody who is still registered only loses the deleted player's name.
    fn erase_some(&mut self) -> Result<bool, StoreError>;

    /// Stores a new play, and returns it. If its start key has been used, it returns the play that has it.
    ///
    /// It fails with [`StoreError::Missing`] if the player is not registered.
    fn start(&mut self, new_row: &NewRow) -> Result<PlayRow, StoreError>;

    /// Returns the player's play that has a start key.
    fn started_with(&self, player: PlayerId, start_key: &str) -> Result<Option<PlayRow>, StoreError>;

    /// Returns a play without its lines.
    fn row(&self, play: SaveId) -> Result<PlayRow, StoreError>;

    /// Returns the lines at some places of a play's log, counted from 0.
    fn lines(&self, play: SaveId, places: Range<usize>) -> Result<Vec<Line>, StoreError>;

    /// Makes those of several writes, each to another play, that it can make at once, and says which they were.
    ///
    /// It fails only if the store as a whole does.
    fn commit_together(&mut self, writes: &[PlayWrite]) -> Result<Vec<Committed>, StoreError>;

    /// Makes one write, and waits for the play if another server is writing it.
    fn commit_alone(&mut self, write: &PlayWrite) -> Result<(), StoreError>;

    /// Takes on up to `most` plays and as many matches that are due at a date, the longest due first.
    ///
    /// They become due again at `again`, unless they are written before that. No two callers get the same one.
    fn claim_due(&mut self, date: Millis, again: Millis, most: usize) -> Result<Claimed, StoreError>;

    /// Returns the entries of a leaderboard that come after a key. Its time does not depend on how far down that is.
    fn leaders_after(&self, leaders: Leaders<'_>, after: LeaderKey, count: usize) -> Result<Vec<Summary>, StoreError>;

    /// Returns the code of the match that a player is in.
    fn match_of(&self, player: PlayerId) -> Result<Option<String>, StoreError>;

    fn read_match(&self, code: &str) -> Result<Option<MatchRow>, StoreError>;

    /// Returns the code of the match that waits in a [queue](MatchWrite::queue).
    fn waiting_match(&self, queue: &str) -> Result<Option<String>, StoreError>;

    /// Returns the codes of up to `most` [listed](MatchWrite::listing) matches, of one game or of all, newest first.
    fn open_matches(&self, game: Option<&str>, most: usize) -> Result<Vec<String>, StoreError>;

    /// Changes a match. It fails with [`StoreError::Stale`] if the match is not at the expected revision.
    fn write_match(&mut self, write: &MatchWrite) -> Result<(), StoreError>;

    /// Takes a player out of their match, and returns its code if they were in one.
    fn leave_match(&mut self, player: PlayerId) -> Result<Option<String>, StoreError>;

    /// Notes when some players were last seen. It matters only for those who are in a match.
    fn note_seen(&mut self, sightings: &[(PlayerId, Millis)]) -> Result<(), StoreError>;

    /// Returns whether other servers may be using the store too. If not, the methods below do nothing.
    fn is_shared(&self) -> bool {
        false
    }

    /// Returns the date by the store's own clock, which all of its servers go by.
    fn date(&self) -> Result<Option<Millis>, StoreError> {
        Ok(None)
    }

    /// Sends a text of up to 7,000 bytes to every other server.
    fn broadcast(&mut self, _message: &str) -> Result<(), StoreError> {
        Ok(())
    }

    /// Returns what the other servers have done, after waiting a moment if that is nothing.
    fn next_notices(&mut self) -> Result<Vec<Notice>, StoreError> {
        Ok(Vec::new())
    }
}
