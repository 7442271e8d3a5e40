//! A scene that is laid out only when somebody looks or clicks, which a replay never does.

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::scene::Scene;
use crate::model::{Rng, Seed};

/// The list is drawn from the first stream of a room's seed, and its scene from this one.
const SCENE_STREAM: u64 = 1;

#[derive(Clone)]
pub(super) struct LazyScene {
    seed: Seed,
    /// Copies share it, so that a scene which is laid out for a copy of a room need not be laid out again.
    laid_out: Arc<OnceLock<Arc<Scene>>>,
}

impl LazyScene {
    pub(super) fn new(seed: Seed) -> Self {
        Self { seed, laid_out: Arc::default() }
    }

    /// Returns the scene, which the first call lays out. Each laying out gets the same random numbers.
    pub(super) fn get(&self, lay_out: impl FnOnce(Rng) -> Scene) -> &Arc<Scene> {
        self.laid_out.get_or_init(|| {
            let mut scene = lay_out(Rng::stream(self.seed, SCENE_STREAM));
            // A server keeps one for each room that is being played.
            scene.things.shrink_to_fit();
            Arc::new(scene)
        })
    }

    /// Has the scene laid out again when it is next wanted, since the room has changed.
    pub(super) fn forget(&mut self) {
        self.laid_out = Arc::default();
    }

    #[cfg(test)]
    pub(super) fn is_laid_out(&self) -> bool {
        self.laid_out.get().is_some()
    }
}

/// The seed decides the scene, so it makes no difference whether that has been laid out yet.
impl PartialEq for LazyScene {
    fn eq(&self, other: &Self) -> bool {
        self.seed == other.seed
    }
}

impl fmt::Debug for LazyScene {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.seed.fmt(f)
    }
}
