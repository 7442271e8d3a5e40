//! The journeys' part of the gallery: each chapter's map and its last level, a lost level, and the ladder.

use huebox_client::ScreenKind;
use huebox_core::doubles::MemoryStore;
use huebox_core::tuning::LEVELS_IN_A_CHAPTER;
use huebox_core::{GameId, Seed, Setup, Skill, Status, autoplay};

use super::visitor::{RESULT_SETTLES, SCREEN_SETTLES, USUAL_SIZE, Visitor, with_few_frames};
use crate::gestures::Device;
use crate::player::Player;
use crate::stored::store_play;

const SEED: u64 = 1;
/// How many moves of a level are made before it is looked at, and how many milliseconds after the last of them.
const EARLY_MOVES: usize = 5;
const MOVE_SETTLES: u64 = 1500;
/// The levels of each journey that the player has won. The rest of them are closed.
const LEVELS_WON: u32 = 16;

pub(super) fn tour(filter: &str, visitor: &mut Visitor<'_>) {
    for &game in GameId::ALL {
        if Setup::of_level(game, 1).is_some() && format!("{game}-chapters").contains(filter) {
            let mut player = with_few_frames(Player::returning(USUAL_SIZE, store_with_levels_won(game)));
            tour_maps(game, visitor, &mut player);
            tour_showpieces(game, visitor, &mut player);
        }
    }
    if "switch-ladder".contains(filter) {
        let mut player = with_few_frames(Player::new(USUAL_SIZE));
        player.press_each(&["game-switch", "mode-versus"]);
        visitor.stop("switch-ladder", &mut player, SCREEN_SETTLES);
        player.press("play");
        visitor.stop("switch-ladder-count-in", &mut player, SCREEN_SETTLES);
        player.press_each(&["pause", "give-up", "confirm"]);
        player.wait_for(ScreenKind::Result);
        visitor.stop("switch-ladder-result", &mut player, RESULT_SETTLES);
    }
}

fn store_with_levels_won(game: GameId) -> MemoryStore {
    let store = MemoryStore::default();
    for level in Setup::every_level(game).take(LEVELS_WON as usize) {
        let mut plays = (0..).map(|seed| autoplay(level.clone(), Seed(seed), Skill::Good));
        let won = plays.find(|play| play.stars() > Some(0)).expect("the seeds have no end");
        store_play(&store, &won);
    }
    store
}

fn tour_maps(game: GameId, visitor: &mut Visitor<'_>, player: &mut Player) {
    player.press_each(&[&format!("map-{game}"), "previous-chapter"]);
    for chapter in 1.. {
        visitor.stop(&format!("{game}-chapters-map-{chapter}"), player, SCREEN_SETTLES);
        if Setup::of_level(game, chapter * LEVELS_IN_A_CHAPTER + 1).is_none() {
            return;
        }
        player.press("next-chapter");
    }
}

/// Looks at each chapter's last level in play, and loses the last of all.
fn tour_showpieces(game: GameId, visitor: &mut Visitor<'_>, player: &mut Player) {
    let chapter_length = LEVELS_IN_A_CHAPTER as usize;
    let showpieces: Vec<Setup> = Setup::every_level(game).skip(chapter_length - 1).step_by(chapter_length).collect();
    for (chapter, setup) in (1..).zip(&showpieces) {
        player.start(setup.clone(), SEED);
        player.follow(&autoplay(setup.clone(), Seed(SEED), Skill::Best).entries()[..EARLY_MOVES], Device::Pointer);
        visitor.stop(&format!("{game}-chapters-play-{chapter}"), player, MOVE_SETTLES);
    }
    if let Some(last) = showpieces.last() {
        player.play_out(last.clone(), SEED, Skill::Random);
        assert_eq!(player.snapshot().outcomes[0].status, Status::Lost);
        visitor.stop(&format!("{game}-chapters-lost"), player, RESULT_SETTLES);
    }
}
