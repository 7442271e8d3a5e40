//! A text field: how it is made, where its letters are, and how it is painted.

use std::ops::Range;

use accesskit::Role;
use glam::{Vec2, vec2};
use huebox_client::menus::TextEntry;
use huebox_core::ports::frame::Align;
use huebox_fonts::cosmic_text::{Buffer, Cursor};

use super::text_editor::{FIELD_FONT, ShownText, TextEditor};
use super::widget::{Content, FieldContent, FieldLimits, Widget};
use crate::canvas::{Canvas, Primitive};
use crate::geometry::Rect;
use crate::measure;
use crate::theme::{BODY, BUTTON_CORNER, BUTTON_HEIGHT, PAD, TIGHT, Tint};

const CARET_WIDTH: f32 = 2.0;
const CARET_HEIGHT: f32 = 22.0;
const BORDER: f32 = 2.0;
/// The width of the line under an input method's unfinished text.
const COMPOSING_UNDERLINE: f32 = 1.5;
const SELECTION_OPACITY: f32 = 0.28;

pub fn text_field<'a, M: 'a>(entry: TextEntry<M>) -> Widget<'a, M> {
    let TextEntry { id, label, text, longest, allows, is_replaced_by_paste, on_edit } = entry;
    let limits = FieldLimits { longest, allows, is_replaced_by_paste };
    let content = FieldContent { text, limits, on_edit: Box::new(on_edit) };
    let field = Widget::new(Content::Field(content));
    field.id(id).described_as(Role::TextInput, label).height(BUTTON_HEIGHT)
}

/// A field's text in its place.
struct PlacedText {
    shown: ShownText,
    buffer: Buffer,
    /// Where the text starts. A long one starts left of the field, so that the caret is in sight.
    start: Vec2,
}

impl PlacedText {
    fn new(text: &str, editor: &TextEditor, field: Rect) -> Self {
        let shown = editor.shown(text);
        let buffer = measure::shape(&shown.text, FIELD_FONT, None);
        let inner = field.inset_xy(PAD, 0.0);
        let overshoot = (x_of(&buffer, shown.caret) - inner.size.x).max(0.0);
        Self { shown, buffer, start: inner.at(0.0, 0.5) - Vec2::X * overshoot }
    }

    fn caret(&self) -> Rect {
        let centre = self.start + Vec2::X * x_of(&self.buffer, self.shown.caret);
        Rect::around(centre, vec2(CARET_WIDTH, CARET_HEIGHT))
    }

    /// Returns the boxes round some letters. Text that mixes directions may need several.
    fn boxes_round(&self, letters: &Range<usize>) -> Vec<Rect> {
        let mut boxes = Vec::new();
        if letters.is_empty() {
            return boxes;
        }
        for line in self.buffer.layout_runs() {
            for (x, width) in line.highlight(Cursor::new(0, letters.start), Cursor::new(0, letters.end)) {
                boxes.push(Rect::new(self.start.x + x, self.start.y - CARET_HEIGHT / 2.0, width, CARET_HEIGHT));
            }
        }
        boxes
    }
}

/// Returns how far a byte offset is from the start of a text.
fn x_of(buffer: &Buffer, offset: usize) -> f32 {
    buffer.cursor_position(&Cursor::new(0, offset)).map_or(0.0, |(x, _)| x)
}

pub(super) fn caret_rect(text: &str, editor: &TextEditor, field: Rect) -> Rect {
    PlacedText::new(text, editor, field).caret()
}

/// Returns how far a point on the screen is from the start of a field's text.
pub(super) fn x_in_text(text: &str, editor: &TextEditor, field: Rect, point: Vec2) -> f32 {
    point.x - PlacedText::new(text, editor, field).start.x
}

/// Paints a text field. `editor` is given only while the field has the keyboard. `placeholder` shows while it is empty.
pub(super) fn paint(canvas: &mut Canvas, rect: Rect, text: &str, placeholder: &str, editor: Option<&TextEditor>) {
    let theme = canvas.theme;
    let border = if editor.is_some() { theme.accent } else { theme.line };
    canvas.add(Primitive::rect(rect, BUTTON_CORNER, theme.card));
    canvas.add(Primitive::rect(rect, BUTTON_CORNER, border).outline(BORDER));

    let placed = PlacedText::new(text, editor.unwrap_or(&TextEditor::default()), rect);
    if placed.shown.text.is_empty() {
        canvas.text(placeholder, rect.inset_xy(PAD + 2.0 * CARET_WIDTH, 0.0), BODY, theme.soft_ink, Align::Left);
    }
    canvas.clipped(rect.inset_xy(TIGHT, 0.0), |canvas| {
        for selected in placed.boxes_round(&placed.shown.selection) {
            canvas.add(Primitive::rect(selected, 0.0, theme.accent.fade(SELECTION_OPACITY)));
        }
        for composing in placed.boxes_round(&placed.shown.composing) {
            canvas.add(Primitive::line(composing.at(0.0, 1.0), composing.max(), COMPOSING_UNDERLINE, theme.ink));
        }
        if editor.is_some() {
            canvas.add(Primitive::rect(placed.caret(), 0.0, theme.accent));
        }
        let width = measure::width(&placed.shown.text, FIELD_FONT);
        let line = Rect::new(placed.start.x, rect.min.y, width, rect.size.y);
        canvas.text(&placed.shown.text, line, FIELD_FONT, theme.ink, Align::Left);
    });
}
