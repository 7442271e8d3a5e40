//! Gives a level's board tiles that have a move and no match: at the deal, and when it is stuck.

use super::board::LevelBoard;
use crate::games::events::Events;
use crate::games::match3::board::{Bits, Board, each};
use crate::games::match3::deal::{calm_colour, shuffled};
use crate::games::match3::view::Event;
use crate::model::Rng;

const FILL_TRIES: u32 = 200;

pub(super) fn is_playable(board: &LevelBoard) -> bool {
    !board.tiles.has_match() && board.movers().has_any()
}

/// Puts new random tiles on some cells, again and again until the board is playable or many tries have failed.
pub(super) fn fill(board: &mut LevelBoard, cells: Bits, rng: &mut Rng) {
    for _ in 0..FILL_TRIES {
        board.tiles.clear(cells);
        for cell in each(cells) {
            let colour = calm_colour(&board.tiles, cell, rng);
            board.tiles.put(cell, Some(colour), None);
        }
        if is_playable(board) {
            return;
        }
    }
}

/// Rearranges the loose tiles, or replaces them if no order is found that is playable. Even that may fail, on a board
/// with no room for a move.
pub(super) fn shuffle(board: &mut LevelBoard, rng: &mut Rng, events: &mut Events<Event>) {
    let cells = board.loose_tiles();
    let would_be_playable = |tiles: &Board| {
        let mut trial = *board;
        trial.tiles = *tiles;
        is_playable(&trial)
    };
    if let Some(tiles) = shuffled(&board.tiles, cells, would_be_playable, rng, events) {
        board.tiles = tiles;
        return;
    }
    fill(board, cells, rng);
    events.tell(|| Event::Dealt(board.tiles.tiles_on(board.tiles.any_tile())));
}
