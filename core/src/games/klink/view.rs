//! What a player of Klink It sees and is told.

use std::fmt;

use serde::Serialize;

use super::level_view::{Guest, LevelView, Order};
use super::shape::Shape;
use crate::model::{Cell, Millis, grid};

/// A grid of shapes, and the string of shapes to find in it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Puzzle {
    pub grid: Vec<Vec<Shape>>,
    pub target: Vec<Shape>,
}

/// A puzzle, and one path that solves it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Solution {
    #[serde(flatten)]
    pub puzzle: Puzzle,
    pub path: Vec<Cell>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// In a level, its target is empty at a banquet and once it has faded.
    #[serde(flatten)]
    pub puzzle: Puzzle,
    pub score: u64,
    pub solved: u32,
    pub streak: u32,
    pub time_left: Option<Millis>,
    /// What the clock started from: the play's in `classic`, and this guest's in `stew`.
    pub time_allowed: Option<Millis>,
    /// How many guests there are to feed, in `stew` and at a banquet.
    pub guests: Option<u32>,
    /// The puzzle that was just skipped or that time ran out on, until the next right trace. A level shows none.
    pub missed: Option<Solution>,
    /// What a level of the journey adds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<LevelView>,
}

/// What happened in Klink It. A `cost` is the time lost, in modes with a clock.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    Right {
        path: Vec<Cell>,
        points: u32,
    },
    Wrong {
        path: Vec<Cell>,
        cost: Option<Millis>,
    },
    Skipped {
        cost: Option<Millis>,
    },
    TimeUp,
    /// In a level, the order at a place is no longer shown.
    Faded {
        place: u8,
    },
    /// At a banquet, a guest has come to a place.
    Seated {
        place: u8,
        guest: Guest,
    },
    /// At a banquet, the trace that was just right served the order at a place.
    Served {
        place: u8,
    },
    /// At a banquet, the guest at a place has gone, fed or hungry.
    Left {
        place: u8,
        is_fed: bool,
    },
    /// A level is won, and the time that was left scored these points.
    TimeBonus {
        points: u32,
    },
}

impl Puzzle {
    /// Returns its target as an order, which has no guest and never fades.
    #[doc(hidden)]
    pub fn order(&self) -> Order {
        Order { shapes: self.target.iter().copied().map(Some).collect(), ..Order::default() }
    }

    pub fn size(&self) -> u8 {
        self.grid.len() as u8
    }

    pub fn shape(&self, cell: Cell) -> Option<Shape> {
        grid::at(&self.grid, cell)
    }

    /// Returns whether a path spells the target, as far as it goes.
    pub(super) fn is_spelt_by(&self, path: &[Cell]) -> bool {
        path.iter().zip(&self.target).all(|(cell, shape)| self.shape(*cell) == Some(*shape))
    }
}

impl View {
    /// Returns how many cells a trace has now.
    pub fn length(&self) -> usize {
        self.level.as_ref().map_or(self.puzzle.target.len(), |level| level.length.into())
    }

    /// Returns whether the play is a banquet, which has two orders at once.
    #[doc(hidden)]
    pub fn is_banquet(&self) -> bool {
        self.level.is_some() && self.guests.is_some()
    }

    /// Returns the cells that no trace may enter. Only a level has any.
    pub fn holes(&self) -> &[Cell] {
        self.level.as_ref().map_or(&[], |level| &level.holes)
    }

    /// Returns the cells that count as any shape. Only a level has any.
    pub fn wilds(&self) -> &[Cell] {
        self.level.as_ref().map_or(&[], |level| &level.wilds)
    }

    /// Writes a line for each string that is wanted. A `?` is any shape.
    fn write_targets(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(level) = &self.level else {
            let symbols: String = self.puzzle.target.iter().flat_map(|shape| [' ', shape.symbol()]).collect();
            return writeln!(f, "target{symbols}");
        };
        for order in &level.orders {
            write!(f, "{}", order.guest.map_or("target", Guest::name))?;
            if order.shapes.is_empty() {
                write!(f, " faded")?;
            }
            for shape in &order.shapes {
                write!(f, " {}", shape.map_or('?', Shape::symbol))?;
            }
            if let Some(left) = order.time_left {
                write!(f, ", {left} left")?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let puzzle = &self.puzzle;
        self.write_targets(f)?;
        grid::write_grid(f, puzzle.size(), puzzle.size(), 2, |cell| match puzzle.shape(cell) {
            _ if self.holes().contains(&cell) => "_".to_owned(),
            _ if self.wilds().contains(&cell) => "?".to_owned(),
            Some(shape) => shape.symbol().to_string(),
            None => String::new(),
        })?;
        if let Some(level) = &self.level {
            write!(f, "{} to go, ", level.left)?;
        }
        write!(f, "solved {}, streak {}", self.solved, self.streak)?;
        if let Some(left) = self.time_left {
            write!(f, ", {left} left")?;
        }
        if let Some(missed) = &self.missed {
            write!(f, ", missed ")?;
            for cell in &missed.path {
                write!(f, "{cell}")?;
            }
        }
        writeln!(f)
    }
}
