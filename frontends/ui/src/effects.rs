//! Short effects that a board starts and then forgets: bursts of particles, rings, beams and floating points.

use glam::{Vec2, vec2};
use huebox_core::ports::frame::{Burst, Colour, Item};
use huebox_core::{Hue, Millis};

use crate::canvas::{Canvas, Primitive};
use crate::geometry::Rect;
use crate::measure;
use crate::motion::{ease_out, overshoot};
use crate::theme::{self, GAP, HEADING, Tint};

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

const MOTE_COUNT: u32 = 20;
const SHARD_COUNT: u32 = 18;
const CONFETTI_PER_HUE: u32 = 14;

#[derive(Default)]
pub struct Effects {
    /// The effects that are showing, oldest first.
    live: Vec<LiveEffect>,
    /// The time at which a new effect starts.
    pub now: Millis,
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

    /// Draws the effects over all else. With reduced motion only the texts show.
    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.layer(None);
        if !canvas.is_calm {
            self.draw_shapes(canvas);
        }
        for live in &self.live {
            if let Effect::Float { at, text } = &live.effect {
                let progress = canvas.progress(live.since, live.duration_ms);
                draw_float(canvas, *at, text, progress);
            }
        }
    }

    fn draw_shapes(&self, canvas: &mut Canvas) {
        for live in &self.live {
            let progress = canvas.progress(live.since, live.duration_ms);
            match live.effect {
                Effect::Burst(burst) => canvas.push(Item::Burst(Burst { age: progress, ..burst })),
                Effect::Ring { centre, radius, colour } => draw_ring(canvas, centre, radius, colour, progress),
                Effect::Beam { from, to, width, colour } => draw_beam(canvas, from, to, width, colour, progress),
                Effect::Float { .. } => {}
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

fn draw_ring(canvas: &mut Canvas, centre: Vec2, full_radius: f32, colour: Colour, progress: f32) {
    // How it starts, as fractions of its full radius.
    const FIRST_RADIUS: f32 = 0.3;
    const FIRST_WIDTH: f32 = 0.18;
    // An outline with no width would fill the whole circle.
    const LEAST_WIDTH: f32 = 0.1;

    let radius = full_radius * (FIRST_RADIUS + (1.0 - FIRST_RADIUS) * ease_out(progress));
    let width = full_radius * FIRST_WIDTH * (1.0 - progress) + LEAST_WIDTH;
    let opacity = 1.0 - progress * progress;
    canvas.add(Primitive::circle(centre, radius, colour.fade(opacity)).outline(width));
}

fn draw_beam(canvas: &mut Canvas, from: Vec2, to: Vec2, full_width: f32, colour: Colour, progress: f32) {
    // The fraction of its time that its tip takes to arrive.
    const TRAVEL_TIME: f32 = 0.4;
    const FIRST_OPACITY: f32 = 0.85;
    const LOST_OPACITY: f32 = 0.5;
    // The blur of its glow and the width of its bright core, as fractions of its width.
    const BLUR: f32 = 0.15;
    const CORE_WIDTH: f32 = 0.35;
    const CORE_WHITENESS: f32 = 0.8;

    let tip = from.lerp(to, ease_out(progress / TRAVEL_TIME));
    let width = full_width * (1.0 - progress * progress);
    let glow = colour.fade(FIRST_OPACITY - LOST_OPACITY * progress);
    canvas.add(Primitive::line(from, tip, width, glow).blur(width * BLUR));
    canvas.add(Primitive::line(from, tip, width * CORE_WIDTH, colour.lighter(CORE_WHITENESS)));
}

/// Draws a text on a pill that pops up, rises and fades.
fn draw_float(canvas: &mut Canvas, start: Vec2, text: &str, progress: f32) {
    const RISE: f32 = 34.0;
    const PILL_HEIGHT: f32 = 36.0;
    // The fractions of its time in which the pill pops up, the text fades in, and both fade out.
    const POP_TIME: f32 = 1.0 / 6.0;
    const FADE_IN_TIME: f32 = 1.0 / 12.0;
    const FADE_OUT_TIME: f32 = 1.0 / 4.0;

    let risen = if canvas.is_calm { 0.0 } else { RISE * ease_out(progress) };
    let centre = start - vec2(0.0, risen);
    let size = vec2(measure::width(text, HEADING) + 2.0 * GAP, PILL_HEIGHT);
    let pill = Rect::around(centre, size * overshoot(progress / POP_TIME));
    let pill_opacity = ((1.0 - progress) / FADE_OUT_TIME).min(1.0);
    let text_opacity = pill_opacity.min(progress / FADE_IN_TIME);

    canvas.layer(None);
    canvas.add(Primitive::rect(pill, PILL_HEIGHT / 2.0, canvas.theme.ink.fade(pill_opacity)));
    canvas.centred(text, Rect::around(centre, size), HEADING, canvas.theme.paper.fade(text_opacity));
}
