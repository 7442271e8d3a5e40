//! How Match 3's tiles look. Each length here is a fraction of a plain tile's radius.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use huebox_core::Hue;
use huebox_core::games::match3::{Line, Special, Tile};
use huebox_core::ports::frame::Form;
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::marks::glyph;
use huebox_ui::theme::{self, NIGHT, Tint, WHITE};

/// A special looks thick, because a darker copy of it lies this much lower.
const THICKNESS: f32 = 0.1;
const EDGE_DARKNESS: f32 = 0.4;

pub(super) fn draw(canvas: &mut Canvas, tile: Tile, centre: Vec2, radius: f32) {
    match (tile.hue, tile.special) {
        (Some(hue), None) => canvas.gem(hue, centre, radius),
        (Some(hue), Some(Special::Stripe(line))) => draw_stripe(canvas, hue, line, centre, radius),
        (Some(hue), Some(Special::Bomb)) => draw_bomb(canvas, hue, centre, radius),
        (None, _) | (_, Some(Special::Prism)) => draw_prism(canvas, centre, radius),
    }
}

/// Draws a block, with arrows that point along the line that it will clear.
fn draw_stripe(canvas: &mut Canvas, hue: Hue, line: Line, centre: Vec2, radius: f32) {
    const HALF_SIDE: f32 = 1.15;
    const CORNER: f32 = 0.4;
    const GLYPH: f32 = 0.48;
    const BOTTOM_DARKNESS: f32 = 0.14;

    let colour = theme::hue(hue);
    let block = |centre, colour| Primitive::new(Form::Box, centre, radius * HALF_SIDE, radius * CORNER, colour);
    canvas.add(block(centre + vec2(0.0, radius * THICKNESS), colour.darker(EDGE_DARKNESS)));
    canvas.add(block(centre, colour).down_to(colour.darker(BOTTOM_DARKNESS)));
    canvas.add(glyph(hue, centre, radius * GLYPH, WHITE));

    let along = match line {
        Line::Row => Vec2::X,
        Line::Column => Vec2::Y,
    };
    draw_arrowhead(canvas, along, centre, radius);
    draw_arrowhead(canvas, -along, centre, radius);
}

fn draw_arrowhead(canvas: &mut Canvas, way: Vec2, centre: Vec2, radius: f32) {
    const TIP: f32 = 0.97;
    const HALF_SPAN: f32 = 0.45;
    const DEPTH: f32 = 0.3;
    const LINE_WIDTH: f32 = 0.16;

    let tip = centre + way * radius * TIP;
    for side in [way.perp(), -way.perp()] {
        let end = tip + (side * HALF_SPAN - way * DEPTH) * radius;
        canvas.add(Primitive::line(tip, end, radius * LINE_WIDTH, WHITE));
    }
}

/// Draws a spiked ball with a dark core.
fn draw_bomb(canvas: &mut Canvas, hue: Hue, centre: Vec2, radius: f32) {
    const SPIKES: Form = Form::Star { points: 10, inner: 0.74 };
    const SPIKE_REACH: f32 = 1.32;
    const SPIKE_ROUNDING: f32 = 0.1;
    const CORE: f32 = 0.82;
    const GLYPH: f32 = 0.5;
    const TOP_LIGHTNESS: f32 = 0.15;
    const CORE_DARKNESS: f32 = 0.55;

    let colour = theme::hue(hue);
    let spikes = |centre, colour| Primitive::new(SPIKES, centre, radius * SPIKE_REACH, radius * SPIKE_ROUNDING, colour);
    canvas.add(spikes(centre + vec2(0.0, radius * THICKNESS), colour.darker(EDGE_DARKNESS)));
    canvas.add(spikes(centre, colour.lighter(TOP_LIGHTNESS)).down_to(colour));
    canvas.add(Primitive::circle(centre, radius * CORE, colour.darker(CORE_DARKNESS)));
    canvas.add(glyph(hue, centre, radius * GLYPH, WHITE));
}

/// Draws a ring of every hue round a white star.
fn draw_prism(canvas: &mut Canvas, centre: Vec2, radius: f32) {
    const RING: f32 = 1.15;
    const RING_ROUNDING: f32 = 0.22;
    const CORE: f32 = 1.035;
    const STAR: Form = Form::Star { points: 4, inner: 0.32 };
    const STAR_REACH: f32 = 0.6;
    const STAR_ROUNDING: f32 = 0.046;
    /// The fraction of a turn that each hue takes.
    const SWEEP: f32 = 1.0 / Hue::ALL.len() as f32;
    /// The last arc is short, so that the first one's round end still shows.
    const LAST_SWEEP: f32 = 0.06;

    canvas.add(Primitive::circle(centre, radius * CORE, NIGHT));
    for (index, hue) in Hue::ALL.into_iter().enumerate() {
        let is_last = index + 1 == Hue::ALL.len();
        let sweep = if is_last { LAST_SWEEP } else { SWEEP };
        let arc = Primitive::new(Form::Arc { sweep }, centre, radius * RING, radius * RING_ROUNDING, theme::hue(hue));
        canvas.add(arc.turned(index as f32 * SWEEP * TAU));
    }
    canvas.add(Primitive::new(STAR, centre, radius * STAR_REACH, radius * STAR_ROUNDING, WHITE));
}
