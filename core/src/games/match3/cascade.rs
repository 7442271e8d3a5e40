//! Resolves a move: matches explode, columns collapse and fill, and so on until the board is still.

use super::blast::Damage;
use super::board::{Bits, Board, bit, cell_of, each};
use super::deal;
use super::matches::Matches;
use super::tile::Special;
use super::view::Event;
use crate::games::events::Events;
use crate::model::{Cell, Rng};

/// With few colours on a big board, random tiles could keep a cascade going for ever. From this step on, new
/// tiles avoid making a match where they can.
pub(super) const FIRST_CALM_STEP: u32 = 12;
/// A board that still has a match after this step is shuffled, which leaves none.
pub(super) const LAST_STEP: u32 = 50;

/// What one step of a cascade did.
pub(super) struct Explosion {
    /// The cells that it left empty.
    holes: Bits,
    pub(super) points: u32,
}

/// Makes a legal swap and all that follows from it, and returns its points.
pub(super) fn resolve(
    board: &mut Board,
    pair: [Cell; 2],
    makes_specials: bool,
    rng: &mut Rng,
    events: &mut Events<Event>,
) -> u32 {
    board.swap(pair);
    let mut total = 0;
    for step in 1..=LAST_STEP {
        let swapped = if step == 1 { Some(pair) } else { None };
        let Some(explosion) = explode(board, swapped, step, makes_specials, events) else { return total };
        total += explosion.points;
        let empty = board.collapse(explosion.holes);
        for cell_bit in each(empty) {
            let colour = if step < FIRST_CALM_STEP {
                rng.below(board.colour_count.into()) as usize
            } else {
                deal::calm_colour(board, cell_bit, rng)
            };
            board.put(cell_bit, Some(colour), None);
        }
        events.tell(|| Event::Refilled(board.tiles_on(empty)));
    }
    if board.has_match() {
        deal::shuffle(board, rng, events);
    }
    total
}

/// Takes one step of a cascade: destroys the matches and all that their specials reach, and places the specials that
/// they earn. Returns `None` if there is nothing to destroy.
///
/// `step` counts from 1, and multiplies the points. Only the first step has a `swapped` pair.
pub(super) fn explode(
    board: &mut Board,
    swapped: Option<[Cell; 2]>,
    step: u32,
    makes_specials: bool,
    events: &mut Events<Event>,
) -> Option<Explosion> {
    let mut damage = Damage::new(events.are_recorded());
    let mut swapped_cells = 0;
    if let Some([a, b]) = swapped {
        swapped_cells = bit(a) | bit(b);
        let charge = damage.add_swapped_specials(board, [a, b]);
        if let Some(charge) = charge {
            let cells = each(charge.tiles).map(cell_of);
            events.tell(|| Event::Charged { cells: cells.collect(), special: charge.special });
        }
    }
    let matches = Matches::find(board, swapped_cells);
    damage.cells |= matches.cells;
    if damage.cells == 0 {
        return None;
    }
    damage.fire_hit_specials(board);
    let points = (damage.cells.count_ones() + matches.bonus) * step;

    let mut holes = damage.cells;
    board.clear(holes);
    let made = if makes_specials { matches.earned.as_slice() } else { &[] };
    for earned in made {
        let colour = if earned.special == Special::Prism { None } else { Some(earned.colour.into()) };
        board.put(bit(earned.cell), colour, Some(earned.special));
        holes &= !bit(earned.cell);
    }
    events.tell(|| Event::Cleared {
        step,
        points,
        cells: each(damage.cells).map(cell_of).collect(),
        blasts: damage.blasts.unwrap_or_default(),
        made: made.iter().map(|earned| (earned.cell, board.tile(bit(earned.cell)))).collect(),
    });
    Some(Explosion { holes, points })
}
