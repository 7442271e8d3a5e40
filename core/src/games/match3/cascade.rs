//! Resolves a move: matches explode, columns collapse and fill, and so on until the board is still.

use arrayvec::ArrayVec;

use super::blast::Damage;
use super::board::{Bits, Board, DOWN, RIGHT, bit, cell_of, each, runs};
use super::{Event, Line, Special, deal};
use crate::games::game::Events;
use crate::model::{Cell, Rng};

/// With few colours on a big board, random tiles could keep a cascade going for ever. From this step on, new
/// tiles avoid making a match where they can.
const CALM_STEP: u32 = 12;
/// A board that still has a match after this step is shuffled, which leaves none.
const LAST_STEP: u32 = 50;

/// One step's matches. A special needs four tiles, so a hundred cells make at most 25.
#[derive(Default)]
struct Matches {
    cells: Bits,
    bonus: u32,
    made: ArrayVec<(Cell, u8, Special), 25>,
}

/// Makes a legal swap and all that follows from it, and gives its points.
pub(super) fn resolve(
    board: &mut Board,
    pair: [Cell; 2],
    specials: bool,
    rng: &mut Rng,
    events: &mut Events<Event>,
) -> u32 {
    board.swap(pair);
    let mut total = 0;
    for step in 1..=LAST_STEP {
        let Some((holes, points)) = explode(board, (step == 1).then_some(pair), step, specials, events) else {
            return total;
        };
        total += points;
        let empty = board.collapse(holes);
        for cell in each(empty) {
            let colour = match step < CALM_STEP {
                true => rng.below(board.colour_count.into()) as usize,
                false => deal::calm_colour(board, cell, rng),
            };
            board.put(cell, Some(colour), None);
        }
        events.tell(|| Event::Refilled(each(empty).map(|cell| (cell_of(cell), board.tile(cell))).collect()));
    }
    if board.has_match() {
        deal::shuffle(board, rng, events);
    }
    total
}

/// Destroys what one step destroys and places the specials that it makes. Gives the holes left and the points,
/// or `None` if the board is still.
pub(super) fn explode(
    board: &mut Board,
    swapped: Option<[Cell; 2]>,
    step: u32,
    specials: bool,
    events: &mut Events<Event>,
) -> Option<(Bits, u32)> {
    let mut damage = Damage::new(events.are_recorded());
    if let Some((tiles, special)) = swapped.and_then(|pair| damage.combine(board, pair)) {
        events.tell(|| Event::Charged { cells: each(tiles).map(cell_of).collect(), special });
    }
    let mut matches = Matches::default();
    let swapped = swapped.map_or(0, |[a, b]| bit(a) | bit(b));
    for (colour, &tiles) in board.colours().iter().enumerate() {
        matches.find(tiles, colour as u8, swapped, specials);
    }
    damage.cells |= matches.cells;
    if damage.cells == 0 {
        return None;
    }
    damage.chain(board);
    let points = (damage.cells.count_ones() + matches.bonus) * step;
    let mut holes = damage.cells;
    board.clear(holes);
    for &(cell, colour, special) in &matches.made {
        board.put(bit(cell), (special != Special::Prism).then_some(colour.into()), Some(special));
        holes ^= bit(cell);
    }
    events.tell(|| Event::Cleared {
        step,
        points,
        cells: each(damage.cells).map(cell_of).collect(),
        blasts: damage.blasts.unwrap_or_default(),
        made: matches.made.iter().map(|&(cell, ..)| (cell, board.tile(bit(cell)))).collect(),
    });
    Some((holes, points))
}

impl Matches {
    /// Adds one colour's matches. Runs that share a tile are one match.
    #[inline]
    fn find(&mut self, tiles: Bits, colour: u8, swapped: Bits, specials: bool) {
        let (in_rows, in_columns) = (runs(tiles, RIGHT), runs(tiles, DOWN));
        let mut left = in_rows | in_columns;
        self.cells |= left;
        // Three tiles alone earn nothing more.
        while left.count_ones() > 3 {
            let mut group = left & left.wrapping_neg();
            loop {
                let grown = group | spread(group, in_rows, RIGHT) | spread(group, in_columns, DOWN);
                if grown == group {
                    break;
                }
                group = grown;
            }
            left &= !group;
            if let Some((middle, special)) = self.judge(in_rows & group, in_columns & group).filter(|_| specials) {
                let cell = each(group & swapped).next().unwrap_or(middle);
                self.made.push((cell_of(cell), colour, special));
            }
        }
    }

    /// Counts one match's bonus, and gives the special that it makes with the middle of its run.
    fn judge(&mut self, in_rows: Bits, in_columns: Bits) -> Option<(Bits, Special)> {
        let mut longest = (0, 0, Line::Row);
        for (cells, along, line) in [(in_rows, RIGHT, Line::Row), (in_columns, DOWN, Line::Column)] {
            for start in each(cells & !(cells << along)) {
                let length = (1..).find(|length| cells & start << (length * along) == 0).unwrap_or(0);
                self.bonus += match length {
                    ..=3 => 0,
                    4 => 2,
                    _ => 5,
                };
                if length > longest.0 {
                    longest = (length, start << ((length - 1) / 2 * along), line);
                }
            }
        }
        match (longest, each(in_rows & in_columns).next()) {
            ((5.., middle, _), _) => Some((middle, Special::Prism)),
            (_, Some(crossing)) => Some((crossing, Special::Bomb)),
            ((4, middle, line), None) => Some((middle, Special::Stripe(line))),
            _ => None,
        }
    }
}

/// The cells of `runs` that are next along them to a cell of `group`.
fn spread(group: Bits, runs: Bits, along: u32) -> Bits {
    let inside = group & runs;
    (inside << along | inside >> along) & runs
}
