//! Draws the wooden frame of the toy, with the floor that its blocks slide on.

use huebox_core::ports::frame::Colour;
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::theme::{Tint, rgb};

const WOOD: Colour = rgb(0xe3ac6b);
const WOOD_BY_NIGHT: Colour = rgb(0xa8743f);
const SCREW: Colour = rgb(0xfbe9b8);
const LIFT: f32 = 8.0;
const TOP_LIGHTNESS: f32 = 0.28;
const SIDE_DARKNESS: f32 = 0.4;
const FLOOR_DARKNESS: f32 = 0.55;
const GRAIN_DARKNESS: f32 = 0.13;

// These are multiples of the width of the rim.
const CORNER: f32 = 1.2;
const THICKNESS: f32 = 0.26;
const GAP_ROUND_CELLS: f32 = 0.14;
const FLOOR_CORNER: f32 = 0.8;
const SCREW_INSET: f32 = 0.62;
const SCREW_RADIUS: f32 = 0.2;
const GRAIN_WIDTH: f32 = 0.06;
/// Each line of grain is this far in from the edge, and runs between two fractions of the side.
const GRAIN: [(f32, f32, f32); 3] = [(0.3, 0.12, 0.4), (0.55, 0.3, 0.64), (0.36, 0.58, 0.86)];

pub(super) fn draw(canvas: &mut Canvas, pane: Rect, rim: f32) {
    let theme = canvas.theme;
    if theme.is_high_contrast() {
        canvas.card(pane, rim * CORNER, LIFT, theme.card);
        return;
    }
    let wood = theme.light_or_dark(WOOD, WOOD_BY_NIGHT);
    let mut top = pane;
    top.cut_bottom(rim * THICKNESS);
    canvas.card(pane, rim * CORNER, LIFT, wood.darker(SIDE_DARKNESS));
    canvas.add(Primitive::rect(top, rim * CORNER, wood.lighter(TOP_LIGHTNESS)).down_to(wood));
    canvas.add(Primitive::rect(
        pane.inset(rim * (1.0 - GAP_ROUND_CELLS)),
        rim * FLOOR_CORNER,
        wood.darker(FLOOR_DARKNESS),
    ));

    for (inset, from, to) in GRAIN {
        let edge = top.inset(rim * inset);
        let lines = [
            (edge.at(from, 0.0), edge.at(to, 0.0)),
            (edge.at(0.0, 1.0 - from), edge.at(0.0, 1.0 - to)),
            (edge.at(1.0, from), edge.at(1.0, to)),
        ];
        for (start, end) in lines {
            canvas.add(Primitive::line(start, end, rim * GRAIN_WIDTH, wood.darker(GRAIN_DARKNESS)));
        }
    }
    for (across, down) in [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)] {
        let screw = Primitive::circle(top.inset(rim * SCREW_INSET).at(across, down), rim * SCREW_RADIUS, SCREW);
        canvas.add(screw.down_to(wood.darker(SIDE_DARKNESS)));
    }
}
