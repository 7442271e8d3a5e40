//! What a player of Switch sees and is told.

use std::fmt;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::board::Board;
use super::{Die, Element, Switch};
use crate::games::game::Seat;
use crate::model::{Cell, Dir, Mark, grid};

/// In JSON a solo view is its one board, with `round` and `rounds` beside the board's fields.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct View {
    /// One board for each seat.
    pub seats: Vec<BoardView>,
    /// Which board this is, from 1, and how many there are to solve.
    pub round: u8,
    pub rounds: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct BoardView {
    pub blocks: Vec<Vec<Option<Mark>>>,
    pub bases: Vec<Vec<Option<Mark>>>,
    pub moves: u32,
    pub par: Option<u8>,
    pub ice: Vec<Cell>,
    pub fire: Option<Fire>,
    pub dice: Option<Vec<Vec<Option<Die>>>>,
    /// What the rival has sent that has had no room yet.
    pub ice_waiting: u32,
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
    /// With `sent`, it came from the rival.
    Placed {
        seat: Seat,
        cell: Cell,
        element: Element,
        sent: bool,
    },
    /// With `sent`, it goes to the rival.
    Cleared {
        seat: Seat,
        cell: Cell,
        element: Element,
        sent: bool,
    },
    BurntOut {
        seat: Seat,
        cell: Cell,
    },
    /// `board` is the finished one, since in a trial the view goes straight on to the next.
    Solved {
        seat: Seat,
        points: u64,
        board: Box<BoardView>,
    },
}

impl View {
    pub(super) fn of(game: &Switch) -> Self {
        Self {
            seats: game.sides.iter().map(|side| BoardView::of(&side.board)).collect(),
            round: game.round,
            rounds: game.config.rounds,
        }
    }
}

impl BoardView {
    pub(super) fn of(board: &Board) -> Self {
        let Board { layout, marks, elements, .. } = board;
        let block = |cell| usize::from(layout.block(cell));
        Self {
            blocks: grid::rows(layout.size, |cell| marks[block(cell)]),
            bases: grid::rows(layout.size, |cell| marks[usize::from(layout.number(cell))]),
            moves: board.moves,
            par: board.par,
            ice: Cell::all(layout.size).filter(|cell| elements.ice >> block(*cell) & 1 == 1).collect(),
            fire: elements.fire.map(|(block, fuse)| Fire { cell: layout.cell(layout.find(block)), fuse }),
            dice: board
                .dice
                .map(|dice| grid::rows(layout.size, |cell| (cell != layout.gap).then(|| dice[block(cell)]))),
            ice_waiting: elements.waiting[Element::Ice as usize],
            fire_waiting: elements.waiting[Element::Fire as usize],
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

    /// The base of a block, or with `None` the blank base.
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

/// Each cell is its block and then its base, as `R/G`, with the die's top face, `#` for ice and `!` for fire.
impl fmt::Display for BoardView {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        grid::write_grid(f, (self.size(), self.size()), 6, |cell| {
            let [block, base] = [self.block(cell), self.base(cell)].map(|mark| mark.map_or('.', Mark::letter));
            let top = self.die(cell).map(|die| die.top.to_string()).unwrap_or_default();
            let fire = if self.fire.is_some_and(|fire| fire.cell == cell) { "!" } else { "" };
            format!("{block}/{base}{top}{}", if self.ice.contains(&cell) { "#" } else { fire })
        })?;
        write!(f, "moves {}", self.moves)?;
        self.par.iter().try_for_each(|par| write!(f, ", par {par}"))?;
        self.fire.iter().try_for_each(|fire| write!(f, ", fuse {}", fire.fuse))?;
        if self.ice_waiting + self.fire_waiting > 0 {
            write!(f, ", waiting {} ice and {} fire", self.ice_waiting, self.fire_waiting)?;
        }
        writeln!(f)
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.seats[..] {
            [board] if self.rounds > 1 => write!(f, "board {} of {}\n{board}", self.round, self.rounds),
            [board] => board.fmt(f),
            boards => boards.iter().enumerate().try_for_each(|(seat, board)| write!(f, "seat {seat}\n{board}")),
        }
    }
}
