//! The board as bitboards: one bit for each cell, one number for each colour and each special.
//!
//! A column takes 11 bits, with its top row lowest. The spare bits between columns are always 0, so a shift
//! never carries a run from one column into the next.

use super::{Line, Special, Tile};
use crate::model::{Cell, Hue};

pub(super) type Bits = u128;

/// The shift to the next cell down, and to the next cell on the right.
pub(super) const DOWN: u32 = 1;
pub(super) const RIGHT: u32 = 11;

/// The top cell of each of ten columns.
const TOP_ROW: Bits = ((1 << (RIGHT * 10)) - 1) / ((1 << RIGHT) - 1);

/// In the order of [`Board::specials`].
pub(super) const SPECIALS: [Special; 4] =
    [Special::Stripe(Line::Row), Special::Stripe(Line::Column), Special::Bomb, Special::Prism];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Board {
    pub(super) size: u8,
    pub(super) colour_count: u8,
    /// Every cell of the board.
    pub(super) whole: Bits,
    /// In the order of [`Hue::DISTINCT`]. A prism is in none of them.
    colours: [Bits; 8],
    specials: [Bits; 4],
}

pub(super) fn bit(cell: Cell) -> Bits {
    1 << (u32::from(cell.col) * RIGHT + u32::from(cell.row))
}

pub(super) fn cell_of(bit: Bits) -> Cell {
    let index = bit.trailing_zeros();
    Cell::new((index % RIGHT) as u8, (index / RIGHT) as u8)
}

