//! The two sides of a duel, the terms that it is fought on, and how hard each boss is.

use serde::{Deserialize, Serialize};

use crate::games::kromatika::lands::Boss;
use crate::games::kromatika::version::Version;
use crate::model::Hue;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Player,
    Boss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Coin {
    Heads,
    Tails,
}

/// What is settled before a duel begins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Terms {
    pub(crate) version: Version,
    pub(crate) boss: Boss,
    /// The colour that the player has brought, whose spell is stronger for them.
    pub(crate) colour: Option<Hue>,
    /// Under turn rules the boss turns cards too. Under boss rules it only answers the player's mismatches.
    pub(crate) turns: bool,
    /// Who starts under turn rules. With `None`, a coin is tossed.
    pub(crate) first: Option<Side>,
}

/// How hard a boss is to beat. `cargo xtask balance` measures what these come to.
pub(super) struct Difficulty {
    /// Under boss rules, how many cards show in the first round.
    pub(super) preview: u8,
    /// Under turn rules, how many cards the boss remembers.
    pub(super) memory: usize,
    /// Under turn rules, how many cards in a hundred the boss takes note of.
    pub(super) attention: u32,
}

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::Player => Self::Boss,
            Self::Boss => Self::Player,
        }
    }
}

impl Terms {
    pub(super) fn difficulty(self) -> Difficulty {
        match (self.version, self.boss) {
            (Version::One, Boss::Violet) => Difficulty { preview: 7, memory: 4, attention: 78 },
            (Version::One, Boss::Green) => Difficulty { preview: 3, memory: 4, attention: 83 },
            (Version::One, Boss::Red) => Difficulty { preview: 6, memory: 4, attention: 88 },
            (Version::One, Boss::Orange) => Difficulty { preview: 3, memory: 4, attention: 93 },
            (Version::One, Boss::Yellow) => Difficulty { preview: 0, memory: 4, attention: 100 },
            (Version::One, Boss::Blue) => Difficulty { preview: 0, memory: 5, attention: 88 },
            (Version::One, Boss::Indigo) => Difficulty { preview: 0, memory: 5, attention: 94 },
            (Version::One, Boss::Final) => Difficulty { preview: 0, memory: 5, attention: 100 },
            (Version::Two, Boss::Violet) => Difficulty { preview: 4, memory: 4, attention: 35 },
            (Version::Two, Boss::Green) => Difficulty { preview: 2, memory: 4, attention: 43 },
            (Version::Two, Boss::Red) => Difficulty { preview: 4, memory: 4, attention: 45 },
            (Version::Two, Boss::Orange) => Difficulty { preview: 6, memory: 4, attention: 45 },
            (Version::Two, Boss::Yellow) => Difficulty { preview: 0, memory: 5, attention: 80 },
            (Version::Two, Boss::Blue) => Difficulty { preview: 2, memory: 5, attention: 67 },
            (Version::Two, Boss::Indigo) => Difficulty { preview: 0, memory: 5, attention: 66 },
            (Version::Two, Boss::Final) => Difficulty { preview: 2, memory: 5, attention: 100 },
        }
    }

    /// Returns the HP that a mismatch costs the player. The later bosses' own spells do no harm, so they hit harder.
    pub(super) fn miss_cost(self) -> u8 {
        match (self.version, self.boss) {
            _ if self.turns => 0,
            (Version::Two, Boss::Yellow | Boss::Blue) => 14,
            (Version::Two, Boss::Indigo | Boss::Final) => 16,
            _ => 10,
        }
    }

    /// Returns the sides that turn cards.
    pub(super) fn card_turners(self) -> &'static [Side] {
        if self.turns { &[Side::Player, Side::Boss] } else { &[Side::Player] }
    }
}
