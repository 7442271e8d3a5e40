//! Says which way a movement goes, with one rule for a tie in every frontend.

use huebox_core::{Cell, Dir};

/// Returns the direction along a movement's longer axis.
pub fn direction_of(right: f32, down: f32) -> Dir {
    let is_mostly_sideways = right.abs() > down.abs();
    if is_mostly_sideways {
        if right > 0.0 { Dir::Right } else { Dir::Left }
    } else if down > 0.0 {
        Dir::Down
    } else {
        Dir::Up
    }
}

/// Returns the direction in which one cell mostly lies from another.
pub fn direction_between(from: Cell, to: Cell) -> Dir {
    direction_of(f32::from(to.col) - f32::from(from.col), f32::from(to.row) - f32::from(from.row))
}
