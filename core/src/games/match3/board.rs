//! The board as bitboards: one bit for each cell, and one number, called a plane, for each colour and each special.
//!
//! A column takes 11 bits, with its top row lowest. The spare bits between columns are always 0, so a shift
//! never carries a run from one column into the next.

use super::action::Action;
use super::tile::{Line, Special, Tile};
use crate::model::{Cell, Hue};

/// A set of cells.
pub(super) type Bits = u128;

/// The shift to the next cell down, and to the next cell on the right.
pub(super) const DOWN: u32 = 1;
pub(super) const RIGHT: u32 = 11;

/// The most cells along a side that the bitboards have room for.
pub(super) const LARGEST_SIZE: u8 = 10;
pub(super) const MOST_CELLS: usize = (LARGEST_SIZE * LARGEST_SIZE) as usize;
pub(super) const MOST_COLOURS: usize = Hue::DISTINCT.len();

/// The top cell of each column of the largest board.
const TOP_ROW: Bits = ((1 << (RIGHT * LARGEST_SIZE as u32)) - 1) / ((1 << RIGHT) - 1);

/// Every special, in the order of [`Board::specials`].
pub(super) const SPECIALS: [Special; 4] =
    [Special::Stripe(Line::Row), Special::Stripe(Line::Column), Special::Bomb, Special::Prism];

/// The tiles on a board. A colour is known by its index in [`Hue::DISTINCT`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Board {
    pub(super) size: u8,
    pub(super) colour_count: u8,
    /// Every cell of the board.
    pub(super) whole: Bits,
    /// The cells of each colour, in the order of [`Hue::DISTINCT`]. A prism is in none of them.
    colours: [Bits; MOST_COLOURS],
    /// The cells of each kind of special.
    specials: [Bits; SPECIALS.len()],
}

pub(super) fn bit(cell: Cell) -> Bits {
    1 << (u32::from(cell.col) * RIGHT + u32::from(cell.row))
}

pub(super) fn cell_of(bit: Bits) -> Cell {
    /// The cell of each bit's index. To look one up is quicker than to divide.
    const CELLS: [Cell; Bits::BITS as usize] = {
        let mut cells = [Cell::new(0, 0); Bits::BITS as usize];
        let mut index = 0;
        while index < Bits::BITS {
            cells[index as usize] = Cell::new((index % RIGHT) as u8, (index / RIGHT) as u8);
            index += 1;
        }
        cells
    };
    CELLS[(bit.trailing_zeros() % Bits::BITS) as usize]
}

