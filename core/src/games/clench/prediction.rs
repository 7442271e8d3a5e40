//! What a frontend may know of the track between one view and the next.

use super::view::{Tile, Train, View};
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
    /// station by then stands there.
    #[doc(hidden)]
    pub fn train_after(&self, train: Train, passed: Millis) -> Train {
        let mut train = train;
        while train.eta <= passed {
            let Some(onward) = self.tile(train.to).and_then(Tile::onward) else {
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
