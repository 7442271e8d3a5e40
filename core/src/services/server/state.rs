//! All that a server holds in memory.

use std::collections::{BTreeMap, BTreeSet};

use super::hosted_match::{HostedMatch, Seating};
use super::hosted_play::HostedPlay;
use super::limits::Limits;
use super::news::{News, Watch, WatchId};
use super::players::Players;
use crate::model::{Day, Millis};
use crate::ports::{Clock, Entropy, Listing, SaveId, Store, StoreError};

/// How often idle plays and players are dropped from memory.
pub(super) const SWEEP_EVERY: Millis = Millis::seconds(60);

/// Runs many players' plays and matches, and keeps them in a store.
pub struct GameServer {
    pub(super) clock: Box<dyn Clock>,
    pub(super) entropy: Box<dyn Entropy>,
    pub(super) store: Box<dyn Store>,
    pub(super) limits: Limits,
    pub(super) players: Players,

    /// The plays that are in memory. Any other is loaded when it is asked for.
    pub(super) plays: BTreeMap<SaveId, HostedPlay>,
    /// The plays that will need attention, with the soonest first.
    pub(super) alarms: BTreeSet<Alarm>,
    /// The plays that the next flush must store.
    pub(super) unsaved: BTreeSet<SaveId>,
    /// The seats that have been given events in a reply since the last flush.
    pub(super) answered: Vec<Seating>,

    /// The matches, by their codes. They are never stored, though their plays are.
    pub(super) matches: BTreeMap<String, HostedMatch>,

    /// The streams that are open.
    pub(super) watches: BTreeMap<WatchId, Watch>,
    pub(super) last_watch_id: WatchId,
    /// What the host has yet to take, and send on each stream.
    pub(super) news: Vec<(WatchId, News)>,

    /// When the matches are next reviewed, by the clock.
    pub(super) next_review: Millis,
    /// When idle plays and players are next dropped from memory, by the clock.
    pub(super) next_sweep: Millis,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Alarm {
    /// When it goes off, by the clock. Alarms are sorted by this, so it must be the first field.
    pub(super) at: Millis,
    pub(super) play: SaveId,
}

impl GameServer {
    /// Opens a server on a store. Its first tick takes up the stored plays whose clocks are running towards something.
    pub fn open(
        clock: impl Clock + 'static,
        entropy: impl Entropy + 'static,
        store: impl Store + 'static,
        limits: Limits,
    ) -> Result<Self, StoreError> {
        let running_plays = store.list(Listing::RunningToEvent, 0..usize::MAX)?;
        let now = clock.now();
        Ok(Self {
            clock: Box::new(clock),
            entropy: Box::new(entropy),
            store: Box::new(store),
            limits,
            players: Players::default(),
            plays: BTreeMap::new(),
            alarms: running_plays.iter().map(|summary| Alarm { at: Millis::ZERO, play: summary.save }).collect(),
            unsaved: BTreeSet::new(),
            answered: Vec::new(),
            matches: BTreeMap::new(),
            watches: BTreeMap::new(),
            last_watch_id: WatchId(0),
            news: Vec::new(),
            next_review: now,
            next_sweep: now + SWEEP_EVERY,
        })
    }

    /// Returns the server's day, in UTC.
    pub fn today(&self) -> Day {
        Day::of(self.clock.date())
    }
}
