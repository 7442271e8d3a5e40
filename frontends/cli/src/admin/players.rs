//! What an operator does about players and their entries. A running server follows within a moment.

use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use clap::Args;
use huebox_core::ports::{Account, Administration, PlayerId, SaveId, StoreError};
use huebox_core::server::registered_name;
use serde_json::json;

use crate::output;
use crate::reports::json_line;
use crate::server_database::DatabaseFlag;
use crate::usage::UsageError;

const PLAYERS_AT_ONCE: usize = 1000;
/// The pause between two of a deletion's writes, in which a running server makes its own.
const PAUSE_FOR_THE_SERVER: Duration = Duration::from_millis(20);

/// The arguments that name a player.
#[derive(Args)]
pub(crate) struct WhichPlayer {
    /// The player's exact name, or their number
    player: String,
    #[command(flatten)]
    database: DatabaseFlag,
}

/// An open database.
pub(super) struct Operator(Box<dyn Administration>);

/// One player in an open database.
pub(super) struct FoundPlayer {
    store: Box<dyn Administration>,
    account: Account,
}

impl WhichPlayer {
    pub(super) fn find(&self) -> Result<FoundPlayer> {
        let Operator(store) = Operator::open(&self.database)?;
        let by_name = store.account_named(&self.player)?;
        let by_number = match self.player.parse() {
            Ok(number) => store.account(PlayerId(number))?,
            Err(_) => None,
        };
        let account = match (by_name, by_number) {
            (Some(named), Some(numbered)) if named != numbered => {
                bail!(
                    "{:?} is both the name of player {} and the number of {:?}: give one of those",
                    self.player,
                    named.player.0,
                    numbered.name
                )
            }
            (Some(account), _) | (None, Some(account)) => account,
            (None, None) => bail!("there is no player {:?}: `huebox admin players` lists them", self.player),
        };
        Ok(FoundPlayer { store, account })
    }
}

impl Operator {
    pub(super) fn open(flag: &DatabaseFlag) -> Result<Self> {
        let database = flag.database()?;
        Ok(Self(database.open_to_administer().with_context(|| format!("cannot open {database}"))?))
    }

    pub(super) fn list(&self, search: &str, as_json: bool) -> Result<()> {
        let search = search.to_lowercase();
        let mut after = PlayerId::LOCAL;
        loop {
            let accounts = self.0.accounts_after(after, PLAYERS_AT_ONCE)?;
            let Some(last) = accounts.last() else { return Ok(()) };
            after = last.player;
            let mut text = String::new();
            for Account { player, name, is_banned } in &accounts {
                if !name.to_lowercase().contains(&search) {
                    continue;
                }
                if as_json {
                    text += &json_line(&json!({"id": player.0, "name": name, "banned": is_banned}))?;
                } else {
                    text += &format!("{:>8}  {:<6}  {name}\n", player.0, if *is_banned { "banned" } else { "" });
                }
            }
            output::print(text)?;
        }
    }

    pub(super) fn remove_entry(mut self, play: i64) -> Result<()> {
        match self.0.remove_entry(SaveId(play)) {
            Err(StoreError::Missing) => {
                bail!("there is no ranked play {play}: `huebox admin entries` lists a player's")
            }
            removed => removed?,
        }
        output::print(format!("Play {play} is no longer ranked.\n"))
    }
}

impl FoundPlayer {
    pub(super) fn rename(mut self, text: &str) -> Result<()> {
        let name = registered_name(text).map_err(UsageError::new)?;
        if !self.store.rename(self.account.player, name.as_str())? {
            bail!("{:?} is taken, or looks like a name that is", name.as_str());
        }
        self.report(&format!("is now {name}"))
    }

    pub(super) fn set_banned(mut self, is_banned: bool) -> Result<()> {
        self.store.set_banned(self.account.player, is_banned)?;
        self.report(if is_banned { "is banned" } else { "is no longer banned" })
    }

    pub(super) fn delete(mut self) -> Result<()> {
        self.store.delete_player(self.account.player)?;
        while self
            .store
            .erase_some()
            .context("the player is deleted, and a server will erase the rest of their plays")?
        {
            if !self.store.is_shared() {
                thread::sleep(PAUSE_FOR_THE_SERVER);
            }
        }
        self.report("is deleted")
    }

    pub(super) fn list_entries(self) -> Result<()> {
        let mut text = String::new();
        for entry in self.store.entries_of(self.account.player)? {
            let outcome = entry.progress.outcome;
            let table = &entry.record.table;
            let daily = if entry.record.day.is_some() { ", daily" } else { "" };
            let date = huebox_text::date(entry.progress.date);
            let result = format!("score {}, {} moves, {}", outcome.score, outcome.moves, outcome.time);
            text += &format!("{:>8}  {date:>11}  {table}{daily}: {result}\n", entry.save.0);
        }
        output::print(text)
    }

    fn report(&self, what_became_of_them: &str) -> Result<()> {
        output::print(format!("Player {}, {}, {what_became_of_them}.\n", self.account.player.0, self.account.name))
    }
}
