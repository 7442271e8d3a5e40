//! Cuts a drawing's triangles into sections, so that those which lie outside what is being drawn can be passed over.

use std::ops::Range;

use glam::Vec2;

use crate::shader_data::PathVertex;

/// A section takes no more pieces once it has this many triangles.
const MOST_TRIANGLES: usize = 1500;
/// Nor does it take a piece that would stretch it past this many units, unless it is too small to be worth a draw call.
const MOST_SIDE: f32 = 250.0;
const LEAST_TRIANGLES: usize = 32;

/// A run of a drawing's triangles.
pub(crate) struct Section {
    pub(crate) indices: Range<u32>,
    pub(crate) extent: Extent,
}

/// The corners of all that some triangles cover, in their drawing's own units.
#[derive(Clone, Copy, Default)]
pub(crate) struct Extent {
    pub(crate) min: Vec2,
    pub(crate) max: Vec2,
}

impl Extent {
    fn of(vertices: &[PathVertex]) -> Self {
        let mut min = Vec2::MAX;
        let mut max = Vec2::MIN;
        for vertex in vertices {
            let on_edge = Vec2::from(vertex.point) + Vec2::from(vertex.normal) * vertex.half_width;
            min = min.min(on_edge);
            max = max.max(on_edge);
        }
        Self { min, max }
    }
}

/// The sections of a drawing that is being tessellated, a piece at a time.
#[derive(Default)]
pub(crate) struct Sections {
    pub(crate) all: Vec<Section>,
    vertices_seen: usize,
    indices_seen: u32,
}

impl Sections {
    /// Puts the triangles that have been added since the last call in the last section, or in a new one.
    pub(crate) fn note_piece(&mut self, vertices: &[PathVertex], index_count: usize) {
        let piece = Section {
            indices: self.indices_seen..index_count as u32,
            extent: Extent::of(&vertices[self.vertices_seen..]),
        };
        self.vertices_seen = vertices.len();
        self.indices_seen = piece.indices.end;
        if piece.indices.is_empty() {
            return;
        }
        if let Some(last) = self.all.last_mut() {
            let joined =
                Extent { min: last.extent.min.min(piece.extent.min), max: last.extent.max.max(piece.extent.max) };
            let is_compact = (joined.max - joined.min).max_element() <= MOST_SIDE;
            let room = if is_compact { MOST_TRIANGLES } else { LEAST_TRIANGLES };
            if last.indices.len() / 3 < room {
                last.indices.end = piece.indices.end;
                last.extent = joined;
                return;
            }
        }
        self.all.push(piece);
    }
}
