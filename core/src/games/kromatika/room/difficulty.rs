//! How the rooms of rules 1 get harder through the story: more and smaller things, closer together, and better hidden.

/// How hard a room is to search.
#[derive(Clone, Copy)]
pub(super) struct Difficulty {
    /// How many rooms come before it in the story, from 0 to 20.
    pub(super) rooms_before: i32,
}

impl Difficulty {
    /// Returns how many things the room should hold, from 70 up to 100.
    pub(super) fn things(self) -> usize {
        (70 + 3 * self.rooms_before / 2) as usize
    }

    /// Returns the size of things in percent of what their spot suggests, from 104 down to 84.
    pub(super) fn size_percent(self) -> i32 {
        104 - self.rooms_before
    }

    /// Returns how far the boxes of two things on one spot may overlap, from 12% up to 22%.
    pub(super) fn overlap_percent_on_one_spot(self) -> i32 {
        12 + self.rooms_before / 2
    }

    /// Returns how far the boxes of things on different spots may overlap, from 35% up to 55%.
    pub(super) fn overlap_percent_across_spots(self) -> i32 {
        35 + self.rooms_before
    }

    /// Returns how many places are compared for a listed thing, to take the most hidden. It goes from 1 up to 6.
    pub(super) fn places_to_compare(self) -> usize {
        (1 + self.rooms_before / 4) as usize
    }

    /// Returns how much of a listed thing must show, from 85% down to 60%. Players are promised only 40%: the placer
    /// judges by a few sample points, and the rest allows for its error.
    pub(super) fn least_showing_percent(self) -> usize {
        (85 - self.rooms_before * 5 / 4) as usize
    }
}
