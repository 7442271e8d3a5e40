//! The cards, and how strong each spell is.

use serde::Serialize;

use crate::model::Hue;

/// In the order of the rainbow.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Card {
    Wild,
    #[serde(untagged)]
    Spell(Spell),
}

#[derive(Clone, Copy)]
pub(super) enum Power {
    Weakened,
    Normal,
    Enhanced,
    Boss,
    /// The final boss's own colour, under boss rules.
    Final,
}

impl Spell {
    pub const ALL: [Self; 7] =
        [Self::Fireball, Self::Drain, Self::Foresight, Self::Regeneration, Self::Ward, Self::Blind, Self::Confusion];

    pub const fn hue(self) -> Hue {
        Hue::ALL[self as usize]
    }

    pub const fn name(self) -> &'static str {
        ["fireball", "drain", "foresight", "regeneration", "ward", "blind", "confusion"][self as usize]
    }

    /// Returns whether it is cast on the other side, rather than on its caster.
    #[doc(hidden)]
    pub fn is_offensive(self) -> bool {
        matches!(self, Self::Fireball | Self::Drain | Self::Blind | Self::Confusion)
    }

    pub(super) fn strength(self, power: Power) -> u8 {
        let by_power = match self {
            // Times the damage.
            Self::Fireball => [1, 2, 3, 3, 6],
            // HP, for these three.
            Self::Drain => [0, 2, 5, 10, 30],
            Self::Regeneration => [0, 2, 5, 25, 30],
            Self::Ward => [0, 2, 5, 30, 30],
            // Cards.
            Self::Foresight => [0, 1, 2, 10, 10],
            // Rounds.
            Self::Blind => [0, 1, 2, 2, 2],
            // Swaps.
            Self::Confusion => [0, 1, 2, 3, 6],
        };
        by_power[power as usize]
    }

    /// Whether it changes nothing at this strength.
    pub fn is_idle_at(self, strength: u8) -> bool {
        strength == self.strength(Power::Weakened)
    }
}

impl Card {
    pub const fn name(self) -> &'static str {
        if let Self::Spell(spell) = self { spell.name() } else { "wild" }
    }
}
