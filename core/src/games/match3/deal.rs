//! Makes boards that have a move and no match: the deal, and the shuffle of a stuck board.

use arrayvec::ArrayVec;

use super::board::{Bits, Board, MOST_CELLS, MOST_COLOURS, bit, cell_of, each};
use super::view::Event;
use crate::games::events::Events;
use crate::model::{Cell, Rng};

const SHUFFLE_TRIES: u32 = 100;

/// Deals a board with a move and no match. It plants three tiles that one swap would line up, and fills the rest around
/// them.
///
/// A cell is denied at most three colours (by the two tiles on its left, the two above, and the planted ones), and
/// there are at least four, so this never has to start again.
pub(super) fn deal(size: u8, colours: u8, rng: &mut Rng) -> Board {
    let mut board = Board::empty(size, colours);
    let row = rng.below(u32::from(size) - 1) as u8;
    let col = rng.below(u32::from(size) - 2) as u8;
    let planted = bit(Cell::new(row, col)) | bit(Cell::new(row, col + 1)) | bit(Cell::new(row + 1, col + 2));
    let planted_colour = rng.below(colours.into()) as usize;
    board.put(planted, Some(planted_colour), None);
    for cell in each(board.whole & !planted) {
        let colour = calm_colour(&board, cell, rng);
        board.put(cell, Some(colour), None);
    }
    board
}

/// Draws a colour that makes no match on an empty cell, or any colour if they all do.
pub(super) fn calm_colour(board: &Board, cell: Bits, rng: &mut Rng) -> usize {
    let mut calm = [0; MOST_COLOURS];
    let mut count = 0;
    for colour in 0..board.colour_count {
        // A colour that would match is written over by the next. A branch here would often be guessed wrong.
        calm[count] = colour;
        count += usize::from(!board.would_match(cell, colour.into()));
    }
    if count == 0 {
        return rng.below(board.colour_count.into()) as usize;
    }
    calm[rng.below(count as u32) as usize].into()
}

/// Rearranges the same tiles so that they have a move and no match, or deals afresh if many tries find no such order.
pub(super) fn shuffle(board: &mut Board, rng: &mut Rng, events: &mut Events<Event>) {
    if let Some(shuffled) = shuffled(board, board.whole, Board::has_move, rng, events) {
        *board = shuffled;
        return;
    }
    *board = deal(board.size, board.colour_count, rng);
    events.tell(|| Event::Dealt(board.tiles_on(board.whole)));
}

/// Returns the board with the tiles on some cells in an order that has a move and no match, if many tries find one.
pub(super) fn shuffled(
    board: &Board,
    cells: Bits,
    has_move: impl Fn(&Board) -> bool,
    rng: &mut Rng,
    events: &mut Events<Event>,
) -> Option<Board> {
    let mut sources: ArrayVec<Cell, MOST_CELLS> = each(cells).map(cell_of).collect();
    for _ in 0..SHUFFLE_TRIES {
        rng.shuffle(&mut sources);
        if let Some(shuffled) = arrange(board, cells, &mut sources)
            && has_move(&shuffled)
        {
            let destinations = each(cells).map(cell_of);
            events.tell(|| Event::Shuffled(sources.into_iter().zip(destinations).collect()));
            return Some(shuffled);
        }
    }
    None
}

/// Fills some cells anew with the tiles on `sources`. Each cell takes the first unused one that makes no match, and
/// `sources` is left in the order used. Returns `None` if some cell can take none.
fn arrange(old: &Board, cells: Bits, sources: &mut [Cell]) -> Option<Board> {
    let mut new = *old;
    new.clear(cells);
    for (used, cell) in each(cells).enumerate() {
        let fits = |source: &Cell| old.colour_at(bit(*source)).is_none_or(|colour| !new.would_match(cell, colour));
        let found = sources[used..].iter().position(fits)?;
        sources.swap(used, used + found);
        let source = bit(sources[used]);
        new.put(cell, old.colour_at(source), old.special_at(source));
    }
    Some(new)
}