/// Returns each set bit alone: column by column from the left, and each column from the top.
pub(super) fn each(mut bits: Bits) -> impl Iterator<Item = Bits> {
    std::iter::from_fn(move || {
        let lowest = bits & bits.wrapping_neg();
        bits ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// Returns a plane after the things on some cells have each fallen a row, into a cell that is empty or is being left.
pub(super) fn dropped(plane: Bits, falling: Bits) -> Bits {
    // To add a bit to itself moves it to the next.
    plane + (plane & falling)
}

/// The runs of three or more tiles of any one colour, along one direction.
#[derive(Clone, Copy)]
pub(super) struct Runs {
    pub(super) cells: Bits,
    /// The cells from which four tiles of a colour follow one another.
    pub(super) starts_of_four: Bits,
}

impl Runs {
    /// `pairs` is the cells whose tile has the colour of the next one along, which is [`DOWN`] or [`RIGHT`].
    fn of_pairs(pairs: Bits, along: u32) -> Self {
        let starts = pairs & pairs >> along;
        Self { cells: starts | starts << along | starts << (2 * along), starts_of_four: starts & starts >> along }
    }
}

/// The cells where one more tile of a colour would make a run along some direction.
struct Completions {
    /// Those with two tiles of the colour after them.
    by_two_after: Bits,
    /// Those with two before them.
    by_two_before: Bits,
    /// Both of those, and those with one tile on each side.
    any: Bits,
}

fn completions(tiles: Bits, along: u32) -> Completions {
    let has_one_after = tiles >> along;
    let has_one_before = tiles << along;
    let by_two_after = has_one_after & has_one_after >> along;
    let by_two_before = has_one_before & has_one_before << along;
    let any = by_two_after | by_two_before | (has_one_after & has_one_before);
    Completions { by_two_after, by_two_before, any }
}

/// The cells that can be swapped with the one on their right, and those that can with the one below.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Movers {
    pub(super) rightward: Bits,
    pub(super) downward: Bits,
}

impl Movers {
    pub(super) fn has_any(self) -> bool {
        self.rightward | self.downward != 0
    }

    /// Returns each swap once, with its cells in reading order.
    pub(super) fn swaps(self) -> impl Iterator<Item = [Cell; 2]> {
        self.swaps_across().chain(self.swaps_down())
    }

    /// Adds the same swaps to a list. Two plain loops are quicker than one over their chain.
    pub(super) fn list(self, actions: &mut Vec<Action>) {
        for swap in self.swaps_across() {
            actions.push(Action::Swap(swap));
        }
        for swap in self.swaps_down() {
            actions.push(Action::Swap(swap));
        }
    }

    fn swaps_across(self) -> impl Iterator<Item = [Cell; 2]> {
        each(self.rightward).map(cell_of).map(|cell| [cell, Cell::new(cell.row, cell.col + 1)])
    }

    fn swaps_down(self) -> impl Iterator<Item = [Cell; 2]> {
        each(self.downward).map(cell_of).map(|cell| [cell, Cell::new(cell.row + 1, cell.col)])
    }

    /// Returns whether two neighbours, given in reading order, can be swapped.
    pub(super) fn has_swap(self, [a, b]: [Cell; 2]) -> bool {
        let able = if a.col == b.col { self.downward } else { self.rightward };
        able & bit(a) != 0
    }
}

/// Returns a special's index in [`SPECIALS`].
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
        let tops = TOP_ROW & ((1 << (RIGHT * u32::from(size))) - 1);
        // A column's floor is the spare bit under its last cell. Subtracting its top bit sets every bit between them.
        let floors = tops << size;
        Self { size, colour_count, whole: floors - tops, colours: [0; MOST_COLOURS], specials: [0; SPECIALS.len()] }
    }

    /// Returns the cells of each colour that the board uses.
    pub(super) fn colours(&self) -> &[Bits] {
        &self.colours[..usize::from(self.colour_count)]
    }

    /// Returns the cells of a hue, which are none if the board does not use it.
    pub(super) fn of_hue(&self, hue: Hue) -> Bits {
        let colour = Hue::DISTINCT.iter().position(|other| *other == hue);
        colour.map_or(0, |colour| self.colours[colour])
    }

    /// Returns the cells that hold this special.
    pub(super) fn holding(&self, special: Special) -> Bits {
        self.specials[slot(special)]
    }

    /// Returns the cells that hold a special of any kind.
    pub(super) fn any_special(&self) -> Bits {
        self.specials.iter().fold(0, |all, bits| all | bits)
    }

    /// Returns the cells that hold a tile of any kind.
    pub(super) fn any_tile(&self) -> Bits {
        self.colours().iter().fold(self.holding(Special::Prism), |all, bits| all | bits)
    }

    pub(super) fn colour_at(&self, bit: Bits) -> Option<usize> {
        self.colours().iter().position(|tiles| tiles & bit != 0)
    }

    pub(super) fn special_at(&self, bit: Bits) -> Option<Special> {
        self.specials.iter().position(|tiles| tiles & bit != 0).map(|slot| SPECIALS[slot])
    }

    pub(super) fn tile(&self, bit: Bits) -> Tile {
        Tile { hue: self.colour_at(bit).map(|colour| Hue::DISTINCT[colour]), special: self.special_at(bit) }
    }

    /// Writes every tile of a full board over the rows of a view. That is quicker than asking for each cell's.
    pub(super) fn write_tiles(&self, rows: &mut [Vec<Tile>]) {
        // These are the cells whose colour's index has each of its three binary digits set.
        let colours = &self.colours;
        let ones = colours[1] | colours[3] | colours[5] | colours[7];
        let twos = colours[2] | colours[3] | colours[6] | colours[7];
        let fours = colours[4] | colours[5] | colours[6] | colours[7];
        for (row, tiles) in rows.iter_mut().enumerate() {
            // The lowest three bits of each column are now the index of its colour in this row.
            let mut indices = (ones >> row & TOP_ROW) | (twos >> row & TOP_ROW) << 1 | (fours >> row & TOP_ROW) << 2;
            for tile in tiles {
                *tile = Tile { hue: Some(Hue::DISTINCT[indices as usize % MOST_COLOURS]), special: None };
                indices >>= RIGHT;
            }
        }
        for (cells, special) in self.specials.into_iter().zip(SPECIALS) {
            for cell in each(cells).map(cell_of) {
                let tile = &mut rows[usize::from(cell.row)][usize::from(cell.col)];
                tile.special = Some(special);
                if special == Special::Prism {
                    tile.hue = None;
                }
            }
        }
    }

    /// Lists the tiles on some cells, for an event.
    pub(super) fn tiles_on(&self, cells: Bits) -> Vec<(Cell, Tile)> {
        each(cells).map(|bit| (cell_of(bit), self.tile(bit))).collect()
    }

    /// Puts a tile on an empty cell, or the same tile on each of several.
    pub(super) fn put(&mut self, bit: Bits, colour: Option<usize>, special: Option<Special>) {
        if let Some(colour) = colour {
            self.colours[colour] |= bit;
        }
        if let Some(special) = special {
            self.specials[slot(special)] |= bit;
        }
    }

    pub(super) fn put_tile(&mut self, bit: Bits, tile: Tile) {
        let colour = Hue::DISTINCT.iter().position(|hue| Some(*hue) == tile.hue);
        self.put(bit, colour, tile.special);
    }

    /// Makes every tile in `bits` this special, whatever it was.
    pub(super) fn charge(&mut self, bits: Bits, special: Special) {
        for plane in &mut self.specials {
            *plane &= !bits;
        }
        self.specials[slot(special)] |= bits;
    }

    pub(super) fn clear(&mut self, bits: Bits) {
        self.change_planes(|plane| plane & !bits);
    }

    pub(super) fn swap(&mut self, [a, b]: [Cell; 2]) {
        let both = bit(a) | bit(b);
        self.change_planes(|plane| {
            let has_just_one = plane & both != 0 && plane & both != both;
            if has_just_one { plane ^ both } else { plane }
        });
    }

    /// Lets tiles fall into the holes below them, and returns the cells that are left empty at the top.
    pub(super) fn collapse(&mut self, mut holes: Bits) -> Bits {
        let tops = TOP_ROW & self.whole;
        let floors = tops << self.size;
        let mut empty = 0;
        // Each round closes the highest hole of every column. Subtracting a column's top bit borrows as far as
        // its first hole, or else its floor, which finds the tiles above it.
        while holes != 0 {
            let stops = holes | floors;
            let borrowed = stops - tops;
            let above_first_stop = borrowed & !stops;
            let first_stops = stops & !borrowed;

            // A column whose first stop is its floor has no hole, and stays as it is.
            let full_floors = first_stops & floors;
            let full_tops = full_floors >> self.size;
            let falling = above_first_stop & !(full_floors - full_tops);

            self.change_planes(|plane| dropped(plane, falling));
            empty = dropped(empty, falling) | (tops & !full_tops);
            holes &= !first_stops;
        }
        empty
    }

    /// Changes the bits of every colour and every special in the same way.
    #[inline]
    pub(super) fn change_planes(&mut self, change: impl Fn(Bits) -> Bits) {
        for plane in &mut self.colours[..usize::from(self.colour_count)] {
            *plane = change(*plane);
        }
        for plane in &mut self.specials {
            *plane = change(*plane);
        }
    }

    /// Returns the runs in rows, and those in columns.
    #[inline]
    pub(super) fn runs(&self) -> [Runs; 2] {
        let mut pairs_in_rows = 0;
        let mut pairs_in_columns = 0;
        for &tiles in self.colours() {
            pairs_in_rows |= tiles & tiles >> RIGHT;
            pairs_in_columns |= tiles & tiles >> DOWN;
        }
        [Runs::of_pairs(pairs_in_rows, RIGHT), Runs::of_pairs(pairs_in_columns, DOWN)]
    }

    pub(super) fn has_match(&self) -> bool {
        let [in_rows, in_columns] = self.runs();
        in_rows.cells | in_columns.cells != 0
    }

    /// Returns whether a tile of this colour on this cell would be in a run.
    #[inline]
    pub(super) fn would_match(&self, bit: Bits, colour: usize) -> bool {
        /// The cell's place among the bits round it, which reach two columns each way.
        const MIDDLE: u32 = 2 * RIGHT;

        let index = bit.trailing_zeros();
        let tiles = self.colours[colour] | bit;
        let around = if index < MIDDLE { tiles << (MIDDLE - index) } else { tiles >> (index - MIDDLE) } as u64;
        let is_in_run = |along: u32| {
            let starts = around & around >> along & around >> (2 * along);
            starts & (1 << MIDDLE | 1 << (MIDDLE - along) | 1 << (MIDDLE - 2 * along)) != 0
        };
        is_in_run(DOWN) | is_in_run(RIGHT)
    }

    pub(super) fn movers(&self) -> Movers {
        // These are the cells where a tile makes a match if it comes from each side. It cannot count the cell that it
        // has just left.
        let mut from_left = 0;
        let mut from_right = 0;
        let mut from_above = 0;
        let mut from_below = 0;
        for &tiles in self.colours() {
            let in_row = completions(tiles, RIGHT);
            let in_column = completions(tiles, DOWN);
            from_left |= tiles << RIGHT & (in_row.by_two_after | in_column.any);
            from_right |= tiles >> RIGHT & (in_row.by_two_before | in_column.any);
            from_above |= tiles << DOWN & (in_column.by_two_after | in_row.any);
            from_below |= tiles >> DOWN & (in_column.by_two_before | in_row.any);
        }
        // A swap is known by its first cell.
        let rightward = from_left >> RIGHT | from_right;
        let downward = from_above >> DOWN | from_below;

        // Two specials, or a prism and any tile, can be swapped with no match.
        let special = self.any_special();
        let prism = self.holding(Special::Prism);
        let combining = |along: u32| (special & special >> along) | prism | prism >> along;
        let with_neighbour = |along: u32| self.whole & self.whole >> along;
        Movers {
            rightward: (rightward | combining(RIGHT)) & with_neighbour(RIGHT),
            downward: (downward | combining(DOWN)) & with_neighbour(DOWN),
        }
    }

    pub(super) fn has_move(&self) -> bool {
        self.movers().has_any()
    }

    /// Returns each legal swap once, with its cells in reading order.
    pub(super) fn moves(&self) -> impl Iterator<Item = [Cell; 2]> + use<> {
        self.movers().swaps()
    }

    /// Returns the cells within `rows` rows and `cols` columns of a centre.
    pub(super) fn around(&self, centre: Cell, rows: u8, cols: u8) -> Bits {
        let span = |middle: u8, reach: u8, stride: u32| -> Bits {
            let first = middle.saturating_sub(reach);
            let end = (middle + reach + 1).min(self.size);
            (1 << (u32::from(end) * stride)) - (1 << (u32::from(first) * stride))
        };
        let tops_of_columns = TOP_ROW & span(centre.col, cols, RIGHT);
        let rows_of_first_column = span(centre.row, rows, DOWN);
        // Multiplying copies those rows into each of the columns.
        tops_of_columns * rows_of_first_column
    }

    /// Returns the colour with the most tiles, and the first such in a tie.
    pub(super) fn commonest(&self) -> usize {
        (0..self.colours().len()).rev().max_by_key(|&colour| self.colours[colour].count_ones()).unwrap_or(0)
    }
}
