//! A batch, which is a run of instances that one draw call can draw.

use std::mem::{self, Discriminant};
use std::ops::Range;
use std::sync::Arc;

use huebox_core::ports::frame::{Drawing, Mesh};

use crate::panorama_cache::PanoramaKey;
use crate::patch::Patch;

/// Instances of one kind, which lie one after another in a frame's instance data.
pub(crate) struct Batch<'a> {
    pub(crate) kind: Kind<'a>,
    /// Where the first instance begins in the data.
    start: u64,
    bytes_in_an_instance: u64,
    /// The pixels that each instance may touch.
    bounds: Vec<Patch>,
}

/// What a batch's instances are, which decides the pipeline and the triangles that draw them.
#[derive(Clone, Copy)]
pub(crate) enum Kind<'a> {
    /// The opaque interiors of boxes, which need neither smoothing nor blending.
    Interiors,
    Boxes,
    /// Any shapes but boxes.
    Figures,
    Bursts,
    Drawing(&'a Arc<Drawing>),
    Solid(&'a Arc<Mesh>),
    Panorama(PanoramaKey),
}

/// Tells kinds apart. Two drawings or meshes are of one kind only if they are the very same allocation.
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct KindId<'a> {
    variant: Discriminant<Kind<'a>>,
    /// A drawing's or a mesh's address, or a panorama's key. It is 0 for the other kinds.
    source: u64,
}

/// Some of a batch's instances.
pub(crate) struct Instances {
    /// Where they lie in the frame's instance data.
    pub(crate) bytes: Range<u64>,
    pub(crate) count: u32,
}

impl<'a> Kind<'a> {
    pub(crate) fn id(self) -> KindId<'a> {
        let source = match self {
            Self::Interiors | Self::Boxes | Self::Figures | Self::Bursts => 0,
            Self::Drawing(drawing) => Arc::as_ptr(drawing).addr() as u64,
            Self::Solid(mesh) => Arc::as_ptr(mesh).addr() as u64,
            Self::Panorama(key) => key.0,
        };
        KindId { variant: mem::discriminant(&self), source }
    }
}

impl<'a> Batch<'a> {
    /// Begins a batch with one instance, which lies in these bytes of the data.
    pub(crate) fn new(kind: Kind<'a>, bytes: Range<u64>, bounds: Patch) -> Self {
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
