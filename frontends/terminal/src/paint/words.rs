//! Writes words on the screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Clear, Paragraph, Widget, Wrap};

use super::palette::ACCENT;

/// The most rows that a remark may cover.
const TALLEST_REMARK: u16 = 4;

/// Writes a line in the middle of a rectangle.
pub(crate) fn centred<'a>(buffer: &mut Buffer, rect: Rect, line: impl Into<Line<'a>>) {
    let middle_row = Rect { y: rect.y + rect.height / 2, height: rect.height.min(1), ..rect };
    line.into().centered().render(middle_row, buffer);
}

/// Writes some words from a cell to the right.
pub(crate) fn write<'a>(buffer: &mut Buffer, x: u16, y: u16, span: impl Into<Span<'a>>) {
    let span = span.into();
    let rect = Rect::new(x, y, span.width() as u16, 1);
    span.render(rect, buffer);
}

pub(crate) fn wrapped<'a>(buffer: &mut Buffer, rect: Rect, text: impl Into<Text<'a>>) {
    Paragraph::new(text).wrap(Wrap { trim: false }).render(rect, buffer);
}

/// Writes a message on a row, and on the rows above it if it needs them.
pub(crate) fn remark(buffer: &mut Buffer, row: Rect, remark: &str) {
    // It may quote a file's name or a server.
    let printable = huebox_text::printable(remark);
    let words = Paragraph::new(printable.fg(ACCENT).bold()).centered().wrap(Wrap { trim: true });
    let height = (words.line_count(row.width) as u16).clamp(1, TALLEST_REMARK);
    let rect = Rect { y: row.bottom().saturating_sub(height), height, ..row };
    Clear.render(rect, buffer);
    words.render(rect, buffer);
}