/// Each set bit alone: column by column from the left, and each column from the top.
pub(super) fn each(mut bits: Bits) -> impl Iterator<Item = Bits> {
    std::iter::from_fn(move || {
        let lowest = bits & bits.wrapping_neg();
        bits ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// The cells that lie in a run of three or more along a direction.
pub(super) fn runs(colour: Bits, along: u32) -> Bits {
    let starts = colour & colour >> along & colour >> (2 * along);
    starts | starts << along | starts << (2 * along)
}

/// The cells where one more tile of a colour would make a run, given the two cells after it, the two before it,
/// or one on each side.
fn completions(colour: Bits, along: u32) -> [Bits; 3] {
    let (next, previous) = (colour >> along, colour << along);
    [next & next >> along, previous & previous << along, next & previous]
}

fn slot(special: Special) -> usize {
    match special {
        Special::Stripe(Line::Row) => 0,
        Special::Stripe(Line::Column) => 1,
        Special::Bomb => 2,
        Special::Prism => 3,
    }
}

impl Board {
    pub(super) fn empty(size: u8, colour_count: u8) -> Self {
        let columns = TOP_ROW & ((1 << (RIGHT * u32::from(size))) - 1);
        Self { size, colour_count, whole: (columns << size) - columns, colours: [0; 8], specials: [0; 4] }
    }

    pub(super) fn colours(&self) -> &[Bits] {
        &self.colours[..usize::from(self.colour_count)]
    }

    pub(super) fn holding(&self, special: Special) -> Bits {
        self.specials[slot(special)]
    }

    pub(super) fn any_special(&self) -> Bits {
        self.specials.iter().fold(0, |all, bits| all | bits)
    }

    pub(super) fn colour_at(&self, bit: Bits) -> Option<usize> {
        self.colours().iter().position(|colour| colour & bit != 0)
    }

    pub(super) fn special_at(&self, bit: Bits) -> Option<Special> {
        self.specials.iter().position(|special| special & bit != 0).map(|slot| SPECIALS[slot])
    }

    pub(super) fn tile(&self, bit: Bits) -> Tile {
        Tile { hue: self.colour_at(bit).map(|colour| Hue::DISTINCT[colour]), special: self.special_at(bit) }
    }

    /// Puts a tile on an empty cell.
    pub(super) fn put(&mut self, bit: Bits, colour: Option<usize>, special: Option<Special>) {
        if let Some(colour) = colour {
            self.colours[colour] |= bit;
        }
        if let Some(special) = special {
            self.specials[slot(special)] |= bit;
        }
    }

    pub(super) fn put_tile(&mut self, bit: Bits, tile: Tile) {
        self.put(bit, Hue::DISTINCT.iter().position(|hue| Some(*hue) == tile.hue), tile.special);
    }

    /// Makes every tile in `bits` this special, whatever it was.
    pub(super) fn charge(&mut self, bits: Bits, special: Special) {
        self.specials.iter_mut().for_each(|plane| *plane &= !bits);
        self.specials[slot(special)] |= bits;
    }

    pub(super) fn clear(&mut self, bits: Bits) {
        self.change_planes(|plane| plane & !bits);
    }

    pub(super) fn swap(&mut self, [a, b]: [Cell; 2]) {
        let both = bit(a) | bit(b);
        self.change_planes(|plane| if plane & both == 0 || plane & both == both { plane } else { plane ^ both });
    }

    /// Lets tiles fall into the holes below them, and gives the cells that are left empty at the top.
    pub(super) fn collapse(&mut self, mut holes: Bits) -> Bits {
        let tops = TOP_ROW & self.whole;
        let floors = tops << self.size;
        let mut empty = 0;
        // Each round closes the highest hole of every column. Subtracting a column's top bit borrows as far as
        // its first hole, or else its floor, which finds the tiles above it.
        while holes != 0 {
            let stops = holes | floors;
            let (above, first) = ((stops - tops) & !stops, stops & !(stops - tops));
            let whole_columns = first & floors;
            let falling = above & !(whole_columns - (whole_columns >> self.size));
            self.change_planes(|plane| plane & !falling | (plane & falling) << DOWN);
            empty = empty & !falling | (empty & falling) << DOWN | tops & !(whole_columns >> self.size);
            holes &= !first;
        }
        empty
    }

    #[inline]
    fn change_planes(&mut self, change: impl Fn(Bits) -> Bits) {
        let colours = &mut self.colours[..usize::from(self.colour_count)];
        colours.iter_mut().for_each(|plane| *plane = change(*plane));
        self.specials.iter_mut().for_each(|plane| *plane = change(*plane));
    }

    pub(super) fn has_match(&self) -> bool {
        self.colours().iter().any(|&colour| runs(colour, DOWN) | runs(colour, RIGHT) != 0)
    }

    /// Whether a tile of this colour on this cell would be in a run.
    pub(super) fn would_match(&self, bit: Bits, colour: usize) -> bool {
        let with = self.colours[colour] | bit;
        (runs(with, DOWN) | runs(with, RIGHT)) & bit != 0
    }

    /// The cells that can be swapped with the one on their right, and those that can with the one below.
    fn movers(&self) -> [Bits; 2] {
        let (mut rightward, mut downward) = (0, 0);
        for &colour in self.colours() {
            let [right, left, across] = completions(colour, RIGHT);
            let [below, above, upright] = completions(colour, DOWN);
            let (in_row, in_column) = (right | left | across, below | above | upright);
            // A tile cannot count the cell that it has just left.
            rightward |= colour & (right | in_column) >> RIGHT | colour >> RIGHT & (left | in_column);
            downward |= colour & (below | in_row) >> DOWN | colour >> DOWN & (above | in_row);
        }
        let (special, prism) = (self.any_special(), self.holding(Special::Prism));
        [(rightward, RIGHT), (downward, DOWN)].map(|(matching, along)| {
            (matching | special & special >> along | prism | prism >> along) & self.whole & self.whole >> along
        })
    }

    pub(super) fn has_move(&self) -> bool {
        self.movers() != [0, 0]
    }

    /// Each legal swap once, with its cells in reading order.
    pub(super) fn moves(&self) -> impl Iterator<Item = [Cell; 2]> + use<> {
        let [rightward, downward] = self.movers();
        let across = each(rightward).map(cell_of).map(|cell| [cell, Cell::new(cell.row, cell.col + 1)]);
        across.chain(each(downward).map(cell_of).map(|cell| [cell, Cell::new(cell.row + 1, cell.col)]))
    }

    /// Whether swapping two neighbours, given in reading order, is legal.
    pub(super) fn is_move(&self, [a, b]: [Cell; 2]) -> bool {
        self.movers()[usize::from(a.col == b.col)] & bit(a) != 0
    }

    /// The cells within `rows` rows and `cols` columns of a centre.
    pub(super) fn around(&self, centre: Cell, rows: u8, cols: u8) -> Bits {
        let span = |middle: u8, reach: u8, stride: u32| -> Bits {
            let (first, end) = (middle.saturating_sub(reach), (middle + reach + 1).min(self.size));
            (1 << (u32::from(end) * stride)) - (1 << (u32::from(first) * stride))
        };
        (TOP_ROW & span(centre.col, cols, RIGHT)) * span(centre.row, rows, DOWN)
    }

    /// The colour with the most tiles, and the first such in a tie.
    pub(super) fn commonest(&self) -> usize {
        (0..self.colours().len()).rev().max_by_key(|&colour| self.colours[colour].count_ones()).unwrap_or(0)
    }
}
