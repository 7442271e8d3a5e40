//! Color Clench in the window.

mod board;
mod feedback;
mod junctions;
mod landscape;
mod picture;
mod pieces;
mod placement;
mod rails;
mod scenery;
mod track;

use huebox_core::Setup;

use super::board::GameLook;
use super::signs::Signs;

pub(super) const LOOK: GameLook =
    GameLook { picture: picture::draw, backdrop, signs: Signs::Enamel, new_board: board::new_board };

fn backdrop(setup: &Setup) -> String {
    format!("clench-{}", landscape::chapter_of(setup))
}
