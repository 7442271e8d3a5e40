//! Names a key by what is printed on it, in any layout.

use huebox_core::Dir;
use huebox_core::ports::input::{Key, LetterKey};
use winit::keyboard::{self, KeyCode, ModifiersState, NamedKey, PhysicalKey};

/// The letter, digit or sign in each place of a US keyboard.
#[rustfmt::skip]
const US_LAYOUT: [(KeyCode, char); 38] = {
    use KeyCode::*;
    [
        (Digit1, '1'), (Digit2, '2'), (Digit3, '3'), (Digit4, '4'), (Digit5, '5'), (Digit6, '6'),
        (Digit7, '7'), (Digit8, '8'), (Digit9, '9'), (Digit0, '0'), (Minus, '-'), (Equal, '='),
        (KeyQ, 'q'), (KeyW, 'w'), (KeyE, 'e'), (KeyR, 'r'), (KeyT, 't'),
        (KeyY, 'y'), (KeyU, 'u'), (KeyI, 'i'), (KeyO, 'o'), (KeyP, 'p'),
        (KeyA, 'a'), (KeyS, 's'), (KeyD, 'd'), (KeyF, 'f'), (KeyG, 'g'), (KeyH, 'h'), (KeyJ, 'j'), (KeyK, 'k'), (KeyL, 'l'),
        (KeyZ, 'z'), (KeyX, 'x'), (KeyC, 'c'), (KeyV, 'v'), (KeyB, 'b'), (KeyN, 'n'), (KeyM, 'm'),
    ]
};

/// Returns the key that a press stands for, if the program has a name for it.
pub(super) fn translate(logical: &keyboard::Key, physical: PhysicalKey, held: ModifiersState) -> Option<Key> {
    let text = match logical {
        keyboard::Key::Named(named) => return named_key(*named, held),
        keyboard::Key::Character(text) => text.as_str(),
        keyboard::Key::Dead(_) | keyboard::Key::Unidentified(_) => "",
    };
    let key = LetterKey { text, us_letter: us_letter(physical) };
    if held.alt_key() {
        // Ctrl with Alt is how Windows reports AltGr, which types letters.
        None
    } else if is_shortcut(held) {
        key.as_shortcut()
    } else {
        key.alone()
    }
}

/// Returns the letter that a US keyboard has in a place.
fn us_letter(place: PhysicalKey) -> Option<char> {
    US_LAYOUT.iter().find(|(code, _)| place == *code).map(|(_, letter)| *letter)
}

fn is_shortcut(held: ModifiersState) -> bool {
    held.control_key() || held.alt_key() || held.super_key()
}

fn named_key(key: NamedKey, held: ModifiersState) -> Option<Key> {
    if let Some(key) = editing_key(key) {
        return Some(key);
    }
    // Shortcuts such as Alt+Tab belong to the desktop.
    if is_shortcut(held) {
        return None;
    }
    match key {
        NamedKey::Enter => Some(Key::Enter),
        NamedKey::Space => Some(Key::Space),
        NamedKey::Escape => Some(Key::Escape),
        NamedKey::Tab if held.shift_key() => Some(Key::BackTab),
        NamedKey::Tab => Some(Key::Tab),
        NamedKey::PageUp => Some(Key::PageUp),
        NamedKey::PageDown => Some(Key::PageDown),
        NamedKey::Copy => Some(Key::Copy),
        NamedKey::Cut => Some(Key::Cut),
        NamedKey::Paste => Some(Key::Paste),
        NamedKey::F11 => Some(Key::FullScreen),
        _ => None,
    }
}

/// Returns a key that moves a caret or deletes. A text field needs these whatever modifiers are held.
fn editing_key(key: NamedKey) -> Option<Key> {
    match key {
        NamedKey::ArrowUp => Some(Key::Arrow(Dir::Up)),
        NamedKey::ArrowDown => Some(Key::Arrow(Dir::Down)),
        NamedKey::ArrowLeft => Some(Key::Arrow(Dir::Left)),
        NamedKey::ArrowRight => Some(Key::Arrow(Dir::Right)),
        NamedKey::Backspace => Some(Key::Backspace),
        NamedKey::Delete => Some(Key::Delete),
        NamedKey::Home => Some(Key::Home),
        NamedKey::End => Some(Key::End),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(text: &str, code: KeyCode, modifiers: ModifiersState) -> Option<Key> {
        translate(&keyboard::Key::Character(text.into()), code.into(), modifiers)
    }

    #[test]
    fn a_key_is_the_latin_letter_that_is_printed_on_it() {
        for (layout, text, code, letter) in [
            ("US", "H", KeyCode::KeyH, 'h'),
            ("Russian", "р", KeyCode::KeyH, 'h'),
            ("Greek", "ς", KeyCode::KeyW, 'w'),
            ("Hebrew", "'", KeyCode::KeyW, 'w'),
            ("Arabic", "لا", KeyCode::KeyB, 'b'),
            ("Dvorak", "h", KeyCode::KeyJ, 'h'),
            ("French", "w", KeyCode::KeyZ, 'w'),
            ("French", "é", KeyCode::Digit2, '2'),
            ("German", "+", KeyCode::BracketRight, '+'),
            ("Colemak", "s", KeyCode::KeyD, 's'),
        ] {
            assert_eq!(press(text, code, ModifiersState::empty()), Some(Key::Letter(letter)), "{layout}");
        }
        let french_z = press("z", KeyCode::KeyW, ModifiersState::empty());
        assert_eq!(french_z, Some(Key::InCluster { letter: 'z', usual: 'w' }));
    }

    #[test]
    fn a_shortcut_is_on_the_key_that_says_its_letter() {
        for held in [ModifiersState::CONTROL, ModifiersState::SUPER] {
            assert_eq!(press("м", KeyCode::KeyV, held), Some(Key::Paste), "Russian");
            assert_eq!(press("v", KeyCode::Period, held), Some(Key::Paste), "Dvorak");
            assert_eq!(press("k", KeyCode::KeyV, held), None, "Dvorak");
            assert_eq!(press("a", KeyCode::KeyQ, held), Some(Key::SelectAll), "French");
            assert_eq!(press("ψ", KeyCode::KeyC, held), Some(Key::Copy), "Greek");
            assert_eq!(press("x", KeyCode::KeyX, held), Some(Key::Cut), "US");
        }
        let alt_gr = ModifiersState::CONTROL | ModifiersState::ALT;
        assert_eq!(press("ą", KeyCode::KeyA, alt_gr), None, "Polish");
    }

    #[test]
    fn only_the_editing_keys_are_reported_with_a_shortcuts_modifier() {
        for held in [ModifiersState::CONTROL, ModifiersState::ALT, ModifiersState::SUPER] {
            for (named, code, expected) in [
                (NamedKey::ArrowLeft, KeyCode::ArrowLeft, Some(Key::Arrow(Dir::Left))),
                (NamedKey::Backspace, KeyCode::Backspace, Some(Key::Backspace)),
                (NamedKey::Delete, KeyCode::Delete, Some(Key::Delete)),
                (NamedKey::Home, KeyCode::Home, Some(Key::Home)),
                (NamedKey::End, KeyCode::End, Some(Key::End)),
                (NamedKey::Tab, KeyCode::Tab, None),
                (NamedKey::Enter, KeyCode::Enter, None),
            ] {
                assert_eq!(translate(&named.into(), code.into(), held), expected, "{named:?} with {held:?}");
            }
        }
    }
}
