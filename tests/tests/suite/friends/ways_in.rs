//! Each way into a match, by a player who has never been online, to the end of a round.

use huebox_client::{HostRequest, ScreenKind};
use huebox_core::ports::input::Key;
use huebox_core::ports::{Command, Reply};
use huebox_core::{Deal, Seed};
use huebox_tests::online::{self, BEFORE_A_BOT, KeptToken, MADE_UP_ADDRESS};
use huebox_tests::{Player, setup};

use super::party::{Party, follow, give_up, named, slide, solve};
use crate::window::WIDE;

#[test]
fn a_friend_comes_by_the_link_for_a_series_in_which_the_host_changes_the_game() {
    let party = Party::new();
    let mut host = Player::new(WIDE);
    host.press_each(&["online", "your-name"]);
    host.write("Ann");
    host.key(Key::Enter);
    let is_start = |request: &HostRequest| matches!(request, HostRequest::StartServer { .. });
    assert!(!host.host_requests().iter().any(is_start), "no server is started unasked");
    assert!(host.shows("anyone on your network"));
    host.press("host");
    host.serve_connection(party.server.address(), &KeptToken::default());
    host.live_until_shown("Anyone on your network can join");
    host.press_each(&["game-switch", "options", "option-size-next", "done", "copy-code"]);
    let link = format!("{MADE_UP_ADDRESS}/#match={}", host.match_code());
    assert!(host.host_requests().contains(&HostRequest::Copy(link.clone())));

    let mut guest = named("Bo");
    follow(&mut guest, link.trim_start_matches("http://"));
    guest.serve_connection(party.server.address(), &KeptToken::default());
    guest.live_until_shown("Board size 4");
    assert!(guest.shows("Ann picks the game") && !guest.has("game-klink"));
    party.begin_round(&mut [&mut host, &mut guest]);
    solve(&mut host);
    give_up(&mut guest);
    guest.live_until_shown("Ann wins");
    assert!(guest.shows("You gave up."));
    host.live_until_shown("Bo gave up.");

    host.press_each(&["standings", "game-match3"]);
    guest.live_until(|guest| guest.lobby().setup.game().info().name == "match3");
    assert!(guest.shows("Ann wins"), "a result outlasts the change");
    guest.press("standings");
    assert!(guest.shows("1 win") && guest.shows("0 wins"));
    party.begin_round(&mut [&mut host, &mut guest]);
    assert_eq!(guest.snapshot().setup.game().info().name, "match3");
    for player in [&mut host, &mut guest] {
        give_up(player);
    }
    host.live_until_shown("A draw");

    host.press_each(&["standings", "back"]);
    assert!(host.shows("it ends for everyone"));
    host.press("confirm");
    assert!(host.app.client().connection().is_none());
}

#[test]
fn two_strangers_are_paired_by_a_quick_match_and_one_goes_on_to_another_rival() {
    let party = Party::new();
    let [mut ann, mut bo] = ["Ann", "Bo"].map(|name| party.connected(name));
    ann.press_each(&["game-klink", "quick-match"]);
    ann.live_until_shown("Looking for a rival");
    bo.press_each(&["game-klink", "quick-match"]);
    party.count_in(&mut [&mut ann, &mut bo]);
    give_up(&mut ann);
    give_up(&mut bo);
    ann.live_until_shown("A draw");
    ann.press_each(&["standings", "find-rival"]);
    ann.live_until_shown("Looking for a rival");

    bo.press("standings");
    bo.live_until_shown("has left");
    bo.press("ready");
    party.count_in(&mut [&mut ann, &mut bo]);
}

#[test]
fn a_player_whose_quick_rival_leaves_before_the_start_is_put_back_in_the_queue() {
    let party = Party::new();
    let mut ann = party.connected("Ann");
    ann.press_each(&["game-klink", "quick-match"]);
    ann.live_until_on(ScreenKind::Lobby);
    let first_code = ann.match_code();
    let mut bo = online::client(party.server.address(), "Bo");
    online::ask(&mut bo, Command::QuickMatch(huebox_core::GameId::Klink));
    ann.live_until_shown("starts in");
    online::ask(&mut bo, Command::Withdraw);
    ann.live_until(|ann| ann.screen() == ScreenKind::Lobby && ann.match_code() != first_code);
    let Reply::Match(lobby) = online::ask(&mut bo, Command::QuickMatch(huebox_core::GameId::Klink)) else { panic!() };
    assert_eq!(lobby.code, ann.match_code());
}

