//! Draws [`Frame`](huebox_core::ports::Frame)s with wgpu, to a window or to a picture. It knows no game.
//!
//! A frame goes through `painter`, which has `packing` turn its items into batches of instances, asks `damage` which
//! patches of the picture have changed, and draws the batches in those patches with the `pipelines`.
//!
//! It is a part of the `huebox` binary, and nothing in it is promised to other programs.

#![doc(hidden)]

mod batch;
mod bounds;
mod damage;
mod error;
mod glyphs;
mod gpu;
mod hash;
mod offscreen;
mod packing;
mod painter;
mod panorama_cache;
mod patch;
mod picture;
mod pipelines;
mod shader_data;
mod silhouette;
mod tessellate;
mod text;
mod triangle_cache;
mod window;

pub use error::RenderError;
pub use offscreen::Offscreen;
pub use picture::Picture;
pub use text::{TextPlacement, Typesetter};
pub use window::{Needs, Program, WindowOptions, WindowProxy, run};
pub use winit::raw_window_handle::HasDisplayHandle;
