//! Turns the terminal's keys into the keys that every frontend knows.

use huebox_core::Dir;
use huebox_core::ports::input::Key;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::keyboard_layouts::latin_letter;

/// Returns the key that was pressed. There is none while Ctrl is held, since only text fields use that.
pub(crate) fn key_of(event: KeyEvent) -> Option<Key> {
    if event.modifiers.contains(KeyModifiers::CONTROL) {
        return None;
    }
    let key = match event.code {
        KeyCode::Up => Key::Arrow(Dir::Up),
        KeyCode::Down => Key::Arrow(Dir::Down),
        KeyCode::Left => Key::Arrow(Dir::Left),
        KeyCode::Right => Key::Arrow(Dir::Right),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Char(' ') => Key::Space,
        KeyCode::Char(typed) => Key::Letter(latin_letter(typed)),
        _ => return None,
    };
    Some(key)
}

/// Returns whether the key is Ctrl+C, in any layout.
pub(crate) fn is_interrupt(event: KeyEvent) -> bool {
    let is_c = matches!(event.code, KeyCode::Char(typed) if latin_letter(typed) == 'c');
    // Windows reports AltGr, which types letters, as Ctrl with Alt.
    is_c && event.modifiers.contains(KeyModifiers::CONTROL) && !event.modifiers.contains(KeyModifiers::ALT)
}
