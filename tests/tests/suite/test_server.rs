//! A game server on a manual clock, with three players who have registered.

use std::net::{IpAddr, Ipv4Addr};
use std::sync::{Arc, Mutex};

use huebox_core::log::{self, Assist};
use huebox_core::ports::{Clock, Entrant, PlayerId, SaveId, Stage, Store};
use huebox_core::server::{Answer, Change, Leaderboard, Limits, NewPlay, Request, Subject};
use huebox_core::{Action, Day, Events, GameId, Millis, Play, Seat, Seed};
use huebox_store_sqlite::SqliteServerStore;
use huebox_tests::online::store_in_memory;
use huebox_tests::simulation::{Faults, FaultyStore};
use huebox_tests::stepped::{Inbox, SharedClock, SteppedServer};
use huebox_tests::{every_mode, setup};

/// The address that every call comes from.
pub(crate) const HERE: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);

pub(crate) const ANN: PlayerId = PlayerId(1);
pub(crate) const BO: PlayerId = PlayerId(2);
pub(crate) const CY: PlayerId = PlayerId(3);

const COUNTDOWN_MS: u64 = 3000;
/// The date by a shared store's clock when a test begins.
const FIRST_SHARED_DATE: Millis = Millis::seconds(1_000_000);

pub(crate) struct TestServer {
    pub(crate) games: SteppedServer,
    pub(crate) clock: SharedClock,
    /// The store itself, which never fails.
    pub(crate) store: SqliteServerStore,
    /// How the store behaves for the server.
    pub(crate) faults: Arc<Mutex<Faults>>,
    /// Ann's, Bo's and Cy's.
    tokens: Vec<String>,
}

/// Returns the id of an answer's play. A server knows a play by the id under which it is stored.
pub(crate) fn play_id(answer: &Answer) -> SaveId {
    SaveId(answer.snapshot.play.0.cast_signed())
}

impl TestServer {
    pub(crate) fn new() -> Self {
        Self::with_limits(Limits::default())
    }

    pub(crate) fn with_limits(limits: Limits) -> Self {
        Self::with_faults(limits, Faults::none(Seed(0)))
    }

    /// Returns a server whose store says that others use it too, and has a clock of its own.
    pub(crate) fn one_of_several() -> Self {
        let faults = Faults::none(Seed(0));
        faults.lock().unwrap().shared_date = Some(FIRST_SHARED_DATE);
        Self::with_faults(Limits::default(), faults)
    }

    fn with_faults(limits: Limits, faults: Arc<Mutex<Faults>>) -> Self {
        let clock = SharedClock::default();
        let store = store_in_memory();
        let games = SteppedServer::open(&clock, FaultyStore::boxed(&store, &faults), 1, limits).unwrap();
        let mut tokens = Vec::new();
        for name in ["Ann", "Bo", "Cy"] {
            tokens.push(games.register(name, HERE).unwrap());
        }
        let mut server = Self { games, clock, store, faults, tokens };
        server.identify(&[ANN, BO, CY]);
        server
    }

    /// Shows each player's token, as every real call does. The server forgets a player who has long been away.
    pub(crate) fn identify(&mut self, players: &[PlayerId]) {
        for player in players {
            assert_eq!(self.games.identify(self.token(*player), HERE), Ok(*player));
        }
    }

    pub(crate) fn token(&self, player: PlayerId) -> &str {
        &self.tokens[player.0 as usize - 1]
    }

    pub(crate) fn pass(&mut self, milliseconds: u64) {
        self.games.pass(Millis(milliseconds));
    }

    /// Replaces the server with a new one on the same store, and with the default limits whatever the old one had.
    pub(crate) fn restart(&mut self, milliseconds_down: u64) {
        self.games.workers.stop();
        self.clock.pass(Millis(milliseconds_down));
        self.games = self.another_server();
    }

    /// Opens one more server on the same store and the same clock.
    pub(crate) fn another_server(&self) -> SteppedServer {
        if let Some(date) = &mut self.faults.lock().unwrap().shared_date {
            *date = FIRST_SHARED_DATE + self.clock.now();
        }
        let seed = 2 + self.clock.now().0;
        SteppedServer::open(&self.clock, FaultyStore::boxed(&self.store, &self.faults), seed, Limits::default())
            .unwrap()
    }

