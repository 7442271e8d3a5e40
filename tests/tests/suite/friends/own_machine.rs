//! What is on the player's own machine stays in sight while a server is connected.

use huebox_client::ScreenKind;
use huebox_core::{Seed, Skill, autoplay};
use huebox_tests::{Device, online, setup};

use super::party::{Party, named};

#[test]
fn local_scores_and_unfinished_plays_are_shown_opened_and_left_alone_on_a_server() {
    let mut player = named("Homebody");
    let solved = autoplay(setup("switch classic"), Seed(7), Skill::Best);
    player.start(solved.setup().clone(), 7);
    player.follow(solved.entries(), Device::Keyboard);
    player.wait_for(ScreenKind::Result);
    let begun = autoplay(setup("match3 moves"), Seed(7), Skill::Good);
    player.start(begun.setup().clone(), 7);
    player.follow(&begun.entries()[..1], Device::Pointer);
    player.go_home();

    let party = Party::new();
    player.app.client_mut().connect("there", Box::new(online::client(party.server.address(), "Ann")));
    player.live_until(|player| player.app.client().is_at_rest());
    assert!(player.shows("Best ") && player.has("map-switch"));
    player.press_each(&["scores", "game-switch"]);
    player.live_until_shown("Homebody");
    player.press("scores-on-server");
    player.live_until_shown("No scores yet");
    player.press("scores-here");
    player.live_until(|player| player.has("watch-1"));
    player.press("watch-1");
    player.live_until_on(ScreenKind::Watch);

    // A new play on the server takes no local play's place.
    player.go_home();
    player.press_each(&["game-match3", "play"]);
    player.live_until_on(ScreenKind::Play);
    assert!(player.snapshot().hosting.is_some());
    player.go_home();
    player.live_until(|player| player.app.client().is_at_rest());
    player.press("continue-match3");
    player.live_until_on(ScreenKind::Pause);
    assert!(player.snapshot().hosting.is_none() && player.snapshot().outcomes[0].moves == 1);
}
