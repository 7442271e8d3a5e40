//! The spells, and how strong each is.

use serde::Serialize;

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

    pub(super) fn strength(self, power: Power) -> u8 {
        let [weakened, normal, enhanced, boss, final_boss] = match self {
            // This multiplies the damage.
            Self::Fireball => [1, 2, 3, 3, 6],
            // These three are in HP.
            Self::Drain => [0, 2, 5, 10, 30],
            Self::Regeneration => [0, 2, 5, 25, 30],
            Self::Ward => [0, 2, 5, 30, 30],
            // This is in cards shown.
            Self::Foresight => [0, 1, 2, 10, 10],
            // This is in rounds.
            Self::Blind => [0, 1, 2, 2, 2],
            // This is in swaps.
            Self::Confusion => [0, 1, 2, 3, 6],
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
        strength == self.strength(Power::Weakened)
    }
}
