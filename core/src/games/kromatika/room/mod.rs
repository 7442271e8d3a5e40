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
pub(super) use self::rules::Room;
pub use self::scene::{Scene, Thing};
pub use self::view::{Event, View};
