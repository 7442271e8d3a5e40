//! The local arcade: its clock, and what it stores.

use huebox_core::doubles::{CountingEntropy, ManualClock, MemoryStore};
use huebox_core::ports::{Arcade, Command, Failure, Reply, SaveId, Snapshot, Store};
use huebox_core::{Millis, Play, Refusal, Seat, Seed, Service, Status, log};
use huebox_tests::setup;

struct Client {
    service: Service,
    clock: ManualClock,
    /// What came with no ticket.
    news: Vec<Reply>,
}

impl Client {
    fn new(store: &MemoryStore) -> Self {
        let clock = ManualClock::default();
        Self { service: Service::new(clock.clone(), CountingEntropy(1), store.clone()), clock, news: Vec::new() }
    }

    fn ask(&mut self, command: Command) -> Reply {
        let ticket = self.service.submit(command);
        let (mut answers, news): (Vec<_>, Vec<_>) =
            std::iter::from_fn(|| self.service.poll()).partition(|update| update.ticket == Some(ticket));
        self.news.extend(news.into_iter().map(|update| update.reply));
        assert_eq!(answers.len(), 1);
        answers.remove(0).reply
    }

    #[track_caller]
    fn play(&mut self, command: Command) -> Snapshot {
        match self.ask(command) {
            Reply::Play(snapshot) => *snapshot,
            other => panic!("{other:?}"),
        }
    }

    fn start(&mut self, words: &str) -> Snapshot {
        self.play(Command::Start { setup: setup(words), seed: Some(Seed(5)), rival: None })
    }

    fn exported(&mut self, snapshot: &Snapshot) -> Play {
        let Reply::Log(text) = self.ask(Command::Export(snapshot.play)) else { panic!("no log") };
        log::replay(text.as_bytes()).unwrap()
    }

    fn any_move(&mut self, snapshot: &Snapshot) -> Command {
        let action = self.exported(snapshot).legal(Seat::FIRST).remove(0);
        Command::Act { play: snapshot.play, seat: Seat::FIRST, action, seen_at: None }
    }

    fn make_move(&mut self, snapshot: &Snapshot) -> Snapshot {
        let command = self.any_move(snapshot);
        self.play(command)
    }
}

#[test]
fn each_action_is_stored_as_it_is_made() {
    let store = MemoryStore::default();
    let mut client = Client::new(&store);
    let mut snapshot = client.start("match3 moves");
    for made in 1..=3 {
        snapshot = client.make_move(&snapshot);
        assert_eq!(store.load(SaveId(1)).unwrap().lines.len(), made);
    }
    let back = Client::new(&store).play(Command::Continue(SaveId(1)));
    assert_eq!((back.view, back.running), (snapshot.view, false));
}

#[test]
fn time_stands_still_in_a_pause_and_while_a_play_is_put_away() {
    let store = MemoryStore::default();
    let mut client = Client::new(&store);
    let snapshot = client.start("match3 timed");
    client.clock.pass(Millis(700));
    client.play(Command::Pause(snapshot.play));
    client.clock.pass(Millis::seconds(500));
    let action = client.any_move(&snapshot);
    assert_eq!(client.ask(action), Reply::Refused(Refusal::Paused));
    assert_eq!(client.service.idle_for(), None);
    client.play(Command::Resume(snapshot.play));
    client.clock.pass(Millis(300));
    client.ask(Command::Close(snapshot.play));
    client.clock.pass(Millis::seconds(500));
    let back = client.play(Command::Continue(SaveId(1)));
    assert_eq!((back.at, back.assisted), (Millis(1000), false));
    assert!(store.load(SaveId(1)).unwrap().lines.is_empty(), "neither a pause nor closing is logged");
}

#[test]
fn a_timed_play_ends_by_itself_and_the_next_is_measured_against_it() {
    let mut client = Client::new(&MemoryStore::default());
    let first = client.start("match3 timed");
    let score = client.make_move(&first).outcomes[0].score;
    assert_eq!(client.service.idle_for(), Some(Millis::seconds(180)));
    client.clock.pass(Millis::seconds(200));
    let Reply::Play(ended) = client.service.poll().unwrap().reply else { panic!("no snapshot") };
    assert_eq!(
        (ended.outcomes[0].status, ended.outcomes[0].time, ended.is_record),
        (Status::Ended, Millis::seconds(180), true)
    );
    assert_eq!(client.start("match3 timed").best.map(|best| best.score), Some(score));
    assert_eq!(client.start("match3 timed size=7").best, None);
}

#[test]
fn a_failing_store_is_reported_once_and_catches_up_when_it_mends() {
    let store = MemoryStore::default();
    let mut client = Client::new(&store);
    let snapshot = client.start("match3 moves");
    store.fail_writes(Some("the disk is full"));
    client.make_move(&snapshot);
    client.make_move(&snapshot);
    assert_eq!(client.news, [Reply::Failed(Failure::CannotSave("the disk is full".to_owned()))]);
    store.fail_writes(None);
    client.make_move(&snapshot);
    assert_eq!(store.load(SaveId(1)).unwrap().lines.len(), 3);
}

#[test]
fn two_copies_that_continue_one_play_each_keep_their_own() {
    let store = MemoryStore::default();
    let (mut one, mut two) = (Client::new(&store), Client::new(&store));
    let first = one.start("match3 moves");
    let second = two.play(Command::Continue(SaveId(1)));
    two.play(Command::Resume(second.play));
    one.make_move(&first);
    two.make_move(&second);
    two.make_move(&second);
    assert_eq!([1, 2].map(|save| store.load(SaveId(save)).unwrap().lines.len()), [1, 2]);
}
