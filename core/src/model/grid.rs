//! Cells and directions on a grid, and the rows and the text in which a view shows a board.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A place on a board, counted from 0 at the top left. Cells sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "[u8; 2]", into = "[u8; 2]")]
pub struct Cell {
    pub row: u8,
    pub col: u8,
}

/// A direction on a board, as it is seen on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Dir {
    Up,
    Down,
    Left,
    Right,
}

impl Cell {
    pub const fn new(row: u8, col: u8) -> Self {
        Self { row, col }
    }

    /// Returns every cell of a square board, in reading order.
    pub fn all(size: u8) -> impl Iterator<Item = Self> + Clone {
        (0..size).flat_map(move |row| (0..size).map(move |col| Self { row, col }))
    }

    /// Returns whether a square board of this size has this cell.
    pub fn is_within(self, size: u8) -> bool {
        self.row < size && self.col < size
    }

    /// Returns the neighbour in a direction, if a square board of this size has one.
    pub fn step(self, dir: Dir, size: u8) -> Option<Self> {
        let (down, right) = dir.offset();
        let row = self.row.checked_add_signed(down)?;
        let col = self.col.checked_add_signed(right)?;
        let next = Self::new(row, col);
        next.is_within(size).then_some(next)
    }

    /// Returns how many steps along rows and columns lie between two cells.
    pub fn distance(self, other: Self) -> u32 {
        u32::from(self.row.abs_diff(other.row)) + u32::from(self.col.abs_diff(other.col))
    }

    /// Returns whether two cells share an edge.
    pub fn touches(self, other: Self) -> bool {
        self.distance(other) == 1
    }
}

impl Dir {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// Returns the change in row, and then the change in column.
    #[inline]
    pub const fn offset(self) -> (i8, i8) {
        match self {
            Self::Up => (-1, 0),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Right => (0, 1),
        }
    }

    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

impl From<[u8; 2]> for Cell {
    fn from([row, col]: [u8; 2]) -> Self {
        Self { row, col }
    }
}

impl From<Cell> for [u8; 2] {
    fn from(cell: Cell) -> Self {
        [cell.row, cell.col]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{},{}]", self.row, self.col)
    }
}

/// Builds a square board as rows, which is how views show one.
pub(crate) fn rows<T>(size: u8, mut value_at: impl FnMut(Cell) -> T) -> Vec<Vec<T>> {
    (0..size).map(|row| (0..size).map(|col| value_at(Cell::new(row, col))).collect()).collect()
}

/// Sets each cell of a board of rows.
#[inline]
pub(crate) fn rewrite<T>(rows: &mut [Vec<T>], mut value_at: impl FnMut(Cell) -> T) {
    for (row, values) in (0..).zip(rows) {
        for (col, value) in (0..).zip(values) {
            *value = value_at(Cell::new(row, col));
        }
    }
}

/// Returns what a board of rows has at a cell, unless the cell is off the board.
pub(crate) fn at<T: Copy>(rows: &[Vec<T>], cell: Cell) -> Option<T> {
    rows.get(usize::from(cell.row))?.get(usize::from(cell.col)).copied()
}

/// Writes a board as text under its column numbers, giving each cell `width` characters.
pub(crate) fn write_grid(
    f: &mut fmt::Formatter<'_>,
    rows: u8,
    cols: u8,
    width: usize,
    mut text: impl FnMut(Cell) -> String,
) -> fmt::Result {
    let heading: String = (0..cols).map(|col| format!("{col:<width$}")).collect();
    writeln!(f, "   {}", heading.trim_end())?;
    for row in 0..rows {
        let cells: String = (0..cols).map(|col| format!("{:<width$}", text(Cell::new(row, col)))).collect();
        let line = format!("{row:<3}{cells}");
        writeln!(f, "{}", line.trim_end())?;
    }
    Ok(())
}
