//! What the screens say when a rival drops, finishes or gives up, and when a server or a match goes.

use std::time::Duration;

use huebox_client::{ScreenKind, Settings};
use huebox_core::games::kromatika::room::Event;
use huebox_core::ports::{Command, Reply};
use huebox_core::{GameId, Millis, Seat, Skill, autoplay, events};
use huebox_tests::online::{self, KeptToken};
use huebox_tests::{Network, Player, setup};

use super::party::{Party, follow, give_up, slide, solve};
use crate::window::WIDE;

/// Ends a player's program with no goodbye, and returns the settings that it had saved.
fn kill(player: Player) -> Settings {
    let saved = serde_json::to_string(player.app.client().settings()).unwrap();
    serde_json::from_str(&saved).unwrap()
}

#[test]
fn a_rival_who_vanishes_is_counted_down_and_the_result_says_that_they_dropped() {
    let party = Party::new();
    let token = KeptToken::default();
    let [mut ann, bo] = party.round_of("versus", party.server.address(), &token);
    let settings = kill(bo);
    ann.leap_until_shown(&party.clock, "Bo has dropped, and has");
    let shown_time =
        |ann: &Player| ann.texts().into_iter().find(|text| text.starts_with("away 0:")).unwrap().to_owned();
    let at_first = shown_time(&ann);
    ann.wait(1000);
    assert!(shown_time(&ann) < at_first);
    ann.leap_until_shown(&party.clock, "You win");
    assert!(ann.shows("Bo dropped, and did not come back in time."));

    let mut bo = Player::reopening(WIDE, settings);
    bo.press("rejoin");
    bo.serve_connection(party.server.address(), &token);
    bo.live_until_shown("You dropped, and did not come back in time.");
}

#[test]
fn a_game_that_is_closed_in_a_round_rejoins_it_in_one_press_and_wins() {
    let party = Party::new();
    let token = KeptToken::default();
    let [mut ann, mut bo] = party.round_of("classic", party.server.address(), &token);
    slide(&mut bo);
    bo.go_home();
    let mut bo = Player::reopening(WIDE, kill(bo));
    ann.leap_until_shown(&party.clock, "Bo has dropped");
    bo.press("rejoin");
    bo.serve_connection(party.server.address(), &token);
    bo.live_until_on(ScreenKind::Play);
    assert_eq!(bo.snapshot().outcomes[0].moves, 1);
    ann.live_until_shown("Bo is back.");

    solve(&mut bo);
    assert!(bo.shows("Ann is still playing."));
    ann.live_until_shown("Bo has finished");
    bo.press("watch-rival-1");
    bo.live_until_shown("Watching Ann");
    slide(&mut ann);
    bo.live_until(|bo| bo.snapshot().view == ann.snapshot().view);
    give_up(&mut ann);
    bo.live_until_on(ScreenKind::Lobby);
    bo.live_until_shown("You win");
    assert!(bo.shows("Ann gave up.") && !ann.shows("New record"));

    bo.wait(2000);
    bo.press("back");
    assert!(!Player::reopening(WIDE, kill(bo)).has("rejoin"));
}

#[test]
fn a_play_with_no_clock_of_its_own_counts_down_to_the_rounds_deadline_and_a_timed_one_does_not() {
    let party = Party::new();
    let [mut ann, mut bo] = party.round_of("classic", party.server.address(), &KeptToken::default());
    let deadline =
        |player: &Player| player.texts().into_iter().find(|text| text.starts_with("ends in")).map(str::to_owned);
    let at_first = deadline(&ann).unwrap();
    ann.wait(1000);
    assert!(deadline(&ann).unwrap() < at_first);

    for player in [&mut ann, &mut bo] {
        give_up(player);
        player.press("standings");
    }
    ann.live_until(|ann| ann.has("game-klink"));
    ann.press("game-klink");
    bo.live_until(|bo| bo.lobby().setup.game() == GameId::Klink);
    assert_eq!(bo.lobby().setup.mode().name, "classic");
    party.begin_round(&mut [&mut ann, &mut bo]);
    assert_eq!(deadline(&ann), None);
}

