//! Things that are thrown and forgotten: bursts of particles, rings and floating points.

use glam::{Vec2, vec2};
use huebox_core::ports::frame::{Burst, Colour, Item};
use huebox_core::{Hue, Millis};

use crate::canvas::{Canvas, Primitive};
use crate::geometry::Rect;
use crate::measure;
use crate::motion::{ease_out, overshoot};
use crate::theme::{self, GAP, HEADING, Tint};

/// More than this at once would only hide the board.
const MOST: usize = 160;

#[derive(Default)]
pub struct Effects {
    live: Vec<(Millis, u64, Effect)>,
    pub now: Millis,
    thrown: u32,
}

enum Effect {
    Burst(Burst),
    Ring { centre: Vec2, radius: f32, colour: Colour },
    Beam { from: Vec2, to: Vec2, width: f32, colour: Colour },
    Float { at: Vec2, text: String },
}

impl Effects {
    pub fn tick(&mut self, now: Millis) {
        self.now = now;
        self.live.retain(|(since, life, _)| *since + Millis(*life) > now);
    }

    pub fn clear(&mut self) {
        self.live.clear();
    }

    pub fn sparks(&mut self, origin: Vec2, colour: Colour, reach: f32, count: u32) {
        self.burst(origin, colour, reach, count, false, 550);
    }

    /// Slow motes that drift upward.
    pub fn motes(&mut self, origin: Vec2, colour: Colour, reach: f32) {
        self.burst(origin, colour, reach, 20, false, 900);
        if let Some((.., Effect::Burst(burst))) = self.live.last_mut() {
            burst.fall = -reach;
        }
    }

    pub fn shards(&mut self, origin: Vec2, colour: Colour, reach: f32) {
        self.burst(origin, colour, reach, 18, true, 700);
    }

    pub fn confetti(&mut self, origin: Vec2, reach: f32) {
        Hue::ALL.into_iter().for_each(|hue| self.burst(origin, theme::hue(hue), reach, 14, true, 1700));
    }

    fn burst(&mut self, origin: Vec2, colour: Colour, reach: f32, count: u32, confetti: bool, life: u64) {
        self.thrown = self.thrown.wrapping_add(1);
        let (origin, radius, fall) = (origin.into(), (reach * 0.1).clamp(3.0, 7.5), reach * 0.55);
        self.add(
            life,
            Effect::Burst(Burst { origin, colour, seed: self.thrown, count, age: 0.0, reach, fall, radius, confetti }),
        );
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        self.add(380, Effect::Ring { centre, radius, colour });
    }

    pub fn beam(&mut self, from: Vec2, to: Vec2, width: f32, colour: Colour) {
        self.add(340, Effect::Beam { from, to, width, colour });
    }

    pub fn float(&mut self, at: Vec2, text: String) {
        self.add(850, Effect::Float { at, text });
    }

    fn add(&mut self, life: u64, effect: Effect) {
        if self.live.len() == MOST {
            self.live.remove(0);
        }
        self.live.push((self.now, life, effect));
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let theme = canvas.theme;
        canvas.layer(None);
        for (since, life, effect) in if canvas.is_calm { &[][..] } else { &self.live } {
            let t = canvas.progress(*since, *life);
            match *effect {
                Effect::Burst(burst) => canvas.push(Item::Burst(Burst { age: t, ..burst })),
                Effect::Ring { centre, radius, colour } => {
                    let ring = Primitive::circle(centre, radius * (0.3 + 0.7 * ease_out(t)), colour.fade(1.0 - t * t));
                    canvas.add(ring.outline(radius * 0.18 * (1.0 - t) + 0.1));
                }
                Effect::Beam { from, to, width, colour } => {
                    let (tip, width) = (from.lerp(to, ease_out(t * 2.5)), width * (1.0 - t * t));
                    canvas.add(Primitive::line(from, tip, width, colour.fade(0.85 - 0.5 * t)).blur(width * 0.15));
                    canvas.add(Primitive::line(from, tip, width * 0.35, colour.lighter(0.8)));
                }
                Effect::Float { .. } => {}
            }
        }
        for (since, life, effect) in &self.live {
            let Effect::Float { at, text } = effect else { continue };
            let t = canvas.progress(*since, *life);
            let (centre, opacity) =
                (*at - vec2(0.0, if canvas.is_calm { 0.0 } else { 34.0 * ease_out(t) }), ((1.0 - t) * 4.0).min(1.0));
            let size = vec2(measure::width(text, HEADING) + 2.0 * GAP, 36.0);
            canvas.layer(None);
            canvas.add(Primitive::rect(Rect::around(centre, size * overshoot(t * 6.0)), 18.0, theme.ink.fade(opacity)));
            canvas.centred(text, Rect::around(centre, size), HEADING, theme.paper.fade(opacity.min(t * 12.0)));
        }
    }
}
