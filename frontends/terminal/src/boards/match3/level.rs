//! How a level's crates, keys, ink, chains and frost look in character cells.

use huebox_core::games::match3::LevelView;
use huebox_core::{Cell, Hue};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};

use crate::paint::{self, ACCENT, SOFT};

const FROST_COLOUR: Color = Color::Indexed(123);
const CRATE_COLOUR: Color = Color::Indexed(137);

pub(super) fn draw_key(buffer: &mut Buffer, rect: Rect) {
    paint::centred(buffer, rect, "o━╖".fg(paint::colour(Hue::Yellow)).bold());
}

/// Draws what stands on a cell in place of a piece: a crate with the hits that it takes, ink, or nothing.
pub(super) fn draw_without_piece(buffer: &mut Buffer, rect: Rect, level: &LevelView, cell: Cell) {
    let look = match level.crate_on(cell) {
        0 if level.ink.contains(&cell) => "≈≈≈".fg(ACCENT).bold().reversed(),
        0 => "·".fg(SOFT),
        hits => format!("▒{hits}▒").fg(CRATE_COLOUR).bold(),
    };
    paint::centred(buffer, rect, look);
}

/// Draws the signs at a cell's sides: `~` or `≈` for one or two layers of frost, `§` for a chain, and `▾` for a door.
pub(super) fn draw_signs(buffer: &mut Buffer, rect: Rect, level: &LevelView, cell: Cell) {
    let row = paint::middle(rect, rect.width, 1);
    let right = row.right().saturating_sub(1);
    match level.frost_on(cell) {
        0 => {}
        1 => paint::write(buffer, row.x, row.y, "~".fg(FROST_COLOUR).bold()),
        _ => paint::write(buffer, row.x, row.y, "≈".fg(FROST_COLOUR).bold()),
    }
    if level.chains.contains(&cell) {
        paint::write(buffer, right, row.y, "§".bold());
    } else if level.doors.contains(&cell) {
        paint::write(buffer, right, row.y, "▾".fg(paint::colour(Hue::Yellow)));
    }
}
