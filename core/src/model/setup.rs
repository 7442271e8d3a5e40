//! A game, a mode and a value for each option, and how a game's rules read them.
//!
//! Every game reads a setup, so this file knows no game. The methods that choose one are in `play/choosing.rs`.

use std::fmt;

use super::catalogue::{GameInfo, ModeInfo, OptionInfo, Value};

/// Everything but the seed that a play starts from. A `Setup` is always valid.
#[derive(Clone)]
pub struct Setup {
    /// Where its game stands in the list of games.
    game_place: usize,
    info: &'static GameInfo,
    mode: &'static ModeInfo,
    /// The highest rules version that it may use. Its rules are its mode's newest that are not above this, so the limit
    /// still holds when the mode is changed.
    rules_limit: u32,
    /// One value for each of the game's options, in the catalogue's order.
    values: Vec<Value>,
}

impl Setup {
    /// Makes a setup of a game's first mode, with the newest rules and the default options.
    pub(crate) fn with_defaults(game_place: usize, info: &'static GameInfo) -> Self {
        let values = info.options.iter().map(|option| option.default).collect();
        Self { game_place, info, mode: &info.modes[0], rules_limit: info.rules, values }
    }

    pub(crate) fn game_place(&self) -> usize {
        self.game_place
    }

    pub fn mode(&self) -> &'static ModeInfo {
        self.mode
    }

    /// Changes the mode. Options that the new mode lacks go back to their defaults.
    pub(crate) fn set_mode(&mut self, mode: &'static ModeInfo) {
        self.mode = mode;
        self.reset_unused_options();
    }

    /// Sets an option, unless it has no effect in this mode and under these rules.
    pub(crate) fn set_value(&mut self, name: &str, new_value: Value) {
        for (place, option) in self.info.options.iter().enumerate() {
            if option.name == name && self.uses(option) {
                self.values[place] = new_value;
            }
        }
    }

    fn uses(&self, option: &OptionInfo) -> bool {
        option.applies_to(self.mode) && option.since_rules <= self.rules()
    }

    fn reset_unused_options(&mut self) {
        for (place, option) in self.info.options.iter().enumerate() {
            if !self.uses(option) {
                self.values[place] = option.default;
            }
        }
    }

    /// Returns the version of its mode's rules.
    pub fn rules(&self) -> u32 {
        self.mode.rules_up_to(self.rules_limit)
    }

    /// Returns whether its mode has newer rules, so that its scores are on a table of their own.
    #[doc(hidden)]
    pub fn has_earlier_rules(&self) -> bool {
        self.rules() < self.mode.rules()
    }

    /// Returns the same setup under its mode's newest rules.
    #[doc(hidden)]
    pub fn renewed(&self) -> Self {
        self.with_rules_up_to(u32::MAX)
    }

    /// Returns the same setup under the newest of its mode's rules that are not above `limit`.
    pub(crate) fn with_rules_up_to(&self, limit: u32) -> Self {
        let mut setup = Self { rules_limit: limit.clamp(1, self.info.rules), ..self.clone() };
        setup.reset_unused_options();
        setup
    }

    /// Returns the options of this mode, with their values.
    pub fn options(&self) -> impl Iterator<Item = (&'static OptionInfo, Value)> {
        let all_options = self.info.options.iter().zip(self.values.iter().copied());
        all_options.filter(|(option, _)| self.uses(option))
    }

    /// Returns the value of an option, or `None` in a mode without it.
    pub fn get(&self, name: &str) -> Option<Value> {
        let (_, value) = self.options().find(|(option, _)| option.name == name)?;
        Some(value)
    }

    /// Returns the number of its level, from 1, if its mode is a journey.
    #[doc(hidden)]
    pub fn level(&self) -> Option<u32> {
        self.mode.is_journey().then(|| self.number(OptionInfo::LEVEL))
    }

    /// Returns the name of the rival from a ladder that it is played against, if there is one.
    #[doc(hidden)]
    pub fn rival(&self) -> Option<&'static str> {
        match self.options().find(|(option, _)| option.name == OptionInfo::RIVAL)? {
            (option, Value::Word(name)) if option.default != Value::Word(name) => Some(name),
            _ => None,
        }
    }

    /// Returns the same setup against a rival from its ladder, or against none. One with no ladder stays as it is.
    #[doc(hidden)]
    pub fn against(&self, rival: Option<&str>) -> Self {
        let mut setup = self.clone();
        if let Some(option) = self.info.option_named(OptionInfo::RIVAL) {
            let named = rival.and_then(|name| option.values.parse(name));
            setup.set_value(option.name, named.unwrap_or(option.default));
        }
        setup
    }

    /// Returns the value of a number option, or 0 in a mode without it.
    pub(crate) fn number(&self, name: &str) -> u32 {
        match self.get(name) {
            Some(Value::Number(number)) => number,
            _ => 0,
        }
    }

    /// Returns the value of a word option, or an empty text in a mode without it.
    pub(crate) fn word(&self, name: &str) -> &'static str {
        match self.get(name) {
            Some(Value::Word(word)) => word,
            _ => "",
        }
    }

    /// Returns the value of a flag, or `false` in a mode without it.
    pub(crate) fn flag(&self, name: &str) -> bool {
        self.get(name) == Some(Value::Flag(true))
    }
}

/// Compares the rules that two setups play by, and not the limits that led to them.
impl PartialEq for Setup {
    fn eq(&self, other: &Self) -> bool {
        self.game_place == other.game_place
            && self.mode == other.mode
            && self.rules() == other.rules()
            && self.values == other.values
    }
}

impl Eq for Setup {}

/// Writes the game, the mode and each option, as in `klink zen length=3 size=3`.
impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.info.name, self.mode.name)?;
        for (option, value) in self.options() {
            write!(f, " {}={value}", option.name)?;
        }
        Ok(())
    }
}

/// Writes its text and its rules. A derived `Debug` would print the game's whole entry in the catalogue.
impl fmt::Debug for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Setup({self}, rules {})", self.rules())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::GameId;
    use crate::model::Ranking;
    use crate::services::saving;

    /// A mode of a Match 3 that has reached rules 3. It changed in version 3, and not in version 2.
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
        assert_eq!(under(1, &RAISED), under(2, &RAISED));
        assert_ne!(under(2, &RAISED), under(3, &RAISED));
    }

    #[test]
    fn only_earlier_rules_are_marked() {
        assert!(under(2, &RAISED).has_earlier_rules());
        assert!(!under(3, &RAISED).has_earlier_rules());
    }

    #[test]
    fn each_game_has_the_newest_rules_of_its_modes() {
        for game in GameId::ALL.iter().map(|game| game.info()) {
            assert_eq!(game.modes.iter().map(ModeInfo::rules).max(), Some(game.rules), "{}", game.name);
            for mode in game.modes {
                assert_eq!(mode.rules_versions[0], 1);
                assert!(mode.rules_versions.is_sorted());
            }
        }
    }
}
