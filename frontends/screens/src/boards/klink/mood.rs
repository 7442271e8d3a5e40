//! How a hungry guest looks as their patience runs out. A speed is in radians a second.

use glam::{Vec2, vec2};
use huebox_core::Hue;

#[derive(Clone, Copy)]
pub(super) enum Mood {
    Content,
    Restless,
    Furious,
}

impl Mood {
    pub(super) fn of(patience: f32) -> Self {
        const RESTLESS_BELOW: f32 = 0.55;
        const FURIOUS_BELOW: f32 = 0.27;

        if patience < FURIOUS_BELOW {
            Self::Furious
        } else if patience < RESTLESS_BELOW {
            Self::Restless
        } else {
            Self::Content
        }
    }

    /// Returns the name of the picture of a guest in this mood.
    pub(super) fn picture_of(self, guest: &str) -> String {
        format!("stew/{guest}-{}", self.level())
    }

    /// Returns the number that the mood has in the names of the guests' pictures.
    fn level(self) -> u8 {
        match self {
            Self::Content => 1,
            Self::Restless => 2,
            Self::Furious => 3,
        }
    }

    pub(super) fn hue(self) -> Hue {
        match self {
            Self::Content => Hue::Green,
            Self::Restless => Hue::Yellow,
            Self::Furious => Hue::Red,
        }
    }

    /// Returns how far a guest is from their spot. They hop faster as their mood gets worse, and at last they tremble.
    pub(super) fn fidget(self, seconds: f32) -> Vec2 {
        const REACH: f32 = 0.012;
        const HOP_SPEED_PER_LEVEL: f32 = 2.5;
        const TREMBLE_SPEED: f32 = 34.0;

        let hop = (seconds * HOP_SPEED_PER_LEVEL * f32::from(self.level())).sin().abs();
        let tremble = match self {
            Self::Furious => (seconds * TREMBLE_SPEED).sin(),
            Self::Content | Self::Restless => 0.0,
        };
        vec2(tremble, -hop) * REACH
    }
}
