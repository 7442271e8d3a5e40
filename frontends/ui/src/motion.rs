//! Easing curves, and a number that counts up.

use std::f32::consts::PI;

use huebox_core::Millis;

/// How much of a duration has passed, from 0 to 1.
pub fn share(now: Millis, since: Millis, duration: u64) -> f32 {
    ((now - since).0 as f32 / duration as f32).min(1.0)
}

pub fn ease_out(t: f32) -> f32 {
    1.0 - (1.0 - t.clamp(0.0, 1.0)).powi(3)
}

pub fn ease_both(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// Goes a little past 1, and settles.
pub fn overshoot(t: f32) -> f32 {
    let back = t.clamp(0.0, 1.0) - 1.0;
    1.0 + back * back * (2.7 * back + 1.7)
}

/// From 0 up to 1, and down again.
pub fn arch(t: f32) -> f32 {
    (t.clamp(0.0, 1.0) * PI).sin().max(0.0)
}

/// Swings both ways, and dies down.
pub fn shake(t: f32) -> f32 {
    (t * 5.0 * PI).sin() * (1.0 - t)
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Counter {
    from: u64,
    pub to: u64,
    pub since: Millis,
}

impl Counter {
    pub const DURATION: u64 = 400;

    pub fn at(value: u64) -> Self {
        Self { from: value, to: value, since: Millis::ZERO }
    }

    pub fn count_to(&mut self, to: u64, now: Millis) {
        if to != self.to {
            *self = Self { from: self.value(share(now, self.since, Self::DURATION)), to, since: now };
        }
    }

    pub fn value(self, progress: f32) -> u64 {
        (self.from as f64 + (self.to as f64 - self.from as f64) * f64::from(ease_out(progress))).round() as u64
    }
}
