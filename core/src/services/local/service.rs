//! Carries out a frontend's commands on the plays that are open in this process.

use std::collections::BTreeMap;
use std::task::Waker;

use super::inline_queue::InlineQueue;
use super::session::Session;
use super::update_queue::UpdateQueue;
use crate::games::{Action, Events, GameId, Seat, Skill};
use crate::model::{Day, Millis, Name, Seed, Setup};
use crate::play::log::{self, Assist, Step};
use crate::play::{Play, Refusal};
use crate::ports::{
    Arcade, Clock, Command, Entropy, Failure, OpenedPlay, PlayId, Record, Reply, Store, StoreAnswer, StoreJob,
    StoreQueue, StoreRequest, Ticket, Update,
};
use crate::services::live::LivePlay;
use crate::services::saving;

/// How often a frontend that has given no waker should poll while the store owes an answer.
const POLL_FOR_THE_STORE: Millis = Millis(2);

/// The [`Arcade`] on a player's own machine. It runs plays on a clock, and stores each action as it is made.
pub struct Service {
    clock: Box<dyn Clock>,
    entropy: Box<dyn Entropy>,
    store: Box<dyn StoreQueue>,
    sessions: BTreeMap<PlayId, Session>,
    /// The name that new plays are stored under.
    name: Name,
    updates: UpdateQueue,
    /// How many commands have been submitted.
    tickets_issued: u64,
    /// Whether the store's queue wakes the frontend when it has something to tell.
    has_waker: bool,
}

/// How a command gets its reply.
enum Handled {
    Now(Reply),
    ByTheStore(StoreRequest),
}

impl Service {
    /// Returns a service that calls its store directly. When `submit` returns, the command's change has been stored,
    /// or has failed to be, and its reply is ready.
    pub fn new(clock: impl Clock + 'static, entropy: impl Entropy + 'static, store: impl Store + 'static) -> Self {
        Self::with_store_queue(clock, entropy, InlineQueue::new(store))
    }

    /// Returns a service that reaches its store through a queue, and never waits for it.
    #[doc(hidden)]
    pub fn with_store_queue(
        clock: impl Clock + 'static,
        entropy: impl Entropy + 'static,
        store: impl StoreQueue + 'static,
    ) -> Self {
        Self {
            clock: Box::new(clock),
            entropy: Box::new(entropy),
            store: Box::new(store),
            sessions: BTreeMap::new(),
            name: Name::default(),
            updates: UpdateQueue::default(),
            tickets_issued: 0,
            has_waker: false,
        }
    }

    fn handle(&mut self, ticket: Ticket, command: Command) -> Handled {
        // A play is numbered after the command that opens it.
        let id = PlayId(ticket.0);
        let today = Day::of(self.clock.date());
        match command {
            Command::Overview => Handled::ByTheStore(StoreRequest::Overview { today }),
            Command::Scores { setup, daily } | Command::ScoresOfPeople { setup, daily } => {
                Handled::ByTheStore(StoreRequest::Scores { setup, day: daily.then_some(today) })
            }
            Command::Recall(save) => Handled::ByTheStore(StoreRequest::Log(save)),
            Command::Start { setup, seed, rival } => Handled::ByTheStore(self.start(id, setup, seed, rival)),
            Command::Lifetime => Handled::ByTheStore(StoreRequest::Lifetime { today }),
            Command::MedalCounts => Handled::ByTheStore(StoreRequest::MedalCounts),
            Command::ExportPlays => Handled::ByTheStore(StoreRequest::ExportPlays),
            Command::ImportPlays(text) => Handled::ByTheStore(StoreRequest::ImportPlays(text)),
            Command::Daily(game) => Handled::ByTheStore(self.start_daily(id, game, today, today)),
            Command::PastDaily(game, day) => Handled::ByTheStore(self.start_daily(id, game, day, today)),
            Command::Continue(save) => Handled::ByTheStore(StoreRequest::OpenStored { id, save }),
            Command::TakeOver(log) => self.take_over(id, &log),
            Command::Act { play, seat, action, seen_at } => Handled::Now(self.act(play, seat, action, seen_at)),
            Command::Assist { play, seat, assist } => Handled::Now(self.assist(play, seat, assist)),
            Command::Pause(play) => Handled::Now(self.pause(play)),
            Command::Resume(play) => Handled::Now(self.resume(play)),
            Command::Leave { play, seat } => Handled::Now(self.leave(play, seat)),
            Command::Export(play) => Handled::Now(self.export(play)),
            Command::Close(play) => Handled::Now(self.close(play)),
            Command::Rename(name) => {
                self.name = name;
                Handled::Now(Reply::Done)
            }
            Command::Host(_)
            | Command::Join(_)
            | Command::Ready(_)
            | Command::Withdraw
            | Command::Spectate(_)
            | Command::QuickMatch(_)
            | Command::OpenMatches
            | Command::ChangeMatch(_)
            | Command::ListMatch(_)
            | Command::AddBot
            | Command::Profile
            | Command::MakeLinkCode
            | Command::LinkDevice(_)
            | Command::UnlinkDevice(_) => Handled::Now(Reply::Failed(Failure::NeedsServer)),
        }
    }

