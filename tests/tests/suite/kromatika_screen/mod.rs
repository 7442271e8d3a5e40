//! Kromatika in the window.

mod common;
mod duels;
mod rooms;
mod story;
