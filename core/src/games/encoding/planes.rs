//! An observation: a stack of planes, each with a byte for every cell of a board.
//!
//! A game adds its planes one after another, with their names. The same code so fills an observation and describes
//! it, and the two cannot disagree.

use std::fmt::Display;

use crate::model::{Cell, Hue, Mark, Millis};

pub(crate) const TENTH_OF_A_SECOND: Millis = Millis(100);

/// The rows and columns of each plane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Extent {
    pub(crate) rows: u8,
    pub(crate) columns: u8,
}

/// What one plane of an observation is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlaneInfo {
    pub name: String,
    /// Its values go from 0 up to this.
    pub most: u8,
}

/// An observation that is being drawn, or described.
pub(crate) struct Planes<'a> {
    extent: Extent,
    /// The planes one after another, each row by row. There are none while the observation is only described.
    bytes: &'a mut [u8],
    descriptions: Option<&'a mut Vec<PlaneInfo>>,
    /// Where the next plane starts in `bytes`.
    next_start: usize,
}

/// A plane that has been added.
#[derive(Clone, Copy, Default)]
pub(crate) struct Plane {
    start: usize,
    most: u8,
}

/// The planes that show marks: one for each hue, and one for whether the mark is ringed.
pub(crate) struct MarkPlanes {
    hues: [Plane; Hue::ALL.len()],
    ringed: Plane,
}

impl Extent {
    pub(crate) fn square(side: u8) -> Self {
        Self { rows: side, columns: side }
    }

    pub(crate) fn cells(self) -> usize {
        usize::from(self.rows) * usize::from(self.columns)
    }

    /// Returns a cell's place in reading order.
    #[inline]
    pub(crate) fn number_of(self, cell: Cell) -> usize {
        usize::from(cell.row) * usize::from(self.columns) + usize::from(cell.col)
    }

    /// Returns the cell at a place in reading order.
    pub(crate) fn cell(self, number: usize) -> Cell {
        let columns = usize::from(self.columns);
        Cell::new((number / columns) as u8, (number % columns) as u8)
    }
}

impl<'a> Planes<'a> {
    /// Clears some bytes, to draw an observation in them.
    pub(crate) fn drawn_in(bytes: &'a mut [u8], extent: Extent) -> Self {
        bytes.fill(0);
        Self { extent, bytes, descriptions: None, next_start: 0 }
    }

    /// Draws nothing, and lists each plane that is added.
    pub(crate) fn described_in(descriptions: &'a mut Vec<PlaneInfo>, extent: Extent) -> Self {
        Self { extent, bytes: &mut [], descriptions: Some(descriptions), next_start: 0 }
    }

    /// Adds a plane of zeros, whose values may go up to `most`.
    #[inline]
    pub(crate) fn add(&mut self, name: impl Display, most: u8) -> Plane {
        if let Some(descriptions) = &mut self.descriptions {
            describe(descriptions, &name, most);
        }
        let start = self.next_start;
        self.next_start += self.extent.cells();
        Plane { start, most }
    }

    /// Sets one cell of a plane. A value above the plane's most is cut down to that.
    #[inline]
    pub(crate) fn set(&mut self, plane: Plane, cell: Cell, value: impl Into<u64>) {
        if let Some(byte) = self.bytes.get_mut(plane.start + self.extent.number_of(cell)) {
            *byte = plane.limit(value.into());
        }
    }

    /// Sets one cell of a plane to 1.
    #[inline]
    pub(crate) fn flag(&mut self, plane: Plane, cell: Cell) {
        self.set(plane, cell, true);
    }

    /// Sets a plane to 1 on each cell that has a code. `codes` has one for every cell, in reading order.
    #[inline]
    pub(crate) fn flag_each(&mut self, plane: Plane, codes: &[u8], code: u8) {
        let bytes = self.bytes.get_mut(plane.start..plane.start + self.extent.cells()).unwrap_or_default();
        for (byte, own_code) in bytes.iter_mut().zip(codes) {
            *byte = u8::from(*own_code == code);
        }
    }

    /// Adds a plane that is 1 on some cells.
    pub(crate) fn add_cells(&mut self, name: impl Display, cells: impl IntoIterator<Item = Cell>) {
        let plane = self.add(name, 1);
        for cell in cells {
            self.flag(plane, cell);
        }
    }

    /// Adds a plane that has the same number on every cell.
    #[inline]
    pub(crate) fn add_number(&mut self, name: impl Display, most: u8, value: impl Into<u64>) {
        let plane = self.add(name, most);
        if let Some(bytes) = self.bytes.get_mut(plane.start..self.next_start) {
            bytes.fill(plane.limit(value.into()));
        }
    }

    /// Adds a plane that has a time on every cell, in whole units and rounded up.
    pub(crate) fn add_time(&mut self, name: impl Display, time: Millis, unit: Millis) {
        self.add_number(name, u8::MAX, time.0.div_ceil(unit.0));
    }

    /// Adds the planes for marks, whose names start with `prefix`.
    pub(crate) fn add_marks(&mut self, prefix: impl Display) -> MarkPlanes {
        let hues = Hue::ALL.map(|hue| self.add(format_args!("{prefix}_{}", hue.name()), 1));
        let ringed = self.add(format_args!("{prefix}_ringed"), 1);
        MarkPlanes { hues, ringed }
    }

    #[inline]
    pub(crate) fn set_mark(&mut self, planes: &MarkPlanes, cell: Cell, mark: Mark) {
        self.flag(planes.hues[mark.hue as usize], cell);
        self.set(planes.ringed, cell, mark.ringed);
    }
}

impl Plane {
    #[inline]
    fn limit(self, value: u64) -> u8 {
        value.min(self.most.into()) as u8
    }
}

#[cold]
fn describe(descriptions: &mut Vec<PlaneInfo>, name: &dyn Display, most: u8) {
    descriptions.push(PlaneInfo { name: name.to_string(), most });
}
