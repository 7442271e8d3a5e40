//! How well a bot plays.

use std::str::FromStr;

/// How well a bot plays. Each game decides what the three mean for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Random,
    Good,
    Best,
}

impl Skill {
    pub const ALL: [Self; 3] = [Self::Random, Self::Good, Self::Best];

    /// Returns the name that the command line has for it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Good => "good",
            Self::Best => "best",
        }
    }
}

impl FromStr for Skill {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|skill| skill.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| format!("there is no skill {name:?}; the skills are random, good, best"))
    }
}
