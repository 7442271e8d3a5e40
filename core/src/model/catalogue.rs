//! What a game says about itself: its modes and their options.

use std::fmt;
use std::ops::RangeInclusive;

use serde::Serialize;

use crate::model::outcome::Ranking;
use crate::model::time::Millis;

/// A game's entry in the catalogue.
#[derive(Debug)]
#[non_exhaustive]
pub struct GameInfo {
    /// The name in logs and on the command line.
    pub name: &'static str,
    pub title: &'static str,
    /// The newest version of any of its modes' rules. Every version from 1 up to this one can be played.
    pub rules: u32,
    /// The rules in a few short topics, each a heading and a text.
    pub help: &'static [(&'static str, &'static str)],
    /// The first mode is the default.
    pub modes: &'static [ModeInfo],
    pub options: &'static [OptionInfo],
    pub(crate) daily: DailyInfo,
    /// The least time between actions that a person can keep up. A play that is quicker is taken for a program's.
    pub(crate) quickest_action: Millis,
}

/// How a game's daily puzzle is set up.
#[derive(Debug)]
pub(crate) struct DailyInfo {
    pub(crate) mode: &'static str,
    /// The options that take their next value each day.
    pub(crate) rotating_options: &'static [&'static str],
}

/// One way to play a game.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ModeInfo {
    pub name: &'static str,
    pub title: &'static str,
    /// One sentence for a menu.
    pub about: &'static str,
    pub ranking: Ranking,
    /// How many players take part in one play.
    pub seats: u8,
    /// Whether moves can be taken back.
    pub undo: bool,
    /// Whether the hint assist is offered.
    pub hints: bool,
    /// Whether the player's best run is played alongside.
    pub ghost: bool,
    /// Whether several players can race on one seed.
    pub races: bool,
    /// Whether the play is about finding what is hidden, so that one racer's board would tell another where it is.
    pub(crate) has_hidden_answers: bool,
    /// The versions of its game's rules in which this mode changed, from 1 up. A change takes a number above any that
    /// the game has been released with, so that a release which lacks the change refuses its logs.
    pub(crate) rules_versions: &'static [u32],
}

/// A choice that a player may make before a play.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OptionInfo {
    pub name: &'static str,
    pub title: &'static str,
    pub values: Values,
    pub default: Value,
    /// The modes in which it has an effect. Empty means all of them.
    pub(crate) only_in: &'static [&'static str],
    /// The first version of the rules that has it.
    pub(crate) since_rules: u32,
}

/// The values that an option may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Values {
    Flag,
    Range { min: u32, max: u32 },
    Words(&'static [&'static str]),
}

/// The value of one option.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Value {
    Flag(bool),
    Number(u32),
    Word(&'static str),
}

impl GameInfo {
    /// Finds a mode by its name as it is typed, in any letter case.
    pub(crate) fn mode_named(&self, name: &str) -> Option<&'static ModeInfo> {
        self.modes.iter().find(|mode| mode.name.eq_ignore_ascii_case(name.trim()))
    }

    /// Finds an option by its name as it is typed, in any letter case.
    pub(crate) fn option_named(&self, name: &str) -> Option<&'static OptionInfo> {
        self.options.iter().find(|option| option.name.eq_ignore_ascii_case(name.trim()))
    }
}

impl ModeInfo {
    pub(crate) const JOURNEY: &str = "journey";

    /// Makes a mode for one seat, with hints and no undo. It can be raced if it is ranked by score, time or moves.
    pub(crate) const fn solo(name: &'static str, title: &'static str, ranking: Ranking, about: &'static str) -> Self {
        let races = matches!(ranking, Ranking::Score | Ranking::Time | Ranking::Moves);
        Self {
            name,
            title,
            about,
            ranking,
            seats: 1,
            undo: false,
            hints: true,
            ghost: false,
            races,
            has_hidden_answers: false,
            rules_versions: &[1],
        }
    }

    /// Makes the mode whose levels are a game's journey.
    pub(crate) const fn journey(ranking: Ranking, about: &'static str) -> Self {
        Self::solo(Self::JOURNEY, "Journey", ranking, about)
    }

    /// Returns whether it is a path of levels, which has the option `level`.
    #[doc(hidden)]
    pub fn is_journey(&self) -> bool {
        self.name == Self::JOURNEY
    }

