//! The gallery's online screens, on a real server: a race of eight, a quick match with a bot, and a player's devices.

use std::time::Duration;

use huebox_api_grpc::{Client, Server};
use huebox_client::ScreenKind;
use huebox_client::menus::{Message, lobby};
use huebox_core::games::klink::KlinkBot;
use huebox_core::ports::{Arcade, Command, Reply, Stage};
use huebox_core::{Action, Bot, Rng, Seat, Seed, Skill, View};

use super::visitor::{RESULT_SETTLES, SCREEN_SETTLES, USUAL_SIZE, Visitor};
use crate::gestures::Device;
use crate::online::{self, BEFORE_A_BOT, COUNTDOWN, KeptToken, LeapingClock};
use crate::player::Player;
use crate::setups::setup;

const LONG_NAME: &str = "Wisteria of the Violet Parlours";
const RIVALS: [&str; 7] = [LONG_NAME, "Woad", "Saffron", "Cinnabar", "Cerulean", "Dudak", "Ochre"];
/// A leaderboard hides a find that is quicker than a person's.
const HUMAN_PACE: Duration = Duration::from_millis(200);
/// How many milliseconds a notice takes to go.
const NOTICE_GOES: u64 = 5500;

pub(super) fn tour(visitor: &mut Visitor<'_>) {
    let clock = LeapingClock::start();
    let server = online::server_on(&clock, &online::store_in_memory());
    let mut rivals: Vec<Client> = RIVALS.iter().map(|name| online::client(server.address(), name)).collect();
    host_a_race(visitor, &server, &clock, &mut rivals);
    for rival in &mut rivals[..3] {
        online::ask(rival, Command::Host(setup("match3 timed")));
        online::ask(rival, Command::ListMatch(true));
    }
    get_on_leaderboard(&mut rivals[0]);

    let mut player = Player::new(USUAL_SIZE);
    let token = KeptToken::default();
    player.press("code");
    player.app.paste(&format!("https://huebox.test/#match={}", rivals_code(&mut rivals[3])));
    player.press("play");
    visitor.stop("online-invited", &mut player, SCREEN_SETTLES);
    give_name(&mut player, "Woad", &server, &token);
    player.live_until(|player| player.has("give-name"));
    visitor.stop("online-name-taken", &mut player, SCREEN_SETTLES);
    give_name(&mut player, "y", &server, &token);
    player.live_until_on(ScreenKind::Lobby);
    visitor.stop("online-lobby-guest", &mut player, SCREEN_SETTLES);
    player.press_each(&["back", "connect"]);
    player.serve_connection(server.address(), &token);
    player.live_until_shown(RIVALS[1]);
    visitor.stop("online-connected", &mut player, SCREEN_SETTLES);

    player.press("leaderboards");
    player.live_until(|player| player.has("watch-1"));
    visitor.stop("online-leaderboard", &mut player, SCREEN_SETTLES);
    player.press("back");
    link_a_device(visitor, &mut player, &server);
    play_a_bot(visitor, &mut player, &clock);
}

fn rivals_code(rival: &mut Client) -> String {
    let Reply::Match(lobby) = online::ask(rival, Command::Host(setup("clench classic size=7"))) else {
        panic!("no match")
    };
    lobby.code
}

fn give_name(player: &mut Player, typed: &str, server: &Server, token: &KeptToken) {
    player.press("your-name");
    player.write(typed);
    player.press("give-name");
    player.serve_connection(server.address(), token);
}

