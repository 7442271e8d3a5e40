//! The window's screens on a server.

use std::time::Duration;

use huebox_client::{HostRequest, ScreenKind};
use huebox_core::games::switch::{self, SwitchBot};
use huebox_core::ports::input::Key;
use huebox_core::{Action, Bot, Event, Rng, Seat, Seed, Skill, Status, View};
use huebox_tests::{Device, Gesture, Network, Player, online};

use crate::window::WIDE;

/// Makes the best slide on the player's own board.
fn slide(player: &mut Player) {
    let View::Switch(view) = player.snapshot().view.clone() else { panic!("not Switch") };
    let action = SwitchBot::new(Skill::Best, Seat::FIRST, Rng::new(Seed(1))).choose(&view).unwrap();
    player.act(Seat::FIRST, &Action::Switch(action), Device::Keyboard);
}

fn moves_of(player: &Player, seat: usize) -> u32 {
    player.snapshot().outcomes[seat].moves
}

#[test]
fn the_screens_reconnect_by_themselves_and_an_action_whose_answer_was_lost_counts_once() {
    let server = online::server();
    let network = Network::to(server.address(), Duration::ZERO);
    let mut player = Player::online(WIDE, network.address, "Ann");
    player.press_each(&["back", "game-switch", "play"]);
    player.live_until_on(ScreenKind::Play);
    let mut spectator = Player::online(WIDE, server.address(), "Bo");
    spectator.press("invitation");
    spectator.write(&player.snapshot().hosting.clone().unwrap().spectator_code.to_lowercase());
    spectator.press("join");
    spectator.live_until(|spectator| spectator.shows("Watching Ann"));

    network.lose_replies();
    slide(&mut player);
    spectator.live_until(|spectator| moves_of(spectator, 0) == 1);
    network.cut();
    player.live_until(|player| player.shows("Trying again"));
    assert_eq!(moves_of(&player, 0), 0);
    network.mend();
    player.live_until(|player| moves_of(player, 0) == 1 && !player.shows("Trying again"));

    while !player.snapshot().is_over() {
        let moves_before = moves_of(&player, 0);
        // The leaderboard shows only a pace that a person could keep.
        std::thread::sleep(Duration::from_millis(100));
        slide(&mut player);
        // A spectator's keys must make no move.
        slide(&mut spectator);
        player.live_until(|player| moves_of(player, 0) > moves_before);
    }
    player.live_until_on(ScreenKind::Result);
    spectator.live_until_on(ScreenKind::Result);
    assert!(player.shows("Perfect"));
    assert_eq!(spectator.snapshot().view, player.snapshot().view);

    spectator.press_each(&["done", "leaderboards", "game-switch"]);
    spectator.live_until(|spectator| spectator.shows("Ann"));
    spectator.press("watch-1");
    spectator.live_until_on(ScreenKind::Watch);
    spectator.press("take-over");
    assert!(spectator.screen() == ScreenKind::Play && spectator.snapshot().hosting.is_none());
}

#[test]
fn with_no_server_the_screens_say_so_and_go_on() {
    let server = online::server();
    let network = Network::to(server.address(), Duration::ZERO);
    network.cut();
    let mut player = Player::new(WIDE);
    player.choose_each(&["online", "connect"], Device::Keyboard);
    let asked = player.host_requests().pop();
    assert!(matches!(asked, Some(HostRequest::Connect { server, .. }) if server == "127.0.0.1:50051"));

    player.app.client_mut().connect("there", Box::new(online::client(network.address, "")));
    player.live_until(|player| player.shows("Cannot reach the server"));
    network.mend();
    player.live_until(|player| player.shows("Connected to there"));
    player.choose_each(&["go-offline", "back", "game-klink", "play"], Device::Keyboard);
    assert!(player.snapshot().hosting.is_none());
}

#[test]
fn a_player_who_gives_up_on_a_server_that_never_answered_is_offline_again() {
    let server = online::server();
    let network = Network::to(server.address(), Duration::ZERO);
    network.cut();
    let mut player = Player::new(WIDE);
    player.press_each(&["online", "connect"]);
    player.serve_connection(network.address, &online::KeptToken::default());
    player.live_until_shown("Cannot reach the server");
    assert!(!player.shows("Nobody is waiting"));

    player.press("back");
    assert!(player.app.client().connection().is_none());
    player.press_each(&["game-klink", "play"]);
    assert!(player.snapshot().hosting.is_none());
}

