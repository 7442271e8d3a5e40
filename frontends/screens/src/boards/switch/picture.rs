//! Switch's small picture: eight blocks on a tray, one of which is sliding into the gap.

use glam::vec2;
use huebox_core::{Cell, Hue, Mark};
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::{Rect, place};

use crate::boards::board::GameLook;

const BLOCKS: [[Option<Hue>; 3]; 3] = [
    [Some(Hue::Red), Some(Hue::Yellow), Some(Hue::Blue)],
    [Some(Hue::Green), Some(Hue::Violet), None],
    [Some(Hue::Indigo), Some(Hue::Pink), Some(Hue::Orange)],
];
const SLIDING_HUE: Hue = Hue::Violet;

// Lengths are in the picture's units.
const TRAY_CORNER: f32 = 12.0;
/// How far the centre of the first block is from the top and from the left.
const FIRST_CENTRE: f32 = 19.0;
const PITCH: f32 = 31.0;
const BLOCK_SIDE: f32 = 27.0;
const BLOCK_CORNER: f32 = 7.0;
const SLID_DISTANCE: f32 = 13.0;

pub(super) fn draw(canvas: &mut Canvas) {
    let tray = Rect::new(0.0, 0.0, GameLook::PICTURE_SIDE, GameLook::PICTURE_SIDE);
    canvas.add(Primitive::rect(tray, TRAY_CORNER, canvas.theme.card));
    for cell in Cell::all(BLOCKS.len() as u8) {
        let Some(hue) = BLOCKS[usize::from(cell.row)][usize::from(cell.col)] else {
            continue;
        };
        let mut centre = place(cell) * PITCH + FIRST_CENTRE;
        if hue == SLIDING_HUE {
            centre += vec2(SLID_DISTANCE, 0.0);
        }
        canvas.token(Mark { hue, ringed: false }, Rect::square(centre, BLOCK_SIDE), BLOCK_CORNER);
    }
}
