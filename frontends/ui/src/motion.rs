//! Easing curves, and a number that counts up. Each curve takes an animation's progress, from 0 to 1.

use std::f32::consts::PI;

use huebox_core::Millis;

/// Returns how much of a duration in milliseconds has passed, from 0 to 1.
pub fn progress(now: Millis, since: Millis, duration: u64) -> f32 {
    let passed = now - since;
    (passed.0 as f32 / duration as f32).min(1.0)
}

/// Goes from 0 to 1, fast at first and slowly at the end.
pub fn ease_out(progress: f32) -> f32 {
    let left = 1.0 - progress.clamp(0.0, 1.0);
    1.0 - left.powi(3)
}

/// Goes from 0 to 1, slowly at both ends. It is the curve known as smoothstep.
pub fn ease_both(progress: f32) -> f32 {
    let progress = progress.clamp(0.0, 1.0);
    progress * progress * (3.0 - 2.0 * progress)
}

/// Goes from 0 to a little past 1, and settles on 1.
pub fn overshoot(progress: f32) -> f32 {
    // With this strength it peaks at about 1.1.
    const STRENGTH: f32 = 1.7;

    let from_end = progress.clamp(0.0, 1.0) - 1.0;
    1.0 + from_end * from_end * ((STRENGTH + 1.0) * from_end + STRENGTH)
}

/// Goes from 0 up to 1, and down to 0 again.
pub fn arch(progress: f32) -> f32 {
    let angle = progress.clamp(0.0, 1.0) * PI;
    angle.sin().max(0.0)
}

/// Swings to each side of 0 by turns, and dies down.
pub fn shake(progress: f32) -> f32 {
    const SWINGS: f32 = 5.0;

    (progress * SWINGS * PI).sin() * (1.0 - progress)
}

/// A number on the screen that counts to each new value.
#[derive(Clone, Copy, Debug, Default)]
pub struct Counter {
    from: u64,
    pub to: u64,
    /// When it began to count.
    pub since: Millis,
}

impl Counter {
    /// How many milliseconds it takes to count.
    pub const DURATION: u64 = 400;

    /// Makes a counter that rests at a value.
    pub fn at(value: u64) -> Self {
        Self { from: value, to: value, since: Millis::ZERO }
    }

    /// Starts counting to a new value, from the one that shows now.
    pub fn count_to(&mut self, to: u64, now: Millis) {
        if to == self.to {
            return;
        }
        self.from = self.value(progress(now, self.since, Self::DURATION));
        self.to = to;
        self.since = now;
    }

    /// Returns the number that shows when the counting has come some way, from 0 to 1.
    pub fn value(self, progress: f32) -> u64 {
        let change = self.to as f64 - self.from as f64;
        let counted = change * f64::from(ease_out(progress));
        (self.from as f64 + counted).round() as u64
    }
}
