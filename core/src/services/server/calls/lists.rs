//! Lists stored plays: a player's own, and the leaderboards. No caller ever submits a score.

use std::ops::Range;

use crate::model::{Ranking, Setup};
use crate::play::Knowledge;
use crate::ports::{Listing, Overview, PlayerId, Standing};
use crate::services::server::denial::Denial;
use crate::services::server::requests::Leaderboard;
use crate::services::server::state::GameServer;
use crate::services::{overview, saving, standings};

impl GameServer {
    /// Returns a player's waiting plays, bests and daily puzzles, in the modes that their client knows.
    pub fn overview(&self, player: PlayerId, known: &Knowledge) -> Result<Overview, Denial> {
        Ok(overview::read(&*self.store, player, self.today(), known)?)
    }

    /// Lists the plays in which a player has a seat, newest first. The outcomes are the first seat's.
    pub fn plays(&self, player: PlayerId, rows: Range<usize>) -> Result<Vec<Standing>, Denial> {
        Ok(standings::list(&*self.store, Listing::Seated { player }, rows)?)
    }

    /// Lists a player's ranked plays with a setup, newest first.
    pub fn results(&self, player: PlayerId, setup: &Setup, rows: Range<usize>) -> Result<Vec<Standing>, Denial> {
        let table = &saving::table(setup);
        Ok(standings::list(&*self.store, Listing::Results { player, table }, rows)?)
    }

    /// Lists each player's best play, best first. A mode that has only a personal best lists this player's own plays.
    pub fn leaderboard(
        &self,
        player: PlayerId,
        which: &Leaderboard,
        rows: Range<usize>,
    ) -> Result<Vec<Standing>, Denial> {
        let table = &saving::table(&which.setup);
        let listing = if which.setup.mode().ranking == Ranking::Personal {
            Listing::Ranked { player, table, seed: None }
        } else {
            Listing::Leaders { table, day: which.day, people_only: which.people_only }
        };
        Ok(standings::list(&*self.store, listing, rows)?)
    }
}
