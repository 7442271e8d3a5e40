//! What a player of Match 3 sees and is told.

use std::fmt;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::level_view::{Fall, Goal, Hit, LevelView};
use super::tile::{Line, Special, Tile};
use crate::model::{Cell, Hue, Millis, grid};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// The tiles, row by row. In JSON this is `board`, and beside it `specials`.
    #[serde(flatten, serialize_with = "board_and_specials")]
    pub board: Vec<Vec<Tile>>,
    pub colours: u8,
    /// Whether long matches make special tiles.
    pub makes_specials: bool,
    pub score: u64,
    pub moves: u32,
    pub moves_left: Option<u32>,
    pub time_left: Option<Millis>,
    pub goal: Option<u32>,
    /// Whether the board has no move. Only a play that is over can show such a board.
    pub stuck: bool,
    /// What a level of the journey adds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<LevelView>,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    Swapped([Cell; 2]),
    /// A prism, or a level's finale, turned these tiles into specials.
    Charged {
        cells: Vec<Cell>,
        special: Special,
    },
    /// One step of a cascade, counted from 1: `cells` were destroyed, and then the specials in `made` appeared.
    Cleared {
        step: u32,
        points: u32,
        cells: Vec<Cell>,
        blasts: Vec<Blast>,
        made: Vec<(Cell, Tile)>,
    },
    /// Each column collapsed, and these tiles came in from above.
    Refilled(Vec<(Cell, Tile)>),
    /// Each tile moved from the first cell of a pair to the second.
    Shuffled(Vec<(Cell, Cell)>),
    /// Every tile was replaced.
    Dealt(Vec<(Cell, Tile)>),
    /// In a level, the step that has just been cleared also hit these obstacles.
    Hit(Vec<Hit>),
    /// In a level, tiles and keys fell, and new tiles came in. A level has this in place of `Refilled`.
    Fell(Vec<Fall>),
    /// The keys on these cells left by their doors.
    Unlocked {
        cells: Vec<Cell>,
        points: u32,
    },
    /// Ink swallowed the tile on a cell.
    Inked(Cell),
    /// A level's goals now stand at this.
    Counted(Vec<Goal>),
    /// A level's goals are met, and its spare moves scored these points. They now go off as specials.
    Finale {
        spare_moves: u32,
        points: u32,
    },
}

/// A special going off.
#[derive(Clone, Debug, PartialEq)]
pub struct Blast {
    pub origin: Cell,
    pub shape: BlastShape,
    pub cells: Vec<Cell>,
}

/// What a blast destroys. `reach` is how many cells it takes on each side of its middle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlastShape {
    Line(Line),
    Square { reach: u8 },
    Cross { reach: u8 },
    Colour(Hue),
    Board,
}

impl View {
    pub fn size(&self) -> u8 {
        self.board.len() as u8
    }

    /// Returns every tile, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> {
        Cell::all(self.size()).zip(self.board.iter().flatten().copied())
    }
}

/// Writes a view's board as the two fields `board` and `specials`.
fn board_and_specials<S: Serializer>(board: &[Vec<Tile>], serializer: S) -> Result<S::Ok, S::Error> {
    let mut specials = Vec::new();
    for (cell, tile) in Cell::all(board.len() as u8).zip(board.iter().flatten()) {
        if let Some(special) = tile.special {
            specials.push(PlacedSpecial { cell, special });
        }
    }
    let mut map = serializer.serialize_map(Some(2))?;
    map.serialize_entry("board", board)?;
    map.serialize_entry("specials", &specials)?;
    map.end()
}

struct PlacedSpecial {
    cell: Cell,
    special: Special,
}

impl Serialize for PlacedSpecial {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("cell", &self.cell)?;
        match self.special {
            Special::Stripe(line) => {
                map.serialize_entry("kind", "stripe")?;
                map.serialize_entry("clears", &line)?;
            }
            Special::Bomb => map.serialize_entry("kind", "bomb")?,
            Special::Prism => map.serialize_entry("kind", "prism")?,
        }
        map.end()
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tile = |cell: Cell| self.board[usize::from(cell.row)][usize::from(cell.col)];
        if let Some(level) = &self.level {
            grid::write_grid(f, self.size(), self.size(), 6, |cell| level.cell_as_text(cell, tile(cell)))?;
            for goal in &level.goals {
                write!(f, "{} {}, ", goal.target.name(), goal.left)?;
            }
        } else {
            grid::write_grid(f, self.size(), self.size(), 3, |cell| tile(cell).to_string())?;
        }
        write!(f, "moves {}", self.moves)?;
        if let Some(moves) = self.moves_left {
            write!(f, ", {moves} left")?;
        } else if let Some(time) = self.time_left {
            write!(f, ", {time} left")?;
        } else if let Some(goal) = self.goal {
            write!(f, ", goal {goal}")?;
        }
        writeln!(f)
    }
}
