//! The tiles and the keys of a board, each with an id that it keeps as it moves.

use huebox_core::Cell;
use huebox_core::games::match3::{Fall, Special, Tile, View, landing_cell};

/// What a key has in place of a tile.
const NO_TILE: Tile = Tile { hue: None, special: None };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PieceId(u64);

/// A tile or a key that can be followed from cell to cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub id: PieceId,
    /// Its tile, which is empty if it is a key.
    pub tile: Tile,
    pub cell: Cell,
    pub arrival: Arrival,
}

/// How the latest change to the board brought a piece to its cell.
#[derive(Clone, Debug, PartialEq)]
pub enum Arrival {
    /// It was there already.
    Stayed,
    /// It was swapped or shuffled there.
    SlidFrom(Cell),
    /// It fell from a higher cell.
    Fell { rows: u8 },
    /// It is new, and fell in from above the board.
    DroppedIn { rows: u8 },
    /// In a level, it fell through these cells. A new one first fell some rows from above the first of them.
    Tumbled { path: Vec<Cell>, rows_above: u8 },
    /// It is a special that a match left behind.
    Made,
    /// A prism or a finale turned it into a special.
    Charged,
    /// It was put there by a deal, an undo or a redo.
    Dealt,
}

impl Piece {
    pub fn is_key(&self) -> bool {
        self.tile.is_empty()
    }
}

/// Returns each cell of a view that has a piece, with that piece's tile.
fn pieces_of(view: &View) -> Vec<(Cell, Tile)> {
    let keys = view.level.iter().flat_map(|level| &level.keys).map(|cell| (*cell, NO_TILE));
    view.tiles().filter(|(_, tile)| !tile.is_empty()).chain(keys).collect()
}

/// The pieces on a board. In the middle of a cascade, some cells have none.
pub struct Pieces {
    size: u8,
    pieces: Vec<Piece>,
    next_id: u64,
}

impl Pieces {
    pub(super) fn new(view: &View) -> Self {
        let mut pieces = Self { size: view.size(), pieces: Vec::new(), next_id: 0 };
        for (cell, tile) in pieces_of(view) {
            pieces.add(cell, tile, Arrival::Dealt);
        }
        pieces
    }

    pub fn all(&self) -> &[Piece] {
        &self.pieces
    }

    pub fn at(&self, cell: Cell) -> Option<&Piece> {
        self.pieces.iter().find(|piece| piece.cell == cell)
    }

    /// Returns a piece, unless it has been destroyed.
    pub fn get(&self, id: PieceId) -> Option<&Piece> {
        self.pieces.iter().find(|piece| piece.id == id)
    }

    pub fn cell_of(&self, id: PieceId) -> Option<Cell> {
        Some(self.get(id)?.cell)
    }

    /// Forgets how the pieces arrived, ahead of the next change.
    pub(super) fn settle(&mut self) {
        for piece in &mut self.pieces {
            piece.arrival = Arrival::Stayed;
        }
    }

    pub(super) fn swap(&mut self, [first, second]: [Cell; 2]) {
        self.slide(&[(first, second), (second, first)]);
    }

    /// Moves the piece on the first cell of each pair to the second.
    pub(super) fn slide(&mut self, moves: &[(Cell, Cell)]) {
        for piece in &mut self.pieces {
            if let Some(&(from, to)) = moves.iter().find(|(from, _)| *from == piece.cell) {
                piece.cell = to;
                piece.arrival = Arrival::SlidFrom(from);
            }
        }
    }

    pub(super) fn charge(&mut self, cells: &[Cell], special: Special) {
        for piece in &mut self.pieces {
            if cells.contains(&piece.cell) {
                piece.tile.special = Some(special);
                piece.arrival = Arrival::Charged;
            }
        }
    }

    /// Takes the pieces off some cells, and returns them. The specials in `made` then take some of those cells.
    pub(super) fn clear(&mut self, cells: &[Cell], made: &[(Cell, Tile)]) -> Vec<Piece> {
        let destroyed = self.pieces.extract_if(.., |piece| cells.contains(&piece.cell)).collect();
        for &(cell, tile) in made {
            // A tile that has only lost its chain is still there.
            self.pieces.retain(|piece| piece.cell != cell);
            self.add(cell, tile, Arrival::Made);
        }
        destroyed
    }

    /// Moves each piece to where the rules say that it lands, and adds the new tiles above them.
    pub(super) fn refill(&mut self, new_tiles: &[(Cell, Tile)]) {
        let holes: Vec<Cell> = Cell::all(self.size).filter(|cell| self.at(*cell).is_none()).collect();
        for piece in &mut self.pieces {
            let landing = landing_cell(piece.cell, &holes, self.size);
            if landing != piece.cell {
                piece.arrival = Arrival::Fell { rows: landing.row - piece.cell.row };
                piece.cell = landing;
            }
        }
        for &(cell, tile) in new_tiles {
            // A column's new tiles come in as one stack, so each falls by the height of that stack.
            let stack_height = new_tiles.iter().filter(|(other, _)| other.col == cell.col).count();
            self.add(cell, tile, Arrival::DroppedIn { rows: stack_height as u8 });
        }
    }

    /// Moves pieces along the ways that they fell in a level, and adds the new ones.
    pub(super) fn tumble(&mut self, falls: &[Fall]) {
        for piece in &mut self.pieces {
            let is_its_fall = |fall: &&Fall| fall.new_tile.is_none() && fall.path.first() == Some(&piece.cell);
            if let Some(fall) = falls.iter().find(is_its_fall)
                && let Some(&end) = fall.path.last()
            {
                piece.cell = end;
                piece.arrival = Arrival::Tumbled { path: fall.path.clone(), rows_above: 0 };
            }
        }
        for (index, fall) in falls.iter().enumerate() {
            if let Some(tile) = fall.new_tile
                && let Some(&end) = fall.path.last()
            {
                // The new tiles of one source come in as a stack, with the first at its foot.
                let is_in_stack = |other: &&Fall| other.new_tile.is_some() && other.path[0] == fall.path[0];
                let rows_above = falls[..=index].iter().filter(is_in_stack).count() as u8;
                self.add(end, tile, Arrival::Tumbled { path: fall.path.clone(), rows_above });
            }
        }
    }

    /// Makes the pieces those of a view, and returns whether any differed.
    pub(super) fn match_view(&mut self, view: &View) -> bool {
        let wanted = pieces_of(view);
        let count_before = self.pieces.len();
        self.pieces.retain(|piece| wanted.iter().any(|(cell, _)| *cell == piece.cell));
        let has_lost_any = self.pieces.len() < count_before;
        self.replace(wanted.into_iter()) || has_lost_any
    }

    /// Puts new pieces on the cells whose tiles differ from these, and returns whether there were any.
    pub(super) fn replace(&mut self, tiles: impl Iterator<Item = (Cell, Tile)>) -> bool {
        let mut has_changed = false;
        for (cell, tile) in tiles {
            let is_there_already = self.at(cell).is_some_and(|piece| piece.tile == tile);
            if !is_there_already {
                self.pieces.retain(|piece| piece.cell != cell);
                self.add(cell, tile, Arrival::Dealt);
                has_changed = true;
            }
        }
        has_changed
    }

    fn add(&mut self, cell: Cell, tile: Tile, arrival: Arrival) {
        self.pieces.push(Piece { id: PieceId(self.next_id), tile, cell, arrival });
        self.next_id += 1;
    }
}
