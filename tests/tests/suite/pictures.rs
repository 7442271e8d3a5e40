//! Every chapter, mode, rule, result, medal and badge has a picture of its own.

use std::collections::BTreeSet;
use std::fs;

use huebox_client::menus::help;
use huebox_core::doubles::MemoryStore;
use huebox_core::ports::frame::Item;
use huebox_core::{GameId, Medal, Setup};
use huebox_tests::Player;

use crate::fixtures::sorted_paths_in;
use crate::local_client::LocalClient;
use crate::paths::workspace;
use crate::window::WIDE;

/// Asserts that a folder of the art has just these pictures, and that no two are alike.
#[track_caller]
fn assert_folder_holds(folder: &str, names: impl IntoIterator<Item = String>) {
    let paths = sorted_paths_in(&workspace().join("core/art").join(folder));
    let stems: BTreeSet<String> = paths.iter().map(|path| path.file_stem().unwrap().display().to_string()).collect();
    assert_eq!(stems, names.into_iter().collect());
    let contents: BTreeSet<Vec<u8>> = paths.iter().map(|path| fs::read(path).unwrap()).collect();
    assert_eq!(contents.len(), paths.len(), "two in {folder} are alike");
}

#[test]
fn each_mode_rule_result_medal_and_badge_has_its_own_picture() {
    let modes = Setup::every_mode().filter(|setup| !setup.mode().is_journey());
    assert_folder_holds("modes", modes.map(|setup| format!("{}-{}", setup.game(), setup.mode().name)));
    assert_folder_holds("help", GameId::ALL.iter().flat_map(|game| help::rules(*game)).map(|rule| rule.name));
    assert_folder_holds("results", GameId::ALL.iter().flat_map(|game| [format!("{game}-won"), format!("{game}-lost")]));
    assert_folder_holds("medals", Medal::ALL.map(|medal| medal.name().to_owned()));
    let badges = LocalClient::new(MemoryStore::default()).lifetime().badges;
    assert_folder_holds("badges", badges.iter().map(|badge| badge.name.to_owned()));
}

#[test]
fn each_chapter_is_played_before_its_own_backdrop_by_day_and_by_night() {
    let mut seen = Vec::new();
    for theme in ["theme-light", "theme-dark"] {
        let mut player = Player::new(WIDE);
        player.press_each(&["settings", theme]);
        for &game in GameId::ALL {
            for level in (1..).step_by(10).map_while(|level| Setup::of_level(game, level)) {
                player.start(level.clone(), 1);
                let Some(Item::Panorama(backdrop)) = player.frame().layers[0].items.first() else {
                    panic!("{level} has no backdrop");
                };
                assert!(!backdrop.drawings.is_empty() && !seen.contains(&backdrop.drawings), "{level} in {theme}");
                seen.push(backdrop.drawings.clone());
            }
        }
    }
    assert_eq!(seen.len(), 2 * (6 + 4 + 4 + 4));
}
