//! The arcade that runs plays in this process.

mod session;

use std::collections::{BTreeMap, VecDeque};

use self::session::Session;
use crate::games::{Action, Day, Events, GameId, Knowledge, Seat, Setup, Skill};
use crate::model::{Millis, Name};
use crate::play::log::{self, Assist, Step};
use crate::play::{Play, Refusal};
use crate::ports::{
    Arcade, Clock, Command, Entropy, Failure, Listing, PlayId, PlayerId, Record, Reply, SaveId, Scores, Store,
    StoreError, Ticket, Update,
};
use crate::services::dailies::{DailyPuzzle, LastTry};
use crate::services::live::LivePlay;
use crate::services::saving::{self, Saved};
use crate::services::{overview, standings};

/// How many plays a table shows, and how many results a chart.
const TABLE: std::ops::Range<usize> = 0..10;
const RECENT: std::ops::Range<usize> = 0..40;

/// How many closed plays are kept in memory until the store works again.
const MOST_UNSAVED: usize = 64;

/// Runs plays on a clock, and stores each action as it is made.
pub struct Service {
    clock: Box<dyn Clock>,
    entropy: Box<dyn Entropy>,
    store: Box<dyn Store>,
    sessions: BTreeMap<PlayId, Session>,
    /// Plays that were closed while the store was failing.
    unsaved: Vec<Session>,
    name: Name,
    outbox: VecDeque<Update>,
    /// Numbers both tickets and plays.
    issued: u64,
}

impl Service {
    pub fn new(clock: impl Clock + 'static, entropy: impl Entropy + 'static, store: impl Store + 'static) -> Self {
        Self {
            clock: Box::new(clock),
            entropy: Box::new(entropy),
            store: Box::new(store),
            sessions: BTreeMap::new(),
            unsaved: Vec::new(),
            name: Name::default(),
            outbox: VecDeque::new(),
            issued: 0,
        }
    }

    fn carry_out(&mut self, command: Command) -> Result<Reply, StoreError> {
        let (now, today) = (self.clock.now(), Day::of(self.clock.date()));
        Ok(match command {
            Command::Overview => {
                Reply::Overview(overview::read(&*self.store, PlayerId::LOCAL, today, &Knowledge::of_this_release())?)
            }
            Command::Start { setup, seed, rival } => {
                let seed = seed.unwrap_or_else(|| self.entropy.seed().shortened());
                self.begin(Play::new(setup, seed), rival)
            }
            Command::Daily(game) => self.daily(game, today)?,
            Command::Continue(save) => self.reopen(save)?,
            Command::TakeOver(log) => self.take_over(&log),
            Command::Act { play, seat, action, seen_at } => {
                self.change(play, seen_at, |live| live.act(seat, action).map(|()| None))
            }
            Command::Assist { play, seat, assist } => self.change(play, None, |live| live.assist(seat, assist)),
            Command::Pause(play) => self.change(play, None, |live| {
                live.pause();
                Ok(None)
            }),
            Command::Resume(play) => self.change(play, None, |live| {
                live.resume(now, Millis::ZERO);
                Ok(None)
            }),
            Command::Leave { play, seat } => self.change(play, None, |live| live.play.leave(seat).map(|()| None)),
            Command::Export(play) => {
                self.catch_up(play, None);
                self.report(play);
                let export = |session: &Session| Reply::Log(log::export(&session.live.play));
                self.sessions.get(&play).map_or(Reply::Failed(Failure::NotOpen), export)
            }
            Command::Close(play) => self.close(play),
            Command::Scores { setup, daily } | Command::ScoresOfPeople { setup, daily } => {
                Reply::Scores(self.scores(&setup, daily.then_some(today))?)
            }
            Command::Recall(save) => Reply::Log(log::export(&saving::replay(&self.store.load(save)?)?.0)),
            Command::Rename(name) => {
                self.name = name;
                Reply::Done
            }
            Command::Host(_) | Command::Join(_) | Command::Ready(_) | Command::Withdraw | Command::Spectate(_) => {
                Reply::Failed(Failure::NeedsServer)
            }
        })
    }

    fn begin(&mut self, play: Play, rival: Option<Skill>) -> Reply {
        let record = Record { name: self.name.to_string(), ..saving::record(&play, rival) };
        self.open(play, record, None)
    }

    fn daily(&mut self, game: GameId, today: Day) -> Result<Reply, StoreError> {
        let puzzle = DailyPuzzle::new(PlayerId::LOCAL, game, today, &Knowledge::of_this_release());
        if let Ok(LastTry::Unfinished(save)) = puzzle.last_try(&*self.store) {
            return self.reopen(save);
        }
        let play = Play::new(puzzle.setup().clone(), today.seed(game));
        let record = Record { name: self.name.to_string(), ..puzzle.record_of_try(&play) };
        Ok(self.open(play, record, None))
    }

