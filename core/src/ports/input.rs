//! What a window reports of the player. It lives here so that the window and the screens need not know each other.

#![expect(
    clippy::disallowed_types,
    reason = "positions hold floats; the core only carries them, and no rule reads them"
)]

use super::frame::Point;
use crate::model::Dir;

/// One thing that the player did, or that happened to the window. Every place is in pixels, whatever the scale.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Input {
    /// The mouse or a finger came down, moved or lifted.
    Pointer { pointer: Pointer, phase: Phase, at: Point },
    /// The wheel was turned, away from the player if `turns` is above 0.
    Wheel { at: Point, turns: f32 },
    /// Two fingers on a trackpad moved apart by this factor, or together if it is under 1.
    Pinch { at: Point, factor: f32 },
    /// A key was pressed.
    Key(Key),
    /// A character was typed, for a text field. It comes after the key that typed it, and again while that is held.
    Typed(char),
    /// A key is being held down, and the system has repeated it.
    Repeat(Key),
    /// The modifier keys that are held have changed to these.
    Modifiers(Modifiers),
    /// The window has a new size in pixels, or a new `scale`, which is the pixels in one of the system's points.
    Resized { size: [u32; 2], scale: f32 },
    /// The window lost the keyboard, or cannot be drawn. A [`Resized`](Self::Resized) comes when it has the keyboard again.
    Away,
    /// The window went out of sight. A [`Resized`](Self::Resized) comes when it is back.
    Hidden,
    /// The system has said whether it prefers a dark theme.
    PrefersDark(bool),
}

/// What is pointing at the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Mouse,
    /// A finger keeps its number for as long as it is down.
    Finger(u64),
}

/// What a pointer has just done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Move,
    Up,
    /// The system took the touch for itself, so it must choose nothing.
    Cancel,
}

/// The held keys that change what a key does in a text field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub shift: bool,
    /// Whether the key that moves and deletes by whole words is held. That is Ctrl, or Option on macOS.
    pub by_word: bool,
}

/// A key, or a shortcut, that means the same on every keyboard layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Key {
    Arrow(Dir),
    Enter,
    Space,
    Escape,
    Tab,
    /// Shift with Tab.
    BackTab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
    /// Ctrl or Cmd with A.
    SelectAll,
    /// Ctrl or Cmd with C.
    Copy,
    /// Ctrl or Cmd with X.
    Cut,
    /// Ctrl or Cmd with V.
    Paste,
    /// F11.
    FullScreen,
    /// The Latin letter, digit or sign on the key, in lower case.
    Letter(char),
    /// A key in the place where most keyboards have W, A, S or D, on a layout that has another letter there. `letter`
    /// is the one on the key, and `usual` is the one that most keyboards have.
    InCluster {
        letter: char,
        usual: char,
    },
}

/// The letters that stand in for the arrows on a US keyboard. In other layouts, the keys in their places do too.
const CLUSTER: &str = "wasd";
/// The signs that the screens name as keys.
const SIGNS: &str = "+-=";

/// A key that is no named one, such as Enter, but types a character or nothing.
///
/// A Latin layout says which letter a key has. A keyboard for another script has the letters of the US layout printed
/// beside its own, so there the key's place says it.
#[derive(Clone, Copy, Debug)]
pub struct LetterKey<'a> {
    /// What it types.
    pub text: &'a str,
    /// The letter, digit or sign that a US keyboard has in its place.
    pub us_letter: Option<char>,
}

impl LetterKey<'_> {
    /// Returns the key that it is when it is pressed by itself.
    pub fn alone(self) -> Option<Key> {
        let letter = self.letter()?;
        match self.us_letter {
            Some(usual) if CLUSTER.contains(usual) && !CLUSTER.contains(letter) => {
                Some(Key::InCluster { letter, usual })
            }
            _ => Some(Key::Letter(letter)),
        }
    }

    /// Returns the key that it is with Ctrl or Cmd.
    pub fn as_shortcut(self) -> Option<Key> {
        match self.letter()? {
            'a' => Some(Key::SelectAll),
            'c' => Some(Key::Copy),
            'x' => Some(Key::Cut),
            'v' => Some(Key::Paste),
            _ => None,
        }
    }

    /// Returns the Latin letter, digit or sign that is printed on it, in lower case.
    fn letter(self) -> Option<char> {
        let typed = self.text.chars().next().map(|letter| letter.to_ascii_lowercase());
        typed.filter(|letter| letter.is_ascii_alphanumeric() || SIGNS.contains(*letter)).or(self.us_letter)
    }
}
