//! Starts a player's plays and daily puzzles.

use crate::games::GameId;
use crate::play::{Knowledge, Play};
use crate::ports::{Listing, PlayerId, Record, Terms};
use crate::services::dailies::{DailyPuzzle, LastTry};
use crate::services::saving;
use crate::services::server::denial::{Denial, ensure_known};
use crate::services::server::requests::{Answer, NewPlay};
use crate::services::server::state::GameServer;

impl GameServer {
    /// Starts a play, and returns it as it was dealt.
    pub fn start(&mut self, player: PlayerId, new_play: NewPlay) -> Result<Answer, Denial> {
        self.check_limit_of_plays(player)?;
        let terms = match new_play.seed {
            Some(_) if new_play.has_manual_clock => Terms::Manual,
            None if new_play.has_manual_clock => Terms::ManualSecret,
            Some(_) => Terms::Seeded,
            None => Terms::Ranked,
        };
        let seed = match new_play.seed {
            Some(seed) => seed,
            None => self.entropy.seed(),
        };
        let play = Play::new(new_play.setup, seed);
        let record = Record { player, terms, ..saving::record(&play, new_play.rival) };
        let save = self.add_play(play, record)?;
        self.look(player, save)
    }

    /// Starts a try at today's puzzle. Only the first is ranked, and each ends with the day, when the seed is told.
    ///
    /// While a try is unfinished it is given again, so that nobody can study the puzzle in a second one meanwhile.
    pub fn start_daily(&mut self, player: PlayerId, game: GameId, known: &Knowledge) -> Result<Answer, Denial> {
        let today = self.today();
        let puzzle = DailyPuzzle::new(player, game, today, known);
        let last_try = puzzle.last_try(&*self.store)?;
        if let LastTry::Unfinished(save) = last_try {
            // Its time may have run out since it was stored.
            let answer = self.look(player, save)?;
            if !answer.snapshot.is_over() {
                ensure_known(known, &answer.snapshot.setup)?;
                return Ok(answer);
            }
        }
        self.check_limit_of_plays(player)?;
        ensure_known(known, puzzle.setup())?;

        // The store keeps the first seed that is proposed for a day, so everyone gets the same.
        let proposed_seed = self.entropy.seed();
        let seed = self.store.daily_seed(game.info().name, today, proposed_seed)?;
        let play = Play::new(puzzle.setup().clone(), seed);
        let terms = if last_try == LastTry::NotTried { Terms::Ranked } else { Terms::Retry };
        let deadline = Some(today.end() - self.clock.date());
        let record = Record { terms, deadline, ..puzzle.record_of_try(&play) };
        let save = self.add_play(play, record)?;
        self.look(player, save)
    }

    fn check_limit_of_plays(&self, player: PlayerId) -> Result<(), Denial> {
        let most = self.limits.plays;
        // A player is at the limit if their list has a row in the last place allowed. Only that row is read.
        let in_last_place = self.store.list(Listing::Open { player }, most.saturating_sub(1)..most)?;
        if in_last_place.is_empty() { Ok(()) } else { Err(Denial::Limit(most as u64, "unfinished plays for a player")) }
    }
}
