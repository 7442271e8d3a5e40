//! What a player of Klink It sees and is told.

use std::fmt;

use serde::Serialize;

use crate::model::{Cell, Hue, Millis, grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    Circle,
    Square,
    Triangle,
    Diamond,
    Star,
}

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
    #[serde(flatten)]
    pub puzzle: Puzzle,
    pub score: u64,
    pub solved: u32,
    pub streak: u32,
    pub time_left: Option<Millis>,
    /// What the clock started from: the play's in `classic`, and this guest's in `stew`.
    pub time_allowed: Option<Millis>,
    /// How many guests there are to feed, in `stew`.
    pub guests: Option<u32>,
    /// The puzzle that was just skipped or that time ran out on, until the next right trace.
    pub missed: Option<Solution>,
}

/// What happened in Klink It. A `cost` is the time lost, in modes with a clock.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    Right { path: Vec<Cell>, points: u32 },
    Wrong { path: Vec<Cell>, cost: Option<Millis> },
    Skipped { cost: Option<Millis> },
    TimeUp,
}

impl Shape {
    pub const ALL: [Self; 5] = [Self::Circle, Self::Square, Self::Triangle, Self::Diamond, Self::Star];

    pub const fn hue(self) -> Hue {
        match self {
            Self::Circle => Hue::Blue,
            Self::Square => Hue::Green,
            Self::Triangle => Hue::Orange,
            Self::Diamond => Hue::Violet,
            Self::Star => Hue::Yellow,
        }
    }

    /// Returns the character that stands for it where a board is shown as text.
    const fn symbol(self) -> char {
        match self {
            Self::Circle => 'o',
            Self::Square => '#',
            Self::Triangle => '^',
            Self::Diamond => '%',
            Self::Star => '*',
        }
    }
}

impl Puzzle {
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

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let puzzle = &self.puzzle;
        write!(f, "target")?;
        for shape in &puzzle.target {
            write!(f, " {}", shape.symbol())?;
        }
        writeln!(f)?;
        grid::write_grid(f, puzzle.size(), puzzle.size(), 2, |cell| match puzzle.shape(cell) {
            Some(shape) => shape.symbol().to_string(),
            None => String::new(),
        })?;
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
