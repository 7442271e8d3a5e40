//! A room: find each thing on the list among the clutter.

mod difficulty;
mod handle;
mod hit_test;
mod hole;
mod inside;
mod inventory;
mod kinds;
mod lazy_scene;
mod list;
mod noise;
mod pick;
mod piece;
mod place;
mod point;
mod rules;
mod scene;
mod seeing;
mod set;
#[cfg(test)]
mod tests;
mod view;

#[doc(hidden)]
pub use self::inventory::known_name;
pub use self::list::{Clue, Entry};
#[doc(hidden)]
pub use self::noise::Noise;
pub use self::pick::Pick;
pub use self::point::Point;
pub(super) use self::rules::{COST_PER_HINT, POINTS_PER_FIND, Room, time_limit};
#[doc(hidden)]
pub use self::rules::{HINTS, MOST_MISSES_FOR_A_STAR};
#[doc(hidden)]
pub use self::scene::{Role, Stir};
pub use self::scene::{Scene, Thing};
#[doc(hidden)]
pub use self::set::drawings;
pub use self::view::{Event, View};
