//! Keeps the effects that are showing, and starts new ones.

use glam::{Vec2, vec2};
use huebox_core::ports::frame::{Burst, Colour, Item};
use huebox_core::{Hue, Millis};

use super::callout::Callout;
use super::shapes::{draw_beam, draw_flash, draw_float, draw_ring, draw_twinkle};
use crate::canvas::Canvas;
use crate::geometry::Rect;
use crate::theme;

/// More effects than this at once would only hide the board, so a new one then takes the place of the oldest.
const MOST_AT_ONCE: usize = 160;

// How long each kind of effect lasts.
const SPARKS_MS: u64 = 550;
const MOTES_MS: u64 = 900;
const SHARDS_MS: u64 = 700;
const CONFETTI_MS: u64 = 1700;
const RING_MS: u64 = 380;
const BEAM_MS: u64 = 340;
const FLOAT_MS: u64 = 850;
const FLASH_MS: u64 = 360;
const TWINKLE_MS: u64 = 520;
const CALLOUT_MS: u64 = 1100;

const MOTE_COUNT: u32 = 20;
const SHARD_COUNT: u32 = 18;
const CONFETTI_PER_HUE: u32 = 14;

#[derive(Default)]
pub struct Effects {
    /// The effects that are showing, oldest first.
    live: Vec<LiveEffect>,
    /// The time at which a new effect starts.
    now: Millis,
    /// The seed of the latest burst. Each has its own, so that no two scatter alike.
    last_seed: u32,
}

struct LiveEffect {
    effect: Effect,
    since: Millis,
    duration_ms: u64,
}

enum Effect {
    Burst(Burst),
    Ring { centre: Vec2, radius: f32, colour: Colour },
    Beam { from: Vec2, to: Vec2, width: f32, colour: Colour },
    Float { at: Vec2, text: String },
    Flash { centre: Vec2, radius: f32, colour: Colour },
    Twinkle { centre: Vec2, radius: f32, colour: Colour },
    Callout(Callout),
}

impl Effects {
    /// Moves on to a time, and drops the effects that are over.
    pub fn tick(&mut self, now: Millis) {
        self.now = now;
        self.live.retain(|live| now < live.since + Millis(live.duration_ms));
    }

    pub fn clear(&mut self) {
        self.live.clear();
    }

    /// Throws round sparks, which fly as far as `reach`.
    pub fn sparks(&mut self, origin: Vec2, colour: Colour, reach: f32, count: u32) {
        let burst = self.new_burst(origin, colour, reach, count);
        self.start(Effect::Burst(burst), SPARKS_MS);
    }

    /// Lets slow motes drift upward.
    pub fn motes(&mut self, origin: Vec2, colour: Colour, reach: f32) {
        let mut burst = self.new_burst(origin, colour, reach, MOTE_COUNT);
        burst.fall = -reach;
        self.start(Effect::Burst(burst), MOTES_MS);
    }

    /// Throws the pieces of something that has broken.
    pub fn shards(&mut self, origin: Vec2, colour: Colour, reach: f32) {
        let mut burst = self.new_burst(origin, colour, reach, SHARD_COUNT);
        burst.confetti = true;
        self.start(Effect::Burst(burst), SHARDS_MS);
    }

    /// Throws confetti of every hue.
    pub fn confetti(&mut self, origin: Vec2, reach: f32) {
        for hue in Hue::ALL {
            let mut burst = self.new_burst(origin, theme::hue(hue), reach, CONFETTI_PER_HUE);
            burst.confetti = true;
            self.start(Effect::Burst(burst), CONFETTI_MS);
        }
    }

    /// Starts a ring that widens to a radius as it fades.
    pub fn ring(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        self.start(Effect::Ring { centre, radius, colour }, RING_MS);
    }

    /// Shoots a beam of light from one point to another.
    pub fn beam(&mut self, from: Vec2, to: Vec2, width: f32, colour: Colour) {
        self.start(Effect::Beam { from, to, width, colour }, BEAM_MS);
    }

    /// Lets a short text, such as the points that a move won, float up from a place.
    pub fn float(&mut self, at: Vec2, text: String) {
        self.start(Effect::Float { at, text }, FLOAT_MS);
    }

    /// Sets off a ball of light.
    pub fn flash(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        self.start(Effect::Flash { centre, radius, colour }, FLASH_MS);
    }

    pub fn twinkle(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        self.start(Effect::Twinkle { centre, radius, colour }, TWINKLE_MS);
    }

    /// Shows a callout, in place of any that is still up.
    pub fn call_out(&mut self, callout: Callout) {
        self.live.retain(|live| !matches!(live.effect, Effect::Callout(_)));
        self.start(Effect::Callout(callout), CALLOUT_MS);
    }

