//! Match 3 in the window.

mod animation;
mod blasts;
mod board;
mod feedback;
mod layout;
mod level;
mod picture;
mod tiles;
mod tray;

use huebox_core::Setup;

use super::board::GameLook;
use super::signs::Signs;

pub(super) const LOOK: GameLook =
    GameLook { picture: picture::draw, backdrop, signs: Signs::Walnut, new_board: board::new_board };

/// Returns the place of a level's chapter. Each of the other modes borrows one that suits it.
fn backdrop(setup: &Setup) -> String {
    let chapter = setup.chapter().unwrap_or(match setup.mode().name {
        "moves" => 3,
        "target" => 4,
        "timed" => 5,
        _ => 1,
    });
    format!("match3-{chapter}")
}
