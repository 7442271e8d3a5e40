//! A data folder of the first release, which had no journeys and only Switch's rules 1, through the window's screens.

use huebox_client::ScreenKind;
use huebox_core::games::switch::SwitchBot;
use huebox_core::{Action, Bot, Rng, Seat, Seed, Skill, Status, View};
use huebox_store_sqlite::SqliteStore;
use huebox_tests::{Device, Player};

use crate::databases::copy_of_fixture;
use crate::window::WIDE;

#[test]
fn its_scores_are_in_sight_and_its_unfinished_switch_play_goes_on_under_rules_1() {
    let (_folder, path) = copy_of_fixture("huebox-3.sqlite");
    let mut player = Player::on_database(WIDE, SqliteStore::open(&path).unwrap());
    assert!(player.shows("1,071"), "home has the best of Match 3");
    player.press_each(&["scores", "game-match3"]);
    assert!(player.shows("1,071") && player.has("watch-1"));

    player.press_each(&["back", "continue-switch", "resume"]);
    assert_eq!((player.snapshot().setup.rules(), player.snapshot().outcomes[0].moves), (1, 3));
    let mut bot = SwitchBot::new(Skill::Best, Seat::FIRST, Rng::new(Seed(1)));
    while !player.snapshot().is_over() {
        let View::Switch(view) = player.snapshot().view.clone() else { panic!("not Switch") };
        player.wait(1000);
        player.act(Seat::FIRST, &Action::Switch(bot.choose(&view).unwrap()), Device::Keyboard);
    }
    let outcome = player.snapshot().outcomes[0];
    assert_eq!(outcome.status, Status::Won);
    assert_eq!(outcome.score, 8 * 100 - 5 * u64::from(outcome.moves) - outcome.time.0 / 1000);

    player.wait_for(ScreenKind::Result);
    player.go_home();
    player.press_each(&["scores", "game-switch"]);
    assert!(player.shows("earlier rules") && player.shows(&outcome.score.to_string()));
    player.press_each(&["back", "game-switch", "play"]);
    assert_eq!(player.snapshot().setup.rules(), 2);
}
