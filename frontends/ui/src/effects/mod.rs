//! Short effects that a board starts and then forgets: bursts of particles, rings, beams, floating points and callouts.

mod callout;
mod running;
mod shapes;

pub use callout::{Callout, Praise};
pub use running::Effects;
