//! A game, a mode and a value for each option, checked against the catalogue.

use std::fmt;

use crate::games::registry::GameId;
use crate::model::{ModeInfo, OptionInfo, Value, Values};

/// Everything but the seed that a play starts from. A `Setup` is always valid.
#[derive(Clone, Debug, Eq)]
pub struct Setup {
    game: GameId,
    mode: &'static ModeInfo,
    /// Its rules are its mode's newest up to this version, whichever mode it is given.
    rules_limit: u32,
    /// One for each of the game's options, in the catalogue's order.
    values: Vec<Value>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    #[error("there is no game {0:?}; the games are {names}", names = list(GameId::ALL.iter().map(|game| game.info().name)))]
    UnknownGame(String),
    #[error("{0} has no mode {1:?}; its modes are {names}", names = list(.0.info().modes.iter().map(|mode| mode.name)))]
    UnknownMode(GameId, String),
    #[error("{0} has no option {1:?}; its options are {names}", names = list(.0.info().options.iter().map(|option| option.name)))]
    UnknownOption(GameId, String),
    #[error("the option {name} is {values}, not {given:?}")]
    BadValue { name: &'static str, values: Values, given: String },
    #[error("this needs version {1} of the rules of {0}, and this Huebox knows up to {known}: upgrade Huebox", known = .0.info().rules)]
    NewerRules(GameId, u32),
    #[error("there is no rules version 0; the first is 1")]
    NoRules,
    #[error("{0}")]
    Conflict(&'static str),
}

fn list(names: impl Iterator<Item = &'static str>) -> String {
    names.collect::<Vec<_>>().join(", ")
}

impl Setup {
    /// A game's first mode, with the newest rules and the default options.
    pub fn new(game: GameId) -> Self {
        let info = game.info();
        let values = info.options.iter().map(|option| option.default).collect();
        Self { game, mode: &info.modes[0], rules_limit: info.rules, values }
    }

    /// Every registered mode, with its default options.
    pub fn every_mode() -> impl Iterator<Item = Self> {
        GameId::ALL.iter().flat_map(|&game| game.info().modes.iter().map(move |mode| Self { mode, ..Self::new(game) }))
    }

    /// Changes the mode and keeps the options that the new mode has too.
    pub fn with_mode(mut self, name: &str) -> Result<Self, SetupError> {
        let info = self.game.info();
        self.mode = info
            .modes
            .iter()
            .find(|mode| mode.name.eq_ignore_ascii_case(name.trim()))
            .ok_or_else(|| SetupError::UnknownMode(self.game, name.to_owned()))?;
        for (option, value) in info.options.iter().zip(&mut self.values) {
            if !option.applies_to(self.mode) {
                *value = option.default;
            }
        }
        Ok(self)
    }

    /// Sets an option from its text. One that belongs to another mode of the game is checked, and has no effect.
    pub fn with(self, name: &str, text: &str) -> Result<Self, SetupError> {
        self.with_all([(name, text)])
    }

    /// Sets several options, which need go together only once all are set.
    pub fn with_all<'a>(self, options: impl IntoIterator<Item = (&'a str, &'a str)>) -> Result<Self, SetupError> {
        let setup = options.into_iter().try_fold(self, |setup, (name, text)| setup.set(name, text))?;
        setup.game.conflict(&setup).map_or(Ok(setup), |conflict| Err(SetupError::Conflict(conflict)))
    }

    fn set(mut self, name: &str, text: &str) -> Result<Self, SetupError> {
        let (option, slot) = (self.game.info().options.iter().zip(&mut self.values))
            .find(|(option, _)| option.name.eq_ignore_ascii_case(name.trim()))
            .ok_or_else(|| SetupError::UnknownOption(self.game, name.to_owned()))?;
        let value = option.values.parse(text).ok_or_else(|| SetupError::BadValue {
            name: option.name,
            values: option.values,
            given: text.to_owned(),
        })?;
        if option.applies_to(self.mode) {
            *slot = value;
        }
        Ok(self)
    }

    /// Says so if setting an option would change another mode of the game, and does nothing in this one.
    #[doc(hidden)]
    pub fn why_ignored(&self, name: &str, text: &str) -> Option<String> {
        let info = self.game.info();
        let option = info.options.iter().find(|option| option.name.eq_ignore_ascii_case(name.trim()))?;
        if option.applies_to(self.mode) || option.values.parse(text) == Some(option.default) {
            return None;
        }
        let modes = list(info.modes.iter().filter(|mode| option.applies_to(mode)).map(|mode| mode.name));
        Some(format!("the option {} has no effect in the mode {}, only in {modes}", option.name, self.mode.name))
    }

    /// The setup with an option's next or previous value, if it has one. Words and flags go round, passing over any
    /// that cannot go with the other options, and a long range is stepped through by round numbers.
    pub fn stepped(&self, name: &str, forward: bool) -> Option<Self> {
        let (option, value) = self.options().find(|(option, _)| option.name == name)?;
        let with = |value: Value| self.clone().with(name, &value.to_string()).ok();
        if let (Values::Range { min, max }, Value::Number(number)) = (option.values, value) {
            let stops: Vec<u32> = match max - min {
                ..=20 => (min..=max).collect(),
                _ => (2..6).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u32.pow(power))).collect(),
            };
            let mut stops = stops.into_iter();
            let stop = if forward { stops.find(|stop| *stop > number) } else { stops.rfind(|stop| *stop < number) };
            return with(Value::Number(stop?));
        }
        let (count, place) = (option.values.count(), option.values.place_of(value)?);
        let step = if forward { 1 } else { count - 1 };
        (1..count).find_map(|steps| with(option.values.at((place + steps * step) % count)?))
    }

    /// With the value that an option has after going round its values for so many turns.
    pub(crate) fn rotated(mut self, name: &str, turns: u32) -> Self {
        for (option, value) in self.game.info().options.iter().zip(&mut self.values) {
            if option.name == name {
                *value = option.values.at(turns % option.values.count()).unwrap_or(*value);
            }
        }
        self
    }

    /// Plays by the game's rules as they stood at a version. A mode that did not change then keeps its earlier number.
    pub fn with_rules(self, rules: u32) -> Result<Self, SetupError> {
        match rules {
            0 => Err(SetupError::NoRules),
            _ if rules > self.game.info().rules => Err(SetupError::NewerRules(self.game, rules)),
            _ => Ok(Self { rules_limit: rules, ..self }),
        }
    }

    /// The same, under its mode's newest rules.
    #[doc(hidden)]
    pub fn renewed(&self) -> Self {
        self.with_rules_up_to(u32::MAX)
    }

    pub(crate) fn with_rules_up_to(&self, limit: u32) -> Self {
        Self { rules_limit: limit.clamp(1, self.game.info().rules), ..self.clone() }
    }

    /// Whether its mode has newer rules, so that its scores are on a table of their own.
    #[doc(hidden)]
    pub fn has_earlier_rules(&self) -> bool {
        self.rules() < self.mode.rules()
    }

    pub fn game(&self) -> GameId {
        self.game
    }

    pub fn mode(&self) -> &'static ModeInfo {
        self.mode
    }

    /// The version of its mode's rules.
    pub fn rules(&self) -> u32 {
        self.mode.rules_up_to(self.rules_limit)
    }

    /// The options of this mode, with their values.
    pub fn options(&self) -> impl Iterator<Item = (&'static OptionInfo, Value)> {
        self.game
            .info()
            .options
            .iter()
            .zip(self.values.iter().copied())
            .filter(|(option, _)| option.applies_to(self.mode))
    }

    pub fn get(&self, name: &str) -> Option<Value> {
        self.options().find(|(option, _)| option.name == name).map(|(_, value)| value)
    }

    /// The value of a number option, or 0 in a mode without it.
    pub(crate) fn number(&self, name: &str) -> u32 {
        match self.get(name) {
            Some(Value::Number(number)) => number,
            _ => 0,
        }
    }

    /// Which of its words an option is, or 0 in a mode without it.
    pub(crate) fn choice(&self, name: &str) -> usize {
        let position = |(option, value): (&OptionInfo, Value)| match option.values {
            Values::Words(words) if option.name == name => words.iter().position(|word| value == Value::Word(word)),
            _ => None,
        };
        self.options().find_map(position).unwrap_or(0)
    }

    pub(crate) fn flag(&self, name: &str) -> bool {
        self.get(name) == Some(Value::Flag(true))
    }
}

