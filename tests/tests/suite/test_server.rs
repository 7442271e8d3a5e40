//! A game server on a manual clock, with three players who have registered.

use std::net::{IpAddr, Ipv4Addr};

use huebox_core::doubles::{ManualClock, MemoryStore};
use huebox_core::log::{self, Assist};
use huebox_core::ports::{Clock, PlayerId, SaveId, Stage, Store};
use huebox_core::server::{Answer, Change, GameServer, Leaderboard, Limits, NewPlay, Request};
use huebox_core::{Action, Day, Events, GameId, Millis, Play, Rng, Seat, Seed};
use huebox_tests::online::SeededEntropy;
use huebox_tests::{every_mode, setup};

/// The address that every call comes from.
pub(crate) const HERE: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);

pub(crate) const ANN: PlayerId = PlayerId(1);
pub(crate) const BO: PlayerId = PlayerId(2);
pub(crate) const CY: PlayerId = PlayerId(3);

const COUNTDOWN_MS: u64 = 3000;

pub(crate) struct TestServer {
    pub(crate) games: GameServer,
    pub(crate) clock: ManualClock,
    pub(crate) store: MemoryStore,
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
        let clock = ManualClock::default();
        let store = MemoryStore::default();
        let entropy = SeededEntropy(Rng::new(Seed(1)));
        let mut games = GameServer::open(clock.clone(), entropy, store.clone(), limits).unwrap();
        let mut tokens = Vec::new();
        for name in ["Ann", "Bo", "Cy"] {
            tokens.push(games.register(name, HERE).unwrap());
        }
        let mut server = Self { games, clock, store, tokens };
        server.identify(&[ANN, BO, CY]);
        server
    }

    /// Shows each player's token, as every real call does. The server forgets a player who has long been away.
    pub(crate) fn identify(&mut self, players: &[PlayerId]) {
        for player in players {
            let token = &self.tokens[player.0 as usize - 1];
            assert_eq!(self.games.identify(token, HERE), Ok(*player));
        }
    }

    /// Lets time pass. Like a real host, it wakes the server only when that has asked to be woken.
    pub(crate) fn pass(&mut self, milliseconds: u64) {
        let until = self.clock.now() + Millis(milliseconds);
        while self.clock.now() < until {
            let time_left = until - self.clock.now();
            self.clock.pass(self.games.idle_for().min(time_left));
            self.games.tick();
            self.games.flush().unwrap();
        }
    }

    /// Replaces the server with a new one on the same store, and with the default limits whatever the old one had.
    pub(crate) fn restart(&mut self, milliseconds_down: u64) {
        self.games.flush().unwrap();
        self.clock.pass(Millis(milliseconds_down));
        let entropy = SeededEntropy(Rng::new(Seed(2)));
        self.games = GameServer::open(self.clock.clone(), entropy, self.store.clone(), Limits::default()).unwrap();
    }

    /// Starts a play on the server's clock.
    pub(crate) fn start(&mut self, player: PlayerId, words: &str, seed: Option<u64>) -> SaveId {
        let new_play = NewPlay { seed: seed.map(Seed), ..NewPlay::new(setup(words)) };
        play_id(&self.games.start(player, new_play).unwrap())
    }

    pub(crate) fn start_daily(&mut self, player: PlayerId, game: GameId) -> Answer {
        self.games.start_daily(player, game, &every_mode()).unwrap()
    }

    /// Makes a change that must not be denied, and stores it.
    pub(crate) fn change(&mut self, player: PlayerId, play: SaveId, change: Change) -> Answer {
        let answer = self.games.change(player, Request::new(play, change)).unwrap();
        self.games.flush().unwrap();
        answer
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
        let standings = self.games.leaderboard(CY, &leaderboard, 0..10).unwrap();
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
