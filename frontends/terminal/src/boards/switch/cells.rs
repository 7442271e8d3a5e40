//! Draws one cell of Switch. The base is a frame with its mark in the corner, and the block lies inside.

use huebox_core::games::switch::{BoardView, Die};
use huebox_core::{Cell, Dir, Hue, Mark};
use huebox_text::text;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::BorderType;

use crate::paint::{self, ACCENT, FAINT, SOFT, cut_bottom};

const ICE_COLOUR: Color = Color::Indexed(123);

// A block keeps clear of its frame where the inside of the frame is at least this big.
const WIDTH_FOR_ONE_SPARE_COLUMN: u16 = 8;
const WIDTH_FOR_TWO_SPARE_COLUMNS: u16 = 12;
const HEIGHT_FOR_A_SPARE_ROW: u16 = 5;

pub(super) fn draw_cell(buffer: &mut Buffer, rect: Rect, board: &BoardView, cell: Cell) {
    let inside = draw_base(buffer, rect, board, cell);
    if let Some(block) = board.block(cell) {
        draw_block(buffer, inside, block, board.die(cell));
    }
    if let Some(note) = note_on_block(board, cell) {
        write_on_bottom_edge(buffer, rect, note.bold());
    }
}

pub(super) fn draw_wall(buffer: &mut Buffer, rect: Rect) {
    for at in rect.positions() {
        paint::write(buffer, at.x, at.y, "▒".fg(FAINT));
    }
}

/// Marks the block that a hint names with an arrow.
pub(super) fn draw_hint(buffer: &mut Buffer, rect: Rect, dir: Dir) {
    let arrow = format!(" {} ", paint::arrow(dir));
    write_on_bottom_edge(buffer, rect, arrow.fg(ACCENT).bold().reversed());
}

/// Draws a base, which is thick when its block is home, with any face that it asks for. Returns what is inside its frame.
fn draw_base(buffer: &mut Buffer, rect: Rect, board: &BoardView, cell: Cell) -> Rect {
    let Some(base) = board.base(cell) else {
        return paint::frame(buffer, rect, BorderType::LightDoubleDashed, FAINT);
    };
    let border = if board.is_home(cell) { BorderType::Thick } else { BorderType::Rounded };
    let inside = paint::frame(buffer, rect, border, paint::colour(base.hue));
    paint::write(buffer, rect.x + 1, rect.y, paint::mark(base));
    if let Some(face) = board.face(cell) {
        paint::write(buffer, rect.x + 4, rect.y, format!("={face}").bold());
    } else if board.is_home(cell) {
        paint::write(buffer, rect.right().saturating_sub(2), rect.y, "✓".bold());
    }
    inside
}

/// Draws a block as a patch of its colour, with its mark and the top face of its die.
fn draw_block(buffer: &mut Buffer, inside: Rect, block: Mark, die: Option<Die>) {
    let spare_columns = match inside.width {
        WIDTH_FOR_TWO_SPARE_COLUMNS.. => 2,
        WIDTH_FOR_ONE_SPARE_COLUMN.. => 1,
        _ => 0,
    };
    let spare_rows = if inside.height >= HEIGHT_FOR_A_SPARE_ROW { 1 } else { 0 };
    let patch = inside.inner(Margin::new(spare_columns, spare_rows));
    buffer.set_style(patch, Style::new().fg(paint::colour(block.hue)).reversed());

    let mut face = Line::from(paint::mark(block));
    if let Some(die) = die {
        face.push_span(die.top.to_string().bold());
    }
    paint::centred(buffer, patch, face);
}

/// Returns the words for a block's fire or ice, or for one that is coming, or else its die's north and east faces.
fn note_on_block(board: &BoardView, cell: Cell) -> Option<Span<'static>> {
    if let Some(fire) = board.fire.filter(|fire| fire.cell == cell) {
        let words = text!("switch-terminal-fire", fuse = fire.fuse);
        return Some(format!(" {words} ").fg(paint::colour(Hue::Red)));
    }
    if board.ice.contains(&cell) {
        let words = text!("switch-terminal-ice");
        return Some(format!(" ❄ {words} ").fg(ICE_COLOUR));
    }
    if let Some(coming) = board.coming.iter().find(|coming| coming.cell == Some(cell)) {
        let element = coming.element.name();
        return Some(text!("switch-terminal-coming", element = element, moves = coming.after_moves).fg(ACCENT));
    }
    let die = board.die(cell)?;
    Some(format!(" ↑{} →{} ", die.north, die.east).fg(SOFT))
}

fn write_on_bottom_edge(buffer: &mut Buffer, mut rect: Rect, words: Span<'_>) {
    let edge = cut_bottom(&mut rect, 1);
    paint::centred(buffer, edge, words);
}
