//! A server with many players, on a network that drops and repeats their calls.

use huebox_core::ports::{Listing, Standing};
use huebox_core::server::{Denial, GameServer, Leaderboard, Limits};
use huebox_core::{Millis, Ranking, Rng, Seat, Setup, log};

use super::chance::one_in;
use super::ledger::Ledger;
use super::machine::Machine;
use super::remote_player::{Call, RemotePlayer, Reply};
use super::tally::Tally;

const PLAYERS: usize = 12;
const ROUNDS: usize = 300;
const ONE_WEEK: Millis = Millis::seconds(7 * 24 * 60 * 60);

/// The network loses one call in this many, and one reply in this many.
const LOSS_ODDS: u32 = 15;
/// It keeps a copy of one change in this many, to deliver again.
const COPY_ODDS: u32 = 10;
/// Each round, it delivers one such copy in this many.
const COPY_ARRIVAL_ODDS: u32 = 4;
/// In one round of this many the server's write is never made, and in as many it dies just after the write.
const CRASH_ODDS: u32 = 150;
/// After a write that failed or was never made, it dies this often.
const CRASH_ODDS_AFTER_FAILURE: u32 = 6;

struct Simulation {
    machine: Machine,
    rng: Rng,
    players: Vec<RemotePlayer>,
    ledger: Ledger,
    /// The copies of calls that the network will deliver again, and late.
    copies: Vec<CopiedCall>,
}

struct CopiedCall {
    /// An index into `players`.
    player: usize,
    call: Call,
}

/// A reply that the server holds back until its write.
struct HeldReply {
    /// An index into `players`.
    player: usize,
    reply: Result<Reply, Denial>,
}

/// Runs a server through its rounds, and panics if its store or its leaderboards then break a promise.
pub(super) fn run(mut rng: Rng) -> Tally {
    let machine = Machine::new(&mut rng);
    let players = std::iter::repeat_with(RemotePlayer::default).take(PLAYERS).collect();
    let mut simulation = Simulation { machine, rng, players, ledger: Ledger::default(), copies: Vec::new() };
    let mut running = simulation.launch();
    for _ in 0..ROUNDS {
        running = simulation.round(running);
    }

    simulation.machine.mend();
    let mut games = running.or_else(|| simulation.launch()).unwrap();
    simulation.let_every_timed_play_end(&mut games);
    simulation.ledger.check(&simulation.machine);
    simulation.check_leaderboards(&mut games);
    *simulation.machine.tally()
}

impl Simulation {
    /// Starts a server, unless the store fails just then.
    fn launch(&self) -> Option<GameServer> {
        // Matches are short enough to reach their deadlines, and all the players share one address.
        let limits = Limits { match_time: Millis::seconds(40), registrations: 100, ..Limits::default() };
        GameServer::open(self.machine.clone(), self.machine.clone(), self.machine.clone(), limits).ok()
    }

    /// Lets every player make one call, and returns the server if it is running afterwards.
    fn round(&mut self, running: Option<GameServer>) -> Option<GameServer> {
        self.machine.carry_on(&mut self.rng);
        let mut games = running.or_else(|| self.launch())?;
        games.tick();
        let replies = self.deliver_calls(&mut games);
        self.deliver_copies(&mut games);

        let misses_its_write = one_in(&mut self.rng, CRASH_ODDS);
        let is_stored = !misses_its_write && games.flush().is_ok();
        let crash_odds = if is_stored { CRASH_ODDS } else { CRASH_ODDS_AFTER_FAILURE };
        if one_in(&mut self.rng, crash_odds) {
            self.machine.restart(&mut self.rng);
            return None;
        }
        if is_stored {
            self.deliver_replies(replies);
        }
        Some(games)
    }

    fn deliver_calls(&mut self, games: &mut GameServer) -> Vec<HeldReply> {
        let mut replies = Vec::new();
        for (index, player) in self.players.iter_mut().enumerate() {
            let call = player.next_call(&mut self.ledger, &mut self.rng);
            if one_in(&mut self.rng, LOSS_ODDS) {
                self.machine.tally().dropped += 1;
            } else {
                replies.push(HeldReply { player: index, reply: player.send(call.clone(), games) });
            }
            if matches!(call, Call::Change(_)) && one_in(&mut self.rng, COPY_ODDS) {
                self.copies.push(CopiedCall { player: index, call });
            }
        }
        replies
    }

    fn deliver_copies(&mut self, games: &mut GameServer) {
        for copy in std::mem::take(&mut self.copies) {
            if one_in(&mut self.rng, COPY_ARRIVAL_ODDS) {
                self.machine.tally().repeated += 1;
                // Nobody is waiting for its reply.
                let _ = self.players[copy.player].send(copy.call, games);
            } else {
                self.copies.push(copy);
            }
        }
    }

    fn deliver_replies(&mut self, replies: Vec<HeldReply>) {
        for HeldReply { player, reply } in replies {
            if one_in(&mut self.rng, LOSS_ODDS) {
                self.machine.tally().dropped += 1;
            } else {
                self.players[player].receive(reply, &mut self.ledger);
            }
        }
    }

    fn let_every_timed_play_end(&self, games: &mut GameServer) {
        // One tick may only start a match, whose plays the next must end.
        for _ in 0..3 {
            self.machine.pass(ONE_WEEK);
            games.tick();
            games.flush().unwrap();
        }
        let still_running = self.machine.store_without_faults().list(Listing::RunningToEvent, 0..1);
        assert_eq!(still_running, Ok(Vec::new()), "a timed play was never ended");
    }

    /// Checks that each leaderboard is in order, and that anyone can fetch an entry's log and replay it to its result.
    fn check_leaderboards(&self, games: &mut GameServer) {
        let reader = self.players.iter().find(|player| player.has_registered()).unwrap();
        let reader = reader.identify(games).unwrap();
        for setup in Setup::every_mode() {
            let leaderboard = Leaderboard { setup, day: None, people_only: false };
            let entries = games.leaderboard(reader, &leaderboard, 0..PLAYERS).unwrap();
            assert!(entries.is_sorted_by_key(lowest_is_best));
            for entry in entries {
                match games.export(reader, entry.save) {
                    Ok(text) => {
                        let replayed = log::replay(text.as_bytes()).unwrap();
                        assert_eq!(replayed.outcome(Seat::FIRST), entry.outcome);
                    }
                    Err(denial) => {
                        let day = self.machine.store_without_faults().load(entry.save).unwrap().summary.record.day;
                        let is_an_open_daily_puzzle = day.is_some_and(|day| day >= games.today());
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