#[test]
fn a_player_who_is_left_alone_is_offered_a_bot_that_is_called_one() {
    let party = Party::new();
    let mut ann = party.connected("Ann");
    ann.press_each(&["game-klink", "quick-match"]);
    ann.live_until_shown("A bot is offered in 0:15");
    assert!(!ann.has("ready"));
    party.clock.leap(BEFORE_A_BOT);
    ann.wait(BEFORE_A_BOT.0);
    assert!(ann.shows("Play a bot"));
    ann.press("ready");
    party.count_in(&mut [&mut ann]);
    give_up(&mut ann);
    ann.live_until_shown("Huebox bot wins");
    ann.press("standings");
    assert!(ann.texts().contains(&"bot"));
}

#[test]
fn an_open_match_is_joined_from_the_list() {
    let party = Party::new();
    let mut host = party.connected("Ann");
    host.press_each(&["game-switch", "host"]);
    host.live_until_on(ScreenKind::Lobby);
    host.press("open-to-anyone");
    host.live_until(|host| host.lobby().is_open);

    let mut guest = party.connected("Bo");
    guest.live_until_shown("1 of 8");
    guest.press(&format!("join-{}", host.match_code()));
    party.begin_round(&mut [&mut host, &mut guest]);
    solve(&mut guest);
    solve(&mut host);
    host.live_until_shown("Bo wins");
}

#[test]
fn one_field_takes_a_deal_and_a_spectators_code_and_inviting_leaves_the_play_ranked() {
    let party = Party::new();
    let mut ann = party.connected("Ann");
    ann.press_each(&["back", "game-switch", "play"]);
    ann.live_until_on(ScreenKind::Play);
    ann.press("invite");
    let Some(HostRequest::Copy(code)) = ann.host_requests().pop() else { panic!("nothing was copied") };

    let mut bo = party.connected("Bo");
    follow(&mut bo, &code.to_lowercase());
    bo.live_until_shown("Watching Ann");
    slide(&mut ann);
    bo.live_until(|bo| bo.snapshot().view == ann.snapshot().view);
    assert!(ann.screen() == ScreenKind::Play && ann.snapshot().running && !ann.snapshot().assisted);
    ann.press_each(&["pause", "confirm"]);
    bo.live_until_shown("Ann has paused");

    // Home's field is the same one.
    bo.press_each(&["back", "back", "code"]);
    bo.app.paste(&code);
    bo.wait(0);
    bo.press("play");
    bo.live_until_on(ScreenKind::Play);
    bo.press("back");
    let deal = Deal { setup: setup("klink zen"), seed: Seed(5) };
    follow(&mut bo, &deal.to_string());
    bo.live_until_on(ScreenKind::Play);
    assert_eq!(bo.snapshot().deal(), Some(deal));
}

#[test]
fn a_code_with_no_server_and_a_code_that_is_wrong_say_so() {
    let mut offline = Player::new(WIDE);
    offline.press_each(&["online", "invitation"]);
    offline.write("AB123");
    assert!(offline.shows("That code needs its server") && !offline.has("join"));

    let party = Party::new();
    let mut bo = party.connected("Bo");
    follow(&mut bo, "AB123");
    bo.live_until_shown("There is no match with that code");
    assert!(bo.has("quick-match"));
}

#[test]
fn a_name_that_is_taken_is_asked_for_again_and_the_invitation_still_holds() {
    let party = Party::new();
    let mut ann = online::client(party.server.address(), "Ann");
    let Reply::Match(lobby) = online::ask(&mut ann, Command::Host(setup("klink classic"))) else { panic!("no match") };
    let mut other = named("ann");
    let token = KeptToken::default();
    follow(&mut other, &format!("https://a.test/#match={}", lobby.code));
    other.serve_connection(party.server.address(), &token);
    other.live_until_shown("already called ann");
    assert_eq!(*token.lock().unwrap(), None);

    other.press("your-name");
    other.write("e");
    other.key(Key::Enter);
    other.serve_connection(party.server.address(), &token);
    other.live_until_on(ScreenKind::Lobby);
    assert_eq!(other.lobby().entrants[1].name, "anne");
}
