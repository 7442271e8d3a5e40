//! A server in this process, clients and players who reach it, and ways to wait for something in real time.

use std::path::Path;
use std::time::{Duration, Instant};

use huebox_api_grpc::{Account, Client, Options, Server};
use huebox_core::ports::{Arcade, Clock, Command, Entropy, Reply};
use huebox_core::server::{GameServer, Host, Limits};
use huebox_core::{Millis, Rng, Seed};
use huebox_store_sqlite::SqliteServerStore;

use crate::any_seed;
use crate::player::Player;
use crate::setups::FIRST_DAY;

/// A test that has waited this long would have waited for ever.
const GIVE_UP_AFTER: Duration = Duration::from_secs(40);
const POLL_EVERY: Duration = Duration::from_millis(4);

/// A clock that keeps real time, from an instant at which its date is the start of a day in 2026.
#[derive(Clone, Copy)]
pub struct RealClock(pub Instant);

impl Clock for RealClock {
    fn now(&self) -> Millis {
        Millis(self.0.elapsed().as_millis() as u64)
    }

    fn date(&self) -> Millis {
        FIRST_DAY.start() + self.now()
    }
}

/// Gives seeds that fill all 64 bits, so that a test can search for them.
pub struct SeededEntropy(pub Rng);

impl Entropy for SeededEntropy {
    fn seed(&mut self) -> Seed {
        any_seed(&mut self.0)
    }
}

/// Starts a server on a free port of loopback, with its plays in memory.
pub fn server() -> Server {
    let mut options = Options::default();
    options.listen.set_port(0);
    let clock = Box::new(RealClock(Instant::now()));
    let entropy = Box::new(SeededEntropy(Rng::new(Seed(1))));
    let store = Box::new(store_in_memory());
    let open = |workers| Ok(GameServer::open(Host { clock, entropy, store, workers }, Limits::default()).unwrap());
    Server::start(options, open).unwrap()
}

/// Returns a server's store that has no file.
pub fn store_in_memory() -> SqliteServerStore {
    SqliteServerStore::open(Path::new(":memory:")).unwrap()
}

/// Makes a client that registers a new player.
pub fn client(server: impl ToString, name: &str) -> Client {
    let account = Account { name: name.to_owned(), token: None, keep: Box::new(|_token| {}) };
    Client::connect(&server.to_string(), account).unwrap()
}

/// Makes an attempt over and over, until it gives something. `what` names that, for the message if it never does.
#[track_caller]
pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + GIVE_UP_AFTER;
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(POLL_EVERY);
    }
}

/// Submits a command and waits for its answer, passing over whatever else comes.
#[track_caller]
pub fn ask(arcade: &mut dyn Arcade, command: Command) -> Reply {
    let ticket = arcade.submit(command);
    eventually("an answer", || {
        while let Some(update) = arcade.poll() {
            if update.ticket == Some(ticket) {
                return Some(update.reply);
            }
        }
        None
    })
}

impl Player {
    /// Makes a player at the screens who has connected to a server.
    pub fn online(size: [u32; 2], server: impl ToString, name: &str) -> Self {
        let mut player = Self::new(size);
        player.press("online");
        player.app.client_mut().connect(&server.to_string(), Box::new(client(server, name)));
        player.live_until(|player| {
            player.app.client().connection().is_some_and(|server| server.is_reachable == Some(true))
        });
        player
    }

    /// Lets real time pass, and the player's manual clock with it, until `done` is true of them.
    #[track_caller]
    pub fn live_until(&mut self, done: impl Fn(&Self) -> bool) {
        let real_clock = RealClock(Instant::now());
        let deadline = Instant::now() + GIVE_UP_AFTER;
        let mut passed = Millis::ZERO;
        while !done(self) {
            assert!(Instant::now() < deadline, "still on {:?} with {:?}", self.app.screen(), self.texts());
            std::thread::sleep(POLL_EVERY);
            let now = real_clock.now();
            self.clock.pass(now - passed);
            passed = now;
            self.wait(0);
        }
    }

    /// Returns the code that the lobby shows.
    pub fn match_code(&self) -> String {
        self.app.client().joined_match().expect("the player is in a match").lobby.code.clone()
    }
}
