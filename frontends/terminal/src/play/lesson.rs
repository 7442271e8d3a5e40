//! A lesson's instruction, which stands above the board.

use huebox_client::ActiveLesson;
use huebox_text::text;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Stylize;
use ratatui::widgets::{Paragraph, Widget, Wrap};

use crate::paint::{ACCENT, cut_top};

/// A short instruction takes as many rows as a long one, so that the board stays put from step to step.
const FEWEST_ROWS: u16 = 2;

/// Draws the instruction on rows that it cuts off the top of an area.
pub(crate) fn draw_instruction(buffer: &mut Buffer, area: &mut Rect, active: &ActiveLesson) {
    let words = Paragraph::new(instruction(active).fg(ACCENT).bold()).centered().wrap(Wrap { trim: true });
    let margin = Margin::new(1, 0);
    let rows = words.line_count(area.inner(margin).width) as u16;
    words.render(cut_top(area, rows.max(FEWEST_ROWS)).inner(margin), buffer);
}

/// Returns what the lesson says now. A step that speaks of something that only the window draws has other words for the
/// terminal, in the message `terminal-lesson-NAME-STEP`.
fn instruction(active: &ActiveLesson) -> String {
    if let Some(step) = active.step() {
        let key = format!("terminal-lesson-{}-{}", active.lesson.name, step.name);
        if huebox_text::has_message(&key) {
            return text!(&key);
        }
    }
    active.instruction_for_keys()
}