fn host_a_race(visitor: &mut Visitor<'_>, server: &Server, clock: &LeapingClock, rivals: &mut Vec<Client>) {
    let mut player = Player::new(USUAL_SIZE);
    player.press_each(&["online", "your-name"]);
    player.write("Marigold");
    player.press("host");
    player.serve_connection(server.address(), &KeptToken::default());
    player.live_until_on(ScreenKind::Lobby);
    visitor.stop("online-lobby-empty", &mut player, SCREEN_SETTLES);
    player.app.client_mut().send(Message::Lobby(lobby::Message::ShowInvitation));
    visitor.stop("online-invitation", &mut player, SCREEN_SETTLES);

    for rival in rivals.iter_mut() {
        online::ask(rival, Command::Join(player.match_code()));
        online::ask(rival, Command::Ready(true));
    }
    player
        .live_until(|player| player.lobby().entrants.iter().filter(|entrant| entrant.is_ready).count() == RIVALS.len());
    visitor.stop("online-lobby-full", &mut player, SCREEN_SETTLES);
    player.press("ready");
    player.live_until(|player| player.lobby().stage == Stage::CountingDown);
    visitor.stop("online-countdown", &mut player, 0);
    clock.leap(COUNTDOWN);

    player.live_until_on(ScreenKind::Play);
    player.act(Seat::FIRST, &right_trace(&player.snapshot().view), Device::Pointer);
    player.live_until(|player| player.lobby().entrants[0].outcome.is_some_and(|outcome| outcome.score > 0));
    drop(rivals.pop());
    player.leap_until(clock, |player| player.lobby().entrants.iter().any(|entrant| entrant.time_to_return.is_some()));
    visitor.stop("online-race", &mut player, 1000);
    let mut reopened = Player::reopening(USUAL_SIZE, player.app.client().settings().clone());
    visitor.stop("online-rejoin", &mut reopened, 1000);
    finish_the_race(visitor, &mut player, rivals);
}

/// Gives up, watches a rival, and waits until all the others have left.
fn finish_the_race(visitor: &mut Visitor<'_>, player: &mut Player, rivals: &mut [Client]) {
    player.press("pause");
    visitor.stop("online-pause", player, NOTICE_GOES);
    player.press_each(&["give-up", "confirm"]);
    player.live_until(|player| player.has("watch-rival-1"));
    visitor.stop("online-result", player, RESULT_SETTLES);
    player.press("watch-rival-1");
    player.live_until(|player| player.snapshot().is_watched);
    visitor.stop("online-watching", player, 1000);
    player.press("back");
    for rival in rivals {
        online::ask(rival, Command::Withdraw);
    }
    player.live_until(|player| player.lobby().entrants.iter().filter(|entrant| entrant.has_left).count() == 6);
    visitor.stop("online-standings", player, SCREEN_SETTLES);
    player.app.client_mut().close();
}

fn link_a_device(visitor: &mut Visitor<'_>, player: &mut Player, server: &Server) {
    player.press("devices");
    let code = player.make_link_code();
    visitor.stop("online-device-code", player, SCREEN_SETTLES);
    online::ask(&mut online::client(server.address(), ""), Command::LinkDevice(code));
    player.wait(NOTICE_GOES);
    player.live_until(|player| player.has("unlink-2"));
    visitor.stop("online-devices", player, NOTICE_GOES);
    player.press("back");
}

fn play_a_bot(visitor: &mut Visitor<'_>, player: &mut Player, clock: &LeapingClock) {
    player.press_each(&["game-switch", "quick-match"]);
    player.live_until_on(ScreenKind::Lobby);
    visitor.stop("online-quick-match", player, SCREEN_SETTLES);
    clock.leap(BEFORE_A_BOT);
    player.wait(BEFORE_A_BOT.0);
    player.press("ready");
    player.live_until(|player| player.lobby().stage == Stage::CountingDown);
    clock.leap(COUNTDOWN);
    player.live_until_on(ScreenKind::Play);
    visitor.stop("online-versus", player, 1000);
    player.press_each(&["pause", "give-up", "confirm"]);
    player.live_until(|player| player.screen() == ScreenKind::Result && player.lobby().stage == Stage::Finished);
    visitor.stop("online-versus-result", player, RESULT_SETTLES);
    player.press("standings");
    visitor.stop("online-series", player, SCREEN_SETTLES);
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
