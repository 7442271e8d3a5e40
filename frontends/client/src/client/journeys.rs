//! Says where the player stands in each game's journey.

use huebox_core::GameId;
use huebox_core::ports::JourneyProgress;

use super::state::Client;
use crate::screen::JourneyState;

impl Client {
    /// Returns how far the player has come in a game's journey. Before the first overview, that is nowhere.
    pub(crate) fn progress_in(&self, game: GameId) -> JourneyProgress {
        self.overview.career.journey(game).cloned().unwrap_or_else(|| JourneyProgress::unplayed(game))
    }

    /// Returns a game's map as it opens, on the next level.
    pub(crate) fn at_next_level(&self, game: GameId) -> JourneyState {
        JourneyState { game, level: self.progress_in(game).next_level() }
    }
}
