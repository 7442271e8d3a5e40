//! A server in this process, and players at the screens who reach it in real time.

use std::time::{Duration, Instant};

use huebox_api_grpc::{Account, Client, Options, Server};
use huebox_core::doubles::MemoryStore;
use huebox_core::hall::{Hall, Limits};
use huebox_core::ports::{Arcade, Clock, Command, Entropy, Reply};
use huebox_core::{Millis, Rng, Seed};

use crate::Player;

/// Real time, on a day in 2026.
#[derive(Clone, Copy)]
pub struct RealClock(pub Instant);

impl Clock for RealClock {
    fn now(&self) -> Millis {
        Millis(self.0.elapsed().as_millis() as u64)
    }

    fn date(&self) -> Millis {
        huebox_core::Day(20_700).start() + self.now()
    }
}

/// Seeds that fill all 64 bits, so that a test can search for them.
pub struct SeededEntropy(pub Rng);

impl Entropy for SeededEntropy {
    fn seed(&mut self) -> Seed {
        crate::any_seed(&mut self.0)
    }
}

/// On a free port of loopback, with its plays in memory.
pub fn server() -> Server {
    let mut options = Options::default();
    options.listen.set_port(0);
    let (clock, entropy) = (RealClock(Instant::now()), SeededEntropy(Rng::new(Seed(1))));
    Server::start(options, move || Ok(Hall::open(clock, entropy, MemoryStore::default(), Limits::default()).unwrap()))
        .unwrap()
}

pub fn client(server: impl ToString, name: &str) -> Client {
    Client::connect(&server.to_string(), Account { name: name.to_owned(), token: None, keep: Box::new(|_| {}) })
        .unwrap()
}

#[track_caller]
pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(40);
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(4));
    }
}

/// Waits for a command's answer, and passes over whatever else comes.
#[track_caller]
pub fn ask(arcade: &mut dyn Arcade, command: Command) -> Reply {
    let ticket = arcade.submit(command);
    eventually("an answer", || std::iter::from_fn(|| arcade.poll()).find(|update| update.ticket == Some(ticket))).reply
}

impl Player {
    pub fn online(size: [u32; 2], server: impl ToString, name: &str) -> Self {
        let mut player = Self::new(size);
        player.press("online");
        player.app.client_mut().connect(&server.to_string(), Box::new(client(server, name)));
        player.live_until(|player| {
            player.app.client().connection().is_some_and(|server| server.is_reachable == Some(true))
        });
        player
    }

    /// Lets real time pass.
    #[track_caller]
    pub fn live_until(&mut self, done: impl Fn(&Self) -> bool) {
        let (began, mut passed) = (Instant::now(), 0);
        while !done(self) {
            assert!(passed < 40_000, "still on {:?} with {:?}", self.app.screen(), self.texts());
            std::thread::sleep(Duration::from_millis(4));
            let now = began.elapsed().as_millis() as u64;
            self.clock.pass(Millis(now - std::mem::replace(&mut passed, now)));
            self.wait(0);
        }
    }

    /// The code that the lobby shows.
    pub fn match_code(&self) -> String {
        self.app.client().joined_match().expect("the player is in a match").lobby.code.clone()
    }
}