    fn reopen(&mut self, save: SaveId) -> Result<Reply, StoreError> {
        let stored = self.store.load(save)?;
        let (play, saved) = saving::replay(&stored)?;
        Ok(self.open(play, stored.summary.record, Some(saved)))
    }

    fn take_over(&mut self, log: &str) -> Reply {
        match log::replay(log.as_bytes()) {
            Ok(play) if play.is_over() => Reply::Refused(Refusal::Over),
            Ok(mut play) => {
                // The log itself must say that it is not ranked. Two seats refuse this, and are never ranked.
                let _ = play.take(Seat::FIRST, Step::Assist(Assist::Pause), &mut Events::ignored());
                self.begin(play, Some(Skill::Good))
            }
            Err(error) => Reply::Failed(Failure::CannotLoad(error.to_string())),
        }
    }

    /// A new play runs at once, and a stored one waits.
    fn open(&mut self, play: Play, record: Record, saved: Option<Saved>) -> Reply {
        let (id, is_new) = (PlayId(self.issued), saved.is_none());
        let mut session = Session::new(id, play, record, saved, &*self.store);
        if is_new {
            session.live.resume(self.clock.now(), Millis::ZERO);
        }
        let snapshot = session.snapshot(None);
        self.sessions.insert(id, session);
        self.save(id);
        Reply::Play(snapshot)
    }

    fn close(&mut self, play: PlayId) -> Reply {
        self.catch_up(play, None);
        self.save(play);
        let Some(session) = self.sessions.remove(&play) else { return Reply::Failed(Failure::NotOpen) };
        if session.is_failing() && self.unsaved.len() < MOST_UNSAVED {
            self.unsaved.push(session);
        }
        Reply::Done
    }

    fn scores(&self, setup: &Setup, day: Option<Day>) -> Result<Scores, StoreError> {
        let (player, table, seed) = (PlayerId::LOCAL, &saving::table(setup), day.map(|day| day.seed(setup.game())));
        Ok(Scores {
            best: standings::list(&*self.store, Listing::Ranked { player, table, seed }, TABLE)?,
            recent: standings::list(&*self.store, Listing::Results { player, table }, RECENT)?,
        })
    }

    /// Brings a play up to the present, changes it, and stores the change.
    fn change(
        &mut self,
        play: PlayId,
        seen_at: Option<Millis>,
        change: impl FnOnce(&mut LivePlay) -> Result<Option<Action>, Refusal>,
    ) -> Reply {
        self.catch_up(play, seen_at);
        let Some(session) = self.sessions.get_mut(&play) else { return Reply::Failed(Failure::NotOpen) };
        match change(&mut session.live) {
            Ok(hint) => {
                let snapshot = session.snapshot(hint);
                self.save(play);
                Reply::Play(snapshot)
            }
            Err(refusal) => {
                self.report(play);
                Reply::Refused(refusal)
            }
        }
    }

    fn catch_up(&mut self, play: PlayId, seen_at: Option<Millis>) {
        if let Some(session) = self.sessions.get_mut(&play) {
            session.catch_up(self.clock.now(), seen_at);
        }
    }

    /// Stores and announces whatever has happened in a play by itself.
    fn report(&mut self, play: PlayId) {
        if let Some(session) = self.sessions.get_mut(&play).filter(|session| session.has_news) {
            self.outbox.push_back(Update { ticket: None, reply: Reply::Play(session.snapshot(None)) });
            self.save(play);
        }
    }

    fn save(&mut self, play: PlayId) {
        let Some(session) = self.sessions.get_mut(&play) else { return };
        if let Some(failure) = session.save(&mut *self.store, self.clock.date()) {
            self.outbox.push_back(Update { ticket: None, reply: Reply::Failed(failure) });
        }
        if !session.is_failing() {
            self.unsaved.retain_mut(|closed| {
                closed.save(&mut *self.store, self.clock.date());
                closed.is_failing()
            });
        }
    }
}

impl Arcade for Service {
    fn submit(&mut self, command: Command) -> Ticket {
        self.issued += 1;
        let ticket = Ticket(self.issued);
        let reply =
            self.carry_out(command).unwrap_or_else(|error| Reply::Failed(Failure::CannotLoad(error.to_string())));
        self.outbox.push_back(Update { ticket: Some(ticket), reply });
        ticket
    }

    fn poll(&mut self) -> Option<Update> {
        if self.outbox.is_empty() {
            let now = self.clock.now();
            let is_due =
                |(id, session): (&PlayId, &Session)| (session.idle_for(now) == Some(Millis::ZERO)).then_some(*id);
            for play in self.sessions.iter().filter_map(is_due).collect::<Vec<_>>() {
                self.catch_up(play, None);
                self.report(play);
            }
        }
        self.outbox.pop_front()
    }

    fn idle_for(&self) -> Option<Millis> {
        if !self.outbox.is_empty() {
            return Some(Millis::ZERO);
        }
        self.sessions.values().filter_map(|session| session.idle_for(self.clock.now())).min()
    }
}
