//! Starts a player's plays and daily puzzles.
//!
//! A start may be asked for twice, even of two servers at once. So it has a key, and the store makes one play for each.

use std::sync::Arc;

use super::turns::Visitor;
use crate::games::GameId;
use crate::model::{Day, Seed, Setup};
use crate::play::{Knowledge, Play, log};
use crate::ports::{
    ClockState, CodeKind, Lane, Listing, NewRow, PlayerId, Progress, Record, SaveId, ServerStore, StoreError, Summary,
    Terms,
};
use crate::services::dailies::{DailyPuzzle, LastTry};
use crate::services::saving;
use crate::services::server::codes;
use crate::services::server::denial::{Denial, ensure_known};
use crate::services::server::hosted_play::{HostedPlay, first_due};
use crate::services::server::locking::lock;
use crate::services::server::requests::{Answer, NewPlay};
use crate::services::server::slots::Seats;
use crate::services::server::state::GameServer;
use crate::services::server::timekeeping::Moment;

impl GameServer {
    /// Starts a play, and returns it as it was dealt. A retry returns the same play, as it now stands.
    pub async fn start(self: &Arc<Self>, player: PlayerId, new_play: NewPlay) -> Result<Answer, Denial> {
        let terms = match new_play.seed {
            Some(_) if new_play.has_manual_clock => Terms::Manual,
            None if new_play.has_manual_clock => Terms::ManualSecret,
            Some(_) => Terms::Seeded,
            None => Terms::Ranked,
        };
        let seed = new_play.seed.unwrap_or_else(|| lock(&self.entropy).seed());
        let record = Record { player, terms, ..saving::record_of_deal(&new_play.setup, seed, new_play.rival) };
        let start_key = new_play.start_id.map(|id| format!("id {id}"));

        let play = self.deal(player, new_play.setup.clone(), seed).await?;
        let stored = self.add_play(play, record.clone(), start_key).await?;
        let is_as_asked = log::setup(&stored.record.header) == Some(new_play.setup)
            && (stored.record.terms, stored.record.rival) == (record.terms, record.rival)
            && new_play.seed.is_none_or(|seed| seed == stored.record.seed);
        if !is_as_asked {
            let id = new_play.start_id.unwrap_or_default();
            return Err(Denial::Invalid(format!("start_id: {id} has been used to start another play")));
        }
        self.look(player, stored.save).await
    }

    /// Starts a try at today's puzzle. Only the first is ranked, and each ends with the day, when the seed is told.
    ///
    /// While a try is unfinished it is given again, so that nobody can study the puzzle in a second one meanwhile.
    pub async fn start_daily(
        self: &Arc<Self>,
        player: PlayerId,
        game: GameId,
        known: &Knowledge,
    ) -> Result<Answer, Denial> {
        let today = self.today();
        let puzzle = DailyPuzzle::new(player, game, today, known);
        let asked = puzzle.clone();
        let last_try = match self.backend.query(Some(player), move |store| Ok(asked.last_try(store)?)).await? {
            LastTry::NotTried => None,
            LastTry::Over(play) => Some(play),
            LastTry::Unfinished(play) => {
                // Its time may have run out since it was stored.
                let answer = self.look(player, play).await?;
                if !answer.snapshot.is_over() {
                    return if_known(answer, known);
                }
                Some(play)
            }
        };
        ensure_known(known, puzzle.setup())?;

        let seed = self.daily_seed(player, game, today).await?;
        let play = self.deal(player, puzzle.setup().clone(), seed).await?;
        let terms = if last_try.is_none() { Terms::Ranked } else { Terms::Retry };
        let deadline = Some(today.end() - self.time.now().date);
        let record = Record { terms, deadline, ..puzzle.record_of_try(&play) };
        let start_key = format!("daily {game} {} after {}", today.0, last_try.unwrap_or(SaveId(0)).0);
        let stored = self.add_play(play, record, Some(start_key)).await?;
        if_known(self.look(player, stored.save).await?, known)
    }

