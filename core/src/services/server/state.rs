//! All that a server holds in memory.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};

use super::backend::Backend;
use super::commits::Commits;
use super::figures::{Counter, Counters, Figures};
use super::guesses::Guesses;
use super::limits::Limits;
use super::locking::lock;
use super::match_streams::MatchStreams;
use super::players::Players;
use super::queues::Queues;
use super::slots::Slots;
use super::timekeeping::ServerClock;
use crate::model::{Day, Millis};
use crate::ports::{Clock, Entropy, ServerStore, StoreError, Workers};

/// What a host gives a server.
pub struct Host {
    pub clock: Box<dyn Clock + Send + Sync>,
    pub entropy: Box<dyn Entropy + Send>,
    pub store: Box<dyn ServerStore>,
    pub workers: Arc<dyn Workers>,
}

/// Runs many players' plays and matches, and keeps them in a store.
pub struct GameServer {
    pub(super) time: ServerClock,
    pub(super) entropy: Mutex<Box<dyn Entropy + Send>>,
    pub(super) backend: Backend,
    pub(super) commits: Commits,
    pub(super) limits: Limits,
    pub(super) players: Mutex<Players>,
    pub(super) guesses: Mutex<Guesses>,
    /// The plays that are in use. Any other is loaded when it is asked for.
    pub(super) slots: Slots,
    pub(super) match_streams: Mutex<MatchStreams>,
    /// The races that a bot is playing on this server, each by its match's code and the date that its round began.
    pub(super) bot_races: Mutex<BTreeSet<(String, Millis)>>,
    pub(super) streams_opened: Counter,
    pub(super) schedule: Mutex<Schedule>,
    pub(super) counters: Counters,
}

/// When the server last did each of its chores, by the clock.
pub(super) struct Schedule {
    /// When it last told the store whom it has seen.
    pub(super) reported_sightings: Millis,
    /// When it last dropped idle plays and players from memory.
    pub(super) swept: Millis,
    /// Whether it is erasing what has been deleted or abandoned.
    pub(super) is_erasing: bool,
    /// When it started, or last found the store failing. Until then, players may have had no way to be seen.
    pub(super) steady_since: Millis,
}

impl GameServer {
    /// Opens a server. The host must then call [`keep_up`](Self::keep_up) a few times a second.
    pub fn open(host: Host, limits: Limits) -> Result<Arc<Self>, StoreError> {
        let mut players = Players::default();
        players.latest_change = host.store.latest_player_change()?;
        let time = ServerClock::new(host.clock);
        // The first reading is vague, since it has to connect.
        time.follow(&*host.store)?;
        time.follow(&*host.store)?;
        let clock = time.clock();
        Ok(Arc::new(Self {
            time,
            entropy: Mutex::new(host.entropy),
            backend: Backend { workers: host.workers, store: host.store, queues: Queues::default() },
            commits: Commits::default(),
            limits,
            players: Mutex::new(players),
            guesses: Mutex::default(),
            slots: Slots::default(),
            match_streams: Mutex::default(),
            bot_races: Mutex::default(),
            streams_opened: Counter::default(),
            schedule: Mutex::new(Schedule {
                reported_sightings: clock,
                swept: clock,
                is_erasing: false,
                steady_since: clock,
            }),
            counters: Counters::default(),
        }))
    }

    /// Returns the server's day, in UTC.
    pub fn today(&self) -> Day {
        self.time.now().day()
    }

    /// Returns a handle to the server's store.
    pub fn store(&self) -> Box<dyn ServerStore> {
        self.backend.store.share()
    }

    /// Returns how many changes to plays it has been unable to store.
    pub fn failed_writes(&self) -> u64 {
        self.counters.failed_writes.get()
    }

    pub fn figures(&self) -> Figures {
        let plays_in_memory = self.slots.count();
        let players = lock(&self.players);
        Figures {
            plays_in_memory,
            players: players.count(),
            streams: players.count_streams(),
            lines_stored: self.counters.lines_stored.get(),
            replays: self.counters.replays.get(),
            conflicts: self.counters.conflicts.get(),
            failed_writes: self.counters.failed_writes.get(),
        }
    }
}
