//! The window takes a browser's links, and gives links of its own on a server that others can reach.

use huebox_client::{HostRequest, JourneyState, Link, Opening, Screen, ScreenKind};
use huebox_core::ports::{Command, Reply};
use huebox_core::{Challenge, Deal, GameId, Seed};
use huebox_tests::{Player, online, setup};

use crate::window::WIDE;

fn paste_as_code(player: &mut Player, text: &str) {
    player.press("code");
    player.app.paste(text);
    player.wait(0);
}

#[test]
fn a_shared_message_with_a_link_deals_its_challenge() {
    let challenge = Challenge { deal: Deal { setup: setup("match3 moves"), seed: Seed(5) }, to_beat: Some(1200) };
    let mut player = Player::new(WIDE);
    paste_as_code(&mut player, &format!("Can you beat me? Play it at https://a.test/huebox/#play={challenge}\n"));
    assert!(player.shows("To beat: 1,200"), "{:?}", player.texts());
    player.press("play");
    assert_eq!(player.snapshot().deal(), Some(challenge.deal));
}

#[test]
fn a_link_to_a_level_shows_it_on_its_map_and_does_not_unlock_it() {
    let mut player = Player::new(WIDE);
    paste_as_code(&mut player, "https://a.test/#level=klink-12");
    player.press("play");
    assert_eq!(*player.app.client().screen(), Screen::Journey(JourneyState { game: GameId::Klink, level: 12 }));
    assert!(!player.has("play"));
}

#[test]
fn a_link_that_was_cut_short_says_so() {
    let mut player = Player::new(WIDE);
    paste_as_code(&mut player, "https://a.test/#ma");
    assert!(player.shows("Was all of it copied?") && !player.has("play"));
}

#[test]
fn a_link_to_a_match_connects_to_its_server_and_joins_and_the_lobby_gives_the_link_again() {
    let server = online::server();
    let mut host = online::client(server.address(), "Ben");
    let Reply::Match(lobby) = online::ask(&mut host, Command::Host(setup("switch classic"))) else {
        panic!("no match was made")
    };
    // The test is the host program, and answers for the made-up server with the one on loopback.
    let link = format!("https://a.test:443/#match={}", lobby.code);
    let mut player = Player::new(WIDE);
    player.app.client_mut().change_settings(|settings| settings.name = "Ann".to_owned());
    paste_as_code(&mut player, &link);
    player.press("play");
    let request = HostRequest::Connect { server: "https://a.test:443".to_owned(), name: "Ann".to_owned() };
    assert!(player.host_requests().contains(&request));
    player.app.client_mut().connect("https://a.test:443", Box::new(online::client(server.address(), "Ann")));
    player.live_until(|player| player.screen() == ScreenKind::Lobby && player.shows("Ben"));

    player.press("copy-code");
    assert_eq!(player.host_requests().pop(), Some(HostRequest::Copy(link)));
}

#[test]
fn an_invitation_that_was_walked_away_from_is_forgotten() {
    let mut player = Player::new(WIDE);
    paste_as_code(&mut player, "https://a.test/#match=AB123");
    player.press("play");
    assert!(player.shows("You are invited"));
    player.press_each(&["back", "online"]);
    assert!(!player.shows("You are invited"));
}

#[test]
fn an_invitation_does_not_cut_a_count_in_short() {
    let mut player = Player::new(WIDE);
    player.open(Opening::Play(Command::Start { setup: setup("match3 timed"), seed: Some(Seed(1)), rival: None }));
    assert_eq!(player.screen(), ScreenKind::CountIn);
    player.app.client_mut().follow(Link::find_in("https://a.test/#match=AB123").unwrap());
    player.sit_out_count_in();
    assert_eq!(player.screen(), ScreenKind::Play);
}
