//! The two sides of a duel, the terms that it is fought on, and how hard each boss is.

use serde::{Deserialize, Serialize};

use crate::games::kromatika::lands::Boss;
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
        match self.boss {
            Boss::Violet => Difficulty { preview: 7, memory: 4, attention: 78 },
            Boss::Green => Difficulty { preview: 3, memory: 4, attention: 83 },
            Boss::Red => Difficulty { preview: 6, memory: 4, attention: 88 },
            Boss::Orange => Difficulty { preview: 3, memory: 4, attention: 93 },
            Boss::Yellow => Difficulty { preview: 0, memory: 4, attention: 100 },
            Boss::Blue => Difficulty { preview: 0, memory: 5, attention: 88 },
            Boss::Indigo => Difficulty { preview: 0, memory: 5, attention: 94 },
            Boss::Final => Difficulty { preview: 0, memory: 5, attention: 100 },
        }
    }

    /// Returns the sides that turn cards.
    pub(super) fn card_turners(self) -> &'static [Side] {
        if self.turns { &[Side::Player, Side::Boss] } else { &[Side::Player] }
    }
}
