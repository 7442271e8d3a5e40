//! The canvas that a frame is drawn on, and the shapes that are added to it.

mod primitive;
mod recording;

pub use primitive::Primitive;
pub use recording::{Canvas, about};