/// Returns whether the player's last snapshot tells of ice or fire that was sent to a seat.
fn saw_element_sent_to(player: &Player, to: Seat) -> bool {
    let is_sent =
        |event: &Event| matches!(event, Event::Switch(switch::Event::Placed { seat, sent: true, .. }) if *seat == to);
    player.snapshot().events.iter().any(is_sent)
}

#[test]
fn two_players_meet_by_keyboard_and_ice_crosses_between_them() {
    let server = online::server();
    let mut host = Player::online(WIDE, server.address(), "Ann");
    // This name is taken, so a program's client adds to it.
    let mut guest = Player::online(WIDE, server.address(), "ann");
    host.choose_each(&["game-switch", "host"], Device::Keyboard);
    host.live_until_on(ScreenKind::Lobby);
    host.choose("mode-versus", Device::Keyboard);
    host.live_until(|host| host.lobby().setup.mode().seats == 2);
    guest.choose("invitation", Device::Keyboard);
    guest.write(&host.match_code());
    guest.key(Key::Enter);
    for player in [&mut guest, &mut host] {
        player.live_until(|player| player.shows("ann "));
        player.choose("ready", Device::Keyboard);
    }
    host.live_until_on(ScreenKind::Play);
    guest.live_until_on(ScreenKind::Play);
    guest.live_until(|guest| matches!(&guest.snapshot().view, View::Switch(view) if view.starts_in.is_none()));

    // Each player has the first seat in their own snapshots.
    let mut crossings = 0;
    while !guest.snapshot().is_over() {
        let moves = moves_of(&guest, 0) + 1;
        slide(&mut guest);
        guest.live_until(|guest| moves_of(guest, 0) == moves);
        host.live_until(|host| moves_of(host, 1) == moves);
        let has_crossed = saw_element_sent_to(&host, Seat::FIRST);
        assert_eq!(saw_element_sent_to(&guest, Seat(1)), has_crossed);
        crossings += u32::from(has_crossed);
    }
    host.live_until_on(ScreenKind::Result);
    guest.live_until_on(ScreenKind::Result);
    assert!(crossings > 0 && guest.shows("You win"));
    assert_eq!(host.snapshot().outcomes[0].status, Status::Lost);

    for player in [&mut host, &mut guest] {
        player.key(Key::Escape);
        player.live_until(|player| player.shows("Next round"));
        player.make(Gesture::Key(Key::Enter));
    }
    host.live_until_on(ScreenKind::Play);
    guest.live_until_on(ScreenKind::Play);

    // Leaving the lobby gives the round up, so it asks first.
    guest.key(Key::Escape);
    guest.key(Key::Escape);
    assert_eq!(guest.screen(), ScreenKind::Lobby);
    guest.choose("confirm", Device::Keyboard);
    host.live_until(|host| host.shows("You win") && host.shows("left the match."));
    assert_eq!(guest.screen(), ScreenKind::Online);
}

#[test]
fn a_journey_is_raced_on_the_hosts_next_level() {
    let server = online::server();
    let mut host = Player::online(WIDE, server.address(), "Ann");
    host.press_each(&["game-switch", "host"]);
    host.live_until_on(ScreenKind::Lobby);
    host.press("mode-journey");
    host.live_until(|host| host.lobby().setup.level() == Some(1));
    let mut guest = Player::online(WIDE, server.address(), "Bo");
    guest.press("invitation");
    guest.write(&host.match_code());
    guest.key(Key::Enter);
    for player in [&mut guest, &mut host] {
        player.live_until(|player| player.shows("Bo") && player.shows("Level 1"));
        player.press("ready");
    }
    host.live_until_on(ScreenKind::Play);
    while !host.snapshot().is_over() {
        let moves = moves_of(&host, 0) + 1;
        slide(&mut host);
        host.live_until(|host| moves_of(host, 0) == moves);
    }
    host.live_until_on(ScreenKind::Result);
    assert!(host.snapshot().in_match() && host.has("standings"));
    assert_eq!(host.snapshot().stars(), Some(3));
}
