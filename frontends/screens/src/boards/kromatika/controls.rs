//! Buttons in places that the board works out for itself.

use huebox_client::games::GameChoice;
use huebox_client::menus::Offer;
use huebox_core::Action;
use huebox_ui::geometry::Rect;
use huebox_ui::icons::Icon;
use huebox_ui::widgets::{ButtonStyle, Widget, button, region};

pub(super) type Controls = Vec<Control>;

pub(super) struct Control {
    rect: Rect,
    label: String,
    style: Style,
    choice: Option<Choice>,
}

#[derive(Clone, Copy)]
pub(super) enum Style {
    Primary(Icon),
    Plain(Icon),
    Round(Icon),
    Region,
}

pub(super) enum Choice {
    Act(Action),
    Ask(Request),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Request {
    Open(usize),
    Select(usize),
    Next,
    Close,
}

impl Control {
    pub(super) fn new(rect: Rect, label: impl Into<String>, style: Style, choice: impl Into<Option<Choice>>) -> Self {
        Self { rect, label: label.into(), style, choice: choice.into() }
    }

    pub(super) fn into_widget<'a>(self) -> Widget<'a, GameChoice> {
        let is_enabled = self.choice.is_some();
        let choice = GameChoice::new(self.choice.unwrap_or(Choice::Ask(Request::Close)));
        let offer = Offer::labelled(self.label.clone(), self.label, choice).enabled_if(is_enabled);
        let widget = match self.style {
            Style::Primary(icon) => button(offer, ButtonStyle::Main(icon)),
            Style::Plain(icon) => button(offer, ButtonStyle::Plain(icon)),
            Style::Round(icon) => button(offer, ButtonStyle::Round(icon)),
            Style::Region => region(offer),
        };
        widget.pinned_at(self.rect)
    }
}
