//! Finds where a frame differs from the last, so that only that is drawn. Each tile keeps a hash of all that touches it.

use glam::IVec2;

use crate::patch::Patch;

const TILE: i32 = 32;
/// Each patch costs another round of draw calls.
const MOST_PATCHES: usize = 6;
/// Two patches are joined if that draws no more pixels than this for nothing.
const CHEAP_WASTE: i64 = 96 * 96;

#[derive(Default)]
pub(crate) struct Tiles {
    target: Patch,
    columns: i32,
    hashes: Vec<u64>,
}

impl Tiles {
    pub(crate) fn new(target: Patch) -> Self {
        let count = (target.size() + TILE - 1) / TILE;
        Self { target, columns: count.x, hashes: vec![0; count.element_product() as usize] }
    }

    /// Notes something that is drawn, over all that was noted before.
    pub(crate) fn note(&mut self, bounds: Patch, hash: u64) {
        let Some(bounds) = Some(bounds.overlap(self.target)).filter(|bounds| bounds.area() > 0) else { return };
        let (first, last) = (bounds.min / TILE, (bounds.max - 1) / TILE);
        for row in (first.y..=last.y).map(|row| row * self.columns) {
            for tile in &mut self.hashes[(row + first.x) as usize..=(row + last.x) as usize] {
                *tile = (tile.rotate_left(23) ^ hash).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            }
        }
    }

    /// A few patches that cover every tile which has changed. They may overlap.
    pub(crate) fn changed_since(&self, before: &Self) -> Vec<Patch> {
        if self.target != before.target {
            return vec![self.target];
        }
        let mut patches: Vec<Patch> = Vec::new();
        for (place, _) in (0..).zip(self.hashes.iter().zip(&before.hashes)).filter(|(_, (now, then))| now != then) {
            let min = IVec2::new(place % self.columns, place / self.columns) * TILE;
            let tile = Patch { min, max: min + TILE }.overlap(self.target);
            match patches.iter_mut().find(|patch| patch.grown(IVec2::ONE).meets(tile)) {
                Some(patch) => *patch = patch.joined(tile),
                None => patches.push(tile),
            }
            if patches.len() > 4 * MOST_PATCHES {
                join(&mut patches);
            }
        }
        join(&mut patches);
        patches
    }
}

fn join(patches: &mut Vec<Patch>) {
    loop {
        let pairs = (0..patches.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
        let waste = |(a, b): (usize, usize)| {
            (patches[a].joined(patches[b]).area() - patches[a].area() - patches[b].area(), a, b)
        };
        let cheapest =
            pairs.map(waste).min().filter(|(waste, ..)| *waste <= CHEAP_WASTE || patches.len() > MOST_PATCHES);
        let Some((_, first, second)) = cheapest else { return };
        patches[first] = patches[first].joined(patches[second]);
        patches.swap_remove(second);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_tiles_under_what_came_went_or_changed_places_are_drawn() {
        let square = |at: i32, side: i32| Patch { min: IVec2::splat(at), max: IVec2::splat(at + side) };
        let tiles = |marks: &[(i32, u64)]| {
            let mut tiles = Tiles::new(square(0, 1000));
            marks.iter().for_each(|(at, hash)| tiles.note(square(*at, 10), *hash));
            tiles
        };
        let before = tiles(&[(40, 1), (40, 2), (500, 3)]);
        assert_eq!(tiles(&[(40, 1), (40, 2), (500, 3)]).changed_since(&before), []);
        assert_eq!(tiles(&[(40, 2), (40, 1), (500, 3)]).changed_since(&before), [square(32, 32)]);
        assert_eq!(tiles(&[(40, 1), (40, 2), (995, 3)]).changed_since(&before), [square(480, 32), square(992, 8)]);
        assert_eq!(before.changed_since(&Tiles::default()), [square(0, 1000)]);
    }
}
