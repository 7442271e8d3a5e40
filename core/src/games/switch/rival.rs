//! The ladder of rivals in `versus`.

/// A bot to race, with a pace of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rival {
    /// The least and the most milliseconds that it takes over a slide.
    pub(super) pace: [u32; 2],
    pub(super) slips_in_100: u32,
}

/// The values of the option `rival`. With the first, a bot plays at the skill that the play was started with. The rest
/// are the ladder, from its slowest rival to its quickest.
pub(super) const RIVAL_NAMES: &[&str] = &["any", "snail", "tortoise", "hedgehog", "fox", "hare", "falcon"];

impl Rival {
    pub(super) const RANDOM: Self = Self { pace: [600, 1000], slips_in_100: 22 };
    pub(super) const GOOD: Self = Self { pace: [450, 700], slips_in_100: 6 };
    pub(super) const BEST: Self = Self { pace: [260, 380], slips_in_100: 0 };

    pub(super) fn named(name: &str) -> Option<Self> {
        match name {
            "snail" => Some(Self { pace: [4000, 6000], slips_in_100: 25 }),
            "tortoise" => Some(Self { pace: [2500, 3700], slips_in_100: 20 }),
            "hedgehog" => Some(Self { pace: [1500, 2300], slips_in_100: 15 }),
            "fox" => Some(Self { pace: [900, 1400], slips_in_100: 10 }),
            "hare" => Some(Self::GOOD),
            "falcon" => Some(Self::BEST),
            _ => None,
        }
    }
}
