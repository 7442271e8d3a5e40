//! A server, and the steps by which players come to a round on it.

use huebox_api_grpc::Server;
use huebox_client::ScreenKind;
use huebox_core::games::switch::SwitchBot;
use huebox_core::ports::Stage;
use huebox_core::{Action, Bot, Rng, Seat, Seed, Skill, View};
use huebox_store_sqlite::SqliteServerStore;
use huebox_tests::online::{self, COUNTDOWN, KeptToken, LeapingClock};
use huebox_tests::{Device, Player};

use crate::window::WIDE;

pub(crate) struct Party {
    pub(crate) server: Server,
    pub(crate) clock: LeapingClock,
    pub(crate) store: SqliteServerStore,
}

impl Party {
    pub(crate) fn new() -> Self {
        let clock = LeapingClock::start();
        let store = online::store_in_memory();
        Self { server: online::server_on(&clock, &store), clock, store }
    }

    /// Returns a player who has connected, and is on the online screen.
    pub(crate) fn connected(&self, name: &str) -> Player {
        Player::online(WIDE, self.server.address(), name)
    }

    /// Has one player host a mode of Switch, and another join through an address. It returns them in the round.
    pub(crate) fn round_of(&self, mode: &str, guests_way: impl ToString, guests_token: &KeptToken) -> [Player; 2] {
        let mut host = self.connected("Ann");
        host.press_each(&["game-switch", "host"]);
        host.live_until_on(ScreenKind::Lobby);
        host.press(&format!("mode-{mode}"));
        host.live_until(|host| host.lobby().setup.mode().name == mode);
        let mut guest = named("Bo");
        follow(&mut guest, &format!("https://a.test/#match={}", host.match_code()));
        guest.serve_connection(guests_way, guests_token);
        guest.live_until_on(ScreenKind::Lobby);
        self.begin_round(&mut [&mut host, &mut guest]);
        [host, guest]
    }

    /// Has everyone in a lobby press Ready, and waits until they are playing.
    pub(crate) fn begin_round(&self, players: &mut [&mut Player]) {
        let count = players.len();
        for player in players.iter_mut() {
            player.live_until(|player| player.screen() == ScreenKind::Lobby && player.lobby().entrants.len() == count);
            player.press("ready");
        }
        self.count_in(players);
    }

    pub(crate) fn count_in(&self, players: &mut [&mut Player]) {
        players[0].live_until(|player| matches!(player.lobby().stage, Stage::CountingDown | Stage::Playing));
        self.clock.leap(COUNTDOWN);
        for player in players {
            player.live_until_on(ScreenKind::Play);
        }
    }
}

/// Returns a player at home who has a name, and has never been online.
pub(crate) fn named(name: &str) -> Player {
    let mut player = Player::new(WIDE);
    player.app.client_mut().change_settings(|settings| settings.name = name.to_owned());
    player
}

/// Pastes a code or a link into the online screen's field, and presses its button.
pub(crate) fn follow(player: &mut Player, text: &str) {
    if player.screen() == ScreenKind::Home {
        player.press("online");
    }
    player.press("invitation");
    player.app.paste(text);
    player.wait(0);
    player.press("join");
}

/// Makes the best slide on the player's own board of Switch, and waits until the server has taken it.
pub(crate) fn slide(player: &mut Player) {
    let View::Switch(view) = player.snapshot().view.clone() else { panic!("not Switch") };
    let action = SwitchBot::new(Skill::Best, Seat::FIRST, Rng::new(Seed(1))).choose(&view).unwrap();
    let moves = player.snapshot().outcomes[0].moves;
    player.act(Seat::FIRST, &Action::Switch(action), Device::Keyboard);
    player.live_until(|player| player.snapshot().outcomes[0].moves > moves);
}

pub(crate) fn solve(player: &mut Player) {
    while !player.snapshot().is_over() {
        slide(player);
    }
    player.live_until_on(ScreenKind::Result);
}

pub(crate) fn give_up(player: &mut Player) {
    player.press_each(&["pause", "give-up", "confirm"]);
    player.live_until_on(ScreenKind::Result);
}
