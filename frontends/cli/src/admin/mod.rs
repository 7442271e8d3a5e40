//! `huebox admin`: looking after a server's data.

mod copying;
mod players;

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Result;
use clap::Subcommand;

use self::players::{Operator, WhichPlayer};
use crate::server_database::{Database, DatabaseFlag};

#[derive(Subcommand)]
pub(crate) enum Admin {
    /// Copy a server's SQLite database whole, even while the server runs
    Backup {
        /// The copy, which must not exist yet
        file: PathBuf,
        #[command(flatten)]
        database: DatabaseFlag,
    },
    /// Copy all of a stopped server's data from SQLite into an empty PostgreSQL database
    Copy {
        /// The SQLite file, which is left as it is
        #[arg(long, value_name = "FILE")]
        from: OsString,
        /// The postgres:// URL
        #[arg(long, value_name = "URL")]
        to: OsString,
    },
    /// List the players, with their numbers
    Players {
        /// Only those whose names hold this, in any letter case
        search: Option<String>,
        /// Write one JSON object a line
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        database: DatabaseFlag,
    },
    /// Give a player another name, on the leaderboards too
    Rename {
        #[command(flatten)]
        player: WhichPlayer,
        /// The new name
        name: String,
    },
    /// Refuse a player's calls, and take them off the leaderboards
    Ban(WhichPlayer),
    /// Let a banned player back in, and put them back on the leaderboards
    Unban(WhichPlayer),
    /// Delete a player for good, with their plays and scores
    Delete(WhichPlayer),
    /// List a player's plays that stand on a leaderboard, with their numbers
    Entries(WhichPlayer),
    /// Take a play off the leaderboards; its player's next best takes its place
    RemoveEntry {
        /// The play's number
        play: i64,
        #[command(flatten)]
        database: DatabaseFlag,
    },
}

impl Admin {
    pub(crate) fn run(self) -> Result<()> {
        match self {
            Self::Backup { file, database } => copying::back_up(&database.database()?, &file),
            Self::Copy { from, to } => copying::copy(&Database::named(from)?, &Database::named(to)?),
            Self::Players { search, json, database } => {
                Operator::open(&database)?.list(&search.unwrap_or_default(), json)
            }
            Self::Rename { player, name } => player.find()?.rename(&name),
            Self::Ban(player) => player.find()?.set_banned(true),
            Self::Unban(player) => player.find()?.set_banned(false),
            Self::Delete(player) => player.find()?.delete(),
            Self::Entries(player) => player.find()?.list_entries(),
            Self::RemoveEntry { play, database } => Operator::open(&database)?.remove_entry(play),
        }
    }
}
