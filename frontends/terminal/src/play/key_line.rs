//! The line under a board: some advice at the left, and the shortcuts at the right.

use huebox_core::Dir;
use huebox_core::ports::input::Key;
use huebox_text::text;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::shortcuts::Shortcut;
use crate::choice::Target;
use crate::paint::{ACCENT, SOFT, cut_right};

/// Draws the line, and returns the places on it that can be clicked.
pub(crate) fn draw_key_line(buffer: &mut Buffer, mut row: Rect, advice: &str, shortcuts: Vec<Shortcut>) -> Vec<Target> {
    let mut targets = Vec::new();
    for shortcut in shortcuts.into_iter().rev() {
        let key = format!(" {}", key_name(shortcut.key));
        let key = if shortcut.choice.is_some() { key.fg(ACCENT).bold() } else { key.dim() };
        let line = Line::from(vec![key, format!(" {} ", shortcut.label.to_lowercase()).fg(SOFT)]);
        let rect = cut_right(&mut row, line.width() as u16);
        line.render(rect, buffer);
        targets.push(Target { rect, id: shortcut.id, choice: shortcut.choice });
    }
    let advice = format!(" {advice}").fg(SOFT);
    if advice.width() <= usize::from(row.width) {
        advice.render(row, buffer);
    }
    targets
}

fn key_name(key: Key) -> String {
    match key {
        Key::Letter(letter) => letter.to_string(),
        Key::Arrow(Dir::Left) => "←".to_owned(),
        Key::Arrow(Dir::Right) => "→".to_owned(),
        Key::Enter => text!("terminal-key-enter"),
        Key::Escape => text!("terminal-key-escape"),
        Key::Space => text!("terminal-key-space"),
        Key::Tab => text!("terminal-key-tab"),
        // No shortcut has any other key.
        _ => String::new(),
    }
}
