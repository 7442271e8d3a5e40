//! Names a key by what is printed on it, in any layout.
//!
//! A Latin layout says which letter a key has. A keyboard for another script has the letters of the US layout printed
//! beside its own, so there the key's place says it.

use huebox_core::Dir;
use huebox_core::ports::input::Key;
use winit::keyboard::{self, KeyCode, ModifiersState, NamedKey, PhysicalKey};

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
const CLUSTER: &str = "wasd";
/// The signs that the screens name as keys.
const SIGNS: &str = "+-=";

pub(super) fn translate(logical: &keyboard::Key, physical: PhysicalKey, modifiers: ModifiersState) -> Option<Key> {
    let usual = US_LAYOUT.iter().find(|(code, _)| physical == *code).map(|(_, letter)| *letter);
    let letter = match logical {
        keyboard::Key::Character(text) => latin_letter(text).or(usual),
        keyboard::Key::Named(_) => None,
        _ => usual,
    };
    if modifiers.intersects(ModifiersState::CONTROL | ModifiersState::ALT | ModifiersState::SUPER) {
        return (letter == Some('v') && !modifiers.alt_key()).then_some(Key::Paste);
    }
    match (logical, letter, usual) {
        (keyboard::Key::Named(named), ..) => named_key(*named, modifiers),
        (_, Some(letter), Some(usual)) if CLUSTER.contains(usual) && !CLUSTER.contains(letter) => {
            Some(Key::InCluster { letter, usual })
        }
        _ => letter.map(Key::Letter),
    }
}

fn latin_letter(text: &str) -> Option<char> {
    let letter = text.chars().next()?.to_ascii_lowercase();
    (letter.is_ascii_alphanumeric() || SIGNS.contains(letter)).then_some(letter)
}

fn named_key(key: NamedKey, modifiers: ModifiersState) -> Option<Key> {
    Some(match key {
        NamedKey::ArrowUp => Key::Arrow(Dir::Up),
        NamedKey::ArrowDown => Key::Arrow(Dir::Down),
        NamedKey::ArrowLeft => Key::Arrow(Dir::Left),
        NamedKey::ArrowRight => Key::Arrow(Dir::Right),
        NamedKey::Enter => Key::Enter,
        NamedKey::Space => Key::Space,
        NamedKey::Escape => Key::Escape,
        NamedKey::Backspace => Key::Backspace,
        NamedKey::Tab if modifiers.shift_key() => Key::BackTab,
        NamedKey::Tab => Key::Tab,
        NamedKey::Paste => Key::Paste,
        NamedKey::F11 => Key::FullScreen,
        _ => return None,
    })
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
    fn paste_is_on_the_key_that_says_v() {
        let keys = [("м", KeyCode::KeyV), ("v", KeyCode::Period), ("k", KeyCode::KeyV)];
        let pressed = keys.map(|(text, code)| press(text, code, ModifiersState::CONTROL));
        assert_eq!(pressed, [Some(Key::Paste), Some(Key::Paste), None]);
    }
}
