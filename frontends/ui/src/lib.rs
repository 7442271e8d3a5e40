//! What every screen is made of: a widget tree, the canvas that it is painted on, and the theme.
//! The boards also find their shapes, effects, easing curves and sounds here.
//!
//! A screen builds a tree of [`widgets`] from its state for each frame. Layout, focus, hit testing, painting and the
//! tree for screen readers all come from that one description.
//!
//! It is a part of the `huebox` binary, and nothing in it is promised to other programs.

#![doc(hidden)]

pub mod art;
pub mod canvas;
pub mod effects;
pub mod geometry;
pub mod icons;
pub mod marks;
pub mod measure;
pub mod motion;
pub mod sketch;
pub mod solids;
pub mod sound;
pub mod theme;
pub mod widgets;
