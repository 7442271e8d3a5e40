//! What every frontend knows of Match 3.

mod goals;
mod lessons;
mod model;
mod narration;
mod pieces;
mod playback;
mod profile;
#[cfg(test)]
mod tests;
mod verdict;

pub use goals::goal_label;
pub use model::Match3Model;
pub use pieces::{Arrival, Piece, PieceId, Pieces};
pub use playback::{Clearing, Step};
pub(super) use profile::Profile;
