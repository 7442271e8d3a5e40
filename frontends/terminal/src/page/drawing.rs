//! Draws a page in a frame in the middle of the screen. A page that is too tall scrolls.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{
    BorderType, Clear, Paragraph, Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Widget, Wrap,
};
use tui_input::Input;

use super::content::Page;
use super::focus::Focus;
use super::item::{Control, Item};
use crate::choice::{Choice, Target};
use crate::paint::{self, ACCENT, FAINT, SOFT, cut_left, cut_right};

/// The rows or the columns that the frame takes, on both sides together.
const FRAME: u16 = 2;
/// The blank columns inside the frame, on each side.
const SIDE_PADDING: u16 = 2;
/// The blank rows inside the frame, at the top and again at the bottom.
const TOP_PADDING: u16 = 1;
/// Steppers are this wide, so that their arrows line up, unless a value needs more.
const STEPPER_WIDTH: u16 = 22;
const ARROW_WIDTH: u16 = 3;
const TEXT_FIELD_WIDTH: u16 = 30;

/// The rows of a page, counted from its top as if it had all the room that it needs.
struct Rows {
    /// The row of each item.
    of_items: Vec<u16>,
    count: u16,
}

/// Draws a page, and returns the places on it that can be clicked.
///
/// It also settles the focus's scroll position, which depends on the room that the page has.
pub(crate) fn draw_page(buffer: &mut Buffer, area: Rect, page: &Page, focus: &mut Focus) -> Vec<Target> {
    let width = page.width.min(area.width);
    let words = Paragraph::new(page.lines.clone()).wrap(Wrap { trim: false });
    let rows_of_words = words.line_count(width.saturating_sub(FRAME + 2 * SIDE_PADDING)) as u16;
    let rows = Rows::of(page, rows_of_words);

    // The padding is given up before anything must scroll.
    let has_room_for_padding = rows.count + FRAME + 2 * TOP_PADDING <= area.height;
    let padding = if has_room_for_padding { TOP_PADDING } else { 0 };
    let panel = paint::middle(area, width, rows.count + FRAME + 2 * padding);
    let inside = draw_frame(buffer, panel, &page.title).inner(Margin::new(SIDE_PADDING, padding));

    let focused = focus.index(page);
    focus.scroll = rows.scroll_for(focus, focused, inside.height);
    if rows.count > inside.height {
        draw_scrollbar(buffer, panel, rows.count - inside.height, focus.scroll);
    }
    words.scroll((focus.scroll, 0)).render(inside, buffer);

    let mut targets = Vec::new();
    let in_sight = focus.scroll..focus.scroll + inside.height;
    for (index, (item, row)) in page.items.iter().zip(rows.of_items).enumerate() {
        if in_sight.contains(&row) {
            let rect = Rect { y: inside.y + row - in_sight.start, height: 1, ..inside };
            let editor = if index == focused { Some(&mut focus.editor) } else { None };
            draw_item(buffer, rect, item, editor, &mut targets);
        }
    }
    targets
}

impl Rows {
    fn of(page: &Page, rows_of_words: u16) -> Self {
        let mut count = rows_of_words;
        let mut of_items = Vec::new();
        let mut needs_gap = !page.lines.is_empty();
        for item in &page.items {
            if needs_gap {
                count += 1;
            }
            of_items.push(count);
            count += 1;
            needs_gap = item.has_gap_below;
        }
        Self { of_items, count }
    }

    /// Returns how far to scroll: as little as keeps the focused item in sight, unless the player has scrolled away.
    fn scroll_for(&self, focus: &Focus, focused: usize, height: u16) -> u16 {
        let mut scroll = focus.scroll;
        if !focus.is_scrolled_freely
            && let Some(&row) = self.of_items.get(focused)
        {
            // The words above the first item come into sight with it.
            let most = if focused == 0 { 0 } else { row };
            let least = (row + 1).saturating_sub(height);
            scroll = scroll.min(most).max(least);
        }
        scroll.min(self.count.saturating_sub(height))
    }
}

/// Clears a panel and frames it, with a title on its top edge. Returns what is inside.
fn draw_frame(buffer: &mut Buffer, panel: Rect, title: &str) -> Rect {
    Clear.render(panel, buffer);
    let inside = paint::frame(buffer, panel, BorderType::Rounded, FAINT);
    if !title.is_empty() {
        let top_edge = Rect { height: 1, ..panel };
        paint::centred(buffer, top_edge, format!(" {title} ").fg(Color::Reset).bold());
    }
    inside
}

fn draw_scrollbar(buffer: &mut Buffer, panel: Rect, furthest_scroll: u16, scroll: u16) {
    let mut state = ScrollbarState::new(usize::from(furthest_scroll) + 1).position(scroll.into());
    let scrollbar =
        Scrollbar::new(ScrollbarOrientation::VerticalRight).track_symbol(None).thumb_symbol("┃").style(SOFT);
    scrollbar.render(panel.inner(Margin::new(0, 1)), buffer, &mut state);
}

/// Draws an item on a row. The item that has the focus is given the focus's editor.
fn draw_item(buffer: &mut Buffer, row: Rect, item: &Item, editor: Option<&mut Input>, targets: &mut Vec<Target>) {
    let label = if editor.is_some() { focused_label(item) } else { plain_label(item) };
    let mut after_label = row;
    cut_left(&mut after_label, label.width() as u16 + 1);
    label.render(row, buffer);

    let on_click = if item.is_text_field() { None } else { item.choice.clone() };
    targets.push(Target { rect: row, id: item.id.clone(), choice: on_click });
    match &item.control {
        Control::Button { note } => {
            let rect = cut_right(&mut after_label, Span::raw(note).width() as u16);
            note.as_str().fg(SOFT).render(rect, buffer);
        }
        Control::Text(field) => field.draw(buffer, cut_right(&mut after_label, TEXT_FIELD_WIDTH), editor),
        Control::Stepper { shown, previous, next } => {
            let needed = Span::raw(shown).width() as u16 + 2 * ARROW_WIDTH;
            let mut stepper = cut_right(&mut after_label, needed.max(STEPPER_WIDTH));
            targets.push(draw_arrow(buffer, cut_left(&mut stepper, ARROW_WIDTH), "‹", item, previous));
            targets.push(draw_arrow(buffer, cut_right(&mut stepper, ARROW_WIDTH), "›", item, next));
            paint::centred(buffer, stepper, shown.as_str().bold());
        }
    }
}

fn focused_label(item: &Item) -> Line<'_> {
    label_line("▸ ".fg(ACCENT).bold(), item, Style::new().fg(ACCENT).bold())
}

fn plain_label(item: &Item) -> Line<'_> {
    label_line(Span::raw("  "), item, Style::new())
}

fn label_line<'a>(pointer: Span<'a>, item: &'a Item, style: Style) -> Line<'a> {
    let mut spans = vec![pointer];
    if let Some(hue) = item.hue {
        spans.push(format!("{} ", paint::glyph(hue)).fg(paint::colour(hue)));
    }
    let is_greyed_out = item.choice.is_none() && matches!(item.control, Control::Button { .. });
    let style = if is_greyed_out { Style::new().dim() } else { style };
    spans.push(Span::styled(item.label.as_str(), style));
    Line::from(spans)
}

/// Draws one of a stepper's arrows, unless the values end there.
fn draw_arrow(buffer: &mut Buffer, rect: Rect, arrow: &str, item: &Item, step: &Option<Choice>) -> Target {
    if step.is_some() {
        paint::centred(buffer, rect, arrow.fg(ACCENT).bold());
    }
    Target { rect, id: item.id.clone(), choice: step.clone() }
}
