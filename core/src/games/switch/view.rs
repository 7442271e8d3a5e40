//! What a player of Switch sees and is told.

use std::fmt;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::action::Action;
use super::board::Board;
use super::die::Die;
use super::elements::Element;
use super::layout::NumberSet;
use crate::games::events::Seat;
use crate::model::{Cell, Dir, Mark, Millis, StarMarks, grid};

/// The columns that one cell takes when a board is written as text, which fit `R/G6#` and a space.
const CELL_TEXT_WIDTH: usize = 6;

/// Every seat's board. In JSON a solo view is its one board, with `round` and `rounds` beside the board's fields.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct View {
    /// One board for each seat.
    pub seats: Vec<BoardView>,
    /// Which board this is, from 1, and how many there are to solve.
    pub round: u8,
    pub rounds: u8,
    /// How long it is until the race starts, while it counts in.
    pub starts_in: Option<Millis>,
    /// What a level of the journey adds.
    pub level: Option<LevelView>,
}

/// What a level adds to a view.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct LevelView {
    pub moves_left: u32,
    pub stars: StarMarks,
    /// The slide to make, while a level teaches by showing it. It is no assist.
    pub guide: Option<Action>,
}

/// One seat's board. A dealt one is square, and a level's need not be.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct BoardView {
    /// The mark of the block on each cell, row by row. The gap and the walls have none.
    pub blocks: Vec<Vec<Option<Mark>>>,
    /// The mark of the base under each cell. The blank base and the walls have none.
    pub bases: Vec<Vec<Option<Mark>>>,
    pub moves: u32,
    /// The fewest moves that solve the deal, which is known only on 3×3 and in a level.
    pub par: Option<u8>,
    pub ice: Vec<Cell>,
    pub fire: Option<Fire>,
    pub dice: Option<Vec<Vec<Option<Die>>>>,
    /// How much ice the rival has sent that waits for a block on which it can land.
    pub ice_waiting: u32,
    /// How many fires the rival has sent that wait in the same way.
    pub fire_waiting: u32,
    /// From rules 2 on, the moves that the score of a dealt board is measured against: par, or on 4×4 an estimate of it,
    /// and some more for each element that has landed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub allowed_moves: Option<u32>,
    /// The elements that moves are still to bring, soonest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub coming: Vec<Coming>,
    /// In a level, the cells that nothing can enter.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub walls: Vec<Cell>,
    /// In a level, the top face that each base asks of its die, if any does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub faces: Option<Vec<Vec<Option<u8>>>>,
}

/// An element that is still to land.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Coming {
    pub element: Element,
    /// How many more moves are made before it lands. With 0, it lands as soon as there is room.
    pub after_moves: u32,
    /// In a level, the cell of the block that it will land on.
    pub cell: Option<Cell>,
    /// In a level, the fuse that a fire will have.
    pub fuse: Option<u8>,
}

