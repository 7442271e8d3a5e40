//! Lists of plays: a player's own, and the leaderboards. No caller ever submits a score.

use std::ops::Range;

use super::{Denial, Hall};
use crate::games::{Day, Knowledge, Setup};
use crate::ports::{Listing, Overview, PlayerId, Standing};
use crate::services::{overview, saving, standings};

impl Hall {
    pub fn overview(&self, player: PlayerId, known: &Knowledge) -> Result<Overview, Denial> {
        Ok(overview::read(&*self.store, player, self.today(), known)?)
    }

    /// The plays in which a player has a seat, newest first. The outcomes are the first seat's.
    pub fn plays(&self, player: PlayerId, places: Range<usize>) -> Result<Vec<Standing>, Denial> {
        Ok(standings::list(&*self.store, Listing::Seated { player }, places)?)
    }

    /// A player's ranked plays with a setup, newest first.
    pub fn results(&self, player: PlayerId, setup: &Setup, places: Range<usize>) -> Result<Vec<Standing>, Denial> {
        Ok(standings::list(&*self.store, Listing::Results { player, table: &saving::table(setup) }, places)?)
    }

    /// Each player's best play with a setup, or in one day's puzzle. A mode that is played only for a personal best
    /// shows each player their own. `people_only` leaves out the plays whose pace no person could keep.
    pub fn leaderboard(
        &self,
        player: PlayerId,
        setup: &Setup,
        day: Option<Day>,
        people_only: bool,
        places: Range<usize>,
    ) -> Result<Vec<Standing>, Denial> {
        let table = &saving::table(setup);
        let listing = match setup.mode().ranking {
            crate::model::Ranking::Personal => Listing::Ranked { player, table, seed: None },
            _ => Listing::Leaders { table, day, people_only },
        };
        Ok(standings::list(&*self.store, listing, places)?)
    }
}
