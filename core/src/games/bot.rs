//! The trait that each game's bot implements, and how well a bot plays.

use std::str::FromStr;

use crate::games::game::{Game, Seat};
use crate::model::{Millis, Rng};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Random,
    Good,
    Best,
}

/// A player that knows only its seat's views and events. Its actions are logged like anyone's, so it may
/// improve without a new rules version.
pub trait Bot<G: Game> {
    fn new(skill: Skill, seat: Seat, rng: Rng) -> Self;

    fn notice(&mut self, _event: &G::Event) {}

    /// How long it waits before it looks at the board again.
    fn think(&mut self) -> Millis;

    /// `None` lets time pass.
    fn choose(&mut self, view: &G::View) -> Option<G::Action>;
}

impl Skill {
    pub const ALL: [Self; 3] = [Self::Random, Self::Good, Self::Best];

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
