//! The terminal on a server in this process.

use huebox_client::ScreenKind;
use huebox_core::GameId;
use huebox_tests::Typist;
use huebox_tests::online::{self, BEFORE_A_BOT, COUNTDOWN, LeapingClock, eventually};
use huebox_text::text;

use super::common::{SMALL, assert_shows};

/// Lets real time pass until something is so.
#[track_caller]
fn wait_until(typist: &mut Typist, what: &str, is_so: impl Fn(&Typist) -> bool) {
    eventually(what, || {
        typist.wait(4);
        is_so(typist).then_some(())
    });
}

#[test]
fn two_terminals_race_on_a_server() {
    let server = online::server();
    let [mut host, mut guest] = ["Ann", "Bo"].map(|name| {
        let mut typist = Typist::new(SMALL);
        typist.app.client_mut().connect("there", Box::new(online::client(server.address(), name)));
        typist.wait(0);
        typist
    });

    host.choose("game-klink");
    host.choose("terminal-host-match");
    wait_until(&mut host, "the lobby", |host| host.client().is_on(ScreenKind::Lobby));
    let code = host.client().joined_match().unwrap().lobby.code.clone();
    assert_shows(&host, &code);

    guest.choose("online");
    guest.type_text(&code.to_lowercase());
    guest.choose("join");
    for typist in [&mut guest, &mut host] {
        wait_until(typist, "both names", |typist| typist.find("Ann").is_some() && typist.find("Bo").is_some());
        typist.choose("ready");
    }
    for typist in [&mut guest, &mut host] {
        wait_until(typist, "the place in the race", |typist| typist.find(" 1/2").is_some());
        typist.type_text("p");
        typist.choose("give-up");
        typist.choose("confirm");
        wait_until(typist, "the result", |typist| typist.has_item("standings"));
    }
    host.choose("standings");
    wait_until(&mut host, "a rematch", |host| host.find(&text!("lobby-rematch")).is_some());
}

#[test]
fn a_terminal_plays_a_bot_by_a_quick_match_picks_the_next_game_and_shows_a_code_for_a_device() {
    let clock = LeapingClock::start();
    let server = online::server_on(&clock, &online::store_in_memory());
    let mut typist = Typist::new(SMALL);
    typist.app.client_mut().connect("there", Box::new(online::client(server.address(), "Ann")));
    typist.wait(0);
    typist.choose("online");
    typist.choose("quick-match");
    wait_until(&mut typist, "the wait", |typist| typist.find("A bot is offered in").is_some());
    clock.leap(BEFORE_A_BOT);
    typist.wait(BEFORE_A_BOT.0);
    typist.choose("ready");
    wait_until(&mut typist, "the bot", |typist| typist.find("Huebox bot").is_some());
    clock.leap(COUNTDOWN);
    wait_until(&mut typist, "the race", |typist| typist.client().is_playing());
    typist.type_text("p");
    typist.choose("give-up");
    typist.choose("confirm");
    wait_until(&mut typist, "the result", |typist| typist.find("Huebox bot wins").is_some());
    assert_shows(&typist, "You gave up.");

    typist.choose("standings");
    assert_shows(&typist, "1 win");
    typist.choose("game");
    wait_until(&mut typist, "Switch", |typist| {
        typist.client().joined_match().unwrap().lobby.setup.game() == GameId::Switch
    });
    typist.choose("terminal-leave-match");
    typist.choose("devices");
    typist.choose("link-another");
    wait_until(&mut typist, "the code", |typist| typist.find("It works once").is_some());
}
