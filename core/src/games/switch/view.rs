//! What a player of Switch sees and is told.

use std::fmt;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::board::Board;
use super::die::Die;
use super::elements::Element;
use crate::games::events::Seat;
use crate::model::{Cell, Dir, Mark, grid};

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
}

/// One seat's board.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct BoardView {
    /// The mark of the block on each cell, row by row. The gap has none.
    pub blocks: Vec<Vec<Option<Mark>>>,
    /// The mark of the base under each cell. The blank base has none.
    pub bases: Vec<Vec<Option<Mark>>>,
    pub moves: u32,
    /// The fewest moves that solve the deal, which is known only on 3×3.
    pub par: Option<u8>,
    pub ice: Vec<Cell>,
    pub fire: Option<Fire>,
    pub dice: Option<Vec<Vec<Option<Die>>>>,
    /// How much ice the rival has sent that waits for a block on which it can land.
    pub ice_waiting: u32,
    /// How many fires the rival has sent that wait in the same way.
    pub fire_waiting: u32,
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
}

impl BoardView {
    pub(super) fn of(board: &Board) -> Self {
        let Board { layout, marks, elements, .. } = board;
        // Each block has the number of the cell on which it belongs, so both numbers index `marks`.
        let block_index = |cell| usize::from(layout.block(cell));
        let base_index = |cell| usize::from(layout.number(cell));
        let die_on = |dice: &[Die], cell| if cell == layout.gap { None } else { Some(dice[block_index(cell)]) };
        Self {
            blocks: grid::rows(layout.size, |cell| marks[block_index(cell)]),
            bases: grid::rows(layout.size, |cell| marks[base_index(cell)]),
            moves: board.moves,
            par: board.par,
            ice: Cell::all(layout.size).filter(|cell| elements.ice.contains(layout.block(*cell))).collect(),
            fire: elements.fire.map(|fire| Fire { cell: layout.cell_of(fire.block), fuse: fire.fuse }),
            dice: board.dice.map(|dice| grid::rows(layout.size, |cell| die_on(&dice, cell))),
            ice_waiting: elements.ice_waiting,
            fire_waiting: elements.fire_waiting,
        }
    }

    pub fn size(&self) -> u8 {
        self.blocks.len() as u8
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
        Cell::all(self.size()).find(|cell| self.block(*cell).is_none()).unwrap_or_default()
    }

    /// Returns the cell on which a block belongs. With `None`, it is the cell on which the gap belongs.
    pub fn home(&self, block: Option<Mark>) -> Cell {
        Cell::all(self.size()).find(|cell| self.base(*cell) == block).unwrap_or_default()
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
        }

        if let [board] = &self.seats[..] {
            return Solo { board, round: self.round, rounds: self.rounds }.serialize(serializer);
        }
        let mut map = serializer.serialize_map(Some(1))?;
        map.serialize_entry("seats", &self.seats)?;
        map.end()
    }
}

/// Writes each cell as its block and then its base, as in `R/G`, with the die's top face, `#` for ice and `!` for fire.
impl fmt::Display for BoardView {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        grid::write_grid(f, self.size(), self.size(), CELL_TEXT_WIDTH, |cell| cell_as_text(self, cell))?;
        write!(f, "moves {}", self.moves)?;
        if let Some(par) = self.par {
            write!(f, ", par {par}")?;
        }
        if let Some(fire) = self.fire {
            write!(f, ", fuse {}", fire.fuse)?;
        }
        if self.ice_waiting + self.fire_waiting > 0 {
            write!(f, ", waiting {} ice and {} fire", self.ice_waiting, self.fire_waiting)?;
        }
        writeln!(f)
    }
}

fn cell_as_text(board: &BoardView, cell: Cell) -> String {
    let block = board.block(cell).map_or('.', Mark::letter);
    let base = board.base(cell).map_or('.', Mark::letter);
    let mut text = format!("{block}/{base}");
    if let Some(die) = board.die(cell) {
        text += &die.top.to_string();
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
