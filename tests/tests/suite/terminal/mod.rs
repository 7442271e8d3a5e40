//! The terminal's screens, drawn to a buffer. Only `console` uses a real terminal.

mod boards;
mod common;
mod console;
mod klink;
mod kromatika;
mod lessons;
mod match3;
mod online;
mod pages;
mod questions;
mod snapshots;
mod viewer;
