//! The spells, and how strong each is.

use serde::Serialize;

use crate::games::kromatika::version::Version;
use crate::model::Hue;

/// The seven spells, in the order of their colours in the rainbow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Spell {
    Fireball,
    Drain,
    Foresight,
    Regeneration,
    Ward,
    Blind,
    Confusion,
}

/// How well a side casts a spell.
#[derive(Clone, Copy)]
pub(super) enum Power {
    Weakened,
    Normal,
    Enhanced,
    /// A boss casts its own colour's spell with this power.
    Boss,
    /// The final boss casts its own colour's spell with this power, under boss rules.
    Final,
}

impl Spell {
    pub const ALL: [Self; 7] =
        [Self::Fireball, Self::Drain, Self::Foresight, Self::Regeneration, Self::Ward, Self::Blind, Self::Confusion];

    pub const fn hue(self) -> Hue {
        match self {
            Self::Fireball => Hue::Red,
            Self::Drain => Hue::Orange,
            Self::Foresight => Hue::Yellow,
            Self::Regeneration => Hue::Green,
            Self::Ward => Hue::Blue,
            Self::Blind => Hue::Indigo,
            Self::Confusion => Hue::Violet,
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Fireball => "fireball",
            Self::Drain => "drain",
            Self::Foresight => "foresight",
            Self::Regeneration => "regeneration",
            Self::Ward => "ward",
            Self::Blind => "blind",
            Self::Confusion => "confusion",
        }
    }

    /// Returns whether it is cast on the other side, rather than on its caster.
    #[doc(hidden)]
    pub fn is_offensive(self) -> bool {
        matches!(self, Self::Fireball | Self::Drain | Self::Blind | Self::Confusion)
    }

    /// Returns whether it lies on a side for some rounds, rather than acting at once.
    pub(crate) fn is_lasting(self) -> bool {
        !matches!(self, Self::Fireball | Self::Drain)
    }

    /// Returns its strength. Fireball's multiplies the damage, Foresight's is in cards shown, Blind's in rounds and
    /// Confusion's in swaps. The others' are in HP.
    pub(super) fn strength(self, power: Power, version: Version) -> u8 {
        let [weakened, normal, enhanced, boss, final_boss] = match (version, self) {
            (Version::One, Self::Fireball) => [1, 2, 3, 3, 6],
            (Version::One, Self::Drain) => [0, 2, 5, 10, 30],
            (Version::One, Self::Foresight) => [0, 1, 2, 10, 10],
            (Version::One, Self::Regeneration) => [0, 2, 5, 25, 30],
            (Version::One, Self::Ward) => [0, 2, 5, 30, 30],
            (Version::One, Self::Blind) => [0, 1, 2, 2, 2],
            (Version::One, Self::Confusion) => [0, 1, 2, 3, 6],
            (Version::Two, Self::Fireball) => [1, 2, 3, 3, 4],
            (Version::Two, Self::Drain) => [0, 8, 12, 15, 25],
            (Version::Two, Self::Foresight) => [0, 2, 4, 10, 10],
            (Version::Two, Self::Regeneration) => [0, 5, 8, 15, 25],
            (Version::Two, Self::Ward) => [0, 5, 8, 20, 30],
            (Version::Two, Self::Blind) => [0, 1, 2, 2, 3],
            (Version::Two, Self::Confusion) => [0, 1, 2, 2, 4],
        };
        match power {
            Power::Weakened => weakened,
            Power::Normal => normal,
            Power::Enhanced => enhanced,
            Power::Boss => boss,
            Power::Final => final_boss,
        }
    }

    /// Returns whether it changes nothing at this strength.
    pub fn is_idle_at(self, strength: u8) -> bool {
        // A weakened spell is the same under both versions of the rules.
        strength == self.strength(Power::Weakened, Version::One)
    }
}
