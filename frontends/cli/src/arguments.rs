//! The command line's grammar.

use std::path::PathBuf;
use std::str::FromStr;

use clap::{Args, Parser, Subcommand};
use huebox_api_grpc::Client;
use huebox_core::{Deal, GameId, Seed, Setup, SetupError, Skill, ports};

use crate::logs::Moment;
use crate::output;

/// Anything shorter that names no game is taken for a misspelt one.
const SHORTEST_CODE: usize = 12;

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
        start: Start,
        /// Write the log of the last play to this file, or - for standard output
        #[arg(long, value_name = "FILE")]
        log: Option<PathBuf>,
    },
    /// Play in this terminal
    Tui {
        #[command(flatten)]
        start: Start,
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
        #[arg(value_parser = game)]
        game: Option<GameId>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Draw the screen that a log leads to; it needs no display
    Shot {
        #[command(flatten)]
        moment: Moment,
        /// Where to write the picture, or - for standard output; it replaces nothing but a PNG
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
        /// A name from `huebox games`, or a share code
        game: Named,
        #[command(flatten)]
        options: Options,
        /// random, good or best
        #[arg(long, default_value = "good")]
        skill: Skill,
    },
    /// Run a gRPC server, for online matches, leaderboards and other programs
    Serve(crate::serve::Serve),
    /// Look after a server's data
    #[command(subcommand)]
    Admin(crate::admin::Admin),
}

#[derive(Args)]
pub(crate) struct Start {
    /// A name from `huebox games`, or a share code
    #[arg(value_name = "GAME")]
    game: Vec<String>,
    #[command(flatten)]
    options: Options,
    /// Play today's puzzle
    #[arg(long, requires = "game", conflicts_with_all = ["mode", "seed", "set", "rival"])]
    daily: bool,
    /// In a mode with two seats, give the second to a bot: random, good or best
    #[arg(long, value_name = "SKILL", requires = "game")]
    rival: Option<Skill>,
    /// Play on a server, such as 127.0.0.1:50051 or https://example.org
    #[arg(long, value_name = "URL", value_parser = Client::address)]
    pub(crate) server: Option<String>,
}

/// A game, or a whole deal.
#[derive(Clone)]
pub(crate) enum Named {
    Game(GameId),
    Code(Deal),
}

/// A mistake in the arguments that only shows once they are put together.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct Usage(String);

impl Usage {
    pub(crate) fn new(message: impl ToString) -> Self {
        Self(message.to_string())
    }
}

#[derive(Args)]
pub(crate) struct Options {
    /// The game's first mode unless given
    #[arg(long, requires = "game")]
    mode: Option<String>,
    /// The same seed gives the same deal; random unless given
    #[arg(long, value_name = "N", requires = "game")]
    seed: Option<Seed>,
    /// Set an option; may be repeated
    #[arg(long, value_name = "KEY=VALUE", value_parser = assignment, requires = "game")]
    set: Vec<(String, String)>,
}

impl FromStr for Named {
    type Err = Usage;

    fn from_str(text: &str) -> Result<Self, Usage> {
        match (game(text), text.parse()) {
            (Ok(game), _) => Ok(Self::Game(game)),
            (_, Ok(deal)) => Ok(Self::Code(deal)),
            (Err(not_a_game), Err(not_a_code)) if text.chars().count() >= SHORTEST_CODE => {
                Err(Usage(format!("{not_a_game}. Nor is it a share code ({not_a_code})")))
            }
            (Err(not_a_game), _) => Err(Usage::new(not_a_game)),
        }
    }
}

/// Reads a game's name, or its title as the screens show it.
fn game(text: &str) -> Result<GameId, SetupError> {
    let letters = |text: &str| text.to_lowercase().replace([' ', '-', '_'], "");
    let titled = GameId::ALL.iter().find(|game| letters(game.info().title) == letters(text));
    titled.map_or_else(|| text.parse(), |game| Ok(*game))
}

impl Options {
    pub(crate) fn applied_to(&self, named: Named) -> Result<(Setup, Option<Seed>), Usage> {
        let game = match named {
            Named::Game(game) => game,
            Named::Code(deal) if self.mode.is_none() && self.seed.is_none() && self.set.is_empty() => {
                return Ok((deal.setup, Some(deal.seed)));
            }
            Named::Code(_) => return Err(Usage("a share code holds its own mode, seed and options".to_owned())),
        };
        let mut setup = Setup::new(game);
        if let Some(mode) = &self.mode {
            setup = setup.with_mode(mode).map_err(Usage::new)?;
        }
        let options = self.set.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        let setup = setup.with_all(options).map_err(Usage::new)?;
        for (name, value) in &self.set {
            if let Some(reason) = setup.why_ignored(name, value) {
                // It is no error, since a script may give the same options to every mode.
                output::warn(&format!("{reason}: choose that with --mode"));
            }
        }
        Ok((setup, self.seed))
    }
}

impl Start {
    /// The command that opens the play, if one is named. A share code may come in several words.
    pub(crate) fn command(&self) -> Result<Option<ports::Command>, Usage> {
        if self.game.is_empty() {
            return Ok(None);
        }
        Ok(Some(match self.game.join(" ").parse()? {
            Named::Game(game) if self.daily => ports::Command::Daily(game),
            Named::Code(_) if self.daily => return Err(Usage("--daily takes a game, not a share code".to_owned())),
            named => {
                let (setup, seed) = self.options.applied_to(named)?;
                if self.rival.is_some() && setup.mode().seats == 1 {
                    output::warn(&format!(
                        "--rival has no effect in the mode {}, which has one seat",
                        setup.mode().name
                    ));
                }
                ports::Command::Start { setup, seed, rival: self.rival }
            }
        }))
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
