//! Switch in the window.

mod badges;
mod board;
mod count_in;
mod dice;
mod elements;
mod feedback;
mod flights;
mod frame;
mod goal;
mod names;
mod panes;
mod picture;
mod pieces;
mod tray;

use huebox_core::Setup;

use super::board::GameLook;
use super::signs::Signs;

pub(super) const LOOK: GameLook =
    GameLook { picture: picture::draw, backdrop, signs: Signs::Maple, new_board: board::new_board };

/// Returns the place of a level's chapter. Each of the other modes borrows one that suits it.
fn backdrop(setup: &Setup) -> String {
    let chapter = setup.chapter().unwrap_or(match setup.mode().name {
        "trial" | "versus" => 2,
        "elements" => 3,
        "dice" => 4,
        _ => 1,
    });
    format!("switch-{chapter}")
}