    /// Returns the row for a play that begins at a moment, with a spectator code of its own.
    ///
    /// Unless its clock is manual, it is soon due, so that some server finds out whether anything happens in it.
    pub(super) fn new_row(&self, mut record: Record, start_key: Option<String>, now: Moment) -> NewRow {
        record.code = Some(codes::code(&mut **lock(&self.entropy), CodeKind::Spectator));
        let mut row =
            NewRow { record, progress: Progress { date: now.date, ..Progress::default() }, due: None, start_key };
        if !row.record.terms.is_manual() {
            row.progress.clock_state = ClockState::RunningToEvent;
            row.due = Some(first_due(now.date));
        }
        row
    }

    /// The store keeps the first seed that is proposed for a day, so everyone gets the same.
    async fn daily_seed(&self, player: PlayerId, game: GameId, day: Day) -> Result<Seed, Denial> {
        let proposed = lock(&self.entropy).seed();
        self.backend.query(Some(player), move |store| Ok(store.daily_seed(game.info().name, day, proposed)?)).await
    }

    async fn deal(&self, player: PlayerId, setup: Setup, seed: Seed) -> Result<Play, Denial> {
        self.backend.run_for(Some(player), Lane::Game, move |_, _| Ok(Play::new(setup, seed))).await
    }

    /// Stores a new play and starts its clock. If its key has been used, it returns the play that has it instead.
    async fn add_play(self: &Arc<Self>, play: Play, record: Record, key: Option<String>) -> Result<Summary, Denial> {
        let games = Arc::clone(self);
        let player = record.player;
        let store_it = self.backend.query(Some(player), move |store| games.store_new_play(store, play, record, key));
        let (added, hosted) = store_it.await?;
        if hosted.is_some() {
            let mut turn = self.wait_for_turn(added.save, Seats::of(&added.record), Visitor::Server).await;
            if turn.hosted.is_none() {
                turn.hosted = hosted;
            }
        }
        Ok(added)
    }

    /// Returns the stored play, and the server's copy of it if it is the new one.
    fn store_new_play(
        &self,
        store: &mut dyn ServerStore,
        play: Play,
        record: Record,
        start_key: Option<String>,
    ) -> Result<(Summary, Option<Box<HostedPlay>>), Denial> {
        if let Some(key) = &start_key
            && let Some(earlier) = store.started_with(record.player, key)?
        {
            return Ok((earlier.summary, None));
        }
        self.check_limit_of_plays(store, record.player)?;

        let now = self.time.now();
        let mut new_row = self.new_row(record, start_key, now);
        let is_idle = play.next_due().is_none() && new_row.record.deadline.is_none() && new_row.record.rival.is_none();
        if is_idle && new_row.due.is_some() {
            new_row.progress.clock_state = ClockState::RunningIdle;
            new_row.due = None;
        }
        let row = match store.start(&new_row) {
            Err(StoreError::Missing) => return Err(Denial::UnknownToken),
            stored => stored?,
        };
        let added = row.summary.clone();
        let is_the_new_one = added.record.code == new_row.record.code;
        let hosted = if is_the_new_one { Some(Box::new(HostedPlay::new(play, row, store, now)?)) } else { None };
        Ok((added, hosted))
    }

    fn check_limit_of_plays(&self, store: &dyn ServerStore, player: PlayerId) -> Result<(), Denial> {
        let most = self.limits.plays;
        // A player is at the limit if their list has a row in the last place allowed. Only that row is read.
        let in_last_place = store.list(Listing::Open { player }, most.saturating_sub(1)..most)?;
        if in_last_place.is_empty() { Ok(()) } else { Err(Denial::Limit(most as u64, "unfinished plays for a player")) }
    }
}

fn if_known(answer: Answer, known: &Knowledge) -> Result<Answer, Denial> {
    ensure_known(known, &answer.snapshot.setup)?;
    Ok(answer)
}
