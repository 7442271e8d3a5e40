//! The port that supplies new seeds.

use crate::model::Seed;

/// A source of seeds. A server makes its tokens and secret seeds from it, so there it must be unguessable.
pub trait Entropy {
    /// Returns a new seed.
    fn seed(&mut self) -> Seed;
}
