//! Choosing a setup by names, as a person or a log gives them, checked against the list of games.

use std::str::FromStr;

use crate::games::GameId;
use crate::model::{ModeInfo, OptionInfo, Setup, StarMarks, Value, Values};

/// A range up to this long is stepped through one number at a time.
const LONGEST_SHORT_RANGE: u32 = 100;
/// A longer range is stepped through by these.
const ROUND_NUMBERS: [u32; 12] = [100, 200, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000, 200_000, 500_000];

/// Why a game, a mode, an option or a rules version cannot be chosen.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    #[error("there is no game {0:?}; the games are {names}", names = game_names())]
    UnknownGame(String),
    #[error("{0} has no mode {1:?}; its modes are {names}", names = mode_names(*.0))]
    UnknownMode(GameId, String),
    #[error("{0} has no option {1:?}; its options are {names}", names = option_names(*.0))]
    UnknownOption(GameId, String),
    #[error("the option {name} is {values}, not {given:?}")]
    BadValue { name: &'static str, values: Values, given: String },
    #[error(
        "this needs version {1} of the rules of {0}, and this Huebox knows up to {known}: upgrade Huebox",
        known = .0.info().rules
    )]
    NewerRules(GameId, u32),
    #[error("there is no rules version 0; the first is 1")]
    NoRules,
    #[error("{0}")]
    Conflict(&'static str),
}

fn game_names() -> String {
    with_commas(GameId::ALL.iter().map(|game| game.info().name))
}

fn mode_names(game: GameId) -> String {
    with_commas(game.info().modes.iter().map(|mode| mode.name))
}

fn option_names(game: GameId) -> String {
    with_commas(game.info().options.iter().map(|option| option.name))
}

fn with_commas(names: impl Iterator<Item = &'static str>) -> String {
    names.collect::<Vec<_>>().join(", ")
}

/// Reads a game's name as it is typed, in any letter case.
impl FromStr for GameId {
    type Err = SetupError;

    fn from_str(name: &str) -> Result<Self, SetupError> {
        let found = Self::ALL.iter().find(|game| game.info().name.eq_ignore_ascii_case(name.trim()));
        found.copied().ok_or_else(|| SetupError::UnknownGame(name.to_owned()))
    }
}

impl Setup {
    /// Makes a setup of a game's first mode, with the newest rules and the default options.
    pub fn new(game: GameId) -> Self {
        Self::with_defaults(game as usize, game.info())
    }

    /// Returns every mode of every game, with its default options.
    pub fn every_mode() -> impl Iterator<Item = Self> {
        let mut setups = Vec::new();
        for &game in GameId::ALL {
            for mode in game.info().modes {
                let mut setup = Self::new(game);
                setup.set_mode(mode);
                setups.push(setup);
            }
        }
        setups.into_iter()
    }

    pub fn game(&self) -> GameId {
        GameId::ALL[self.game_place()]
    }

    /// Makes the setup of a level of a game's journey, if the game has a journey with such a level.
    #[doc(hidden)]
    pub fn of_level(game: GameId, level: u32) -> Option<Self> {
        let journey = Self::new(game).with_mode(ModeInfo::JOURNEY).ok()?;
        journey.with(OptionInfo::LEVEL, &level.to_string()).ok()
    }

    /// Returns each level of a game's journey in turn, or none if the game has no journey.
    #[doc(hidden)]
    pub fn every_level(game: GameId) -> impl Iterator<Item = Self> {
        (1..).map_while(move |level| Self::of_level(game, level))
    }

    /// Returns a setup against each rival of a game's ladder, from the slowest on, or none if it has no ladder.
    pub(crate) fn every_rival(game: GameId) -> impl Iterator<Item = Self> {
        let names = match game.info().option_named(OptionInfo::RIVAL).map(|option| option.values) {
            Some(Values::Words(names)) => names,
            _ => &[],
        };
        let modes = Self::every_mode().filter(move |setup| setup.game() == game);
        let setups = modes.flat_map(move |setup| names.iter().map(move |name| setup.against(Some(name))));
        setups.filter(|setup| setup.rival().is_some())
    }

    /// Returns what the stars take, if this is a level of a journey.
    #[doc(hidden)]
    pub fn star_marks(&self) -> Option<StarMarks> {
        self.game().star_marks(self)
    }

