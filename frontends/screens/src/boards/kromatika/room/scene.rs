//! Draws a room's scenery and its things, in black and white or with their colours back.

use std::sync::Arc;

use glam::{Affine2, Vec2};
use huebox_core::art::Part;
use huebox_core::games::kromatika::room::{Thing, View};
use huebox_core::ports::frame::{Colour, Drawing};
use huebox_ui::art::{self, coarse};
use huebox_ui::canvas::Canvas;
use huebox_ui::geometry::Rect;
use huebox_ui::theme::{self, NIGHT, Tint};

use super::reactions::Reactions;
use crate::boards::kromatika::colours::{PAPER, line_art_palette};

/// The land's colour is lightened by these fractions, so that a found thing stands out from coloured scenery.
const SCENERY_LIGHTENING: f32 = 0.25;
const FOUND_LIGHTENING: f32 = 0.1;
const PERCENT: f32 = 100.0;

/// How a part of a room is coloured.
#[derive(Clone, Copy)]
enum Colouring {
    /// It is ink on this colour.
    InkOn(Colour),
    /// It has its file's colours, and this in place of the accent.
    AsPainted(Colour),
}

impl Colouring {
    fn drawing(self, part: &'static Part) -> Arc<Drawing> {
        match self {
            Self::InkOn(paper) => art::line_art(part, NIGHT, paper),
            Self::AsPainted(accent) => art::drawing(part, &line_art_palette(Some(accent))),
        }
    }
}

/// Draws the scene in its frame. `flood` is the fraction of the width, from the middle, that has its colour back.
pub(super) fn draw(canvas: &mut Canvas, room: &View, reactions: &Reactions, camera: Affine2, frame: Rect, flood: f32) {
    if flood < 1.0 {
        draw_panorama(canvas, room, reactions, camera, Colouring::InkOn(PAPER));
    }
    if flood > 0.0 {
        canvas.layer(Some(frame.at_most(frame.size.x * flood, frame.size.y)));
        let accent = theme::hue(room.land.hue()).lighter(SCENERY_LIGHTENING);
        draw_panorama(canvas, room, reactions, camera, Colouring::AsPainted(accent));
    }
    canvas.layer(Some(frame));
}

/// Draws the scenery and the things in it, each thing just after the part of the scenery that it stands in front of.
fn draw_panorama(canvas: &mut Canvas, room: &View, reactions: &Reactions, camera: Affine2, colouring: Colouring) {
    let found_colouring = match colouring {
        Colouring::AsPainted(_) if room.is_painted => colouring,
        _ => Colouring::InkOn(theme::hue(room.land.hue()).lighter(FOUND_LIGHTENING)),
    };
    let mut drawings = Vec::new();
    let mut things = room.scene.things.iter().enumerate().peekable();
    for (part_index, scenery) in room.scene.picture.parts.iter().enumerate() {
        if !scenery.strokes.is_empty() {
            drawings.push((colouring.drawing(scenery), Affine2::IDENTITY));
        }
        while let Some((index, thing)) = things.next_if(|(_, thing)| thing.part == part_index) {
            if reactions.is_stirring(thing, canvas.now) {
                continue;
            }
            let colouring = if room.coloured.contains(&index) { found_colouring } else { colouring };
            for part in &thing.picture.parts {
                drawings.push((colouring.drawing(part), place_of(thing)));
            }
        }
    }
    canvas.panorama(drawings, coarse(room.scene.picture.size), PAPER, camera);
    reactions.draw(canvas, camera, |part| colouring.drawing(part));
}

fn place_of(thing: &Thing) -> Affine2 {
    Affine2::from_scale_angle_translation(Vec2::splat(thing.scale as f32 / PERCENT), 0.0, coarse(thing.at))
}
