//! The arguments that say what to play, which `play`, `tui` and `bot` share.

use std::str::FromStr;

use clap::Args;
use huebox_api_grpc::Client;
use huebox_client::{Link, LinkError, Opening};
use huebox_core::ports::Command;
use huebox_core::{Challenge, GameId, Seed, Setup, SetupError, Skill};

use crate::output;
use crate::usage::UsageError;

/// Anything shorter that names no game is taken for a misspelt game, and not for a misspelt share code.
const SHORTEST_CODE: usize = 12;

/// The play that a frontend opens on, and where it is played.
#[derive(Args)]
pub(crate) struct StartArguments {
    /// A name from `huebox games`, a share code or a link
    #[arg(value_name = "GAME")]
    game: Vec<String>,
    #[command(flatten)]
    options: DealOptions,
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

impl StartArguments {
    /// Returns the play to open, or `None` if no game is named. It warns of flags that have no effect.
    pub(crate) fn opening(&self) -> Result<Option<Opening>, UsageError> {
        if self.game.is_empty() {
            return Ok(None);
        }
        // A title or a share code may come in several words.
        let words = self.game.join(" ");
        if let Ok(link @ (Link::Level(_) | Link::Match(_) | Link::Watch(_) | Link::Device(_))) = Link::find_in(&words) {
            if self.daily || self.rival.is_some() || !self.options.is_empty() {
                return Err(UsageError::new("a link says what to play, and takes no flags for that"));
            }
            return Ok(Some(Opening::Link(link)));
        }
        let named: GameOrCode = words.parse()?;
        if self.daily {
            return match named {
                GameOrCode::Game(game) => Ok(Some(Opening::Play(Command::Daily(game)))),
                GameOrCode::Code(_) => Err(UsageError::new("--daily takes a game, not a share code")),
            };
        }

        let ChosenDeal { setup, seed } = self.options.applied_to(named.clone())?;
        let mode = setup.mode();
        if self.rival.is_some() && mode.seats == 1 {
            output::warn(&format!("--rival has no effect in the mode {}, which has one seat", mode.name));
        }
        Ok(Some(match named {
            GameOrCode::Code(challenge) if challenge.to_beat.is_some() => Opening::Challenge(challenge),
            _ => Opening::Play(Command::Start { setup, seed, rival: self.rival }),
        }))
    }
}

/// What the `GAME` argument names.
#[derive(Clone)]
pub(crate) enum GameOrCode {
    Game(GameId),
    Code(Challenge),
}

impl FromStr for GameOrCode {
    type Err = UsageError;

    fn from_str(text: &str) -> Result<Self, UsageError> {
        let not_a_game = match parse_game(text) {
            Ok(game) => return Ok(Self::Game(game)),
            Err(error) => error,
        };
        match Link::find_in(text) {
            Ok(Link::Deal(challenge)) => return Ok(Self::Code(challenge)),
            Ok(_) => return Err(UsageError::new("that link is not to a deal: give it to `huebox play`")),
            Err(LinkError::NoAddress) => {}
            Err(error) => return Err(UsageError::new(error.words())),
        }
        match Challenge::find_in(text) {
            Ok(challenge) => Ok(Self::Code(challenge)),
            Err(_) if text.chars().count() < SHORTEST_CODE => Err(UsageError::new(not_a_game)),
            Err(not_a_code) => Err(UsageError::new(format!("{not_a_game}. Nor is it a share code ({not_a_code})"))),
        }
    }
}

/// Reads a game's name, or its title as the screens show it.
pub(crate) fn parse_game(text: &str) -> Result<GameId, SetupError> {
    for game in GameId::ALL.iter() {
        if without_case_or_spaces(game.info().title) == without_case_or_spaces(text) {
            return Ok(*game);
        }
    }
    text.parse()
}

fn without_case_or_spaces(text: &str) -> String {
    text.to_lowercase().replace([' ', '-', '_'], "")
}

/// The flags that choose a game's mode, its seed and its options.
#[derive(Args)]
pub(crate) struct DealOptions {
    /// The game's first mode unless given
    #[arg(long, requires = "game")]
    mode: Option<String>,
    /// The same seed gives the same deal; random unless given
    #[arg(long, value_name = "N", requires = "game")]
    seed: Option<Seed>,
    /// Set an option; may be repeated
    #[arg(long, value_name = "KEY=VALUE", requires = "game")]
    set: Vec<Assignment>,
}

/// A setup, with the seed if one was asked for.
pub(crate) struct ChosenDeal {
    pub(crate) setup: Setup,
    pub(crate) seed: Option<Seed>,
}

impl DealOptions {
    /// Returns the deal that these flags make of a game. A share code is a whole deal, and allows none of them.
    ///
    /// It prints a warning for each option that the mode ignores.
    pub(crate) fn applied_to(&self, named: GameOrCode) -> Result<ChosenDeal, UsageError> {
        match named {
            GameOrCode::Game(game) => {
                let setup = self.setup_of(game).map_err(UsageError::new)?;
                self.warn_of_ignored_options(&setup);
                Ok(ChosenDeal { setup, seed: self.seed })
            }
            GameOrCode::Code(Challenge { deal, .. }) if self.is_empty() => {
                Ok(ChosenDeal { setup: deal.setup, seed: Some(deal.seed) })
            }
            GameOrCode::Code(_) => Err(UsageError::new("a share code holds its own mode, seed and options")),
        }
    }

    fn is_empty(&self) -> bool {
        self.mode.is_none() && self.seed.is_none() && self.set.is_empty()
    }

    fn setup_of(&self, game: GameId) -> Result<Setup, SetupError> {
        let mut setup = Setup::new(game);
        if let Some(mode) = &self.mode {
            setup = setup.with_mode(mode)?;
        }
        setup.with_all(self.set.iter().map(|option| (option.name.as_str(), option.value.as_str())))
    }

    /// Prints a warning for each `--set` that the mode ignores.
    ///
    /// An option of another mode is no error, since a script may give the same options to every mode.
    fn warn_of_ignored_options(&self, setup: &Setup) {
        for option in &self.set {
            if let Some(reason) = setup.why_ignored(&option.name, &option.value) {
                output::warn(&format!("{reason}: choose that with --mode"));
            }
        }
    }
}

/// The value of one `--set`.
#[derive(Clone)]
struct Assignment {
    name: String,
    value: String,
}

impl FromStr for Assignment {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (name, value) = text.split_once('=').ok_or("write it as KEY=VALUE, such as size=8")?;
        Ok(Self { name: name.to_owned(), value: value.to_owned() })
    }
}
