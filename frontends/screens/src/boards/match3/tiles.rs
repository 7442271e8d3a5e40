//! How Match 3's tiles look.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use huebox_core::Hue;
use huebox_core::games::match3::{Line, Special, Tile};
use huebox_core::ports::frame::Form;

use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::marks::glyph;
use huebox_ui::theme::{self, Tint, WHITE};

pub(super) fn draw(canvas: &mut Canvas, tile: Tile, centre: Vec2, radius: f32) {
    let Some(hue) = tile.hue else { return prism(canvas, centre, radius * 1.15) };
    let colour = theme::hue(hue);
    let under = centre + vec2(0.0, radius * 0.1);
    match tile.special {
        // A block with arrows that point the way it will clear.
        Some(Special::Stripe(line)) => {
            let block = |centre, colour| Primitive::new(Form::Box, centre, radius * 1.15, radius * 0.4, colour);
            canvas.add(block(under, colour.darker(0.4)));
            canvas.add(block(centre, colour).down_to(colour.darker(0.14)));
            canvas.add(glyph(hue, centre, radius * 0.48, WHITE));
            let along = if line == Line::Row { Vec2::X } else { Vec2::Y };
            for way in [along, -along] {
                let tip = centre + way * radius * 0.97;
                for side in [way.perp(), -way.perp()] {
                    canvas.add(Primitive::line(tip, tip + (side * 0.45 - way * 0.3) * radius, radius * 0.16, WHITE));
                }
            }
        }
        Some(_) => {
            let burst = |centre, colour| {
                Primitive::new(Form::Star { points: 10, inner: 0.74 }, centre, radius * 1.32, radius * 0.1, colour)
            };
            canvas.add(burst(under, colour.darker(0.4)));
            canvas.add(burst(centre, colour.lighter(0.15)).down_to(colour));
            canvas.add(Primitive::circle(centre, radius * 0.82, colour.darker(0.55)));
            canvas.add(glyph(hue, centre, radius * 0.5, WHITE));
        }
        None => canvas.gem(hue, centre, radius),
    }
}

fn prism(canvas: &mut Canvas, centre: Vec2, radius: f32) {
    canvas.add(Primitive::circle(centre, radius * 0.9, theme::NIGHT));
    for (index, hue) in Hue::ALL.into_iter().enumerate() {
        // The last arc is short, so that the first one's round end still shows.
        let arc = Form::Arc { sweep: if hue == Hue::Pink { 0.06 } else { 0.125 } };
        canvas
            .add(Primitive::new(arc, centre, radius, radius * 0.19, theme::hue(hue)).turned(index as f32 * TAU / 8.0));
    }
    canvas.add(Primitive::new(Form::Star { points: 4, inner: 0.32 }, centre, radius * 0.52, radius * 0.04, WHITE));
}