    /// Returns the newest version of this mode's rules.
    #[doc(hidden)]
    pub fn rules(&self) -> u32 {
        self.rules_up_to(u32::MAX)
    }

    /// Returns the newest version of this mode's rules that is not above `limit`.
    pub(crate) fn rules_up_to(&self, limit: u32) -> u32 {
        self.rules_versions.iter().copied().rfind(|version| *version <= limit).unwrap_or(1)
    }

    /// Returns whether it can be played as an online match: as a race, or head to head.
    pub fn has_matches(&self) -> bool {
        self.races || self.seats > 1
    }

    /// Returns how many players an online match of it takes.
    #[doc(hidden)]
    pub fn seats_in_a_match(&self) -> usize {
        const MOST_RACERS: usize = 8;

        match self.seats {
            1 => MOST_RACERS,
            seats => seats.into(),
        }
    }
}

impl OptionInfo {
    pub(crate) const LEVEL: &str = "level";
    /// The option that names a rival from a ladder. Its default names none.
    pub(crate) const RIVAL: &str = "rival";

    pub(crate) const fn flag(name: &'static str, title: &'static str, default: bool) -> Self {
        Self { name, title, values: Values::Flag, default: Value::Flag(default), only_in: &[], since_rules: 1 }
    }

    pub(crate) const fn range(
        name: &'static str,
        title: &'static str,
        range: RangeInclusive<u32>,
        default: u32,
    ) -> Self {
        let values = Values::Range { min: *range.start(), max: *range.end() };
        Self { name, title, values, default: Value::Number(default), only_in: &[], since_rules: 1 }
    }

    /// Makes an option that is one of some words. The first is the default.
    pub(crate) const fn words(name: &'static str, title: &'static str, words: &'static [&'static str]) -> Self {
        Self { name, title, values: Values::Words(words), default: Value::Word(words[0]), only_in: &[], since_rules: 1 }
    }

    /// Makes the option that chooses one of a journey's levels.
    pub(crate) const fn level(levels: usize) -> Self {
        Self::range(Self::LEVEL, "Level", 1..=levels as u32, 1).only_in(&[ModeInfo::JOURNEY])
    }

    /// Limits the option to the modes with these names.
    pub(crate) const fn only_in(self, modes: &'static [&'static str]) -> Self {
        Self { only_in: modes, ..self }
    }

    /// Limits the option to a version of the rules, and the later ones.
    pub(crate) const fn since_rules(self, since_rules: u32) -> Self {
        Self { since_rules, ..self }
    }

    /// Returns whether the option has an effect in a mode.
    pub fn applies_to(&self, mode: &ModeInfo) -> bool {
        self.only_in.is_empty() || self.only_in.contains(&mode.name)
    }
}

impl Values {
    pub(crate) fn count(self) -> u32 {
        match self {
            Self::Flag => 2,
            Self::Range { min, max } => max - min + 1,
            Self::Words(words) => words.len() as u32,
        }
    }

    /// Returns the value at a place among these, counted from 0.
    pub(crate) fn at(self, place: u32) -> Option<Value> {
        if place >= self.count() {
            return None;
        }
        match self {
            Self::Flag => Some(Value::Flag(place == 1)),
            Self::Range { min, .. } => Some(Value::Number(min + place)),
            Self::Words(words) => Some(Value::Word(words[place as usize])),
        }
    }

    /// Returns a value's place among these, counted from 0.
    pub(crate) fn place_of(self, value: Value) -> Option<u32> {
        match (self, value) {
            (Self::Range { min, .. }, Value::Number(number)) => number.checked_sub(min),
            _ => (0..self.count()).find(|place| self.at(*place) == Some(value)),
        }
    }

    /// Reads a value as it is typed, in any letter case.
    pub(crate) fn parse(self, text: &str) -> Option<Value> {
        let text = text.trim().to_ascii_lowercase();
        match self {
            Self::Flag => text.parse().ok().map(Value::Flag),
            Self::Range { min, max } => text.parse().ok().filter(|n| (min..=max).contains(n)).map(Value::Number),
            Self::Words(words) => words.iter().copied().find(|word| *word == text).map(Value::Word),
        }
    }
}

impl fmt::Display for Values {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flag => f.write_str("true or false"),
            Self::Range { min, max } => write!(f, "a whole number from {min} to {max}"),
            Self::Words(words) => write!(f, "one of {}", words.join(", ")),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flag(flag) => flag.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Word(word) => word.fmt(f),
        }
    }
}
