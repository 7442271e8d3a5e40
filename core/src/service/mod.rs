//! The arcade that runs plays in this process.

mod saving;
mod session;

use std::collections::{BTreeMap, VecDeque};

use self::session::Session;
use crate::ports::{Arcade, Clock, Command, Entropy, Failure, PlayId, Reply, Store, Ticket, Update};
use crate::{Action, Millis, Play, Refusal, Skill, log};

/// Runs plays on a clock, and stores each action as it is made.
pub struct Service {
    clock: Box<dyn Clock>,
    entropy: Box<dyn Entropy>,
    store: Box<dyn Store>,
    sessions: BTreeMap<PlayId, Session>,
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
            outbox: VecDeque::new(),
            issued: 0,
        }
    }

    fn carry_out(&mut self, command: Command) -> Reply {
        let now = self.clock.now();
        match command {
            Command::Overview => saving::overview(&*self.store).map_or_else(Reply::Failed, Reply::Overview),
            Command::Start { setup, seed, rival } => {
                let seed = seed.unwrap_or_else(|| self.entropy.seed());
                self.open(Play::new(setup, seed), rival, true, None)
            }
            Command::Continue(save) => match saving::load(&*self.store, save) {
                Ok((play, rival, saving)) => self.open(play, rival, false, Some(saving)),
                Err(failure) => Reply::Failed(failure),
            },
            Command::Act { play, seat, action, seen_at } => {
                self.change(play, seen_at, |session| session.act(seat, action).map(|()| None))
            }
            Command::Assist { play, seat, assist } => self.change(play, None, |session| session.assist(seat, assist)),
            Command::Pause(play) => self.change(play, None, |session| {
                session.pause();
                Ok(None)
            }),
            Command::Resume(play) => self.change(play, None, |session| {
                session.resume(now);
                Ok(None)
            }),
            Command::Leave { play, seat } => self.change(play, None, |session| session.play.leave(seat).map(|()| None)),
            Command::Export(play) => {
                self.catch_up(play, None);
                self.report(play);
                let export = |session: &Session| Reply::Log(log::export(&session.play));
                self.sessions.get(&play).map_or(Reply::Failed(Failure::NotOpen), export)
            }
            Command::Close(play) => {
                self.catch_up(play, None);
                self.save(play);
                self.sessions.remove(&play).map_or(Reply::Failed(Failure::NotOpen), |_| Reply::Closed)
            }
        }
    }

    fn open(&mut self, play: Play, rival: Option<Skill>, running: bool, saving: Option<saving::Saving>) -> Reply {
        let id = PlayId(self.issued);
        let mut session = Session::new(id, play, rival, saving.unwrap_or_default(), &*self.store);
        if running {
            session.resume(self.clock.now());
        }
        let snapshot = session.snapshot(None);
        self.sessions.insert(id, session);
        self.save(id);
        Reply::Play(snapshot)
    }

    /// Brings a play up to the present, changes it, and stores the change.
    fn change(
        &mut self,
        play: PlayId,
        seen_at: Option<Millis>,
        change: impl FnOnce(&mut Session) -> Result<Option<Action>, Refusal>,
    ) -> Reply {
        self.catch_up(play, seen_at);
        let Some(session) = self.sessions.get_mut(&play) else { return Reply::Failed(Failure::NotOpen) };
        match change(session) {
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
        if let Some(session) = self.sessions.get_mut(&play).filter(|session| session.has_news()) {
            self.outbox.push_back(Update { ticket: None, reply: Reply::Play(session.snapshot(None)) });
            self.save(play);
        }
    }

    fn save(&mut self, play: PlayId) {
        let Some(session) = self.sessions.get_mut(&play) else { return };
        if let Some(failure) = session.save(&mut *self.store, self.clock.date()) {
            self.outbox.push_back(Update { ticket: None, reply: Reply::Failed(failure) });
        }
    }
}

impl Arcade for Service {
    fn submit(&mut self, command: Command) -> Ticket {
        self.issued += 1;
        let ticket = Ticket(self.issued);
        let reply = self.carry_out(command);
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