    /// Starts a play on the server's clock.
    pub(crate) fn start(&mut self, player: PlayerId, words: &str, seed: Option<u64>) -> SaveId {
        let new_play = NewPlay { seed: seed.map(Seed), ..NewPlay::new(setup(words)) };
        play_id(&self.games.start(player, new_play).unwrap())
    }

    pub(crate) fn start_daily(&mut self, player: PlayerId, game: GameId) -> Answer {
        self.games.start_daily(player, game, &every_mode()).unwrap()
    }

    /// Makes a change that must not be denied.
    pub(crate) fn change(&mut self, player: PlayerId, play: SaveId, change: Change) -> Answer {
        self.games.change(player, Request::new(play, change)).unwrap()
    }

    /// Replays a play from the store, which has its secrets too.
    pub(crate) fn stored(&self, play: SaveId) -> Play {
        let stored = self.store.load(play).unwrap();
        log::replay(stored.log().as_bytes()).unwrap()
    }

    /// Returns what a hint would advise, without the server knowing that one was taken.
    pub(crate) fn good_move(&self, play: SaveId, seat: Seat) -> Action {
        self.stored(play).assist(seat, Assist::Hint, &mut Events::ignored()).unwrap().unwrap()
    }

    pub(crate) fn make_good_moves(&mut self, player: PlayerId, play: SaveId, moves: usize) {
        for _ in 0..moves {
            let seat = self.games.look(player, play).unwrap().seat;
            let action = self.good_move(play, seat);
            assert_eq!(self.change(player, play, Change::Act { action, at: None }).refusal, None);
        }
    }

    /// Returns a leaderboard's rows, each like `"Ann 30"`.
    pub(crate) fn leaders(&self, words: &str, day: Option<Day>) -> Vec<String> {
        let leaderboard = Leaderboard { setup: setup(words), day, people_only: false };
        let standings = self.games.leaderboard(CY, &leaderboard, 10).unwrap();
        standings.iter().map(|standing| format!("{} {}", standing.name, standing.outcome.score)).collect()
    }

    /// Has the first player host a match for them all, and plays out its countdown. Returns each player's play.
    pub(crate) fn begin_match(&mut self, words: &str, players: &[PlayerId]) -> Vec<SaveId> {
        let code = self.games.host(players[0], setup(words)).unwrap().code;
        let carelessly_typed = format!(" {} ", code.to_lowercase());
        for player in players {
            self.games.join(*player, &carelessly_typed, &every_mode()).unwrap();
        }
        self.begin_round(players)
    }

    /// Makes the players of a match ready, and plays out its countdown. Returns each player's play.
    pub(crate) fn begin_round(&mut self, players: &[PlayerId]) -> Vec<SaveId> {
        for player in players {
            self.games.set_ready(*player, true).unwrap();
        }
        self.pass(COUNTDOWN_MS - 1);
        assert_eq!(self.games.lobby(players[0]).unwrap().time_left, Some(Millis(1)));
        self.pass(1);
        let mut plays = Vec::new();
        for player in players {
            plays.push(self.games.lobby(*player).unwrap().play.unwrap());
        }
        plays
    }

    /// Returns the entrants of a player's match.
    pub(crate) fn entrants(&self, player: PlayerId) -> Vec<Entrant> {
        self.games.lobby(player).unwrap().entrants
    }

    /// Opens a stream for each player, so that none of them is taken to be away while it is kept.
    pub(crate) fn keep_present(&self, players: &[PlayerId]) -> Vec<Inbox> {
        players.iter().map(|player| self.games.watch(*player, Subject::Nothing).unwrap()).collect()
    }

    /// Returns the stage of a player's match.
    pub(crate) fn stage(&mut self, player: PlayerId) -> Stage {
        self.games.lobby(player).unwrap().stage
    }

    /// Returns the place of each entrant in a player's match, in the order that they joined.
    pub(crate) fn places(&mut self, player: PlayerId) -> Vec<u8> {
        let lobby = self.games.lobby(player).unwrap();
        lobby.entrants.iter().map(|entrant| entrant.place.unwrap()).collect()
    }
}
