//! What a frontend may know of the track between one view and the next.

use super::tile::{Tile, tile_reached};
use super::view::{Train, View};
use crate::model::{Cell, Millis};

impl Tile {
    /// Returns where a train at its centre would go after some more toggles of it.
    #[doc(hidden)]
    pub fn onward_after(&self, toggles: usize) -> Option<Cell> {
        let branch = (usize::from(self.open) + toggles).checked_rem(self.next().len())?;
        Some(self.next()[branch])
    }
}

impl View {
    /// Returns a train as it will be some time after this view, if no junction is toggled. One that has come to a
    /// station by then stands there, and none moves while a level waits for the player.
    #[doc(hidden)]
    pub fn train_after(&self, train: Train, passed: Millis) -> Train {
        if self.level.as_ref().is_some_and(|level| level.guide.is_some()) {
            return train;
        }
        let mut train = train;
        while train.eta <= passed {
            let reached = tile_reached(&self.tiles, train.from, train.to);
            let Some(onward) = reached.and_then(|index| self.tiles[index].onward()) else {
                break;
            };
            train.from = train.to;
            train.to = onward;
            train.eta += self.tile_time;
        }
        train.eta = train.eta - passed;
        train
    }
}
