//! What a player of Klink It sees and is told.

use std::fmt;

use serde::Serialize;

use super::{GUESTS, Klink, Mode};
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
    /// How many there are to feed, in `stew`.
    pub guests: Option<u32>,
    /// The puzzle that was just skipped or that time ran out on, until the next right trace.
    pub missed: Option<Solution>,
}

/// `cost` is the time lost, in modes with a clock.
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
        [Hue::Blue, Hue::Green, Hue::Orange, Hue::Violet, Hue::Yellow][self as usize]
    }

    const fn symbol(self) -> char {
        ['o', '#', '^', '%', '*'][self as usize]
    }
}

impl Puzzle {
    pub fn size(&self) -> u8 {
        self.grid.len() as u8
    }

    pub fn shape(&self, cell: Cell) -> Option<Shape> {
        grid::at(&self.grid, cell)
    }

    /// Whether a path spells the target, as far as it goes.
    pub(super) fn is_spelt_by(&self, path: &[Cell]) -> bool {
        path.iter().zip(&self.target).all(|(cell, shape)| self.shape(*cell) == Some(*shape))
    }
}

impl View {
    pub(super) fn of(game: &Klink) -> Self {
        Self {
            puzzle: game.dealt.puzzle.clone(),
            score: game.outcome.score,
            solved: game.solved,
            streak: game.streak,
            time_left: game.deadline.map(|due| due - game.outcome.time),
            time_allowed: game.time_allowed(),
            guests: (game.config.mode == Mode::Stew).then_some(GUESTS),
            missed: game.missed.clone(),
        }
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { puzzle, solved, streak, .. } = self;
        writeln!(f, "target{}", puzzle.target.iter().flat_map(|shape| [' ', shape.symbol()]).collect::<String>())?;
        grid::write_grid(f, (puzzle.size(), puzzle.size()), 2, |cell| {
            puzzle.shape(cell).map(Shape::symbol).into_iter().collect()
        })?;
        write!(f, "solved {solved}, streak {streak}")?;
        self.time_left.iter().try_for_each(|left| write!(f, ", {left} left"))?;
        if let Some(missed) = &self.missed {
            write!(f, ", missed {}", missed.path.iter().map(Cell::to_string).collect::<String>())?;
        }
        writeln!(f)
    }
}
