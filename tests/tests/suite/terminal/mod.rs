//! The terminal's screens, with no terminal.

mod boards;
mod common;
mod console;
mod lessons;
mod online;
mod pages;
mod questions;
mod snapshots;
mod viewer;