    /// Changes the mode and keeps the options that the new mode has too.
    pub fn with_mode(mut self, name: &str) -> Result<Self, SetupError> {
        let game = self.game();
        let mode = game.info().mode_named(name).ok_or_else(|| SetupError::UnknownMode(game, name.to_owned()))?;
        self.set_mode(mode);
        Ok(self)
    }

    /// Sets an option from its text. One that belongs to another mode of the game is checked, and has no effect.
    pub fn with(self, name: &str, text: &str) -> Result<Self, SetupError> {
        self.with_all([(name, text)])
    }

    /// Sets several options, which need go together only once all are set.
    pub fn with_all<'a>(mut self, options: impl IntoIterator<Item = (&'a str, &'a str)>) -> Result<Self, SetupError> {
        let game = self.game();
        for (name, text) in options {
            let Some(option) = game.info().option_named(name) else {
                return Err(SetupError::UnknownOption(game, name.to_owned()));
            };
            let Some(value) = option.values.parse(text) else {
                return Err(SetupError::BadValue { name: option.name, values: option.values, given: text.to_owned() });
            };
            self.set_value(option.name, value);
        }
        match game.conflict(&self) {
            Some(conflict) => Err(SetupError::Conflict(conflict)),
            None => Ok(self),
        }
    }

    /// Plays by the game's rules as they stood at a version. A mode that did not change then keeps its earlier number.
    pub fn with_rules(self, rules: u32) -> Result<Self, SetupError> {
        if rules == 0 {
            return Err(SetupError::NoRules);
        }
        if rules > self.game().info().rules {
            return Err(SetupError::NewerRules(self.game(), rules));
        }
        Ok(self.with_rules_up_to(rules))
    }

    /// Returns a warning if setting an option would change another mode of the game, and does nothing in this one.
    #[doc(hidden)]
    pub fn why_ignored(&self, name: &str, text: &str) -> Option<String> {
        let info = self.game().info();
        let option = info.option_named(name)?;
        if option.applies_to(self.mode()) || option.values.parse(text) == Some(option.default) {
            return None;
        }
        let modes = with_commas(info.modes.iter().filter(|mode| option.applies_to(mode)).map(|mode| mode.name));
        Some(format!("the option {} has no effect in the mode {}, only in {modes}", option.name, self.mode().name))
    }

    /// Returns the setup with an option's next or previous value, if it has one. Words and flags go round, passing over
    /// any that cannot go with the other options, and a long range is stepped through by round numbers.
    pub fn stepped(&self, name: &str, forward: bool) -> Option<Self> {
        let (option, value) = self.options().find(|(option, _)| option.name == name)?;
        if let Values::Range { min, max } = option.values {
            let number = self.number(name);
            let mut stops = stops_in_range(min, max).into_iter();
            let stop = if forward { stops.find(|stop| *stop > number) } else { stops.rfind(|stop| *stop < number) };
            return stop.and_then(|stop| self.with_value(option, Value::Number(stop)));
        }
        let count = option.values.count();
        let place = option.values.place_of(value)?;
        for steps in 1..count {
            let new_place = if forward { place + steps } else { place + count - steps };
            let new_value = option.values.at(new_place % count)?;
            if let Some(setup) = self.with_value(option, new_value) {
                return Some(setup);
            }
        }
        None
    }

    /// Returns the setup with an option changed, unless the value is out of range or conflicts with another option.
    fn with_value(&self, option: &OptionInfo, value: Value) -> Option<Self> {
        self.clone().with(option.name, &value.to_string()).ok()
    }

    /// Makes a setup that a test knows to be valid.
    #[cfg(test)]
    pub(crate) fn of(game: GameId, mode: &str, options: &[(&str, &str)]) -> Self {
        Self::new(game).with_mode(mode).unwrap().with_all(options.iter().copied()).unwrap()
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self::new(GameId::ALL[0])
    }
}

/// Returns the numbers that a menu steps through for a range. Those of a long range are not cut to fit it.
fn stops_in_range(min: u32, max: u32) -> Vec<u32> {
    if max - min <= LONGEST_SHORT_RANGE { (min..=max).collect() } else { ROUND_NUMBERS.to_vec() }
}