#[test]
fn a_match_that_went_while_the_player_was_cut_off_says_so() {
    let party = Party::new();
    let network = Network::to(party.server.address(), Duration::ZERO);
    let [mut ann, mut bo] = party.round_of("classic", network.address, &KeptToken::default());
    bo.press("pause");
    assert!(bo.shows("The match goes on"));
    network.cut();
    bo.live_until_shown("No answer");
    assert!(!bo.shows("The match goes on"));
    ann.leap_until_shown(&party.clock, "Bo dropped");
    network.mend();
    bo.live_until_shown("That match is gone");
    assert!(bo.screen() == ScreenKind::Online && !bo.has("rejoin"));
}

#[test]
fn a_server_that_stays_silent_is_given_up_on_and_its_match_is_rejoined_after_its_restart() {
    let party = Party::new();
    let token = KeptToken::default();
    let [_ann, mut bo] = party.round_of("classic", party.server.address(), &token);
    slide(&mut bo);
    let Party { server, clock, store } = party;
    drop(server);
    bo.live_until(|bo| bo.app.client().is_cut_off());
    bo.wait(44_000);
    assert_eq!(bo.screen(), ScreenKind::Play);
    bo.wait(2000);
    assert!(bo.screen() == ScreenKind::Online && bo.shows("has stopped answering"));

    clock.leap(Millis::seconds(45));
    let restarted = online::server_on(&clock, &store);
    bo.press("rejoin");
    bo.serve_connection(restarted.address(), &token);
    bo.live_until_on(ScreenKind::Play);
    assert_eq!(bo.snapshot().outcomes[0].moves, 1);
    solve(&mut bo);
}

#[test]
fn a_match_that_cannot_be_rejoined_says_so_and_is_offered_no_more_and_none_is_after_an_hour() {
    let party = Party::new();
    let [_ann, bo] = party.round_of("classic", party.server.address(), &KeptToken::default());
    let mut much_later = Player::reopening(WIDE, bo.app.client().settings().clone());
    much_later.wait(61 * 60_000);
    assert!(!much_later.has("rejoin"));

    let mut bo = Player::reopening(WIDE, kill(bo));
    let without_the_match = online::server();
    bo.press("rejoin");
    bo.serve_connection(without_the_match.address(), &KeptToken::default());
    bo.live_until_shown("That match is gone.");
    assert!(!bo.has("rejoin") && bo.app.client().connection().is_none());
}

#[test]
fn a_spectator_of_a_room_is_shown_each_find_wherever_it_is() {
    const PHONE: [u32; 2] = [360, 640];
    let party = Party::new();
    let mut finder = online::client(party.server.address(), "Ann");
    let played = autoplay(setup("kromatika room relaxed=true"), huebox_core::Seed(4), Skill::Best);
    let start = Command::Start { setup: played.setup().clone(), seed: Some(played.seed()), rival: None };
    let Reply::Play(dealt) = online::ask(&mut finder, start) else { panic!("no play") };
    let mut watcher = Player::online(PHONE, party.server.address(), "Bo");
    follow(&mut watcher, &dealt.hosting.unwrap().spectator_code);
    watcher.live_until_on(ScreenKind::Play);

    let mut finds_seen = 0;
    for entry in &played.entries()[..6] {
        let huebox_core::log::Step::Do(action) = entry.step.clone() else { continue };
        let act = Command::Act { play: dealt.play, seat: Seat::FIRST, action, seen_at: None };
        let Reply::Play(after) = online::ask(&mut finder, act) else { panic!("the pick was refused") };
        watcher.live_until(|watcher| watcher.snapshot().outcomes[0].moves == after.outcomes[0].moves);
        for event in events!(after, Kromatika) {
            if let huebox_core::games::kromatika::Event::Room(Event::Found { point, .. }) = event {
                let [x, _] = watcher.app.locate_point(*point).unwrap();
                assert!((0.0..PHONE[0] as f32).contains(&x), "{point:?} is at {x}");
                finds_seen += 1;
            }
        }
    }
    assert!(finds_seen >= 4);
}
