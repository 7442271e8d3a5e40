//! Loads the Fluent files, and formats a message by its key.

use std::borrow::Cow;
use std::cell::RefCell;
use std::mem::ManuallyDrop;

pub use fluent_bundle::FluentArgs as Arguments;
use fluent_bundle::{FluentBundle, FluentResource, FluentValue};

/// The path and the contents of each Fluent file, as `build.rs` lists them.
const ENGLISH: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/english.rs"));

thread_local! {
    /// This thread's messages, which it parses when it first needs one.
    ///
    /// They are never dropped, since the window may have to close, and say why, while the process is already exiting.
    static BUNDLE: RefCell<ManuallyDrop<FluentBundle<FluentResource>>> = RefCell::new(ManuallyDrop::new(load_english()));
}

/// Gives the message with a key, as in `text!("resume")` or `text!("moves", count = 3)`.
///
/// A number is written with its thousands grouped, and chooses the message's plural form.
#[macro_export]
macro_rules! text {
    ($key:expr) => {
        $crate::format($key, None)
    };
    ($key:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = $crate::Arguments::new();
        $(arguments.set(stringify!($name), $value);)+
        $crate::format($key, Some(&arguments))
    }};
}

pub(crate) use text;

/// Does the work of [`text!`].
///
/// A missing message or argument panics in a debug build. A release shows the key of a missing message, and
/// `{$name}` for a missing argument.
pub fn format(key: &str, arguments: Option<&Arguments<'_>>) -> String {
    BUNDLE.with_borrow(|bundle| {
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "there is no message {key}");
        let Some(pattern) = pattern else {
            return key.to_owned();
        };
        let mut errors = Vec::new();
        let words = bundle.format_pattern(pattern, arguments, &mut errors);
        debug_assert!(errors.is_empty(), "the message {key} cannot be formatted: {errors:?}");
        words.into_owned()
    })
}

pub fn has_message(key: &str) -> bool {
    BUNDLE.with_borrow(|bundle| bundle.has_message(key))
}

/// Passes the words of every message on this thread through a function, but not their arguments. That makes a made-up
/// language, which shows how a layout takes longer words.
pub fn rewrite_words_with(rewrite: fn(&str) -> Cow<'_, str>) {
    BUNDLE.with_borrow_mut(|bundle| bundle.set_transform(Some(rewrite)));
}

/// Writes a number with commas between the thousands, which Fluent leaves to its caller.
pub(crate) fn group_thousands(value: u64) -> String {
    if value < 1000 {
        return value.to_string();
    }
    format!("{},{:03}", group_thousands(value / 1000), value % 1000)
}

/// Groups the thousands of a message's argument, if it is a whole number from 0 up. `None` leaves it to Fluent.
fn format_whole_number<Memoizer>(value: &FluentValue<'_>, _: &Memoizer) -> Option<String> {
    let FluentValue::Number(number) = value else {
        return None;
    };
    let is_whole = number.value >= 0.0 && number.value.fract() == 0.0;
    is_whole.then(|| group_thousands(number.value as u64))
}

/// Parses all the Fluent files, and panics on a mistake in one.
///
/// They are compiled in, and every test that shows a word loads them all, so a mistake never ships.
fn load_english() -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(vec!["en".parse().expect("en is a language")]);
    // Fluent's marks for right-to-left text would show in a terminal.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(format_whole_number));
    bundle.add_builtins().expect("a new bundle has no functions yet");
    for (path, source) in ENGLISH {
        let resource = match FluentResource::try_new((*source).to_owned()) {
            Ok(resource) => resource,
            Err((_, errors)) => panic!("{path} is not Fluent: {errors:?}"),
        };
        if let Err(errors) = bundle.add_resource(resource) {
            panic!("{path} repeats a key: {errors:?}");
        }
    }
    bundle
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_grouped_and_chooses_its_plural() {
        assert_eq!(text!("moves", count = 1), "1 move");
        assert_eq!(text!("moves", count = 1_002_030), "1,002,030 moves");
    }

    #[test]
    fn a_players_text_is_not_read_as_fluent() {
        assert_eq!(text!("watching", names = "{ moves }"), "Watching { moves }");
    }

    #[test]
    fn a_made_up_language_changes_the_words_and_not_the_arguments() {
        rewrite_words_with(|words| words.to_uppercase().into());
        assert_eq!(text!("watching", names = "Ana"), "WATCHING Ana");
    }
}
