//! The gallery's online screens: a race of eight on a real server, from its lobby to its leaderboard.

use std::time::Duration;

use huebox_client::ScreenKind;
use huebox_core::games::klink::KlinkBot;
use huebox_core::ports::{Arcade, Command, Lobby, Reply, Stage};
use huebox_core::{Action, Bot, Rng, Seat, Seed, Skill, View};

use super::visitor::{RESULT_SETTLES, SCREEN_SETTLES, USUAL_SIZE, Visitor};
use crate::gestures::Device;
use crate::online;
use crate::player::Player;
use crate::setups::setup;

const LONG_NAME: &str = "Wisteria of the Violet Parlours";
const RIVALS: [&str; 7] = [LONG_NAME, "Woad", "Saffron", "Cinnabar", "Cerulean", "Dudak", "Ochre"];
/// A leaderboard hides a find that is quicker than a person's.
const HUMAN_PACE: Duration = Duration::from_millis(200);

pub(super) fn tour(visitor: &mut Visitor<'_>) {
    let server = online::server();
    let mut player = Player::online(USUAL_SIZE, server.address(), "Marigold");
    visitor.stop("online-connected", &mut player, SCREEN_SETTLES);
    player.press("host");
    player.live_until(|player| player.screen() == ScreenKind::Lobby);
    visitor.stop("online-lobby-empty", &mut player, SCREEN_SETTLES);

    let mut rivals = RIVALS.map(|name| online::client(server.address(), name));
    for rival in &mut rivals {
        online::ask(rival, Command::Join(player.match_code()));
        online::ask(rival, Command::Ready(true));
    }
    player.live_until(|player| {
        let ready = lobby(player).entrants.iter().filter(|entrant| entrant.is_ready);
        ready.count() == RIVALS.len()
    });
    visitor.stop("online-lobby-full", &mut player, SCREEN_SETTLES);
    player.press("ready");
    player.live_until(|player| lobby(player).stage == Stage::CountingDown);
    visitor.stop("online-countdown", &mut player, 0);
    race(visitor, &mut player);

    for rival in &mut rivals {
        online::ask(rival, Command::Withdraw);
    }
    player.live_until(|player| lobby(player).stage == Stage::Finished);
    visitor.stop("online-standings", &mut player, SCREEN_SETTLES);
    get_on_leaderboard(&mut rivals[0]);
    player.press_each(&["back", "leaderboards"]);
    player.live_until(|player| player.has("watch-1"));
    visitor.stop("online-leaderboard", &mut player, SCREEN_SETTLES);
}

/// Finds one string, gives up, and goes back to the standings.
fn race(visitor: &mut Visitor<'_>, player: &mut Player) {
    player.live_until(|player| player.screen() == ScreenKind::Play);
    player.act(Seat::FIRST, &right_trace(&player.snapshot().view), Device::Pointer);
    player.live_until(|player| {
        let mut outcomes = lobby(player).entrants.iter().filter_map(|entrant| entrant.outcome);
        outcomes.any(|outcome| outcome.score > 0)
    });
    visitor.stop("online-race", player, 1000);
    player.press("pause");
    visitor.stop("online-pause", player, SCREEN_SETTLES);
    player.press_each(&["give-up", "confirm"]);
    player.live_until(|player| player.screen() == ScreenKind::Result);
    visitor.stop("online-result", player, RESULT_SETTLES);
    player.press("standings");
}

/// Plays Klink It alone, since a race is on no leaderboard.
fn get_on_leaderboard(arcade: &mut dyn Arcade) {
    let start = Command::Start { setup: setup("klink classic"), seed: None, rival: None };
    let Reply::Play(dealt) = online::ask(arcade, start) else { panic!("no play") };
    std::thread::sleep(HUMAN_PACE);
    let action = right_trace(&dealt.view);
    online::ask(arcade, Command::Act { play: dealt.play, seat: Seat::FIRST, action, seen_at: None });
    online::ask(arcade, Command::Leave { play: dealt.play, seat: Seat::FIRST });
}

fn right_trace(view: &View) -> Action {
    let View::Klink(view) = view else { panic!("not Klink It") };
    let mut bot = KlinkBot::new(Skill::Best, Seat::FIRST, Rng::new(Seed(1)));
    Action::Klink(bot.choose(view).unwrap())
}

fn lobby(player: &Player) -> &Lobby {
    &player.app.client().joined_match().expect("the player is in a match").lobby
}
