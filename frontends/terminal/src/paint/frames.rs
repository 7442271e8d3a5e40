//! Draws frames, outlines and bars.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Widget};

use super::palette::FAINT;
use super::words::write;

/// The height of one row with a frame round it. Anything lower has no room for a frame.
pub(crate) const FRAMED_ROW_HEIGHT: u16 = 3;

/// A way to mark a cell out: with a frame where there is room, and else with a sign on each side.
#[derive(Clone, Copy)]
pub(crate) struct Outline {
    border: BorderType,
    left: &'static str,
    right: &'static str,
}

pub(crate) const CURSOR: Outline = Outline { border: BorderType::Thick, left: "[", right: "]" };
pub(crate) const CHOSEN: Outline = Outline { border: BorderType::Double, left: "»", right: "«" };
pub(crate) const HINTED: Outline = Outline { border: BorderType::HeavyDoubleDashed, left: "?", right: "?" };

/// Draws a frame, and returns what is inside it.
pub(crate) fn frame(buffer: &mut Buffer, rect: Rect, border: BorderType, colour: Color) -> Rect {
    let block = Block::bordered().border_type(border).border_style(colour);
    let inner = block.inner(rect);
    block.render(rect, buffer);
    inner
}

pub(crate) fn outline(buffer: &mut Buffer, rect: Rect, outline: Outline, colour: Color) {
    if rect.height >= FRAMED_ROW_HEIGHT {
        frame(buffer, rect, outline.border, colour);
        return;
    }
    let middle_row = rect.y + rect.height / 2;
    write(buffer, rect.x, middle_row, outline.left.fg(colour).bold());
    write(buffer, rect.right().saturating_sub(1), middle_row, outline.right.fg(colour).bold());
}

/// Returns a bar that is filled to a fraction of its width, from 0 to 1.
pub(crate) fn bar(fraction: f32, width: u16, colour: Color) -> Line<'static> {
    let filled = (fraction.clamp(0.0, 1.0) * f32::from(width)).ceil() as usize;
    let empty = usize::from(width) - filled;
    Line::from(vec!["━".repeat(filled).fg(colour), "┄".repeat(empty).fg(FAINT)])
}
