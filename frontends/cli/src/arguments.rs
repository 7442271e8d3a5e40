//! The command line's grammar.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, value_parser};
use huebox_core::{GameId, Seed, Setup, SetupError, Skill, log};

/// Colour and shape puzzle games. With no command, it opens the window.
#[derive(Parser)]
#[command(
    name = "huebox",
    version,
    after_help = "Saves and scores are kept in your data folder, or in HUEBOX_HOME if that is set."
)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Open the window on a new play
    Play {
        #[command(flatten)]
        deal: Deal,
        /// In a mode with two seats, give the second to a bot: random, good or best
        #[arg(long, value_name = "SKILL")]
        rival: Option<Skill>,
        /// Write the log of the last play to this file
        #[arg(long, value_name = "FILE")]
        log: Option<PathBuf>,
    },
    /// List the games, their modes and their options
    Games {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Check a log, and show the board that it leads to
    Replay {
        #[command(flatten)]
        moment: Moment,
        /// Print JSON, with the view and the legal actions
        #[arg(long)]
        json: bool,
    },
    /// Draw the screen that a log leads to; it needs no display
    Shot {
        #[command(flatten)]
        moment: Moment,
        /// Where to write the picture
        #[arg(long, value_name = "PNG")]
        out: PathBuf,
        /// In pixels
        #[arg(long, value_name = "WxH", default_value = "1280x800", value_parser = size)]
        size: [u32; 2],
        /// Use the dark theme
        #[arg(long)]
        dark: bool,
    },
    /// Let a bot play to an end, and print the log
    Bot {
        #[command(flatten)]
        deal: Deal,
        /// random, good or best
        #[arg(long, default_value = "good")]
        skill: Skill,
    },
}

#[derive(Args)]
pub(crate) struct Deal {
    /// A name from `huebox games`
    game: GameId,
    /// The game's first mode unless given
    #[arg(long)]
    mode: Option<String>,
    /// The same seed gives the same deal; random unless given
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<Seed>,
    /// Set an option; may be repeated
    #[arg(long, value_name = "KEY=VALUE", value_parser = assignment)]
    set: Vec<(String, String)>,
}

#[derive(Args)]
pub(crate) struct Moment {
    /// A move log, or - for standard input
    pub(crate) file: PathBuf,
    /// Milliseconds of play; the end of the log unless given
    #[arg(long, value_name = "MS", value_parser = value_parser!(u64).range(..=log::MAX_TIME.0))]
    pub(crate) at: Option<u64>,
}

impl Deal {
    pub(crate) fn setup(&self) -> Result<Setup, SetupError> {
        let setup = self.mode.iter().try_fold(Setup::new(self.game), |setup, mode| setup.with_mode(mode))?;
        setup.with_all(self.set.iter().map(|(name, value)| (name.as_str(), value.as_str())))
    }
}

fn assignment(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=')
        .map(|(name, value)| (name.to_owned(), value.to_owned()))
        .ok_or("write it as KEY=VALUE, such as size=8")
}

fn size(text: &str) -> Result<[u32; 2], &'static str> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=8192).contains(side));
    let sides = text.split_once(['x', 'X', '×']).and_then(|(width, height)| Some([side(width)?, side(height)?]));
    sides.ok_or("write it as WIDTHxHEIGHT, each from 1 to 8192, such as 1280x800")
}
