//! The command line's grammar. The doc comments of its commands and flags are what `--help` prints.

use std::path::PathBuf;

use clap::{Parser, Subcommand};
use huebox_api_grpc::Client;
use huebox_core::{GameId, Skill};

use crate::admin::Admin;
use crate::logs::Moment;
use crate::play_arguments::{DealOptions, GameOrCode, StartArguments, parse_game};
use crate::serve::Serve;

/// The most pixels each way that the renderer will draw a picture at.
const LARGEST_PICTURE_SIDE: u32 = 8192;

/// Colour and shape puzzle games. With no command, it opens the window, or where there is no display, plays in the terminal.
#[derive(Parser)]
#[command(
    name = "huebox",
    version,
    args_conflicts_with_subcommands = true,
    after_help = "Saves and scores are kept in your data folder, or in HUEBOX_HOME if that is set."
)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    /// Play on a server, such as 127.0.0.1:50051 or https://example.org
    #[arg(long, value_name = "URL", value_parser = Client::address)]
    pub(crate) server: Option<String>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Open the window on a new play
    #[command(mut_arg("game", |game| game.required(true)))]
    Play {
        #[command(flatten)]
        start: StartArguments,
        /// Write the log of the last play to this file, or - for standard output
        #[arg(long, value_name = "FILE")]
        log: Option<PathBuf>,
    },
    /// Play in this terminal
    Tui {
        #[command(flatten)]
        start: StartArguments,
    },
    /// Write the man pages and the shells' completions
    #[command(hide = true)]
    Manuals { folder: PathBuf },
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
    /// Open the replay viewer on a log
    Watch {
        /// A move log, or - for standard input
        file: PathBuf,
    },
    /// Print the best plays of each setup
    Scores {
        /// Only this game's
        #[arg(value_parser = parse_game)]
        game: Option<GameId>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Write all of your plays to a file, which holds your stars, scores and badges too
    Export {
        /// Where to write them, or - for standard output
        file: PathBuf,
        /// Replace a file that is there already
        #[arg(long)]
        force: bool,
    },
    /// Add the plays of a file that `export` wrote, but for those that you have already
    Import {
        /// The file, or - for standard input
        file: PathBuf,
    },
    /// Draw the screen that a log leads to; it needs no display
    Shot {
        #[command(flatten)]
        moment: Moment,
        /// Where to write the picture, or - for standard output; it replaces nothing but a PNG
        #[arg(long, value_name = "PNG")]
        out: PathBuf,
        /// In pixels
        #[arg(long, value_name = "WxH", default_value = "1280x800", value_parser = parse_size)]
        size: [u32; 2],
        /// Use the dark theme
        #[arg(long)]
        dark: bool,
    },
    /// Let a bot play to an end, and print the log
    Bot {
        /// A name from `huebox games`, or a share code
        game: GameOrCode,
        #[command(flatten)]
        options: DealOptions,
        /// random, good or best
        #[arg(long, default_value = "good")]
        skill: Skill,
    },
    /// Run a gRPC server, for online matches, leaderboards and other programs
    Serve(Serve),
    /// Look after a server's data
    #[command(subcommand)]
    Admin(Admin),
}

/// Reads a picture's width and height.
fn parse_size(text: &str) -> Result<[u32; 2], String> {
    let advice = || format!("write it as WIDTHxHEIGHT, each from 1 to {LARGEST_PICTURE_SIDE}, such as 1280x800");
    let (width, height) = text.split_once(['x', 'X', '×']).ok_or_else(advice)?;
    let width = parse_side(width).ok_or_else(advice)?;
    let height = parse_side(height).ok_or_else(advice)?;
    Ok([width, height])
}

fn parse_side(text: &str) -> Option<u32> {
    let side = text.trim().parse().ok()?;
    (1..=LARGEST_PICTURE_SIDE).contains(&side).then_some(side)
}