    fn start(&mut self, id: PlayId, setup: Setup, seed: Option<Seed>, rival: Option<Skill>) -> StoreRequest {
        let seed = match seed {
            Some(seed) => seed,
            None => self.entropy.seed().shortened(),
        };
        self.request_to_open(id, Play::new(setup, seed), rival)
    }

    /// Asks the store to open a day's puzzle. A day that is still to come counts as today.
    fn start_daily(&self, id: PlayId, game: GameId, day: Day, today: Day) -> StoreRequest {
        StoreRequest::OpenDaily { id, game, day: day.min(today), is_late: day < today, name: self.name.clone() }
    }

    /// Replays a log, and asks the store to open a new, unranked play that goes on from its end.
    fn take_over(&self, id: PlayId, log: &str) -> Handled {
        let mut play = match log::replay(log.as_bytes()) {
            Ok(play) => play,
            Err(error) => return Handled::Now(Reply::Failed(Failure::CannotLoad(error.to_string()))),
        };
        if play.is_over() {
            return Handled::Now(Reply::Refused(Refusal::Over));
        }
        // A logged pause makes the log itself say that it is not ranked. Two seats refuse one, and are never ranked.
        let _ = play.take(Seat::FIRST, Step::Assist(Assist::Pause), &mut Events::ignored());
        let rival_in_any_second_seat = Some(Skill::Good);
        Handled::ByTheStore(self.request_to_open(id, play, rival_in_any_second_seat))
    }

    fn request_to_open(&self, id: PlayId, play: Play, rival: Option<Skill>) -> StoreRequest {
        let record = Record { name: self.name.to_string(), ..saving::record(&play, rival) };
        StoreRequest::OpenNew { id, play: Box::new(play), record }
    }

    fn act(&mut self, play: PlayId, seat: Seat, action: Action, seen_at: Option<Millis>) -> Reply {
        self.change(play, seen_at, |live| {
            live.act(seat, action)?;
            Ok(None)
        })
    }

    fn assist(&mut self, play: PlayId, seat: Seat, assist: Assist) -> Reply {
        self.change(play, None, |live| live.assist(seat, assist))
    }

    fn pause(&mut self, play: PlayId) -> Reply {
        self.change(play, None, |live| {
            live.pause();
            Ok(None)
        })
    }

    fn resume(&mut self, play: PlayId) -> Reply {
        let clock = self.clock.now();
        self.change(play, None, |live| {
            live.resume(clock, Millis::ZERO);
            Ok(None)
        })
    }

    fn leave(&mut self, play: PlayId, seat: Seat) -> Reply {
        self.change(play, None, |live| {
            live.play.leave(seat)?;
            Ok(None)
        })
    }

    /// Advances a play to `seen_at` or else to the present, changes it, and saves it.
    ///
    /// `change` returns the hint, if it asked for one.
    fn change(
        &mut self,
        play: PlayId,
        seen_at: Option<Millis>,
        change: impl FnOnce(&mut LivePlay) -> Result<Option<Action>, Refusal>,
    ) -> Reply {
        let Some(session) = self.sessions.get_mut(&play) else { return Reply::Failed(Failure::NotOpen) };
        session.catch_up(self.clock.now(), seen_at);
        match change(&mut session.live) {
            Ok(hint) => {
                let snapshot = session.take_snapshot(hint);
                self.save(play);
                Reply::Play(snapshot)
            }
            Err(refusal) => {
                self.report_news(play);
                Reply::Refused(refusal)
            }
        }
    }