impl Coming {
    #[doc(hidden)]
    pub fn new(element: Element, after_moves: u32, cell: Option<Cell>, fuse: Option<u8>) -> Self {
        Self { element, after_moves, cell, fuse }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Fire {
    pub cell: Cell,
    /// The moves left in which to put it out.
    pub fuse: u8,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    Slid {
        seat: Seat,
        from: Cell,
        dir: Dir,
    },
    /// An element landed. With `sent`, it came from the rival.
    Placed {
        seat: Seat,
        cell: Cell,
        element: Element,
        sent: bool,
    },
    /// An element was cleared. With `sent`, it goes to the rival.
    Cleared {
        seat: Seat,
        cell: Cell,
        element: Element,
        sent: bool,
    },
    /// A fuse ran out, which loses the game.
    BurntOut {
        seat: Seat,
        cell: Cell,
    },
    /// A board was solved. `board` is the finished one, since in a trial the view goes straight on to the next.
    Solved {
        seat: Seat,
        points: u64,
        board: Box<BoardView>,
    },
    /// The count-in is over, and the race is on.
    Started,
}

impl BoardView {
    pub(super) fn of(board: &Board) -> Self {
        let size = board.layout.size;
        let mut view = Self {
            blocks: grid::rows(size, |_| None),
            bases: grid::rows(size, |_| None),
            dice: board.dice.map(|_| grid::rows(size, |_| None)),
            ..Self::default()
        };
        view.update(board);
        view
    }

    /// Brings an earlier view of the same seat's board up to date.
    pub(super) fn update(&mut self, board: &Board) {
        let Board { layout, marks, elements, .. } = board;
        // Each block has the number of the cell on which it belongs, so both numbers index `marks`.
        let block_index = |cell| usize::from(layout.block(cell));
        let base_index = |cell| usize::from(layout.number(cell));
        grid::rewrite(&mut self.blocks, |cell| marks[block_index(cell)]);
        grid::rewrite(&mut self.bases, |cell| marks[base_index(cell)]);
        if let (Some(rows), Some(dice)) = (&mut self.dice, &board.dice) {
            grid::rewrite(rows, |cell| (cell != layout.gap).then(|| dice[block_index(cell)]));
        }
        self.ice.clear();
        if elements.ice != NumberSet::EMPTY {
            self.ice.extend(Cell::all(layout.size).filter(|cell| elements.ice.contains(layout.block(*cell))));
        }
        self.coming.clear();
        for &(after_moves, element) in board.later_elements {
            let after_moves = after_moves.saturating_sub(board.moves);
            self.coming.push(Coming { element, after_moves, cell: None, fuse: None });
        }
        self.moves = board.moves;
        self.par = board.par;
        self.fire = elements.fire.map(|fire| Fire { cell: layout.cell_of(fire.block), fuse: fire.fuse });
        self.ice_waiting = elements.ice_waiting;
        self.fire_waiting = elements.fire_waiting;
        self.allowed_moves = board.allowed_moves;
    }

    /// Returns how many cells its longer side has.
    pub fn size(&self) -> u8 {
        self.rows().max(self.columns())
    }

    pub fn rows(&self) -> u8 {
        self.blocks.len() as u8
    }

    pub fn columns(&self) -> u8 {
        self.blocks.first().map_or(0, Vec::len) as u8
    }

    /// Returns whether a cell is on the board, and is no wall.
    pub fn has_cell(&self, cell: Cell) -> bool {
        cell.row < self.rows() && cell.col < self.columns() && !self.walls.contains(&cell)
    }

    /// Returns every cell but the walls, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        Cell::all(self.size()).filter(|cell| self.has_cell(*cell))
    }

    /// Returns the top face that a base asks of its die.
    pub fn face(&self, cell: Cell) -> Option<u8> {
        grid::at(self.faces.as_ref()?, cell).flatten()
    }

    /// Returns whether a cell has a block that needs nothing more: it is on a base of its colour, shows any face that
    /// the base asks for, and is not frozen.
    #[doc(hidden)]
    pub fn is_home(&self, cell: Cell) -> bool {
        let shows_its_face = self.face(cell).is_none() || self.die(cell).map(|die| die.top) == self.face(cell);
        self.block(cell).is_some() && self.block(cell) == self.base(cell) && shows_its_face && !self.ice.contains(&cell)
    }

    /// Returns whether every block is home.
    #[doc(hidden)]
    pub fn is_solved(&self) -> bool {
        self.cells().all(|cell| self.block(cell).is_none() || self.is_home(cell))
    }

    /// Returns the moves that a result is measured against: the allowed moves, or else par.
    #[doc(hidden)]
    pub fn allowance(&self) -> Option<u32> {
        self.allowed_moves.or(self.par.map(u32::from))
    }

    /// Adds up the top faces of the dice, if there are any.
    #[doc(hidden)]
    pub fn pips(&self) -> Option<u32> {
        let dice = self.dice.as_ref()?.iter().flatten().flatten();
        Some(dice.map(|die| u32::from(die.top)).sum())
    }

    pub fn block(&self, cell: Cell) -> Option<Mark> {
        grid::at(&self.blocks, cell).flatten()
    }

    pub fn base(&self, cell: Cell) -> Option<Mark> {
        grid::at(&self.bases, cell).flatten()
    }

    pub fn die(&self, cell: Cell) -> Option<Die> {
        grid::at(self.dice.as_ref()?, cell).flatten()
    }

    pub fn gap(&self) -> Cell {
        self.cells().find(|cell| self.block(*cell).is_none()).unwrap_or_default()
    }

    /// Returns the first cell on which a block belongs. With `None`, it is the cell on which the gap belongs.
    pub fn home(&self, block: Option<Mark>) -> Cell {
        self.cells().find(|cell| self.base(*cell) == block).unwrap_or_default()
    }
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Solo<'a> {
            #[serde(flatten)]
            board: &'a BoardView,
            round: u8,
            rounds: u8,
            #[serde(skip_serializing_if = "Option::is_none")]
            level: &'a Option<LevelView>,
        }

        if let [board] = &self.seats[..] {
            return Solo { board, round: self.round, rounds: self.rounds, level: &self.level }.serialize(serializer);
        }
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("seats", &self.seats)?;
        if let Some(starts_in) = self.starts_in {
            map.serialize_entry("starts_in", &starts_in)?;
        }
        map.end()
    }
}

/// Writes each cell as its block and then its base, as in `R/G`, with the die's top face, `#` for ice and `!` for fire.
/// The face that a base asks for follows a `>`, and a wall is `x`.
impl fmt::Display for BoardView {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = if self.faces.is_some() { CELL_TEXT_WIDTH + ">6".len() } else { CELL_TEXT_WIDTH };
        grid::write_grid(f, self.rows(), self.columns(), width, |cell| cell_as_text(self, cell))?;
        write!(f, "moves {}", self.moves)?;
        if let Some(par) = self.par {
            write!(f, ", par {par}")?;
        }
        if let Some(fire) = self.fire {
            write!(f, ", fuse {}", fire.fuse)?;
        }
        if let Some(coming) = self.coming.first() {
            write!(f, ", {} in {}", coming.element.name(), coming.after_moves)?;
        }
        if self.ice_waiting + self.fire_waiting > 0 {
            write!(f, ", waiting {} ice and {} fire", self.ice_waiting, self.fire_waiting)?;
        }
        writeln!(f)
    }
}

fn cell_as_text(board: &BoardView, cell: Cell) -> String {
    if board.walls.contains(&cell) {
        return "x".to_owned();
    }
    let block = board.block(cell).map_or('.', Mark::letter);
    let base = board.base(cell).map_or('.', Mark::letter);
    let mut text = format!("{block}/{base}");
    if let Some(die) = board.die(cell) {
        text += &die.top.to_string();
    }
    if let Some(face) = board.face(cell) {
        text += &format!(">{face}");
    }
    if board.ice.contains(&cell) {
        text.push('#');
    } else if board.fire.is_some_and(|fire| fire.cell == cell) {
        text.push('!');
    }
    text
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let [board] = &self.seats[..] {
            if self.rounds > 1 {
                writeln!(f, "board {} of {}", self.round, self.rounds)?;
            }
            return board.fmt(f);
        }
        for (seat, board) in self.seats.iter().enumerate() {
            write!(f, "seat {seat}\n{board}")?;
        }
        Ok(())
    }
}
