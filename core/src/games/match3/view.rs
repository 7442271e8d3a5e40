//! What a player of Match 3 sees and is told.

use std::fmt;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::board::bit;
use super::{Limit, MOVE_LIMIT, Match3, TIME_LIMIT};
use crate::model::{Cell, Hue, Millis, grid};

/// In JSON a tile is its colour's name, or `"prism"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    /// `None` for a prism.
    pub hue: Option<Hue>,
    pub special: Option<Special>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Special {
    /// Clears its row or its column.
    Stripe(Line),
    Bomb,
    Prism,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Line {
    Row,
    Column,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// In JSON this is `board`, and beside it `specials`.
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
}

struct PlacedSpecial(Cell, Special);

fn board_and_specials<S: Serializer>(board: &[Vec<Tile>], serializer: S) -> Result<S::Ok, S::Error> {
    let tiles = Cell::all(board.len() as u8).zip(board.iter().flatten());
    let specials: Vec<_> = tiles.filter_map(|(cell, tile)| Some(PlacedSpecial(cell, tile.special?))).collect();
    let mut map = serializer.serialize_map(Some(2))?;
    map.serialize_entry("board", board)?;
    map.serialize_entry("specials", &specials)?;
    map.end()
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    Swapped([Cell; 2]),
    /// A prism turned these tiles into specials.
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
    /// The whole board was replaced.
    Dealt(Vec<(Cell, Tile)>),
}

/// A special going off.
#[derive(Clone, Debug, PartialEq)]
pub struct Blast {
    pub origin: Cell,
    pub shape: BlastShape,
    pub cells: Vec<Cell>,
}

/// `reach` is how many cells a blast takes on each side of its middle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlastShape {
    Line(Line),
    Square { reach: u8 },
    Cross { reach: u8 },
    Colour(Hue),
    Board,
}

impl View {
    pub(super) fn of(game: &Match3) -> Self {
        let Match3 { board, config, outcome, .. } = game;

        Self {
            board: grid::rows(board.size, |cell| board.tile(bit(cell))),
            colours: config.colours,
            makes_specials: config.specials,
            score: outcome.score,
            moves: outcome.moves,
            stuck: !board.has_move(),
            moves_left: (config.limit == Limit::Moves).then(|| MOVE_LIMIT - outcome.moves),
            time_left: (config.limit == Limit::Time).then(|| TIME_LIMIT - outcome.time),
            goal: if let Limit::Goal(goal) = config.limit { Some(goal) } else { None },
        }
    }

    pub fn size(&self) -> u8 {
        self.board.len() as u8
    }

    /// Every tile, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> {
        Cell::all(self.size()).zip(self.board.iter().flatten().copied())
    }
}

impl Serialize for Tile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.hue.map_or("prism", Hue::name))
    }
}

impl Serialize for PlacedSpecial {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("cell", &self.0)?;
        match self.1 {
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

/// A colour's letter, followed by `-` or `|` for a stripe and `*` for a bomb. A prism is `@`.
impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = match self.special {
            Some(Special::Stripe(Line::Row)) => "-",
            Some(Special::Stripe(Line::Column)) => "|",
            Some(Special::Bomb) => "*",
            Some(Special::Prism) | None => "",
        };
        write!(f, "{}{mark}", self.hue.map_or('@', Hue::letter))
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tile = |cell: Cell| self.board[usize::from(cell.row)][usize::from(cell.col)].to_string();
        grid::write_grid(f, (self.size(), self.size()), 3, tile)?;
        write!(f, "moves {}", self.moves)?;
        match (self.moves_left, self.time_left, self.goal) {
            (Some(moves), ..) => writeln!(f, ", {moves} left"),
            (_, Some(time), _) => writeln!(f, ", {time} left"),
            (.., Some(goal)) => writeln!(f, ", goal {goal}"),
            _ => writeln!(f),
        }
    }
}
