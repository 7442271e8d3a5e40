//! One to three servers on one store, with many players, on a network that drops and repeats their calls.
//!
//! Each call goes to any server. All of a round's calls are under way at once, and the seed picks every next step, so
//! the servers race for the same plays in a way that can be repeated.

use std::sync::{Arc, Mutex};

use huebox_core::ports::{Clock, ServerStore, Standing, Workers};
use huebox_core::server::{Denial, Leaderboard, Limits};
use huebox_core::{Millis, Ranking, Rng, Seat, Setup, log};

use super::chance::one_in;
use super::counts::Counts;
use super::faulty_store::{Faults, FaultyStore};
use super::ledger::Ledger;
use super::machine::Machine;
use super::remote_player::{ADDRESS, Call, RemotePlayer, Reply};
use crate::any_seed;
use crate::stepped::{SharedClock, SteppedServer};

const PLAYERS: usize = 12;
const ROUNDS: usize = 300;
const MOST_SERVERS: u32 = 3;
const ONE_WEEK: Millis = Millis::seconds(7 * 24 * 60 * 60);
/// How far a server's own date may be ahead of the store's.
const MOST_SKEW_MS: u32 = 2000;

/// The network loses one call in this many, and one reply in this many.
const LOSS_ODDS: u32 = 15;
/// It keeps a copy of one change or start in this many, to deliver again.
const COPY_ODDS: u32 = 10;
/// Each round, it delivers one such copy in this many.
const COPY_ARRIVAL_ODDS: u32 = 4;
/// Before one step of this many, the server that would take it dies.
const CRASH_ODDS: u32 = 5000;
/// A server misses one notice in this many.
const MISSED_NOTICE_ODDS: u32 = 5;
/// In one round of this many, a server checks its store, and so sets its date by it.
const CHECK_ODDS: u32 = 5;

struct Simulation<'a> {
    /// Keeps the time, the counts and the mood of the store.
    machine: Machine,
    store: &'a dyn ServerStore,
    faults: Arc<Mutex<Faults>>,
    servers: Vec<Option<Running>>,
    rng: Rng,
    players: Vec<RemotePlayer>,
    ledger: Ledger,
    /// The copies of calls that the network will deliver again, and late.
    copies: Vec<CopiedCall>,
}

struct Running {
    games: SteppedServer,
    clock: SharedClock,
    /// How far its own date is ahead.
    skew: Millis,
}

struct CopiedCall {
    /// An index into `players`.
    player: usize,
    call: Call,
}

/// The replies that the servers have made in a round, each with an index into `players`.
type Replies = Arc<Mutex<Vec<(usize, Result<Reply, Denial>)>>>;

/// Runs servers through their rounds, and panics if the store or the leaderboards then break a promise.
pub(super) fn run(mut rng: Rng, store: &dyn ServerStore) -> Counts {
    let faults = Faults::none(any_seed(&mut rng));
    faults.lock().unwrap().may_fail_late = true;
    let mut simulation = Simulation {
        machine: Machine::with_store(&mut rng, store.share(), None),
        store,
        faults,
        servers: std::iter::repeat_with(|| None).take(1 + rng.below(MOST_SERVERS) as usize).collect(),
        rng,
        players: std::iter::repeat_with(RemotePlayer::default).take(PLAYERS).collect(),
        ledger: Ledger::default(),
        copies: Vec::new(),
    };
    for _ in 0..ROUNDS {
        simulation.round();
    }

    let last_server = simulation.let_every_timed_play_end();
    simulation.ledger.check(&simulation.machine);
    simulation.check_leaderboards(&last_server);
    let mut counts = *simulation.machine.counts();
    counts.store_failures += simulation.faults.lock().unwrap().failures;
    counts
}

