//! What an arcade tells of stored plays.

use super::career::Career;
use super::stored_play::SaveId;
use crate::games::GameId;
use crate::model::{Day, Millis, Outcome, Setup};

/// How a player is getting on: what they can continue, their bests, and today's puzzles.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Overview {
    /// For each game, the latest play that can be continued.
    pub waiting: Vec<Standing>,
    /// For each game, the latest play.
    pub latest: Vec<Standing>,
    /// For each setup, the best play.
    pub bests: Vec<Standing>,
    /// For each game, today's puzzle.
    pub dailies: Vec<Daily>,
    pub today: Day,
    /// For each mode, the latest play that can be continued, newest first. Tries at daily puzzles are left out. On a
    /// player's own machine it also has the earlier tries at a journey's levels.
    #[doc(hidden)]
    pub unfinished: Vec<Standing>,
    /// The journeys and the ladder, which only the arcade on the player's own machine tells of.
    #[doc(hidden)]
    pub career: Career,
}

impl Overview {
    /// Returns the latest play of a game that can be continued, in whichever mode.
    pub fn waiting(&self, game: GameId) -> Option<&Standing> {
        self.waiting.iter().find(|standing| standing.setup.game() == game)
    }

    /// Returns the play that can be continued in a setup's game and mode, whatever its options.
    ///
    /// A server of the first release leaves `unfinished` empty, so `waiting` is searched too. A play there is skipped
    /// if it has the setup of one of today's puzzles, since it may be a try at that.
    #[doc(hidden)]
    pub fn unfinished_in(&self, setup: &Setup) -> Option<&Standing> {
        let is_like_a_daily = |standing: &Standing| self.dailies.iter().any(|daily| daily.setup == standing.setup);
        let waiting = self.waiting.iter().filter(|play| !is_like_a_daily(play));
        let mut candidates = self.unfinished.iter().chain(waiting);
        candidates.find(|standing| standing.setup.game() == setup.game() && standing.setup.mode() == setup.mode())
    }

    /// Returns the best play with exactly this setup.
    pub fn best(&self, setup: &Setup) -> Option<&Standing> {
        self.bests.iter().find(|standing| standing.setup == *setup)
    }

    /// Returns how the player last set a game up, under its mode's newest rules.
    pub fn last_setup(&self, game: GameId) -> Setup {
        let latest = self.latest.iter().find(|standing| standing.setup.game() == game);
        latest.map_or_else(|| Setup::new(game), |standing| standing.setup.renewed())
    }
}

/// How a stored play stands.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    pub save: SaveId,
    pub setup: Setup,
    pub outcome: Outcome,
    /// The player's name, which may be empty.
    pub name: String,
    /// When it was last played, as the time since 1970.
    pub date: Millis,
    /// Whether a server found it faster than a person can play.
    #[doc(hidden)]
    pub has_inhuman_pace: bool,
}

/// One game's puzzle today, and how the player has done at it.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Daily {
    pub setup: Setup,
    /// The first try that is over, not counting one that was left with no score.
    pub result: Option<Standing>,
    /// How many days in a row have a result, up to today or else yesterday.
    pub streak: u32,
}

/// The best and the latest results with one setup.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Scores {
    /// The best plays, best first. A server lists only each player's best.
    pub best: Vec<Standing>,
    /// The player's own latest ranked results, newest first.
    pub recent: Vec<Standing>,
}