    fn export(&mut self, play: PlayId) -> Reply {
        let Some(session) = self.sessions.get_mut(&play) else { return Reply::Failed(Failure::NotOpen) };
        session.catch_up(self.clock.now(), None);
        let log = log::export(&session.live.play);
        self.report_news(play);
        Reply::Log(log)
    }

    fn close(&mut self, play: PlayId) -> Reply {
        let Some(session) = self.sessions.get_mut(&play) else { return Reply::Failed(Failure::NotOpen) };
        session.catch_up(self.clock.now(), None);
        self.save(play);
        self.sessions.remove(&play);
        self.store.push(StoreJob::Close(play));
        Reply::Done
    }

    /// Begins to run a play that the store's worker has opened, and returns its first snapshot.
    fn open_session(&mut self, opened: OpenedPlay) -> Reply {
        let id = opened.id;
        let mut session = Session::new(opened, self.clock.now());
        let snapshot = session.take_snapshot(None);
        self.sessions.insert(id, session);
        self.save(id);
        Reply::Play(snapshot)
    }

    /// Advances each play in which something has fallen due, and reports that.
    fn run_plays_that_are_due(&mut self) {
        let clock = self.clock.now();
        let mut advanced = Vec::new();
        for (&play, session) in &mut self.sessions {
            if session.idle_for(clock) == Some(Millis::ZERO) {
                session.catch_up(clock, None);
                advanced.push(play);
            }
        }
        for play in advanced {
            self.report_news(play);
        }
    }

    /// Announces and saves whatever has happened in a play by itself.
    fn report_news(&mut self, play: PlayId) {
        if let Some(session) = self.sessions.get_mut(&play)
            && session.has_news()
        {
            self.updates.push(Update { ticket: None, reply: Reply::Play(session.take_snapshot(None)) });
            self.save(play);
        }
    }

    /// Hands what has changed in a play to the store.
    fn save(&mut self, play: PlayId) {
        if let Some(session) = self.sessions.get_mut(&play) {
            self.store.push(session.take_save_job(self.clock.date()));
        }
        self.collect_failures();
    }

    fn collect_corrected_overviews(&mut self) {
        while let Some(reply) = self.store.next_corrected_overview() {
            self.updates.push(Update { ticket: None, reply });
        }
    }

    fn collect_failures(&mut self) {
        while let Some(failure) = self.store.next_failure() {
            self.updates.push_warning(failure);
        }
    }

    /// Turns the answers that the store has ready into replies.
    fn collect_answers(&mut self) {
        while self.updates.has_reservations()
            && let Some(answer) = self.store.next_answer()
        {
            let reply = match answer {
                StoreAnswer::Reply(reply) => reply,
                StoreAnswer::Opened(opened) => self.open_session(*opened),
            };
            self.updates.fill_oldest_reservation(reply);
        }
    }
}

impl Arcade for Service {
    fn submit(&mut self, command: Command) -> Ticket {
        self.tickets_issued += 1;
        let ticket = Ticket(self.tickets_issued);
        match self.handle(ticket, command) {
            Handled::Now(reply) => self.updates.push(Update { ticket: Some(ticket), reply }),
            Handled::ByTheStore(request) => {
                self.updates.reserve(ticket);
                self.store.push(StoreJob::Request(request));
                // An inline queue has the answer already.
                self.collect_answers();
            }
        }
        ticket
    }

    fn poll(&mut self) -> Option<Update> {
        self.collect_answers();
        self.collect_failures();
        self.collect_corrected_overviews();
        if !self.updates.has_ready_updates() {
            self.run_plays_that_are_due();
        }
        self.updates.pop()
    }

    fn idle_for(&self) -> Option<Millis> {
        if self.updates.has_ready_updates() {
            return Some(Millis::ZERO);
        }
        let clock = self.clock.now();
        let deadlines = self.sessions.values().filter_map(|session| session.idle_for(clock));
        let must_poll_the_store = self.updates.has_reservations() && !self.has_waker;
        deadlines.chain(must_poll_the_store.then_some(POLL_FOR_THE_STORE)).min()
    }

    fn wake_with(&mut self, waker: Waker) {
        self.store.wake_with(waker);
        self.has_waker = true;
    }
}
