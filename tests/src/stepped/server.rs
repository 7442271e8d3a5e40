//! A game server whose calls return once they are done, for tests that make one call after another.

use std::net::IpAddr;
use std::pin::pin;
use std::sync::{Arc, Mutex};

use huebox_core::ports::{Clock, Lobby, OpenMatch, Overview, PlayerId, SaveId, ServerStore, Standing};
use huebox_core::server::{
    Answer, Bookmark, Denial, GameServer, Host, Leaderboard, Limits, MatchChange, NewPlay, News, Outlet, Request,
    Stream, Subject,
};
use huebox_core::{GameId, Knowledge, Millis, Rng, Seed, Setup, Skill};

use super::workers::{SharedClock, SteppedWorkers};
use crate::online::SeededEntropy;

/// How often a real host has its server keep up.
const KEEP_UP_EVERY: Millis = Millis(250);
/// It is done no more often than this in one stretch of time, so that days pass quickly.
const MOST_KEEPING_UP: u64 = 1000;
const LONGEST_PAUSE_IN_A_CALL: Millis = Millis(10);

/// A running server. Dropping it kills it.
pub struct SteppedServer {
    pub server: Arc<GameServer>,
    pub workers: Arc<SteppedWorkers>,
    clock: SharedClock,
}

/// An open stream, with the news that has come on it. Dropping it closes the stream.
pub struct Inbox {
    news: Arc<NewsList>,
    _stream: Stream,
}

#[derive(Default)]
struct NewsList(Mutex<Vec<News>>);

impl Outlet for NewsList {
    fn send(&self, news: News) {
        self.0.lock().unwrap().push(news);
    }
}

impl Inbox {
    /// Returns the news since the last call.
    pub fn take(&self) -> Vec<News> {
        std::mem::take(&mut self.news.0.lock().unwrap())
    }
}

impl SteppedServer {
    /// Opens a server whose random numbers come from a seed.
    pub fn open(clock: &SharedClock, store: Box<dyn ServerStore>, seed: u64, limits: Limits) -> Result<Self, Denial> {
        let workers = SteppedWorkers::new(clock.clone());
        let entropy = Box::new(SeededEntropy(Rng::new(Seed(seed))));
        let host = Host { clock: Box::new(clock.clone()), entropy, store, workers: Arc::clone(&workers) as _ };
        Ok(Self { server: GameServer::open(host, limits)?, workers, clock: clock.clone() })
    }

    /// Steps the server until a call is done. Time passes only if the call waits for that.
    #[track_caller]
    pub fn finish<T>(&self, call: impl Future<Output = T>) -> T {
        let mut call = pin!(call);
        loop {
            if let Some(output) = self.workers.try_to_finish(&mut call) {
                return output;
            }
            let timer = self.workers.next_timer().filter(|timer| *timer <= self.clock.now() + LONGEST_PAUSE_IN_A_CALL);
            self.clock.pass(timer.expect("the call waits for something that will never come") - self.clock.now());
        }
    }

    /// Lets time pass. Like a real host, it ends each timer on time, and has the server keep up now and then.
    pub fn pass(&self, time: Millis) {
        let until = self.clock.now() + time;
        let keep_up_every = KEEP_UP_EVERY.max(Millis(time.0 / MOST_KEEPING_UP));
        while self.clock.now() < until {
            let keep_up_at = until.min(self.clock.now() + keep_up_every);
            while let Some(timer) = self.workers.next_timer().filter(|timer| *timer <= keep_up_at) {
                self.clock.pass(timer - self.clock.now());
                self.workers.settle();
            }
            self.clock.pass(keep_up_at - self.clock.now());
            self.finish(self.server.keep_up()).unwrap();
        }
    }

    pub fn register(&self, name: &str, from: IpAddr) -> Result<String, Denial> {
        self.finish(self.server.register(name, from))
    }

    pub fn identify(&self, token: &str, from: IpAddr) -> Result<PlayerId, Denial> {
        self.finish(self.server.identify(token, from))
    }

    pub fn start(&self, player: PlayerId, new_play: NewPlay) -> Result<Answer, Denial> {
        self.finish(self.server.start(player, new_play))
    }

    pub fn start_daily(&self, player: PlayerId, game: GameId, known: &Knowledge) -> Result<Answer, Denial> {
        self.finish(self.server.start_daily(player, game, known))
    }

    pub fn look(&self, player: PlayerId, play: SaveId) -> Result<Answer, Denial> {
        self.finish(self.server.look(player, play))
    }

    pub fn change(&self, player: PlayerId, request: Request) -> Result<Answer, Denial> {
        self.finish(self.server.change(player, request))
    }

    /// Returns the whole of a log.
    pub fn export(&self, player: PlayerId, play: SaveId) -> Result<String, Denial> {
        let mut export = self.finish(self.server.export(player, play))?;
        let mut log = String::new();
        while let Some(piece) = self.finish(export.next_piece())? {
            log += &piece;
        }
        Ok(log)
    }

    pub fn watch(&self, player: PlayerId, subject: Subject) -> Result<Inbox, Denial> {
        let news = Arc::new(NewsList::default());
        let stream = self.finish(self.server.watch(player, subject, Arc::clone(&news) as _))?;
        Ok(Inbox { news, _stream: stream })
    }

    pub fn overview(&self, player: PlayerId, known: &Knowledge) -> Result<Overview, Denial> {
        self.finish(self.server.overview(player, known.clone()))
    }

    /// Returns the top of a leaderboard.
    pub fn leaderboard(&self, player: PlayerId, which: &Leaderboard, size: u32) -> Result<Vec<Standing>, Denial> {
        Ok(self.finish(self.server.leaderboard(player, which.clone(), Bookmark::default(), size))?.rows)
    }

    pub fn host(&self, player: PlayerId, setup: Setup) -> Result<Lobby, Denial> {
        self.finish(self.server.host(player, setup, false, &Knowledge::of_this_release()))
    }

    pub fn join(&self, player: PlayerId, code: &str, known: &Knowledge) -> Result<Lobby, Denial> {
        self.finish(self.server.join(player, code, known.clone()))
    }

    pub fn quick_match(&self, player: PlayerId, game: GameId) -> Result<Lobby, Denial> {
        self.finish(self.server.quick_match(player, game, &Knowledge::of_this_release()))
    }

    pub fn open_matches(&self, player: PlayerId, game: Option<GameId>, known: &Knowledge) -> Vec<OpenMatch> {
        self.finish(self.server.open_matches(player, game, usize::MAX, known.clone())).unwrap()
    }

    pub fn change_match(&self, host: PlayerId, change: MatchChange) -> Result<Lobby, Denial> {
        self.finish(self.server.change_match(host, change))
    }

    pub fn add_bot(&self, player: PlayerId) -> Result<Lobby, Denial> {
        self.finish(self.server.add_bot(player, Skill::Good))
    }

    pub fn set_ready(&self, player: PlayerId, is_ready: bool) -> Result<Lobby, Denial> {
        self.finish(self.server.set_ready(player, is_ready))
    }

    pub fn withdraw(&self, player: PlayerId) -> Result<(), Denial> {
        self.finish(self.server.withdraw(player))
    }

    pub fn lobby(&self, player: PlayerId) -> Result<Lobby, Denial> {
        self.finish(self.server.lobby(player))
    }
}

impl Drop for SteppedServer {
    fn drop(&mut self) {
        self.workers.stop();
    }
}
