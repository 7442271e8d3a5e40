//! A caller's own ports, the doubles, and the service that runs on them.

use std::fmt::Debug;

use huebox_core::doubles::{CountingEntropy, ManualClock, MemoryStore, SlowArcade};
use huebox_core::ports::{Arcade, Clock, Command, Entropy, Failure, Reply, Snapshot, Standing, Ticket, Update};
use huebox_core::{Deal, GameId, Millis, Play, Seat, Seed, Service, Setup};

use crate::pins::{implements, typed};

implements!(ManualClock: Clone, Debug, Default, Clock);
implements!(CountingEntropy: Debug, Entropy, Send, Sync);
implements!(MemoryStore: Clone, Debug, Default);

struct StoppedClock;

impl Clock for StoppedClock {
    fn now(&self) -> Millis {
        Millis::ZERO
    }

    fn date(&self) -> Millis {
        Millis::ZERO
    }
}

struct AlwaysSeven;

impl Entropy for AlwaysSeven {
    fn seed(&mut self) -> Seed {
        Seed(7)
    }
}

/// An arcade that passes everything on to another.
struct Relay(Box<dyn Arcade>);

impl Arcade for Relay {
    fn submit(&mut self, command: Command) -> Ticket {
        self.0.submit(command)
    }

    fn poll(&mut self) -> Option<Update> {
        self.0.poll()
    }

    fn idle_for(&self) -> Option<Millis> {
        self.0.idle_for()
    }
}

/// Submits a command to an arcade that answers at once, and returns its reply.
pub(super) fn ask(arcade: &mut dyn Arcade, command: Command) -> Reply {
    let ticket = arcade.submit(command);
    while let Some(update) = arcade.poll() {
        if update.ticket == Some(ticket) {
            return update.reply;
        }
    }
    panic!("the command got no reply");
}

/// Starts a play of Match 3, and makes one move in it.
pub(super) fn start_and_move(arcade: &mut dyn Arcade) -> Snapshot {
    let start = Command::Start { setup: Setup::new(GameId::Match3), seed: None, rival: None };
    let Reply::Play(started) = ask(arcade, start) else { panic!("no play started") };
    let deal: Deal = started.deal().unwrap();
    let action = Play::new(deal.setup, deal.seed).legal(Seat::FIRST).remove(0);
    let act = Command::Act { play: started.play, seat: Seat::FIRST, action, seen_at: None };
    let Reply::Play(moved) = ask(arcade, act) else { panic!("the move was not taken") };
    *moved
}

#[test]
fn a_service_plays_on_a_callers_own_ports() {
    let service = Service::new(StoppedClock, AlwaysSeven, MemoryStore::default());
    let mut arcade = Relay(Box::new(service));
    let snapshot = start_and_move(&mut arcade);
    assert_eq!(snapshot.seed, Some(Seed(7)));
    assert!(!snapshot.is_over());
    assert!(!snapshot.is_shared());
    assert!(!snapshot.in_match());
    ask(&mut arcade, Command::Close(snapshot.play));
    assert_eq!(arcade.idle_for(), None);

    let Reply::Overview(overview) = ask(&mut arcade, Command::Overview) else { panic!("no overview came") };
    let waiting: Option<&Standing> = overview.waiting(GameId::Match3);
    assert_eq!(waiting.unwrap().outcome.moves, 1);
    assert_eq!(typed::<Setup>(overview.last_setup(GameId::Match3)), snapshot.setup);
    assert_eq!(overview.best(&snapshot.setup), None::<&Standing>);
}

#[test]
fn a_snapshot_is_made_of_a_play() {
    let play = Play::new(Setup::new(GameId::Klink), Seed(1));
    let full: Snapshot = Snapshot::of(&play);
    let bare: Snapshot = Snapshot::new(full.setup.clone(), full.view.clone(), full.outcomes.clone());
    assert_eq!(full.seed, Some(Seed(1)));
    assert_eq!(bare.deal(), None);
}

#[test]
fn the_doubles_count_wait_and_fail() {
    let mut entropy = CountingEntropy(5_u64);
    assert_eq!(entropy.seed(), Seed(5));
    assert_eq!(entropy.0, 6);

    let clock = ManualClock::default();
    let store = MemoryStore::default();
    store.fail_writes(Some("the disk is full"));
    store.fail_writes(None);
    let service = Service::new(clock.clone(), entropy, store);
    let mut slow: SlowArcade<Service> = SlowArcade::new(service, clock.clone(), Millis(10));

    let ticket = slow.submit(Command::Withdraw);
    clock.pass(Millis(10));
    assert_eq!(slow.poll(), None);
    clock.pass(Millis(10));
    assert_eq!(slow.poll(), Some(Update { ticket: Some(ticket), reply: Reply::Failed(Failure::NeedsServer) }));
}
