//! How Match 3's tiles look in character cells.

use huebox_core::games::match3::{Line, Special, Tile};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use crate::paint::{self, ACCENT, SOFT};

const PRISM: char = '✺';
/// In a cell of this many rows, a plain tile is drawn as a large shape.
const ROWS_FOR_SHAPE: u16 = 6;
/// In a cell of this many rows, a tile's colour fills a block round its glyph.
const ROWS_FOR_BLOCK: u16 = 5;

pub(super) fn draw(buffer: &mut Buffer, rect: Rect, tile: Tile) {
    if let Tile { hue: Some(hue), special: None } = tile
        && rect.height >= ROWS_FOR_SHAPE
    {
        paint::shape(buffer, rect.inner(Margin::new(1, 1)), hue);
        return;
    }
    let colour = tile.hue.map_or(ACCENT, paint::colour);
    let style = Style::new().fg(colour).bold().reversed();
    if rect.height >= ROWS_FOR_BLOCK {
        buffer.set_style(rect.inner(Margin::new(2, 1)), style);
    }
    paint::centred(buffer, rect, Span::styled(label(tile), style));
}

/// Draws a cell whose tile has just been destroyed.
pub(super) fn draw_burst(buffer: &mut Buffer, rect: Rect) {
    paint::centred(buffer, rect, "✦".fg(SOFT));
}

/// Returns a tile's glyph, between two signs that say which special it is.
fn label(tile: Tile) -> String {
    let glyph = tile.hue.map_or(PRISM, paint::glyph);
    match tile.special {
        Some(Special::Stripe(Line::Row)) => format!("═{glyph}═"),
        Some(Special::Stripe(Line::Column)) => format!("║{glyph}║"),
        Some(Special::Bomb) => format!("‹{glyph}›"),
        Some(Special::Prism) | None => format!(" {glyph} "),
    }
}
