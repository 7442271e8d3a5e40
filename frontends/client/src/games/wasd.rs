//! The letters W, A, S and D, which some games use as a second set of arrows.

use huebox_core::Dir;

/// Returns the direction that a lower-case letter stands for, if it is one of the four.
pub(super) fn direction_of(letter: char) -> Option<Dir> {
    match letter {
        'w' => Some(Dir::Up),
        'a' => Some(Dir::Left),
        's' => Some(Dir::Down),
        'd' => Some(Dir::Right),
        _ => None,
    }
}
