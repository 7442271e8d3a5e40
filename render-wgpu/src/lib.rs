//! Draws [`Frame`](huebox_core::ports::Frame)s with wgpu, to a window, a browser's canvas or a picture. It knows
//! no game.
//!
//! A frame goes through `painter`, which has `packing` turn its items into batches of instances, asks `damage` which
//! patches of the picture have changed, and has the `drawer` draw the batches in those patches.
//!
//! It is a part of the `huebox` binary and of the site, and nothing in it is promised to other programs.

#![doc(hidden)]

mod batch;
mod bounds;
#[cfg(target_family = "wasm")]
mod canvas;
mod damage;
mod detail;
mod drawer;
mod error;
mod glyphs;
mod gpu;
mod hash;
#[cfg(not(target_family = "wasm"))]
mod offscreen;
mod packing;
mod painter;
mod panoramas;
mod patch;
#[cfg(not(target_family = "wasm"))]
mod picture;
mod pipelines;
mod scene;
mod sections;
mod shader_data;
mod sheet;
mod silhouette;
mod surface;
mod swap_chain;
mod tessellate;
mod text;
mod triangle_cache;
#[cfg(not(target_family = "wasm"))]
mod window;

#[cfg(target_family = "wasm")]
pub use canvas::CanvasRenderer;
pub use error::RenderError;
#[cfg(not(target_family = "wasm"))]
pub use offscreen::Offscreen;
#[cfg(not(target_family = "wasm"))]
pub use picture::Picture;
pub use text::{TextPlacement, Typesetter};
#[cfg(not(target_family = "wasm"))]
pub use window::{Needs, Program, WindowOptions, WindowProxy, run};
#[cfg(not(target_family = "wasm"))]
pub use winit::raw_window_handle::HasDisplayHandle;
