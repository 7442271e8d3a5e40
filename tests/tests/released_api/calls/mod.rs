//! Calls each released function and method, and implements each released trait.

mod adapters;
mod games;
mod model;
mod own_game;
mod play;
mod ports;
