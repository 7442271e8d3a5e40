//! The gallery's screens of Kromatika: its story, its bosses' tricks, and a room that reacts.

use huebox_client::ScreenKind;
use huebox_core::games::kromatika::room::{Pick, Thing};
use huebox_core::games::kromatika::{self, Land, StageView};
use huebox_core::{Action, Seat, Seed, Skill, View, autoplay};

use super::visitor::{SCREEN_SETTLES, Visitor};
use crate::gestures::Device;
use crate::player::Player;
use crate::setups::setup;

const STORY_SEED: u64 = 7;
/// In this many milliseconds a turn has been acted out, and a won room has its colour.
const BOARD_SETTLES: u64 = 3000;
/// By this round a duel has matched cards, enchantments and a full journal to show.
const ROUND_TO_SEE: u32 = 8;

/// Stops at the toss, and then at the first of each kind of moment in each land, as a bot reaches it.
pub(super) fn tour_story(visitor: &mut Visitor<'_>, player: &mut Player) {
    player.start(setup("kromatika duel-turns"), STORY_SEED);
    visitor.stop("kromatika-toss", player, SCREEN_SETTLES);

    let recorded = autoplay(setup("kromatika story relaxed=true"), Seed(STORY_SEED), Skill::Best);
    player.start(recorded.setup().clone(), STORY_SEED);
    let mut pages_seen = 0;
    look_around(visitor, player, &mut pages_seen);
    for entry in recorded.entries() {
        player.follow(std::slice::from_ref(entry), Device::Pointer);
        look_around(visitor, player, &mut pages_seen);
    }
    player.go_home();
}

/// Stops in a duel with each boss: as it opens, as a turn is acted out, and at its end.
pub(super) fn tour_duels(visitor: &mut Visitor<'_>, player: &mut Player) {
    const FLIPS_BEFORE_THE_STOP: usize = 10;
    /// By this many milliseconds after a turn's second flip, its spell has landed.
    const SPELL_LANDS: u64 = 900;

    for boss in ["violet", "green", "red", "orange", "yellow", "blue", "indigo", "final"] {
        let recorded = autoplay(setup(&format!("kromatika duel boss={boss}")), Seed(STORY_SEED), Skill::Good);
        let (first_flips, other_flips) = recorded.entries().split_at(FLIPS_BEFORE_THE_STOP);
        player.start(recorded.setup().clone(), STORY_SEED);
        visitor.stop(&format!("kromatika-duels-{boss}-1"), player, SCREEN_SETTLES);
        player.follow(first_flips, Device::Pointer);
        visitor.stop(&format!("kromatika-duels-{boss}-2"), player, SPELL_LANDS);
        player.follow(other_flips, Device::Pointer);
        player.wait_until(|player| player.screen() == ScreenKind::Result);
        visitor.stop(&format!("kromatika-duels-{boss}-3"), player, SCREEN_SETTLES);
        player.go_home();
    }
}

/// Stops in the dragon's hoard as the dragon is woken, and in the last room with half of its list found.
pub(super) fn tour_rooms(visitor: &mut Visitor<'_>, player: &mut Player) {
    player.start(setup("kromatika room land=cinnabar room=3"), STORY_SEED);
    let View::Kromatika(view) = player.snapshot().view.clone() else { panic!("not Kromatika") };
    let StageView::Room(room) = view.stage else { panic!("not in a room") };
    let is_the_dragon = |index: &usize| room.names[*index] == Some("dragon");
    let dragon = (0..room.names.len()).find(is_the_dragon).expect("the hoard has its dragon");
    let pick = Pick { point: middle_of(&room.scene.things[dragon]), object: None, radius: 0 };
    player.act(Seat::FIRST, &Action::Kromatika(kromatika::Action::Pick(pick)), Device::Pointer);
    visitor.stop("kromatika-rooms-dragon", player, SCREEN_SETTLES);
    player.go_home();

    let recorded = autoplay(setup("kromatika room land=woad room=3"), Seed(STORY_SEED), Skill::Best);
    player.start(recorded.setup().clone(), STORY_SEED);
    player.follow(&recorded.entries()[..recorded.entries().len() / 2], Device::Pointer);
    visitor.stop("kromatika-rooms-half-found", player, SCREEN_SETTLES);
    player.go_home();
}

fn middle_of(thing: &Thing) -> [i32; 2] {
    let [left, top] = thing.at;
    let [width, height] = thing.size();
    [left + width / 2, top + height / 2]
}

/// Pages through any cut scene, with a stop at each page. Then stops at the stage, if that is a moment worth seeing.
fn look_around(visitor: &mut Visitor<'_>, player: &mut Player, pages_seen: &mut u32) {
    player.wait(BOARD_SETTLES);
    let View::Kromatika(view) = player.snapshot().view.clone() else { panic!("not Kromatika") };
    let gems = view.story.as_ref().map_or(0, |story| story.bosses_beaten);

    let had_cutscene = player.has("kromatika-next-page");
    while player.has("kromatika-next-page") {
        *pages_seen += 1;
        visitor.stop(&format!("kromatika-scene-{pages_seen}"), player, SCREEN_SETTLES);
        player.press("kromatika-next-page");
    }

    match view.stage {
        StageView::Map if had_cutscene => visitor.stop(&format!("kromatika-map-{gems}"), player, SCREEN_SETTLES),
        StageView::Map if player.has("kromatika-close-place") => {
            visitor.stop(&format!("kromatika-land-{gems}"), player, 0);
        }
        StageView::Room(room) if room.status.is_over() => {
            visitor.stop(&format!("kromatika-won-{}-{}", room.land.name(), room.room), player, 0);
        }
        StageView::Room(room) if room.room == Land::ROOMS && room.found.is_empty() => {
            visitor.stop(&format!("kromatika-list-{}", room.land.name()), player, 0);
        }
        StageView::Duel(duel) if duel.round == ROUND_TO_SEE && duel.turned.is_some() => {
            visitor.stop(&format!("kromatika-boss-{gems}"), player, 0);
            player.press("kromatika-book");
            visitor.stop(&format!("kromatika-book-{gems}"), player, 0);
            player.press("kromatika-close-book");
        }
        _ => {}
    }
}
