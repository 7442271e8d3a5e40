//! Kromatika in the window: the map, a room or a duel, and the cut scenes and panels between them.

mod colours;
mod conclusion;
mod duel;
mod game_board;
mod map;
mod pictures;
mod raised_card;
mod room;
mod scene_page;
mod tunes;

use huebox_core::Setup;

use super::board::GameLook;
use super::signs::Signs;

pub(super) const LOOK: GameLook =
    GameLook { picture: pictures::draw_menu_picture, backdrop, signs: Signs::Paper, new_board: game_board::new_board };

fn backdrop(_setup: &Setup) -> String {
    "kromatika".to_owned()
}
