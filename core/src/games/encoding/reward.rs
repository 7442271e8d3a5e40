//! What an agent can be rewarded for.

use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reward {
    /// The points that a step scores.
    Score,
    /// Those points, and the change in the game's own measure of progress.
    Dense,
    /// 1 for the step that wins, and -1 for the one that loses.
    Win,
}

impl Reward {
    pub const ALL: [Self; 3] = [Self::Score, Self::Dense, Self::Win];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Score => "score",
            Self::Dense => "dense",
            Self::Win => "win",
        }
    }
}

impl FromStr for Reward {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|reward| reward.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| format!("there is no reward {name:?}; the rewards are score, dense, win"))
    }
}
