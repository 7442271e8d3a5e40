//! The server's services on a manual clock, with three players who have registered.

use std::net::Ipv4Addr;

use huebox_core::doubles::{ManualClock, MemoryStore};
use huebox_core::hall::{Answer, Change, Hall, Limits, Request};
use huebox_core::log::{self, Assist};
use huebox_core::ports::{Clock, PlayerId, SaveId, Stage, Store};
use huebox_core::{Day, Events, Millis, Play, Rng, Seed};
use huebox_tests::online::SeededEntropy;
use huebox_tests::{every_mode, setup};

pub(crate) struct House {
    pub(crate) hall: Hall,
    pub(crate) clock: ManualClock,
    pub(crate) store: MemoryStore,
    tokens: Vec<String>,
}

pub(crate) const HERE: std::net::IpAddr = std::net::IpAddr::V4(Ipv4Addr::LOCALHOST);
pub(crate) const ANN: PlayerId = PlayerId(1);
pub(crate) const BO: PlayerId = PlayerId(2);
pub(crate) const CY: PlayerId = PlayerId(3);

pub(crate) fn id(answer: &Answer) -> SaveId {
    SaveId(answer.snapshot.play.0 as i64)
}

impl House {
    pub(crate) fn new() -> Self {
        Self::with(Limits::default())
    }

    pub(crate) fn with(limits: Limits) -> Self {
        let (clock, store) = (ManualClock::default(), MemoryStore::default());
        let mut hall = Hall::open(clock.clone(), SeededEntropy(Rng::new(Seed(1))), store.clone(), limits).unwrap();
        let tokens = ["Ann", "Bo", "Cy"].map(|name| hall.register(name, HERE).unwrap()).to_vec();
        let mut house = Self { hall, clock, store, tokens };
        house.greet(&[ANN, BO, CY]);
        house
    }

    pub(crate) fn greet(&mut self, players: &[PlayerId]) {
        players
            .iter()
            .for_each(|player| assert_eq!(self.hall.identify(&self.tokens[player.0 as usize - 1], HERE), Ok(*player)));
    }

    /// Sleeps for as long as the hall allows, as its host does.
    pub(crate) fn pass(&mut self, time: u64) {
        let until = self.clock.now() + Millis(time);
        while self.clock.now() < until {
            self.clock.pass(self.hall.idle_for().min(until - self.clock.now()));
            self.hall.tick();
            self.hall.flush().unwrap();
        }
    }

    pub(crate) fn restart(&mut self, down_for: u64) {
        self.hall.flush().unwrap();
        self.clock.pass(Millis(down_for));
        self.hall =
            Hall::open(self.clock.clone(), SeededEntropy(Rng::new(Seed(2))), self.store.clone(), Limits::default())
                .unwrap();
    }

    pub(crate) fn start(&mut self, player: PlayerId, words: &str, seed: Option<u64>) -> SaveId {
        id(&self.hall.start(player, setup(words), seed.map(Seed), None, false).unwrap())
    }

    pub(crate) fn change(&mut self, player: PlayerId, play: SaveId, change: Change) -> Answer {
        let answer = self.hall.change(player, Request::new(play, change)).unwrap();
        self.hall.flush().unwrap();
        answer
    }

    /// The whole truth about a play, which only the store has.
    pub(crate) fn stored(&self, play: SaveId) -> Play {
        log::replay(self.store.load(play).unwrap().log().as_bytes()).unwrap()
    }

    pub(crate) fn make_good_moves(&mut self, player: PlayerId, play: SaveId, moves: usize) {
        for _ in 0..moves {
            let seat = self.hall.look(player, play).unwrap().seat;
            let mut truth = self.stored(play);
            let hint = truth.assist(seat, Assist::Hint, &mut Events::ignored());
            hint.into_iter().flatten().for_each(|action| {
                assert_eq!(self.change(player, play, Change::Act { action, at: None }).refusal, None)
            });
        }
    }

    pub(crate) fn leaders(&self, words: &str, day: Option<Day>) -> Vec<(String, u64)> {
        let standings = self.hall.leaderboard(CY, &setup(words), day, false, 0..10).unwrap();
        standings.into_iter().map(|standing| (standing.name, standing.outcome.score)).collect()
    }

    /// Gives each player's play.
    pub(crate) fn begin_match(&mut self, words: &str, players: &[PlayerId]) -> Vec<SaveId> {
        let code = self.hall.host(players[0], setup(words)).unwrap().code;
        players.iter().for_each(|player| {
            _ = self.hall.join(*player, &format!(" {} ", code.to_lowercase()), &every_mode()).unwrap()
        });
        self.ready(players)
    }

    pub(crate) fn ready(&mut self, players: &[PlayerId]) -> Vec<SaveId> {
        players.iter().for_each(|player| _ = self.hall.set_ready(*player, true).unwrap());
        self.pass(2999);
        assert_eq!(self.hall.lobby(players[0]).unwrap().time_left, Some(Millis(1)));
        self.pass(1);
        players.iter().map(|player| self.hall.lobby(*player).unwrap().play.unwrap()).collect()
    }

    pub(crate) fn places(&mut self, player: PlayerId) -> (Stage, Vec<u8>) {
        let lobby = self.hall.lobby(player).unwrap();
        (lobby.stage, lobby.entrants.iter().map(|entrant| entrant.place.unwrap()).collect())
    }
}
