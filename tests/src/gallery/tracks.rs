//! A sheet of Color Clench's tracks, for judging how they are grown.

use huebox_core::ports::frame::{Frame, Item, Layer, Point};
use huebox_core::{Play, Seed};
use huebox_screens::still;

use super::visitor::USUAL_SIZE;
use crate::setups::setup;

const COLUMNS: u64 = 5;
const ROWS: u64 = 4;
/// The distance between two tracks on the sheet, in the units of each one's own screen.
const PITCH: Point = [1200.0, 800.0];
/// A screen's own margin, which the sheet leaves out.
const MARGIN: f32 = 40.0;
const SHEET_SIZE: [u32; 2] = [2400, 1300];
const SHEET_SCALE: f32 = 0.4;
/// A screen's first layers are its board, and the rest are its figures and buttons.
const BOARD_LAYERS: usize = 2;

/// Returns twenty tracks with a number of stations, on one sheet.
pub fn tracks(stations: u8) -> Frame {
    let setup = setup(&format!("clench classic size={stations}"));
    let screen = |seed| {
        let play = Play::new(setup.clone(), Seed(seed));
        still(&play, USUAL_SIZE, false)
    };
    let mut sheet =
        Frame { size: SHEET_SIZE, scale: SHEET_SCALE, background: screen(0).background, layers: Vec::new() };
    for seed in 0..COLUMNS * ROWS {
        let column = (seed % COLUMNS) as f32;
        let row = (seed / COLUMNS) as f32;
        let offset = [column * PITCH[0] - MARGIN, row * PITCH[1]];
        let mut items: Vec<Item> =
            screen(seed).layers.into_iter().take(BOARD_LAYERS).flat_map(|layer| layer.items).collect();
        for item in &mut items {
            move_item(item, offset);
        }
        sheet.layers.push(Layer { items, ..Layer::default() });
    }
    sheet
}

fn move_item(item: &mut Item, offset: Point) {
    let position: &mut [f32] = match item {
        Item::Shape(shape) => &mut shape.centre,
        // The last column of a drawing's matrix is where it is.
        Item::Drawing(placed) => &mut placed.transform[2],
        _ => return,
    };
    position[0] += offset[0];
    position[1] += offset[1];
}
