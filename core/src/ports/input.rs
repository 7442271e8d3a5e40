//! What a window reports of the player. It lives here so that the window and the screens need not know each other.

#![expect(
    clippy::disallowed_types,
    reason = "positions hold floats; the core only carries them, and no rule reads them"
)]

use super::frame::Point;

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Input {
    /// `at` is in pixels, whatever the scale.
    Pointer {
        pointer: Pointer,
        phase: Phase,
        at: Point,
    },
    /// Turns of the wheel, away from the player.
    Wheel {
        at: Point,
        turns: f32,
    },
    /// Two fingers on a trackpad have moved apart by this factor, or together if it is under 1.
    Pinch {
        at: Point,
        factor: f32,
    },
    Key(Key),
    /// A character for a text field. It follows its key.
    Typed(char),
    /// A key that is being held down.
    Repeat(Key),
    /// `size` is in pixels, and `scale` is the pixels in one of the system's points.
    Resized {
        size: [u32; 2],
        scale: f32,
    },
    /// The window lost the keyboard, or went out of sight.
    Away,
    /// Whether the system prefers a dark theme.
    PrefersDark(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Mouse,
    Finger(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Move,
    Up,
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Key {
    Arrow(crate::model::Dir),
    Enter,
    Space,
    Escape,
    Tab,
    BackTab,
    Backspace,
    /// Ctrl or Cmd with V.
    Paste,
    /// F11.
    FullScreen,
    /// The Latin letter, digit or sign on the key, in lower case.
    Letter(char),
    /// A key with another letter on it, in the place where most keyboards have W, A, S or D.
    InCluster {
        letter: char,
        usual: char,
    },
}
