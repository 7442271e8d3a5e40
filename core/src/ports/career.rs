//! How far a player has come in the journeys and on Switch's ladder, which is worked out from their stored plays.

use crate::games::GameId;
use crate::model::Setup;

/// After this many losses, a level can be passed over.
const LOSSES_TO_PASS_OVER: u32 = 3;

/// A player's journeys, and their record against each rival.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Career {
    pub journeys: Vec<JourneyProgress>,
    /// The rivals, from the slowest to the quickest.
    pub ladder: Vec<Rung>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct JourneyProgress {
    pub game: GameId,
    /// There is one for each level, from the first on.
    pub levels: Vec<LevelRecord>,
}

/// How a player has done at one level.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LevelRecord {
    /// The most stars that a play of it has earned, which are none until it is won.
    pub stars: u8,
    pub losses: u32,
}

/// How a player has done against one rival.
#[derive(Clone, Debug, PartialEq)]
pub struct Rung {
    /// The value of the option `rival`.
    pub rival: &'static str,
    pub wins: u32,
    pub losses: u32,
}

impl Career {
    pub fn journey(&self, game: GameId) -> Option<&JourneyProgress> {
        self.journeys.iter().find(|journey| journey.game == game)
    }

    /// Returns the slowest rival who has not been beaten, or else the quickest.
    pub fn next_rival(&self) -> Option<&Rung> {
        self.ladder.iter().find(|rung| rung.wins == 0).or(self.ladder.last())
    }

    /// Returns the record against the rival that a setup names, if it names one.
    pub fn rung_of(&self, setup: &Setup) -> Option<&Rung> {
        self.ladder.iter().find(|rung| Some(rung.rival) == setup.rival())
    }
}

impl LevelRecord {
    pub fn is_won(self) -> bool {
        self.stars > 0
    }

    pub fn can_be_passed_over(self) -> bool {
        !self.is_won() && self.losses >= LOSSES_TO_PASS_OVER
    }

    fn has_been_played(self) -> bool {
        self.is_won() || self.losses > 0
    }
}

impl JourneyProgress {
    /// Makes the progress of a player who has played no level.
    pub fn unplayed(game: GameId) -> Self {
        Self { game, levels: Setup::every_level(game).map(|_| LevelRecord::default()).collect() }
    }

    pub fn level_count(&self) -> u32 {
        self.levels.len() as u32
    }

    /// Returns the record of a level, from 1. One that does not exist has an empty record.
    pub fn record(&self, level: u32) -> LevelRecord {
        let index = (level as usize).wrapping_sub(1);
        self.levels.get(index).copied().unwrap_or_default()
    }

    pub fn stars(&self) -> u32 {
        self.levels.iter().map(|record| u32::from(record.stars)).sum()
    }

    /// Returns whether a level can be played from the map: the first can, and so can one that has been won or that
    /// follows one which is won or can be passed over.
    pub fn is_open(&self, level: u32) -> bool {
        let before = self.record(level.saturating_sub(1));
        let has_a_way_in = level == 1 || before.is_won() || before.can_be_passed_over() || self.record(level).is_won();
        has_a_way_in && level <= self.level_count()
    }

    /// Returns the level to play next: the first that is neither won nor passed over. A level has been passed over once
    /// the one after it has been played. At the journey's end, it is the first with the fewest stars.
    pub fn next_level(&self) -> u32 {
        let is_behind = |level: &u32| {
            let record = self.record(*level);
            record.is_won() || (record.can_be_passed_over() && self.record(level + 1).has_been_played())
        };
        let levels = 1..=self.level_count();
        let first_ahead = levels.clone().find(|level| !is_behind(level));
        first_ahead.or_else(|| levels.min_by_key(|level| self.record(*level).stars)).unwrap_or(1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Makes a journey from each level's stars and losses.
    fn journey(levels: &[(u8, u32)]) -> JourneyProgress {
        let levels = levels.iter().map(|&(stars, losses)| LevelRecord { stars, losses }).collect();
        JourneyProgress { game: GameId::Match3, levels }
    }

    fn open_levels(journey: &JourneyProgress) -> Vec<u32> {
        (0..=journey.level_count() + 1).filter(|level| journey.is_open(*level)).collect()
    }

    #[test]
    fn a_win_opens_the_next_level_and_so_does_a_third_loss() {
        assert_eq!(open_levels(&journey(&[(0, 0), (0, 0), (0, 0)])), [1]);
        assert_eq!(open_levels(&journey(&[(1, 0), (0, 2), (0, 0)])), [1, 2]);
        assert_eq!(open_levels(&journey(&[(1, 0), (0, 3), (0, 0)])), [1, 2, 3]);
        assert_eq!(open_levels(&journey(&[(1, 0), (1, 0), (1, 0)])), [1, 2, 3]);
    }

    #[test]
    fn a_level_stays_next_until_the_one_after_it_is_played() {
        assert_eq!(journey(&[(3, 0), (0, 5), (0, 0), (0, 0)]).next_level(), 2);
        assert_eq!(journey(&[(3, 0), (0, 5), (0, 1), (0, 0)]).next_level(), 3);
        assert_eq!(journey(&[(3, 0), (0, 5), (2, 1), (0, 0)]).next_level(), 4);
    }

    #[test]
    fn a_level_that_was_won_out_of_turn_skips_none() {
        assert_eq!(journey(&[(1, 0), (0, 0), (3, 0), (0, 0)]).next_level(), 2);
    }

    #[test]
    fn at_the_end_the_next_level_is_the_first_with_the_fewest_stars() {
        assert_eq!(journey(&[(3, 0), (1, 0), (2, 0), (1, 0)]).next_level(), 2);
        assert_eq!(journey(&[(3, 0), (0, 3), (2, 0), (1, 0)]).next_level(), 2);
    }
}
