//! A stand-in for a frontend, which asks the local service one thing at a time.

use huebox_core::doubles::{CountingEntropy, ManualClock};
use huebox_core::log::{self, Assist};
use huebox_core::ports::{Arcade, Command, Lifetime, Overview, Reply, Snapshot, Store, StoreQueue, Ticket};
use huebox_core::{Events, Play, Seat, Seed, Service, Skill, autoplay};
use huebox_tests::setup;
use huebox_tests::stored::play_through;

pub(crate) struct LocalClient {
    pub(crate) service: Service,
    pub(crate) clock: ManualClock,
    /// The replies that came with no ticket.
    pub(crate) news: Vec<Reply>,
}

impl LocalClient {
    /// Returns a client whose service calls its store directly.
    pub(crate) fn new(store: impl Store + 'static) -> Self {
        let clock = ManualClock::default();
        let service = Service::new(clock.clone(), CountingEntropy(1), store);
        Self { service, clock, news: Vec::new() }
    }

    /// Returns a client whose service reaches its store through a queue.
    pub(crate) fn with_store_queue(queue: impl StoreQueue + 'static) -> Self {
        let clock = ManualClock::default();
        let service = Service::with_store_queue(clock.clone(), CountingEntropy(1), queue);
        Self { service, clock, news: Vec::new() }
    }

    /// Polls until nothing more is ready, and returns the answer to a ticket if that came. No other answer may come.
    #[track_caller]
    pub(crate) fn poll_for(&mut self, ticket: Option<Ticket>) -> Option<Reply> {
        let mut answer = None;
        while let Some(update) = self.service.poll() {
            if update.ticket.is_none() {
                self.news.push(update.reply);
                continue;
            }
            assert_eq!(update.ticket, ticket);
            assert_eq!(answer, None, "a command was answered twice");
            answer = Some(update.reply);
        }
        answer
    }

    /// Submits a command whose answer must be ready at once.
    #[track_caller]
    pub(crate) fn ask(&mut self, command: Command) -> Reply {
        let ticket = self.service.submit(command);
        self.poll_for(Some(ticket)).expect("the answer is not ready")
    }

    /// Submits a command that must be answered at once with a snapshot.
    #[track_caller]
    pub(crate) fn ask_for_snapshot(&mut self, command: Command) -> Snapshot {
        snapshot_in(self.ask(command))
    }

    #[track_caller]
    pub(crate) fn overview(&mut self) -> Overview {
        match self.ask(Command::Overview) {
            Reply::Overview(overview) => overview,
            other => panic!("{other:?}"),
        }
    }

    #[track_caller]
    pub(crate) fn lifetime(&mut self) -> Lifetime {
        match self.ask(Command::Lifetime) {
            Reply::Lifetime(lifetime) => *lifetime,
            other => panic!("{other:?}"),
        }
    }

    /// Opens a play, plays it to its end as a bot would, and returns the bot's play.
    #[track_caller]
    pub(crate) fn play_out(&mut self, opening: Command, skill: Skill) -> Play {
        let opened = self.ask_for_snapshot(opening);
        let recorded = autoplay(opened.setup.clone(), opened.seed.unwrap(), skill);
        play_through(&mut self.service, &self.clock, opened.play, &recorded);
        recorded
    }

    /// Starts a play, such as `match3 timed size=7`.
    #[track_caller]
    pub(crate) fn start(&mut self, words: &str) -> Snapshot {
        self.ask_for_snapshot(start_command(words))
    }

    /// Returns an open play, replayed from its log.
    pub(crate) fn exported(&mut self, snapshot: &Snapshot) -> Play {
        let Reply::Log(text) = self.ask(Command::Export(snapshot.play)) else { panic!("no log") };
        log::replay(text.as_bytes()).unwrap()
    }

    /// Returns a command that makes a legal move.
    pub(crate) fn any_move(&mut self, snapshot: &Snapshot) -> Command {
        let mut copy = self.exported(snapshot);
        let action = match copy.legal(Seat::FIRST).into_iter().next() {
            Some(action) => action,
            // The picks in one of Kromatika's rooms are too many to list.
            None => copy.assist(Seat::FIRST, Assist::Hint, &mut Events::ignored()).unwrap().unwrap(),
        };
        Command::Act { play: snapshot.play, seat: Seat::FIRST, action, seen_at: None }
    }

    #[track_caller]
    pub(crate) fn make_move(&mut self, snapshot: &Snapshot) -> Snapshot {
        let command = self.any_move(snapshot);
        self.ask_for_snapshot(command)
    }
}

/// Returns the command that starts a play, always on the same seed.
pub(crate) fn start_command(words: &str) -> Command {
    Command::Start { setup: setup(words), seed: Some(Seed(5)), rival: None }
}

#[track_caller]
pub(crate) fn snapshot_in(reply: Reply) -> Snapshot {
    match reply {
        Reply::Play(snapshot) => *snapshot,
        other => panic!("{other:?}"),
    }
}