    /// Starts some effects a while from now.
    pub fn after(&mut self, delay: Millis, start: impl FnOnce(&mut Self)) {
        let now = self.now;
        self.now += delay;
        start(self);
        self.now = now;
    }

    /// Sets off some fireworks over a rectangle, one after another.
    pub fn fireworks(&mut self, sky: Rect, count: usize) {
        /// These are fractions of the rectangle, in an order that jumps about.
        const PLACES: [Vec2; 8] = [
            vec2(0.25, 0.3),
            vec2(0.78, 0.62),
            vec2(0.7, 0.2),
            vec2(0.2, 0.72),
            vec2(0.5, 0.45),
            vec2(0.86, 0.34),
            vec2(0.52, 0.8),
            vec2(0.12, 0.48),
        ];
        const APART_MS: u64 = 110;
        /// A firework's reach is this fraction of the rectangle's shorter side, and its flash this fraction of that.
        const REACH: f32 = 0.24;
        const FLASH: f32 = 0.4;
        const SPARKS: u32 = 26;

        let reach = sky.size.min_element() * REACH;
        for ((index, place), hue) in (0..).zip(PLACES).zip(Hue::ALL).take(count) {
            let centre = sky.at(place.x, place.y);
            self.after(Millis(index * APART_MS), |effects| {
                effects.flash(centre, reach * FLASH, theme::hue(hue));
                effects.ring(centre, reach, theme::hue(hue));
                effects.sparks(centre, theme::hue(hue), reach, SPARKS);
            });
        }
    }

    /// Runs a wave of glints across a rectangle. It is even, and so points at nothing.
    pub fn shimmer(&mut self, rect: Rect) {
        const GLINTS_EACH_WAY: usize = 4;
        const CROSSING_MS: f32 = 700.0;
        /// A glint's radius is this fraction of the rectangle's shorter side.
        const RADIUS: f32 = 0.035;

        for place in rect.split(GLINTS_EACH_WAY, GLINTS_EACH_WAY, 0.0).map(Rect::centre) {
            let across = ((place - rect.min) / rect.size).element_sum() / 2.0;
            self.after(Millis((across * CROSSING_MS) as u64), |effects| {
                effects.twinkle(place, rect.size.min_element() * RADIUS, theme::hue(Hue::Yellow));
            });
        }
    }

    /// Draws the effects over all else. With reduced motion only the texts show.
    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.overlay();
        if !canvas.is_calm {
            self.draw_shapes(canvas);
        }
        for live in &self.live {
            match &live.effect {
                Effect::Float { at, text } => {
                    let progress = canvas.progress(live.since, live.duration_ms);
                    draw_float(canvas, *at, text, progress);
                }
                Effect::Callout(callout) => {
                    let progress = canvas.progress(live.since, live.duration_ms);
                    callout.draw(canvas, progress);
                }
                _ => {}
            }
        }
    }

    fn draw_shapes(&self, canvas: &mut Canvas) {
        for live in &self.live {
            let progress = canvas.progress(live.since, live.duration_ms);
            match live.effect {
                _ if canvas.now < live.since => {}
                Effect::Burst(burst) => canvas.push(Item::Burst(Burst { age: progress, ..burst })),
                Effect::Ring { centre, radius, colour } => draw_ring(canvas, centre, radius, colour, progress),
                Effect::Beam { from, to, width, colour } => draw_beam(canvas, from, to, width, colour, progress),
                Effect::Flash { centre, radius, colour } => draw_flash(canvas, centre, radius, colour, progress),
                Effect::Twinkle { centre, radius, colour } => draw_twinkle(canvas, centre, radius, colour, progress),
                Effect::Float { .. } | Effect::Callout(_) => {}
            }
        }
    }

    /// Returns a burst of round particles that fall.
    fn new_burst(&mut self, origin: Vec2, colour: Colour, reach: f32, count: u32) -> Burst {
        // A particle's radius and how far it falls, as fractions of the burst's reach.
        const RADIUS: f32 = 0.1;
        const FALL: f32 = 0.55;
        const SMALLEST_RADIUS: f32 = 3.0;
        const LARGEST_RADIUS: f32 = 7.5;

        self.last_seed = self.last_seed.wrapping_add(1);
        Burst {
            origin: origin.into(),
            colour,
            seed: self.last_seed,
            count,
            age: 0.0,
            reach,
            fall: reach * FALL,
            radius: (reach * RADIUS).clamp(SMALLEST_RADIUS, LARGEST_RADIUS),
            confetti: false,
        }
    }

    fn start(&mut self, effect: Effect, duration_ms: u64) {
        if self.live.len() == MOST_AT_ONCE {
            self.live.remove(0);
        }
        self.live.push(LiveEffect { effect, since: self.now, duration_ms });
    }
}
