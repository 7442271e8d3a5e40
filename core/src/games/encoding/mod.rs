//! How a game is put into numbers for a learning agent: observations as planes, and actions as integers.

mod interface;
mod planes;
mod reward;

pub(crate) use self::interface::{Choice, Encoding, Sight};
pub use self::planes::PlaneInfo;
pub(crate) use self::planes::{Extent, Plane, Planes, TENTH_OF_A_SECOND};
pub use self::reward::Reward;