impl PartialEq for Setup {
    fn eq(&self, other: &Self) -> bool {
        (self.game, self.mode, self.rules(), &self.values) == (other.game, other.mode, other.rules(), &other.values)
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self::new(GameId::ALL[0])
    }
}

#[cfg(test)]
impl Setup {
    pub(crate) fn of(game: GameId, mode: &str, options: &[(&str, &str)]) -> Self {
        Self::new(game).with_mode(mode).unwrap().with_all(options.iter().copied()).unwrap()
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.game, self.mode.name)?;
        self.options().try_for_each(|(option, value)| write!(f, " {}={value}", option.name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Ranking;
    use crate::services::saving;
    use crate::words;

    /// As if Match 3 had reached rules 3, in which this mode changed and in 2 did not.
    const RAISED: ModeInfo =
        ModeInfo { rules_versions: &[1, 3], ..ModeInfo::solo("timed", "Timed", Ranking::Score, "") };

    fn under(rules_limit: u32, mode: &'static ModeInfo) -> Setup {
        Setup { mode, rules_limit, ..Setup::new(GameId::Match3) }
    }

    #[test]
    fn raising_one_modes_rules_leaves_the_tables_of_the_others_alone() {
        let tables = |mode| [1, 2, 3].map(|limit| saving::table(&under(limit, mode)));
        assert_eq!(tables(&RAISED), ["match3 timed rules=1", "match3 timed rules=1", "match3 timed rules=3"]);
        assert_eq!(tables(&GameId::Match3.info().modes[2]), ["match3 moves rules=1"; 3]);
        assert!(under(1, &RAISED) == under(2, &RAISED) && under(2, &RAISED) != under(3, &RAISED));
    }

    #[test]
    fn only_earlier_rules_are_marked() {
        assert_eq!([2, 3].map(|limit| words::variant(&under(limit, &RAISED))), ["Timed · earlier rules (1)", "Timed"]);
    }

    #[test]
    fn each_game_has_the_newest_rules_of_its_modes() {
        for game in GameId::ALL.iter().map(|game| game.info()) {
            assert_eq!(game.modes.iter().map(ModeInfo::rules).max(), Some(game.rules), "{}", game.name);
            assert!(game.modes.iter().all(|mode| mode.rules_versions[0] == 1 && mode.rules_versions.is_sorted()));
        }
    }
}
