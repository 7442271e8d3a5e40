//! Klink It in the window.

mod banquet;
mod board;
mod feedback;
mod ingredients;
mod kitchen;
mod layout;
mod mood;
mod necklace;
mod night;
mod order;
mod picture;
mod retracing;
mod shapes;
mod sheet;

use huebox_core::Setup;

use super::board::GameLook;
use super::signs::Signs;

pub(super) const LOOK: GameLook =
    GameLook { picture: picture::draw, backdrop, signs: Signs::Glass, new_board: board::new_board };

/// Returns the place of a level's chapter. Each of the other modes borrows one that suits it.
fn backdrop(setup: &Setup) -> String {
    let chapter = setup.chapter().unwrap_or(match setup.mode().name {
        "zen" => 2,
        "stew" => 4,
        _ => 1,
    });
    format!("klink-{chapter}")
}
