//! The tiles of a board, each with an id that it keeps as it moves.

use huebox_core::Cell;
use huebox_core::games::match3::{Special, Tile, View, landing_cell};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PieceId(u64);

/// A tile that can be followed from cell to cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub id: PieceId,
    pub tile: Tile,
    pub cell: Cell,
    pub arrival: Arrival,
}

/// How the latest change to the board brought a piece to its cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrival {
    /// It was there already.
    Stayed,
    /// It was swapped or shuffled there.
    SlidFrom(Cell),
    /// It fell from a higher cell.
    Fell { rows: u8 },
    /// It is new, and fell in from above the board.
    DroppedIn { rows: u8 },
    /// It is a special that a match left behind.
    Made,
    /// A prism turned it into a special.
    Charged,
    /// It was put there by a deal, an undo or a redo.
    Dealt,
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
        for (cell, tile) in view.tiles() {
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
