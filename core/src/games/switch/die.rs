//! A die that rolls over its edges.

use serde::Serialize;

use crate::model::{Dir, Rng};

/// North is the top of the screen. The other three faces are 7 less these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Die {
    pub top: u8,
    pub north: u8,
    pub east: u8,
}

impl Die {
    /// Any of the 24 ways that a die can lie.
    pub(super) fn thrown(rng: &mut Rng) -> Self {
        let rolls: [&[Dir]; 6] = [&[], &[Dir::Up], &[Dir::Down], &[Dir::Left], &[Dir::Right], &[Dir::Up, Dir::Up]];
        let rolled =
            rolls[rng.below(6) as usize].iter().fold(Self { top: 6, north: 5, east: 4 }, |die, dir| die.rolled(*dir));
        (0..rng.below(4)).fold(rolled, |die, _| Self { north: 7 - die.east, east: die.north, ..die })
    }

    #[inline]
    pub(super) fn rolled(self, dir: Dir) -> Self {
        let Self { top, north, east } = self;
        match dir {
            Dir::Up => Self { top: 7 - north, north: top, east },
            Dir::Down => Self { top: north, north: 7 - top, east },
            Dir::Left => Self { top: east, north, east: 7 - top },
            Dir::Right => Self { top: 7 - east, north, east: top },
        }
    }
}
