//! Finds where a frame differs from the last, so that only that is drawn.
//!
//! The picture is cut into square tiles, and each tile keeps a hash of all that touches it.

use glam::IVec2;

use crate::patch::Patch;

/// The side of a tile, in pixels.
const TILE: i32 = 32;
/// Each patch costs another round of draw calls.
const MOST_PATCHES: usize = 6;
/// Joining compares every pair of patches, so it is done early when there are this many.
const MOST_UNJOINED_PATCHES: usize = 4 * MOST_PATCHES;
/// Two patches are always joined if that draws no more pixels than this for nothing.
const CHEAP_WASTE: i64 = 96 * 96;

/// A hash of what is drawn on each tile of a picture.
#[derive(Default)]
pub(crate) struct Tiles {
    target: Patch,
    columns: i32,
    /// They run row by row, from the top left.
    hashes: Vec<u64>,
}

impl Tiles {
    /// Returns the tiles of an empty picture.
    pub(crate) fn new(target: Patch) -> Self {
        let counts = (target.size() + TILE - 1) / TILE;
        Self { target, columns: counts.x, hashes: vec![0; counts.element_product() as usize] }
    }

    /// Notes that something with this hash is drawn, over all that was noted before.
    pub(crate) fn note(&mut self, bounds: Patch, hash: u64) {
        let bounds = bounds.overlap(self.target);
        if bounds.is_empty() {
            return;
        }
        let first = bounds.min / TILE;
        let last = (bounds.max - 1) / TILE;
        for row in first.y..=last.y {
            let left = (row * self.columns + first.x) as usize;
            let right = (row * self.columns + last.x) as usize;
            for tile in &mut self.hashes[left..=right] {
                *tile = mix_in_order(*tile, hash);
            }
        }
    }

    /// Returns a few patches that cover every tile which has changed. They may overlap.
    pub(crate) fn changed_since(&self, before: &Self) -> Vec<Patch> {
        if self.target != before.target {
            return vec![self.target];
        }
        let mut patches = Vec::new();
        for (index, hash) in self.hashes.iter().enumerate() {
            if *hash != before.hashes[index] {
                add_tile(&mut patches, self.tile(index as i32));
            }
            if patches.len() > MOST_UNJOINED_PATCHES {
                join(&mut patches);
            }
        }
        join(&mut patches);
        patches
    }

    fn tile(&self, index: i32) -> Patch {
        let min = IVec2::new(index % self.columns, index / self.columns) * TILE;
        Patch { min, max: min + TILE }.overlap(self.target)
    }
}

/// Adds a hash to those before it, so that the same hashes in another order give another result.
fn mix_in_order(so_far: u64, hash: u64) -> u64 {
    /// It brings the well mixed high bits of a product down to where the next product spreads them.
    const ROTATION: u32 = 23;
    /// This is 2⁶⁴ over the golden ratio, which is odd and has no pattern in its bits.
    const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

    (so_far.rotate_left(ROTATION) ^ hash).wrapping_mul(MULTIPLIER)
}

/// Grows a patch that touches the tile to hold it, or else makes the tile a patch of its own.
fn add_tile(patches: &mut Vec<Patch>, tile: Patch) {
    let neighbour = patches.iter_mut().find(|patch| patch.grown(IVec2::ONE).meets(tile));
    match neighbour {
        Some(patch) => *patch = patch.joined(tile),
        None => patches.push(tile),
    }
}

/// Joins patches in pairs, the cheapest first, for as long as that is cheap or there are too many.
fn join(patches: &mut Vec<Patch>) {
    while let Some(pair) = cheapest_pair(patches) {
        if pair.waste > CHEAP_WASTE && patches.len() <= MOST_PATCHES {
            break;
        }
        patches[pair.first] = patches[pair.first].joined(patches[pair.second]);
        patches.swap_remove(pair.second);
    }
}

/// Two patches by their indices, of which `first` is the lower.
#[derive(Clone, Copy)]
struct Pair {
    first: usize,
    second: usize,
    /// The pixels that joining them would draw for nothing.
    waste: i64,
}

fn cheapest_pair(patches: &[Patch]) -> Option<Pair> {
    let mut cheapest: Option<Pair> = None;
    for (first, one) in patches.iter().enumerate() {
        for (second, other) in patches.iter().enumerate().skip(first + 1) {
            let waste = one.joined(*other).area() - one.area() - other.area();
            if cheapest.is_none_or(|cheapest| waste < cheapest.waste) {
                cheapest = Some(Pair { first, second, waste });
            }
        }
    }
    cheapest
}

#[cfg(test)]
mod tests {
    use super::*;

    fn square(corner: i32, side: i32) -> Patch {
        Patch { min: IVec2::splat(corner), max: IVec2::splat(corner + side) }
    }

    /// Returns the tiles of a picture of small squares, each given as its corner and its hash.
    fn tiles(squares: &[(i32, u64)]) -> Tiles {
        let mut tiles = Tiles::new(square(0, 1000));
        for &(corner, hash) in squares {
            tiles.note(square(corner, 10), hash);
        }
        tiles
    }

    #[test]
    fn only_the_tiles_under_what_came_went_or_changed_places_are_drawn() {
        let before = tiles(&[(40, 1), (40, 2), (500, 3)]);

        let same = tiles(&[(40, 1), (40, 2), (500, 3)]);
        assert_eq!(same.changed_since(&before), []);

        let reordered = tiles(&[(40, 2), (40, 1), (500, 3)]);
        assert_eq!(reordered.changed_since(&before), [square(32, 32)]);

        let moved = tiles(&[(40, 1), (40, 2), (995, 3)]);
        assert_eq!(moved.changed_since(&before), [square(480, 32), square(992, 8)]);

        assert_eq!(before.changed_since(&Tiles::default()), [square(0, 1000)]);
    }
}
