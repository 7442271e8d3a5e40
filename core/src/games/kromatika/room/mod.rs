//! A room: find each thing on the list among the clutter.

mod cover;
mod difficulty;
mod kinds;
mod pick;
mod place;
mod point;
mod rules;
mod scene;
#[cfg(test)]
mod tests;
mod view;

pub use self::pick::Pick;
pub use self::point::Point;
#[doc(hidden)]
pub use self::rules::TIME_LIMIT;
pub(super) use self::rules::{COST_PER_HINT, POINTS_PER_FIND, Room};
pub use self::scene::{Scene, Thing};
pub use self::view::{Event, View};
