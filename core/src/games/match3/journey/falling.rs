//! Gravity on a level's board, where crates, chains and ink block a fall.
//!
//! Things fall straight down a cell at a time, and new tiles come in at each cell that has no cell above it. When nothing
//! more can fall straight, things slide down a diagonal into the cells that are still empty: first all that can go to
//! the right, and only if there are none, all that can go to the left.

use super::board::LevelBoard;
use crate::games::events::Events;
use crate::games::match3::board::{Bits, DOWN, RIGHT, bit, cell_of, dropped, each};
use crate::games::match3::deal::calm_colour;
use crate::games::match3::level_view::Fall;
use crate::games::match3::view::Event;
use crate::model::Rng;

/// One of the three ways that a thing can go down a row.
#[derive(Clone, Copy)]
enum Way {
    Straight,
    Right,
    Left,
}

impl Way {
    /// Returns where the things on some cells would come to.
    fn forward(self, cells: Bits) -> Bits {
        match self {
            Self::Straight => cells << DOWN,
            Self::Right => cells << (RIGHT + DOWN),
            Self::Left => cells >> (RIGHT - DOWN),
        }
    }

    /// Returns where the things that come to some cells would come from.
    fn backward(self, cells: Bits) -> Bits {
        match self {
            Self::Straight => cells >> DOWN,
            Self::Right => cells >> (RIGHT + DOWN),
            Self::Left => cells << (RIGHT - DOWN),
        }
    }
}

/// A board while its things fall.
struct Falling<'a> {
    board: &'a mut LevelBoard,
    loose: Bits,
    vacant: Bits,
    /// The way that each thing has gone so far. They are listed only when somebody listens to events.
    falls: Option<Vec<Fall>>,
}

/// Lets everything fall, and new tiles come in, until the board is still. With `is_calm`, a new tile avoids making a
/// match on the cell where it comes in.
pub(super) fn settle(board: &mut LevelBoard, is_calm: bool, rng: &mut Rng, events: &mut Events<Event>) {
    let whole = board.tiles.whole;
    let sources = whole & !(whole << DOWN);
    let mut falling =
        Falling { loose: board.loose(), vacant: board.vacant(), board, falls: events.are_recorded().then(Vec::new) };
    while falling.vacant != 0 {
        let has_fallen = falling.shift(Way::Straight);
        let has_filled = falling.fill(sources, is_calm, rng);
        if has_fallen || has_filled {
            continue;
        }
        if !falling.shift(Way::Right) && !falling.shift(Way::Left) {
            break;
        }
    }
    if let Some(falls) = falling.falls
        && !falls.is_empty()
    {
        events.tell(|| Event::Fell(falls));
    }
}

impl Falling<'_> {
    /// Moves each thing that has an empty cell one step along a way, and returns whether there were any.
    #[inline(always)] // Each way then has code of its own, with constant shifts.
    fn shift(&mut self, way: Way) -> bool {
        let moving = self.loose & way.backward(self.vacant);
        if moving == 0 {
            return false;
        }
        let shifted = |plane: Bits| match way {
            Way::Straight => dropped(plane, moving),
            Way::Right | Way::Left => (plane & !moving) | way.forward(plane & moving),
        };
        self.board.tiles.change_planes(shifted);
        self.board.keys = shifted(self.board.keys);
        self.loose = shifted(self.loose);
        self.vacant = (self.vacant & !way.forward(moving)) | moving;

        if let Some(falls) = &mut self.falls {
            extend_paths(falls, moving, way);
        }
        true
    }

    /// Puts a new tile on each of the `sources` that is empty, and returns whether there were any.
    fn fill(&mut self, sources: Bits, is_calm: bool, rng: &mut Rng) -> bool {
        let filled = self.vacant & sources;
        let tiles = &mut self.board.tiles;
        for cell in each(filled) {
            let colour =
                if is_calm { calm_colour(tiles, cell, rng) } else { rng.below(tiles.colour_count.into()) as usize };
            tiles.put(cell, Some(colour), None);
            if let Some(falls) = &mut self.falls {
                falls.push(Fall { path: vec![cell_of(cell)], new_tile: Some(tiles.tile(cell)) });
            }
        }
        self.loose |= filled;
        self.vacant &= !filled;
        filled != 0
    }
}

/// Adds a step along a way to the path of each thing that has moved.
fn extend_paths(falls: &mut Vec<Fall>, moved: Bits, way: Way) {
    for from in each(moved) {
        let to = cell_of(way.forward(from));
        match falls.iter_mut().find(|fall| fall.path.last().is_some_and(|cell| bit(*cell) == from)) {
            Some(fall) => fall.path.push(to),
            None => falls.push(Fall { path: vec![cell_of(from), to], new_tile: None }),
        }
    }
}
