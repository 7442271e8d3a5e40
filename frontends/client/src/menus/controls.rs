//! The kinds of thing that a menu offers, with no look. `M` is the screen's own message.
//!
//! A `label_key` is the key of a Fluent message.

use huebox_core::Name;
use huebox_text::text;

/// A button.
#[derive(Clone, Debug)]
pub struct Offer<M> {
    /// It is unique on its screen, and the same in every language.
    pub id: String,
    pub label: String,
    pub message: M,
    pub is_enabled: bool,
}

/// One of several choices, of which one is picked.
#[derive(Clone, Debug)]
pub struct Pick<M> {
    pub offer: Offer<M>,
    pub is_picked: bool,
    /// A sentence about it, which may be empty.
    pub about: String,
}

/// An option with its present value.
#[derive(Clone, Debug)]
pub struct OptionRow<M> {
    pub id: String,
    pub title: String,
    pub value: OptionValue<M>,
}

#[derive(Clone, Debug)]
pub enum OptionValue<M> {
    Toggle {
        is_on: bool,
        flip: Option<M>,
    },
    /// A value to step through. A step is `None` where the values end.
    Stepper {
        shown: String,
        previous: Option<M>,
        next: Option<M>,
    },
}

/// A line of text to type in.
#[derive(Clone, Debug)]
pub struct TextEntry<M> {
    pub id: &'static str,
    /// Says what it is for, and shows in it while it is empty.
    pub label: String,
    pub text: String,
    /// The most characters that it takes.
    pub longest: usize,
    /// Says whether it takes a character.
    pub allows: fn(char) -> bool,
    /// Whether pasting replaces all of it, as suits a code or an address, and does not insert.
    pub is_replaced_by_paste: bool,
    /// Makes the message for its new text.
    pub on_edit: fn(String) -> M,
}

impl<M> Offer<M> {
    /// Makes a button whose id is the key of its label.
    pub fn new(label_key: &str, message: M) -> Self {
        Self::labelled(label_key, text!(label_key), message)
    }

    pub fn labelled(id: impl Into<String>, label: String, message: M) -> Self {
        Self { id: id.into(), label, message, is_enabled: true }
    }

    pub fn enabled_if(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }
}

impl<M> Pick<M> {
    /// Makes a choice that has no sentence about it.
    pub(crate) fn plain(offer: Offer<M>, is_picked: bool) -> Self {
        Self { offer, is_picked, about: String::new() }
    }
}

impl<M> OptionRow<M> {
    pub(crate) fn toggle(label_key: &str, is_on: bool, flip: M) -> Self {
        Self {
            id: label_key.to_owned(),
            title: text!(label_key),
            value: OptionValue::Toggle { is_on, flip: Some(flip) },
        }
    }

    /// Makes a row that goes round some values, from the last back to the first.
    pub(crate) fn cycle<T: Clone + PartialEq>(
        label_key: &str,
        shown: String,
        values: &[T],
        present: &T,
        choose: impl Fn(T) -> Option<M>,
    ) -> Self {
        let place = values.iter().position(|value| value == present).unwrap_or(0);
        let step = |by: usize| {
            let next_place = (place + by).checked_rem(values.len())?;
            choose(values[next_place].clone())
        };
        // Going nearly all the way round is one step back.
        let previous = step(values.len().saturating_sub(1));
        let value = OptionValue::Stepper { shown, previous, next: step(1) };
        Self { id: label_key.to_owned(), title: text!(label_key), value }
    }
}

impl<M> OptionValue<M> {
    pub fn words(&self) -> String {
        match self {
            Self::Toggle { is_on: true, .. } => text!("on"),
            Self::Toggle { is_on: false, .. } => text!("off"),
            Self::Stepper { shown, .. } => shown.clone(),
        }
    }
}

impl<M> TextEntry<M> {
    /// Makes an entry for a code or an address, whose id is the key of its label.
    pub(crate) fn for_code(label_key: &'static str, text: &str, longest: usize, on_edit: fn(String) -> M) -> Self {
        Self {
            id: label_key,
            label: text!(label_key),
            text: text.to_owned(),
            longest,
            allows: Name::allows,
            is_replaced_by_paste: true,
            on_edit,
        }
    }

    pub(crate) fn for_name(name: &str, on_edit: fn(String) -> M) -> Self {
        Self { is_replaced_by_paste: false, ..Self::for_code("your-name", name, Name::LONGEST, on_edit) }
    }
}
