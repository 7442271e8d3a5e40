//! The four journeys and Switch's ladder.

mod ladder;
mod levels;
mod progress;
mod released_data;
