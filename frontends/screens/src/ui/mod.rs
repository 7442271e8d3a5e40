//! The parts that every screen is made of.

pub(crate) mod art;
pub(crate) mod canvas;
pub(crate) mod controls;
pub(crate) mod effects;
pub(crate) mod geometry;
pub(crate) mod icons;
pub(crate) mod marks;
pub(crate) mod motion;
pub(crate) mod sketch;
pub(crate) mod solids;
pub(crate) mod sound;
pub(crate) mod theme;
