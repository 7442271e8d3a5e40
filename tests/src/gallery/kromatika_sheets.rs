//! Sheets of Kromatika's things and rooms, for judging how they are drawn.

use huebox_core::games::kromatika::Land;
use huebox_core::ports::Frame;
use huebox_core::{Play, Seed, art};
use huebox_screens::{contact_sheet, still};

use crate::setups::setup;

const THINGS_ON_A_SHEET: usize = 40;
const SEEDS_OF_EACH_ROOM: u64 = 2;
/// A window of this size shows the whole width of a room.
const ROOM_SHEET_SIZE: [u32; 2] = [2560, 1200];

/// Returns each sheet with a name for its file. The first sheets show every thing, unnamed and in the order of the
/// art's files. The rest each show one whole room on one seed.
pub fn kromatika_sheets() -> Vec<(String, Frame)> {
    let mut sheets = Vec::new();
    let things: Vec<&str> = art::names().filter(|name| name.starts_with("things/")).collect();
    for (page, names) in (1..).zip(things.chunks(THINGS_ON_A_SHEET)) {
        sheets.push((format!("kromatika-sheets-things-{page}.png"), contact_sheet(names)));
    }
    for land in Land::ALL.map(Land::name) {
        for room in 1..=Land::ROOMS {
            for seed in 1..=SEEDS_OF_EACH_ROOM {
                let play = Play::new(setup(&format!("kromatika room land={land} room={room}")), Seed(seed));
                let frame = still(&play, ROOM_SHEET_SIZE, false);
                sheets.push((format!("kromatika-sheets-{land}-{room}-seed-{seed}.png"), frame));
            }
        }
    }
    sheets
}
