//! A duel: a game of pairs against a boss, in which each match casts a spell.

mod cards;
mod casting;
mod fighter;
mod memory;
mod redealing;
mod spell;
mod state;
mod terms;
#[cfg(test)]
mod tests;
mod trick;
mod tricking;
mod turns;
mod view;

pub(super) use self::cards::{CARDS, PAIRS};
pub use self::cards::{Card, SIDE};
pub use self::fighter::FULL_HP;
pub(super) use self::memory::{KnownCard, Memory, place_after_swap};
pub use self::spell::Spell;
pub(super) use self::state::{Duel, POINTS_PER_MATCH};
pub(super) use self::terms::Terms;
pub use self::terms::{Coin, Side};
#[doc(hidden)]
pub use self::trick::CAROUSEL;
pub use self::trick::{MarkedCards, Trick};
#[doc(hidden)]
pub use self::tricking::{EMBER_DAMAGE, RIDDLE_DAMAGE, VINE_HEALING};
pub use self::view::{Cause, Decider, Enchantment, Event, Seen, View};
