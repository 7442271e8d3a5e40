//! The gallery's screens of Kromatika's story, and sheets of its things and rooms.

use huebox_core::games::kromatika::{Land, StageView};
use huebox_core::ports::Frame;
use huebox_core::{Play, Seed, Skill, View, art, autoplay};
use huebox_screens::{contact_sheet, still};

use super::visitor::{SCREEN_SETTLES, Visitor};
use crate::gestures::Device;
use crate::player::Player;
use crate::setups::setup;

/// Stops at the first of each kind of moment in each land, as a bot reaches it.
pub(super) fn tour_story(visitor: &mut Visitor<'_>, player: &mut Player) {
    let recorded = autoplay(setup("kromatika story relaxed=true"), Seed(7), Skill::Best);
    player.start(recorded.setup().clone(), 7);
    let mut pages_seen = 0;
    look_around(visitor, player, &mut pages_seen);
    for entry in recorded.entries().chunks(1) {
        player.follow(entry, Device::Pointer);
        look_around(visitor, player, &mut pages_seen);
    }
    player.go_home();
}

fn look_around(visitor: &mut Visitor<'_>, player: &mut Player, pages_seen: &mut u32) {
    player.wait(3000);
    let View::Kromatika(view) = player.snapshot().view.clone() else { panic!("not Kromatika") };
    let gems = view.story.as_ref().map_or(0, |story| story.bosses_beaten);
    while player.has("Skip") {
        *pages_seen += 1;
        visitor.stop(&format!("kromatika-scene-{pages_seen}"), player, SCREEN_SETTLES);
        player.press("Next");
        if !player.has("Skip") && gems < 8 {
            visitor.stop(&format!("kromatika-map-{gems}"), player, SCREEN_SETTLES);
        }
    }
    match view.stage {
        StageView::Map if player.has("Close") => visitor.stop(&format!("kromatika-land-{gems}"), player, 0),
        StageView::Room(room) if room.status.is_over() => {
            visitor.stop(&format!("kromatika-won-{}-{}", room.land.name(), room.room), player, 0);
        }
        StageView::Duel(duel) if duel.round == 8 && duel.turned.is_some() => {
            visitor.stop(&format!("kromatika-boss-{gems}"), player, 0);
            player.press("book-of-spells");
            visitor.stop(&format!("kromatika-book-{gems}"), player, 0);
            player.press("Close");
        }
        _ => {}
    }
}

/// Returns every thing with its name hidden, in the order of the files, and every room whole on three seeds.
pub fn kromatika_sheets() -> Vec<(String, Frame)> {
    let mut sheets = Vec::new();
    let things: Vec<&str> = art::names().filter(|name| name.starts_with("things/")).collect();
    for (page, names) in (1..).zip(things.chunks(40)) {
        sheets.push((format!("kromatika-sheets-things-{page}.png"), contact_sheet(names)));
    }
    for land in Land::ALL.map(Land::name) {
        for room in 1..=Land::ROOMS {
            for seed in 1..=3 {
                let play = Play::new(setup(&format!("kromatika room land={land} room={room}")), Seed(seed));
                let frame = still(&play, [2560, 1200], false);
                sheets.push((format!("kromatika-sheets-{land}-{room}-seed-{seed}.png"), frame));
            }
        }
    }
    sheets
}
