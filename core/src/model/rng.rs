//! The pinned random numbers. Changing any value that this file produces would change old logs.

use std::fmt;
use std::str::FromStr;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng as _, SeedableRng};
use serde::de::{self, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// What a play is dealt from. JSON holds it as a string, since many readers round numbers past 2^53.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seed(pub u64);

impl Seed {
    /// Returns its low 32 bits, which make a short share code where the seed need not be a secret.
    pub(crate) fn shortened(self) -> Self {
        Self(self.0 & u64::from(u32::MAX))
    }
}

/// A stream of random numbers: ChaCha8, keyed with a seed. The bounded draw and the shuffle are written here because
/// those of `rand` may give other values in any minor release.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(ChaCha8Rng);

impl Rng {
    pub fn new(seed: Seed) -> Self {
        Self::stream(seed, 0)
    }

    /// Starts one of many independent sequences from the same seed.
    pub(crate) fn stream(seed: Seed, stream: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.0.to_le_bytes());
        let mut chacha = ChaCha8Rng::from_seed(key);
        chacha.set_stream(stream);
        Self(chacha)
    }

    /// Draws a number under `bound` with no bias, by Lemire's multiply-and-reject. A bound of 0 gives 0.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            let low = product as u32;
            // The first test is implied by the second, and nearly always spares its division.
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }

    /// Draws a seed for a part of a game that draws by itself.
    pub(crate) fn seed(&mut self) -> Seed {
        Seed(self.0.next_u64())
    }

    /// Draws a number from `low` to `high`, both included.
    pub(crate) fn between(&mut self, low: u32, high: u32) -> u32 {
        low + self.below(high - low + 1)
    }

    /// Draws one of the items, or `None` if there are none.
    #[inline]
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        let index = self.below(items.len() as u32);
        items.get(index as usize)
    }

    /// Shuffles by Fisher and Yates's method, from the last item down.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            let other = self.below(last as u32 + 1);
            items.swap(last, other as usize);
        }
    }
}

const WHAT_A_SEED_IS: &str = "a seed, which is a whole number from 0 to 18446744073709551615";

impl FromStr for Seed {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        text.trim().parse().map(Self).map_err(|_| format!("{text:?} is not {WHAT_A_SEED_IS}"))
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Serialize for Seed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct NumberOrString;

        impl Visitor<'_> for NumberOrString {
            type Value = Seed;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(WHAT_A_SEED_IS)
            }

            fn visit_u64<E: de::Error>(self, number: u64) -> Result<Seed, E> {
                Ok(Seed(number))
            }

            fn visit_str<E: de::Error>(self, text: &str) -> Result<Seed, E> {
                text.parse().map_err(E::custom)
            }
        }

        deserializer.deserialize_any(NumberOrString)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    // The expected values were worked out with a separate implementation of ChaCha, in Python.

    #[test]
    fn seed_zero_is_the_published_chacha8_keystream_of_the_zero_key() {
        let mut rng = Rng::new(Seed(0));
        let bytes: Vec<u8> = (0..2).flat_map(|_| rng.0.next_u32().to_le_bytes()).collect();
        assert_eq!(bytes, [0x3e, 0x00, 0xef, 0x2f, 0x89, 0x5f, 0x40, 0xd6]);
    }

    #[test]
    fn bounded_draws_are_pinned() {
        let mut rng = Rng::new(Seed(42));
        let draws: Vec<u32> = (0..12).map(|_| rng.below(6)).collect();
        assert_eq!(draws, [0, 2, 0, 1, 2, 2, 3, 2, 3, 4, 0, 0]);
    }

    #[test]
    fn draws_that_reject_often_are_pinned() {
        let mut rng = Rng::stream(Seed(u64::MAX), 7);
        let draws: Vec<u32> = (0..5).map(|_| rng.below(0x8000_0001)).collect();
        assert_eq!(draws, [2012305222, 1910191387, 2016639105, 2133774954, 846130585]);
    }

    #[test]
    fn the_shuffle_is_pinned() {
        let mut items = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
        Rng::new(Seed(42)).shuffle(&mut items);
        assert_eq!(items, [7, 8, 6, 4, 5, 2, 1, 9, 3, 0]);
    }

    #[test]
    fn nothing_is_picked_from_nothing() {
        assert_eq!(Rng::new(Seed(1)).pick::<u8>(&[]), None);
    }
}
