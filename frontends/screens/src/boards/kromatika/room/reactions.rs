//! What moves in a room: a toy that has been poked, and a cover as it opens. They are drawn over the panorama, which is
//! too slow to draw afresh in every frame.

use std::f32::consts::TAU;
use std::sync::Arc;

use glam::{Affine2, Vec2, vec2};
use huebox_core::Millis;
use huebox_core::art::{Part, Picture};
use huebox_core::games::kromatika::room::{Point, Stir, Thing};
use huebox_core::ports::frame::Drawing;
use huebox_ui::art::coarse;
use huebox_ui::canvas::Canvas;
use huebox_ui::motion::ease_out;
use huebox_ui::theme::{Tint, WHITE};

const STIR_LASTS: Millis = Millis(2000);
/// A toy bounces so many times as it starts to stir, by up to this many of the room's units.
const BOUNCES: f32 = 2.5;
const BOUNCE_HEIGHT: f32 = 7.0;
const BOUNCE_MS: u64 = 700;

/// A shut cover fades away as it rises by this many of the room's units.
const OPENING_RISE: f32 = 16.0;
const OPENING_MS: u64 = 260;

#[derive(Default)]
pub(super) struct Reactions {
    stirrings: Vec<Stirring>,
    opening: Option<Opening>,
}

struct Stirring {
    /// The corner of the toy at rest, which tells it from the other things.
    toy_at: Point,
    stir: Stir,
    since: Millis,
}

struct Opening {
    shut: Thing,
    since: Millis,
}

impl Reactions {
    pub(super) fn stir(&mut self, toy: &Thing, stir: Stir, now: Millis) {
        self.stirrings.retain(|stirring| stirring.toy_at != toy.at);
        self.stirrings.push(Stirring { toy_at: toy.at, stir, since: now });
    }

    pub(super) fn open(&mut self, shut: &Thing, now: Millis) {
        self.opening = Some(Opening { shut: shut.clone(), since: now });
    }

    pub(super) fn is_stirring(&self, thing: &Thing, now: Millis) -> bool {
        self.stirrings.iter().any(|stirring| stirring.toy_at == thing.at && now < stirring.since + STIR_LASTS)
    }

    /// Draws whatever is moving. `drawing_of` colours a part as the rest of the room is coloured.
    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        camera: Affine2,
        drawing_of: impl Fn(&'static Part) -> Arc<Drawing>,
    ) {
        let draw_picture = |canvas: &mut Canvas, picture: &'static Picture, place: Affine2, opacity: f32| {
            for part in &picture.parts {
                canvas.drawing(&drawing_of(part), camera * place, WHITE.fade(opacity));
            }
        };
        for stirring in &self.stirrings {
            let ends_at = stirring.since + STIR_LASTS;
            if canvas.now < ends_at {
                canvas.redraw_in(ends_at - canvas.now);
                let place = bouncing(stirring.stir, canvas.progress(stirring.since, BOUNCE_MS));
                draw_picture(canvas, stirring.stir.picture, place, 1.0);
            }
        }
        if let Some(Opening { shut, since }) = &self.opening {
            let opened = ease_out(canvas.progress(*since, OPENING_MS));
            if opened < 1.0 {
                let place = Affine2::from_translation(coarse(shut.at) - vec2(0.0, OPENING_RISE * opened));
                draw_picture(canvas, shut.picture, place, 1.0 - opened);
            }
        }
    }
}

/// Returns where a stirring toy is drawn, some fraction of the way through its bounces. Its foot stays put.
fn bouncing(stir: Stir, fraction: f32) -> Affine2 {
    let height = coarse(stir.picture.size).y;
    let rise = (fraction * BOUNCES * TAU).sin() * (1.0 - fraction) * BOUNCE_HEIGHT;
    let stretch = Vec2::new(1.0, 1.0 + rise / height);
    Affine2::from_scale_angle_translation(stretch, 0.0, coarse(stir.at) - vec2(0.0, rise))
}
