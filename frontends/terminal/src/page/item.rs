//! One row of a page that can take the focus, and the ways to make one from what a menu offers.

use huebox_client::menus::{Message, Offer, OptionRow, OptionValue, Pick, TextEntry};
use huebox_core::Hue;
use huebox_text::text;

use super::text_field::TextField;
use crate::choice::Choice;

pub(crate) struct Item {
    /// It is unique on its page, and the same in every language.
    pub(crate) id: String,
    pub(super) label: String,
    /// The hue whose glyph stands before the label.
    pub(super) hue: Option<Hue>,
    /// What Enter chooses.
    pub(crate) choice: Option<Choice>,
    pub(super) control: Control,
    pub(super) has_gap_below: bool,
}

/// What an item has at its right.
pub(super) enum Control {
    /// Only a note, which may be empty.
    Button {
        note: String,
    },
    /// A value between arrows. A step is `None` where the values end.
    Stepper {
        shown: String,
        previous: Option<Choice>,
        next: Option<Choice>,
    },
    Text(TextField),
}

impl Item {
    /// Makes a button, which is greyed out if it has no choice.
    pub(crate) fn button(id: impl Into<String>, label: impl Into<String>, choice: Option<Choice>) -> Self {
        let control = Control::Button { note: String::new() };
        Self { id: id.into(), label: label.into(), hue: None, choice, control, has_gap_below: false }
    }

    /// Makes a button whose id is the key of its label.
    pub(crate) fn from_label_key(label_key: &str, choice: Choice) -> Self {
        Self::button(label_key, text!(label_key), Some(choice))
    }

    /// Makes a button that sends the client a message, and whose id is the key of its label.
    pub(crate) fn message(label_key: &str, message: Message) -> Self {
        Self::from_label_key(label_key, Choice::Client(message))
    }

    pub(crate) fn back() -> Self {
        Self::from_label_key("back", Choice::Back)
    }

    /// Makes the button for an offer. `wrap` makes the client's message from the screen's own, as `Message::Home` does.
    pub(crate) fn offer<M>(offer: Offer<M>, wrap: fn(M) -> Message) -> Self {
        Self::button(offer.id.clone(), offer.label.clone(), Choice::of_offer(offer, wrap))
    }

    /// Makes an item whose value the left and right arrows step through. Enter steps on too.
    pub(crate) fn stepper(
        id: impl Into<String>,
        label: impl Into<String>,
        shown: String,
        previous: Option<Choice>,
        next: Option<Choice>,
    ) -> Self {
        let button = Self::button(id, label, next.clone());
        Self { control: Control::Stepper { shown, previous, next }, ..button }
    }

    pub(crate) fn option<M>(row: OptionRow<M>, wrap: fn(M) -> Message) -> Self {
        let choice = |message: Option<M>| message.map(wrap).map(Choice::Client);
        let shown = row.value.words();
        match row.value {
            OptionValue::Stepper { previous, next, .. } => {
                Self::stepper(row.id, row.title, shown, choice(previous), choice(next))
            }
            OptionValue::Toggle { flip, .. } => {
                let flip = choice(flip);
                Self::stepper(row.id, row.title, shown, flip.clone(), flip)
            }
        }
    }

    /// Makes a stepper that goes round some picks, and whose id is the key of its label.
    pub(crate) fn picker<M>(label_key: &str, mut picks: Vec<Pick<M>>, wrap: fn(M) -> Message) -> Self {
        picks.retain(|pick| pick.offer.is_enabled);
        let picked = picks.iter().position(|pick| pick.is_picked);
        let values = picks.into_iter().map(|pick| (pick.offer.label.clone(), Choice::of_offer(pick.offer, wrap)));
        Self::ring(label_key, text!(label_key), &values.collect::<Vec<_>>(), picked)
    }

    /// Makes a stepper that goes round some values, each of which is its words and what it chooses.
    pub(crate) fn ring(id: &str, label: String, values: &[(String, Option<Choice>)], picked: Option<usize>) -> Self {
        let mut shown = text!("terminal-none-picked");
        let mut previous = values.last();
        let mut next = values.first();
        if let Some(picked) = picked {
            shown = values[picked].0.clone();
            previous = values[..picked].last().or(previous);
            next = values.get(picked + 1).or(next);
        }
        let previous = previous.and_then(|(_, choice)| choice.clone());
        let next = next.and_then(|(_, choice)| choice.clone());
        Self::stepper(id, label, shown, previous, next)
    }

    /// Makes a text field. Enter makes the choice `on_enter`, or without one goes on to the next item.
    pub(crate) fn text<M: 'static>(entry: TextEntry<M>, wrap: fn(M) -> Message, on_enter: Option<Choice>) -> Self {
        let button = Self::button(entry.id, entry.label.clone(), on_enter);
        Self { control: Control::Text(TextField::new(entry, wrap)), ..button }
    }

    /// Puts a few words at a button's right.
    pub(crate) fn with_note(self, note: impl Into<String>) -> Self {
        Self { control: Control::Button { note: note.into() }, ..self }
    }

    pub(crate) fn with_hue(self, hue: Hue) -> Self {
        Self { hue: Some(hue), ..self }
    }

    /// Puts its label in line with those of the items that have a hue, and a little further in.
    pub(crate) fn indented(self) -> Self {
        Self { label: format!("    {}", self.label), ..self }
    }

    pub(crate) fn is_text_field(&self) -> bool {
        matches!(self.control, Control::Text(_))
    }
}
