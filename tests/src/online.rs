//! A server in this process, clients and players who reach it, and ways to wait for something in real time.

use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use huebox_api_grpc::{Account, Client, Options, Server};
use huebox_client::{HostRequest, OwnServer, Screen, ScreenKind, menus};
use huebox_core::ports::{Arcade, Clock, Command, Entropy, Lobby, Reply};
use huebox_core::server::{GameServer, Host, Limits};
use huebox_core::{Millis, Rng, Seed};
use huebox_store_sqlite::SqliteServerStore;

use crate::any_seed;
use crate::player::Player;
use crate::setups::FIRST_DAY;

/// A test that has waited this long would have waited for ever.
const GIVE_UP_AFTER: Duration = Duration::from_secs(40);
const POLL_EVERY: Duration = Duration::from_millis(4);

pub const COUNTDOWN: Millis = Millis::seconds(3);
/// How long a player is alone in a match before they are offered a bot.
pub const BEFORE_A_BOT: Millis = Millis::seconds(15);

/// The address that a simulated player is told their own server has. It is one of those kept for examples, and is only
/// shown.
pub const MADE_UP_ADDRESS: &str = "http://192.0.2.20:50052";

/// A device's token for a server, as its host would keep it.
pub type KeptToken = Arc<Mutex<Option<String>>>;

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

/// A server's clock that keeps real time, and can also leap ahead, so that a test need not sit a wait out.
#[derive(Clone)]
pub struct LeapingClock {
    real: RealClock,
    leapt: Arc<AtomicU64>,
}

impl LeapingClock {
    pub fn start() -> Self {
        Self { real: RealClock(Instant::now()), leapt: Arc::default() }
    }

    pub fn leap(&self, time: Millis) {
        self.leapt.fetch_add(time.0, Ordering::SeqCst);
    }
}

impl Clock for LeapingClock {
    fn now(&self) -> Millis {
        self.real.now() + Millis(self.leapt.load(Ordering::SeqCst))
    }

    fn date(&self) -> Millis {
        FIRST_DAY.start() + self.now()
    }
}

/// Starts a server on a free port of loopback, with its plays in memory.
pub fn server() -> Server {
    server_on(&LeapingClock::start(), &store_in_memory())
}

/// Starts a server on a free port of loopback.
pub fn server_on(clock: &LeapingClock, store: &SqliteServerStore) -> Server {
    let mut options = Options::default();
    options.listen.set_port(0);
    let clock = Box::new(clock.clone());
    let entropy = Box::new(SeededEntropy(Rng::new(Seed(1))));
    let store = Box::new(store.clone());
    let limits = Limits { registrations: u32::MAX, ..Limits::default() };
    let open = |workers| Ok(GameServer::open(Host { clock, entropy, store, workers }, limits).unwrap());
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

    #[track_caller]
    pub fn live_until_on(&mut self, screen: ScreenKind) {
        self.live_until(|player| player.screen() == screen);
    }

    #[track_caller]
    pub fn live_until_shown(&mut self, words: &str) {
        self.live_until(|player| player.shows(words));
    }

    /// Has a server's clock run fast until `done` is true of the player.
    #[track_caller]
    pub fn leap_until(&mut self, clock: &LeapingClock, done: impl Fn(&Self) -> bool) {
        const STEP: Millis = Millis(40);
        self.live_until(|player| {
            clock.leap(STEP);
            done(player)
        });
    }

    #[track_caller]
    pub fn leap_until_shown(&mut self, clock: &LeapingClock, words: &str) {
        self.leap_until(clock, |player| player.shows(words));
    }

    /// Presses the button that makes a code for another device, and returns the code once it is shown.
    #[track_caller]
    pub fn make_link_code(&mut self) -> String {
        self.press("link-another");
        self.live_until(|player| !player.has("link-another"));
        let Screen::Devices(state) = self.app.client().screen() else { panic!("that is not the screen of devices") };
        menus::devices::code(self.app.client(), state).expect("a code is shown").0.code
    }

    /// Does what a program's host does with the last request to connect or to start a server. Whatever address it
    /// names, the client is given the server at `real_address`, and a token is kept in `token`.
    #[track_caller]
    pub fn serve_connection(&mut self, real_address: impl ToString, token: &KeptToken) {
        let arcade = |name| {
            let kept = Arc::clone(token);
            let keep = Box::new(move |new: &str| *kept.lock().unwrap() = Some(new.to_owned()));
            let account = Account { name, token: token.lock().unwrap().clone(), keep };
            Box::new(Client::connect_by_own_name(&real_address.to_string(), account).unwrap())
        };
        let is_for_a_server =
            |request: &_| matches!(request, HostRequest::Connect { .. } | HostRequest::StartServer { .. });
        let request = self.host_requests().into_iter().rfind(is_for_a_server);
        let client = self.app.client_mut();
        match request {
            Some(HostRequest::Connect { server, name }) => client.connect(&server, arcade(name)),
            Some(HostRequest::StartServer { name }) => {
                client.connect_to_own_server(MADE_UP_ADDRESS, OwnServer { has_site: true }, arcade(name));
            }
            _ => panic!("the client has asked for no server"),
        }
        self.wait(0);
    }

    /// Returns the player's match, as they last heard of it.
    #[track_caller]
    pub fn lobby(&self) -> &Lobby {
        &self.app.client().joined_match().expect("the player is in a match").lobby
    }

    /// Returns the code that the lobby shows.
    pub fn match_code(&self) -> String {
        self.lobby().code.clone()
    }
}