impl Simulation<'_> {
    /// Lets every player make one call, and runs the servers until all of that is done.
    fn round(&mut self) {
        let before = self.machine.now();
        self.machine.carry_on(&mut self.rng);
        self.follow_the_machine(self.machine.now() - before);
        for index in 0..self.servers.len() {
            if self.servers[index].is_none() {
                self.servers[index] = self.launch();
            }
            self.start_chores(index);
        }

        let replies = Replies::default();
        self.deliver_calls(&replies);
        self.deliver_copies();
        while self.step_any_server() {
            self.deliver_a_notice();
        }
        self.deliver_replies(&replies);
    }

    /// Gives the servers' clocks the time that has passed, and the store the machine's date and its failures.
    fn follow_the_machine(&self, passed: Millis) {
        let mut faults = self.faults.lock().unwrap();
        faults.percent_failing = self.machine.percent_failing();
        faults.shared_date = (self.servers.len() > 1).then(|| self.machine.date());
        for running in self.servers.iter().flatten() {
            running.clock.pass(passed);
            running.clock.set_date(self.machine.date() + running.skew);
        }
    }

    /// Starts a server, unless the store fails just then.
    fn launch(&mut self) -> Option<Running> {
        // Matches are short enough to reach their deadlines, and all the players share one address.
        let limits = Limits { match_time: Millis::seconds(40), registrations: 100, ..Limits::default() };
        let skew = Millis(self.rng.below(MOST_SKEW_MS).into());
        let clock = SharedClock::default();
        clock.set_date(self.machine.date() + skew);
        let store = FaultyStore::boxed(self.store, &self.faults);
        let games = SteppedServer::open(&clock, store, any_seed(&mut self.rng).0, limits).ok()?;
        Some(Running { games, clock, skew })
    }

    fn start_chores(&mut self, index: usize) {
        let Some(Running { games, .. }) = &self.servers[index] else { return };
        let server = Arc::clone(&games.server);
        let checks_its_store = one_in(&mut self.rng, CHECK_ODDS);
        let chores = async move {
            let _ = server.keep_up().await;
            if checks_its_store {
                let _ = server.check_store().await;
            }
        };
        games.workers.start(Millis::ZERO, Box::pin(chores));
    }

    fn deliver_calls(&mut self, replies: &Replies) {
        for player in 0..PLAYERS {
            let call = self.players[player].next_call(&mut self.ledger, &mut self.rng);
            if one_in(&mut self.rng, LOSS_ODDS) {
                self.machine.counts().dropped += 1;
            } else {
                self.send(player, call.clone(), Arc::clone(replies));
            }
            if matches!(call, Call::Change(_) | Call::Start(_) | Call::Daily(_)) && one_in(&mut self.rng, COPY_ODDS) {
                self.copies.push(CopiedCall { player, call });
            }
        }
    }

    fn deliver_copies(&mut self) {
        for copy in std::mem::take(&mut self.copies) {
            if one_in(&mut self.rng, COPY_ARRIVAL_ODDS) {
                self.machine.counts().repeated += 1;
                // Nobody is waiting for its reply.
                self.send(copy.player, copy.call, Replies::default());
            } else {
                self.copies.push(copy);
            }
        }
    }

    /// Starts a call on any server. If that one is down, the call is lost.
    fn send(&mut self, player: usize, call: Call, replies: Replies) {
        let Some(Running { games, .. }) = self.rng.pick(&self.servers).unwrap() else { return };
        let sending = self.players[player].send(call, Arc::clone(&games.server));
        let task = async move {
            let reply = sending.await;
            replies.lock().unwrap().push((player, reply));
        };
        games.workers.start(Millis::ZERO, Box::pin(task));
    }

    /// Takes any one of the steps that are ready, or kills a server instead. It returns false if none is ready.
    fn step_any_server(&mut self) -> bool {
        let first = self.rng.below(self.servers.len() as u32) as usize;
        for index in (first..self.servers.len()).chain(0..first) {
            let Some(Running { games, .. }) = &self.servers[index] else { continue };
            if one_in(&mut self.rng, CRASH_ODDS) {
                self.bury(index);
                self.machine.counts().restarts += 1;
                return true;
            }
            if games.workers.step(|ready| self.rng.below(ready as u32) as usize) {
                return true;
            }
        }
        false
    }

    fn bury(&mut self, index: usize) {
        if let Some(running) = self.servers[index].take() {
            self.machine.counts().conflicts += running.games.server.figures().conflicts;
        }
    }

    /// Passes the oldest notice on, now and then, to each server that does not miss it.
    fn deliver_a_notice(&mut self) {
        let mut faults = self.faults.lock().unwrap();
        if faults.notices.is_empty() || !one_in(&mut self.rng, 4) {
            return;
        }
        let notice = faults.notices.remove(0);
        drop(faults);
        for running in self.servers.iter().flatten() {
            if !one_in(&mut self.rng, MISSED_NOTICE_ODDS) {
                running.games.server.take_notice(&notice);
            }
        }
    }

    fn deliver_replies(&mut self, replies: &Replies) {
        let mut replies = std::mem::take(&mut *replies.lock().unwrap());
        // Two calls of one round overlap, so one may rightly show a play as going that the other shows as over.
        replies.sort_by_key(|(_, reply)| matches!(reply, Ok(Reply::Play(answer)) if answer.snapshot.is_over()));
        for (player, reply) in replies {
            if one_in(&mut self.rng, LOSS_ODDS) {
                self.machine.counts().dropped += 1;
            } else {
                self.players[player].receive(reply, &mut self.ledger);
            }
        }
    }

    /// Replaces the servers with one that knows only what is stored, and gives it weeks with nobody calling.
    fn let_every_timed_play_end(&mut self) -> SteppedServer {
        for index in 0..self.servers.len() {
            self.bury(index);
        }
        self.machine.mend();
        self.follow_the_machine(Millis::ZERO);
        let Running { games, clock, .. } = self.launch().unwrap();
        // One week may only start a match, whose plays the next must end.
        for _ in 0..3 {
            clock.pass(ONE_WEEK);
            games.finish(games.server.keep_up()).unwrap();
        }
        games
    }

    /// Checks that each leaderboard is in order, and that anyone can fetch an entry's log and replay it to its result.
    fn check_leaderboards(&self, games: &SteppedServer) {
        let token = self.players.iter().find_map(RemotePlayer::token).unwrap();
        let reader = games.identify(token, ADDRESS).unwrap();
        for setup in Setup::every_mode() {
            let leaderboard = Leaderboard { setup, day: None, people_only: false };
            let entries = games.leaderboard(reader, &leaderboard, PLAYERS as u32).unwrap();
            assert!(entries.is_sorted_by_key(lowest_is_best));
            for entry in entries {
                match games.export(reader, entry.save) {
                    Ok(text) => {
                        let replayed = log::replay(text.as_bytes()).unwrap();
                        assert_eq!(replayed.outcome(Seat::FIRST), entry.outcome);
                    }
                    Err(denial) => {
                        let day = self.machine.store_without_faults().load(entry.save).unwrap().summary.record.day;
                        let is_an_open_daily_puzzle = day.is_some_and(|day| day >= games.server.today());
                        assert!(is_an_open_daily_puzzle, "{denial}");
                    }
                }
            }
        }
    }
}

/// Returns a number by which a leaderboard's entries are in rising order, whatever their mode ranks by.
fn lowest_is_best(entry: &Standing) -> u64 {
    match entry.setup.mode().ranking {
        Ranking::Time => entry.outcome.time.0,
        Ranking::Moves => entry.outcome.moves.into(),
        _ => u64::MAX - entry.outcome.score,
    }
}
