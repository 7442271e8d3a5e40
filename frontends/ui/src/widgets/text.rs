//! Widgets that show text. Each is as big as its text measures.

use accesskit::Role;
use huebox_core::ports::frame::Align;

use super::widget::{Content, Ink, TextContent, TextOverflow, Widget};
use crate::theme::Font;

/// Makes one line of text, which is set smaller if it does not fit.
pub fn label<'a, M: 'a>(text: impl Into<String>, font: Font) -> Widget<'a, M> {
    text_widget(text.into(), font, TextOverflow::Shrink)
}

/// Makes a label that a screen reader offers as a heading.
pub fn heading<'a, M: 'a>(text: impl Into<String>, font: Font) -> Widget<'a, M> {
    let mut heading = label(text, font);
    heading.properties.role = Some(Role::Heading);
    heading
}

/// Makes text that takes as many lines as it needs.
pub fn paragraph<'a, M: 'a>(text: impl Into<String>, font: Font) -> Widget<'a, M> {
    text_widget(text.into(), font, TextOverflow::Wrap)
}

fn text_widget<'a, M: 'a>(text: String, font: Font, overflow: TextOverflow) -> Widget<'a, M> {
    let content = TextContent { text, font, ink: Ink::Normal, align: Align::Left, overflow };
    let mut widget = Widget::new(Content::Text(content));
    widget.properties.role = Some(Role::Label);
    widget
}

impl<M> Widget<'_, M> {
    pub fn ink(self, ink: Ink) -> Self {
        self.with_text(|text| text.ink = ink)
    }

    pub fn centred(self) -> Self {
        self.with_text(|text| text.align = Align::Centre)
    }

    pub fn right_aligned(self) -> Self {
        self.with_text(|text| text.align = Align::Right)
    }

    /// Has a heading go on to another line if it does not fit.
    pub fn on_several_lines(self) -> Self {
        self.with_text(|text| text.overflow = TextOverflow::Wrap)
    }

    /// Has a label end in an ellipsis if it does not fit, as suits a player's name.
    pub fn elided(self) -> Self {
        self.with_text(|text| text.overflow = TextOverflow::Elide)
    }

    fn with_text(mut self, change: impl FnOnce(&mut TextContent)) -> Self {
        debug_assert!(matches!(self.content, Content::Text(_)), "only a text has an ink and an alignment");
        if let Content::Text(text) = &mut self.content {
            change(text);
        }
        self
    }
}
