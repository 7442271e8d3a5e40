//! A server's services: players, their plays, matches and leaderboards, with no network in them.
//!
//! A host makes some calls, then calls [`Hall::flush`], and only if that succeeds passes on the answers and the
//! [`News`]. So nothing is acknowledged before it is stored, and many calls share one write.

mod batch;
mod denial;
mod inbox;
mod lists;
mod matches;
mod players;
mod plays;
mod table;
mod watching;

use std::collections::{BTreeMap, BTreeSet};

pub use self::batch::{Batch, Stepped};
pub use self::denial::Denial;
use self::matches::Match;
use self::players::Players;
pub use self::plays::{Answer, Change, Request};
use self::table::Table;
use self::watching::Watch;
pub use self::watching::{News, Subject, WatchId};
use crate::games::{Day, Seat};
use crate::model::Millis;
use crate::ports::{Clock, Entropy, Listing, SaveId, Store, StoreError};

/// How far back an action may be dated.
const GRACE: Millis = Millis(250);
/// How often idle plays and players are dropped from memory.
const SWEEP_EVERY: Millis = Millis::seconds(60);
/// How soon a timed play that could not be loaded is tried again.
const RELOAD_AFTER: Millis = Millis::seconds(5);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// Plays that are not over, for each player.
    pub plays: usize,
    /// Open streams, for each player.
    pub streams: usize,
    /// Calls a second, for each player.
    pub calls: u32,
    /// Calls a second from one address without a valid token, which registering is.
    pub registrations: u32,
    /// How long a player in a match may be away.
    pub absence: Millis,
    /// How long a match may last.
    pub match_time: Millis,
}

impl Default for Limits {
    fn default() -> Self {
        let (absence, match_time) = (Millis::seconds(30), Millis::seconds(15 * 60));
        Self { plays: 1000, streams: 16, calls: 2000, registrations: 10, absence, match_time }
    }
}

pub struct Hall {
    clock: Box<dyn Clock>,
    entropy: Box<dyn Entropy>,
    store: Box<dyn Store>,
    limits: Limits,
    players: Players,
    /// The plays that are in memory. Any other is loaded when it is asked for.
    tables: BTreeMap<SaveId, Table>,
    /// When each of them next needs attention, by the clock.
    alarms: BTreeSet<(Millis, SaveId)>,
    unsaved: BTreeSet<SaveId>,
    /// The seats that have been answered since the last flush.
    answered: Vec<(SaveId, Seat)>,
    matches: BTreeMap<String, Match>,
    watches: BTreeMap<WatchId, Watch>,
    watches_made: u64,
    news: Vec<(WatchId, News)>,
    next_review: Millis,
    next_sweep: Millis,
}

impl Hall {
    /// Takes up the stored plays whose clocks are running towards something.
    pub fn open(
        clock: impl Clock + 'static,
        entropy: impl Entropy + 'static,
        store: impl Store + 'static,
        limits: Limits,
    ) -> Result<Self, StoreError> {
        let ticking = store.list(Listing::Ticking, 0..usize::MAX)?;
        Ok(Self {
            next_review: clock.now(),
            next_sweep: clock.now() + SWEEP_EVERY,
            alarms: ticking.iter().map(|summary| (Millis::ZERO, summary.save)).collect(),
            clock: Box::new(clock),
            entropy: Box::new(entropy),
            store: Box::new(store),
            limits,
            players: Players::default(),
            tables: BTreeMap::new(),
            unsaved: BTreeSet::new(),
            answered: Vec::new(),
            matches: BTreeMap::new(),
            watches: BTreeMap::new(),
            watches_made: 0,
            news: Vec::new(),
        })
    }

    /// Does whatever has fallen due.
    pub fn tick(&mut self) {
        let now = self.clock.now();
        let due: Vec<_> = self.alarms.extract_if(..=(now, SaveId(i64::MAX)), |_| true).collect();
        for (_, play) in due {
            match self.load(play) {
                Ok(_) => self.wake(play),
                Err(Denial::Store(_)) => _ = self.alarms.insert((now + RELOAD_AFTER, play)),
                Err(_) => {}
            }
        }
        if self.next_review <= now {
            self.review_matches();
        }
        if self.next_sweep <= now {
            self.next_sweep = now + SWEEP_EVERY;
            let is_in_use =
                |save: &SaveId, table: &Table| table.is_in_use(now - SWEEP_EVERY) || self.unsaved.contains(save);
            self.tables.retain(|save, table| is_in_use(save, table));
            self.players.forget_those_away_since(now - SWEEP_EVERY - self.limits.absence);
        }
    }

    /// How long the host may wait before the next tick.
    pub fn idle_for(&self) -> Millis {
        let review = (!self.matches.is_empty()).then_some(self.next_review);
        let alarm = self.alarms.first().map(|(at, _)| *at);
        review.into_iter().chain(alarm).fold(self.next_sweep, Millis::min) - self.clock.now()
    }

    /// Stores what has changed. After a failure it is all tried again on the next flush.
    pub fn flush(&mut self) -> Result<(), Denial> {
        let stored = self.store_changes();
        // After a failure the host passes no answer on, and the events in them are lost.
        for (play, seat) in self.answered.drain(..).filter(|_| stored.is_err()) {
            if let Some(table) = self.tables.get_mut(&play) {
                table.inboxes[usize::from(seat.0)].note_loss();
            }
        }
        stored
    }

    fn store_changes(&mut self) -> Result<(), Denial> {
        let (now, date) = (self.clock.now(), self.clock.date());
        let appends: Vec<_> =
            self.unsaved.iter().filter_map(|save| self.tables.get(save)?.missing(now, date)).collect();
        let results = if appends.is_empty() { Vec::new() } else { self.store.append(&appends)? };
        self.unsaved.clear();
        let mut flushed = Ok(());
        for (append, result) in appends.iter().zip(results) {
            match result {
                Ok(()) => self.tables.get_mut(&append.save).into_iter().for_each(|table| table.note(append)),
                // Another server has gone on with the play, and the store's version stands.
                Err(error) => {
                    self.drop_table(append.save);
                    flushed = Err(error.into());
                }
            }
        }
        flushed
    }

    pub fn check_store(&mut self) -> Result<(), Denial> {
        Ok(self.store.check()?)
    }

    pub fn today(&self) -> Day {
        Day::of(self.clock.date())
    }

    /// Random letters of the share codes' alphabet.
    fn letters(&mut self, count: usize) -> String {
        let mut bits = 0;
        let mut letter = |place: usize| {
            bits = if place.is_multiple_of(12) { self.entropy.seed().0 } else { bits >> 5 };
            char::from(crate::play::share::ALPHABET.as_bytes()[bits as usize % 32])
        };
        (0..count).map(&mut letter).collect()
    }
}
