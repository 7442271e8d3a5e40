//! Linking a second device to a player, and unlinking it.

use huebox_client::{Link, ScreenKind};
use huebox_core::ports::{Administration, PlayerId};
use huebox_tests::Player;
use huebox_tests::online::KeptToken;

use super::party::{Party, follow, named, slide};
use crate::window::WIDE;

fn names_on(party: &Party) -> Vec<String> {
    party.store.accounts_after(PlayerId::LOCAL, 9).unwrap().into_iter().map(|account| account.name).collect()
}

fn show_code(player: &mut Player) -> String {
    player.press("devices");
    player.make_link_code()
}

#[test]
fn a_link_makes_a_new_device_the_same_player_once_they_have_agreed_until_it_is_unlinked() {
    let party = Party::new();
    let mut first = party.connected("Ann");
    first.press_each(&["back", "game-switch", "play"]);
    first.live_until_on(ScreenKind::Play);
    slide(&mut first);
    first.go_home();
    first.press("online");
    let code = show_code(&mut first);

    let mut second = Player::new(WIDE);
    second.app.client_mut().follow(Link::find_in(&format!("https://a.test/#device={code}")).unwrap());
    second.wait(0);
    assert!(second.shows("Use only your own") && second.host_requests().is_empty());
    second.press("play");
    second.serve_connection(party.server.address(), &KeptToken::default());
    second.live_until_shown("This device now plays as Ann.");
    second.press("back");
    second.live_until(|second| second.has("continue-switch"));
    assert_eq!(names_on(&party), ["Ann"]);

    first.wait(3000);
    first.live_until_shown("The other device is linked.");
    assert!(!first.shows(&code) && !first.has("unlink-1"));
    first.press_each(&["unlink-2", "confirm"]);
    first.live_until(|first| !first.has("unlink-2"));
    second.press("online");
    second.live_until_shown("already called Ann");
}

#[test]
fn a_player_whose_name_is_their_own_types_a_code_and_a_wrong_one_registers_nobody() {
    let party = Party::new();
    let code = show_code(&mut party.connected("Ann"));
    let token = KeptToken::default();
    let mut nameless = Player::new(WIDE);
    follow(&mut nameless, "https://a.test/#device=AAAAAAAA");
    nameless.serve_connection(party.server.address(), &token);
    nameless.live_until_shown("each works once");
    nameless.live_until(|nameless| !nameless.app.client().is_closing());
    assert_eq!(names_on(&party), ["Ann"]);

    let mut second = named("Ann");
    second.press_each(&["online", "connect"]);
    second.serve_connection(party.server.address(), &token);
    second.live_until_shown("If that is you");
    follow(&mut second, &code.to_lowercase());
    second.serve_connection(party.server.address(), &token);
    second.live_until_shown("This device now plays as Ann.");
    assert!(second.has("quick-match"));
}
