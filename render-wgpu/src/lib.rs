//! Draws [`Frame`](huebox_core::ports::Frame)s with wgpu, to a window or to a picture. It knows no game.
//!
//! It is a part of the `huebox` binary, and nothing in it is promised to other programs.

#![doc(hidden)]

mod batch;
mod cover;
mod damage;
mod error;
mod gpu;
mod offscreen;
mod painter;
mod panoramas;
mod patch;
mod pipelines;
mod retained;
mod silhouette;
mod tessellate;
mod text;
mod window;

pub use error::RenderError;
pub use offscreen::{Offscreen, Picture};
pub use text::{Setting, Typesetter};
pub use window::{Needs, Program, WindowOptions, WindowProxy, run};
pub use winit::raw_window_handle::HasDisplayHandle;
