//! A batch, which is a run of instances that one draw call can draw.

use std::ops::Range;

use crate::patch::Patch;
use crate::triangle_cache::TrianglesKey;

/// Instances of one kind, which lie one after another in a frame's instance data.
pub(crate) struct Batch {
    pub(crate) kind: Kind,
    /// Where the first instance begins in the data.
    start: u64,
    bytes_in_an_instance: u64,
    /// The pixels that each instance may touch.
    bounds: Vec<Patch>,
}

/// What a batch's instances are, which decides the pipeline and the triangles that draw them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    /// The opaque interiors of boxes, which need neither smoothing nor blending.
    Interiors,
    /// The interiors of boxes that something shows through, which need no smoothing.
    Veils,
    Boxes,
    Stars,
    Hearts,
    Flowers,
    Arcs,
    Bursts,
    Drawing(TrianglesKey),
    Solid(TrianglesKey),
    /// Parts of a panorama's sheet, pixel for pixel. The number is its place among the frame's sources.
    Copies(usize),
    /// The same, of a sheet that something shows through.
    Fades(usize),
    /// Parts of a sheet that was drawn for another zoom.
    Stretches(usize),
}

/// Some of a batch's instances.
pub(crate) struct Instances {
    /// Where they lie in the frame's instance data.
    pub(crate) bytes: Range<u64>,
    pub(crate) count: u32,
}

impl Batch {
    /// Begins a batch with one instance, which lies in these bytes of the data.
    pub(crate) fn new(kind: Kind, bytes: Range<u64>, bounds: Patch) -> Self {
        Self { kind, start: bytes.start, bytes_in_an_instance: bytes.end - bytes.start, bounds: vec![bounds] }
    }

    /// Adds the instance that lies next in the data.
    pub(crate) fn extend(&mut self, bounds: Patch) {
        self.bounds.push(bounds);
    }

    /// Returns the instances from the first that meets a patch to the last that does, with all that lie between.
    pub(crate) fn instances_in(&self, patch: Patch) -> Option<Instances> {
        let first = self.bounds.iter().position(|bounds| bounds.meets(patch))? as u64;
        let last = self.bounds.iter().rposition(|bounds| bounds.meets(patch))? as u64;
        let count = last - first + 1;
        let start = self.start + first * self.bytes_in_an_instance;
        let end = start + count * self.bytes_in_an_instance;
        Some(Instances { bytes: start..end, count: count as u32 })
    }
}
