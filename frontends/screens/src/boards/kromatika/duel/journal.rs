//! The journal's panel, which shows as many of its latest lines as fit, with the newest at the bottom.

use std::collections::VecDeque;

use huebox_text::text;
use huebox_ui::measure;
use huebox_ui::theme::{CAPTION, GAP, TIGHT};
use huebox_ui::widgets::{Ink, Widget, paragraph};

use super::layout::Layout;
use super::side_card::side_card;

/// The room between lines and round them: in a column, and in the strip under the table.
const SPACING_IN_COLUMN: f32 = TIGHT;
const SPACING_IN_STRIP: f32 = 1.0;

pub(super) fn view<'a, M: 'a>(lines: &VecDeque<String>, layout: &Layout) -> Widget<'a, M> {
    let spacing = if layout.has_columns() { SPACING_IN_COLUMN } else { SPACING_IN_STRIP };
    let text_width = layout.journal.size.x - 2.0 * GAP;
    let mut height_left = layout.journal.size.y - spacing;

    let mut newest_first = Vec::new();
    for line in lines.iter().rev() {
        height_left -= measure::size(line, CAPTION, Some(text_width)).y + spacing;
        if height_left < 0.0 {
            break;
        }
        let ink = if newest_first.is_empty() { Ink::Normal } else { Ink::Soft };
        newest_first.push(paragraph(line, CAPTION).ink(ink));
    }
    side_card("kromatika-journal", text!("kromatika-journal"))
        .padding_xy(GAP, spacing)
        .gap(spacing)
        .pack_at_end()
        .children(newest_first.into_iter().rev())
}
