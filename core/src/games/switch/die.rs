//! A die that rolls over its edges.

use serde::Serialize;

use crate::model::{Dir, Rng};

/// Opposite faces of a die add up to this.
const OPPOSITE_SUM: u8 = 7;

/// The rolls that bring each of the six faces to the top.
const ROLLS_TO_EACH_FACE: [&[Dir]; 6] =
    [&[], &[Dir::Up], &[Dir::Down], &[Dir::Left], &[Dir::Right], &[Dir::Up, Dir::Up]];

/// How a die lies. North is the top of the screen, and each of the other three faces is 7 less its opposite.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Die {
    pub top: u8,
    pub north: u8,
    pub east: u8,
}

impl Die {
    /// Draws any of the 24 ways that a die can lie.
    pub(super) fn thrown(rng: &mut Rng) -> Self {
        let rolls = ROLLS_TO_EACH_FACE[rng.below(6) as usize];
        Self::after(rolls, rng.below(4))
    }

    /// Returns all of the 24 ways that a die can lie.
    pub(super) fn every_way() -> impl Iterator<Item = Self> {
        ROLLS_TO_EACH_FACE.into_iter().flat_map(|rolls| (0..4).map(move |turns| Self::after(rolls, turns)))
    }

    /// Returns how a die lies after some rolls, and then some turns on the spot.
    fn after(rolls: &[Dir], quarter_turns: u32) -> Self {
        let mut die = Self { top: 6, north: 5, east: 4 };
        for dir in rolls {
            die = die.rolled(*dir);
        }
        for _ in 0..quarter_turns {
            die = Self { top: die.top, north: OPPOSITE_SUM - die.east, east: die.north };
        }
        die
    }

    #[inline]
    pub(super) fn rolled(self, dir: Dir) -> Self {
        let Self { top, north, east } = self;
        match dir {
            Dir::Up => Self { top: OPPOSITE_SUM - north, north: top, east },
            Dir::Down => Self { top: north, north: OPPOSITE_SUM - top, east },
            Dir::Left => Self { top: east, north, east: OPPOSITE_SUM - top },
            Dir::Right => Self { top: OPPOSITE_SUM - east, north, east: top },
        }
    }
}
