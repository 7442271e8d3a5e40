//! What each game uses to translate its setup.
//!
//! A mode is sent as its place in the catalogue, counted from 1, and so is the value of an option that is a word.

use huebox_core::{GameId, Setup, Value, Values};

use super::codec::UNSPECIFIED;
use super::malformed::{Decoded, Malformed};

/// Returns the number of a setup's mode.
pub(super) fn encode_mode(setup: &Setup) -> i32 {
    let modes = setup.game().info().modes;
    number_of(modes.iter().position(|mode| mode == setup.mode()))
}

/// Returns the value of an option that is a number, or `None` in a mode without it.
pub(super) fn encode_number(setup: &Setup, name: &str) -> Option<u32> {
    match setup.get(name)? {
        Value::Number(number) => Some(number),
        Value::Flag(_) | Value::Word(_) => None,
    }
}

/// Returns the value of an option that is on or off, or `None` in a mode without it.
pub(super) fn encode_flag(setup: &Setup, name: &str) -> Option<bool> {
    let value = setup.get(name)?;
    Some(value == Value::Flag(true))
}

/// Returns the number of an option's word, which is `UNSPECIFIED` in a mode without the option.
pub(super) fn encode_word(setup: &Setup, name: &str) -> i32 {
    let value = setup.get(name);
    let words = words_of(setup.game(), name);
    number_of(words.iter().position(|word| value == Some(Value::Word(word))))
}

/// The mode and options that a message gave, as the text that `--mode` and `--set` would take.
///
/// Nothing is checked here. A number that names no mode or word is kept as its digits, for the core to refuse with
/// a list of the right values.
pub(super) struct GivenSetup {
    game: GameId,
    mode: String,
    options: Vec<GivenOption>,
}

struct GivenOption {
    name: &'static str,
    text: String,
}

impl GivenSetup {
    pub(super) fn new(game: GameId, mode_number: i32) -> Self {
        let modes = game.info().modes;
        let mode = if mode_number == UNSPECIFIED { modes.first() } else { numbered(modes, mode_number) };
        let mode = match mode {
            Some(mode) => mode.name.to_owned(),
            None => mode_number.to_string(),
        };
        Self { game, mode, options: Vec::new() }
    }

    /// Notes an option that is a number or a flag, unless the message left it out.
    pub(super) fn set(&mut self, name: &'static str, value: Option<impl ToString>) {
        if let Some(value) = value {
            self.options.push(GivenOption { name, text: value.to_string() });
        }
    }

    /// Notes an option that is a word, unless the message left it out.
    pub(super) fn set_word(&mut self, name: &'static str, number: i32) {
        if number == UNSPECIFIED {
            return;
        }
        let text = match numbered(words_of(self.game, name), number) {
            Some(word) => word.to_string(),
            None => number.to_string(),
        };
        self.options.push(GivenOption { name, text });
    }

    /// Has the core check every value. With no version given, the rules are the newest.
    pub(super) fn check(self, rules: Option<u32>) -> Decoded<Setup> {
        let rules = rules.unwrap_or(self.game.info().rules);
        let options = self.options.iter().map(|option| (option.name, option.text.as_str()));
        let setup = Setup::new(self.game).with_rules(rules).map_err(Malformed::new)?;
        let setup = setup.with_mode(&self.mode).map_err(Malformed::new)?;
        setup.with_all(options).map_err(Malformed::new)
    }
}

/// Returns the words that an option may be, in the catalogue's order.
fn words_of(game: GameId, name: &str) -> &'static [&'static str] {
    let option = game.info().options.iter().find(|option| option.name == name);
    match option.expect("each field of a setup's message is an option").values {
        Values::Words(words) => words,
        Values::Flag | Values::Range { .. } => &[],
    }
}

/// Turns an index into a number that counts from 1.
fn number_of(index: Option<usize>) -> i32 {
    match index {
        Some(index) => index as i32 + 1,
        None => UNSPECIFIED,
    }
}

/// Returns the item with a number that counts from 1.
fn numbered<T>(items: &[T], number: i32) -> Option<&T> {
    let number = usize::try_from(number).ok()?;
    items.get(number.checked_sub(1)?)
}
