//! Turns the page's events into the core's plain input. Every place is in the canvas's pixels.

use huebox_core::Dir;
use huebox_core::ports::input::{Input, Key, LetterKey, Phase, Pointer};
use wasm_bindgen::prelude::*;
use web_sys::KeyboardEvent;

use crate::game::Game;

#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum PointerPhase {
    Down,
    Move,
    Up,
    Cancel,
}

#[wasm_bindgen]
impl Game {
    /// Takes what a pointer has done. The mouse has no `finger`.
    pub fn pointer(&mut self, finger: Option<u32>, phase: PointerPhase, x: f32, y: f32) {
        let pointer = finger.map_or(Pointer::Mouse, |number| Pointer::Finger(number.into()));
        let phase = match phase {
            PointerPhase::Down => Phase::Down,
            PointerPhase::Move => Phase::Move,
            PointerPhase::Up => Phase::Up,
            PointerPhase::Cancel => Phase::Cancel,
        };
        self.app.input(Input::Pointer { pointer, phase, at: [x, y] });
    }

    pub fn wheel(&mut self, x: f32, y: f32, turns: f32) {
        self.app.input(Input::Wheel { at: [x, y], turns });
    }

    pub fn pinch(&mut self, x: f32, y: f32, factor: f32) {
        self.app.input(Input::Pinch { at: [x, y], factor });
    }

    /// Takes a press, and returns whether the game has a use for it. Shortcuts are left to the browser.
    pub fn key(&mut self, event: &KeyboardEvent) -> bool {
        if event.ctrl_key() || event.meta_key() || event.alt_key() {
            return false;
        }
        let name = event.key();
        let typed = name.parse::<char>().ok();
        let key = key_of(&name, &event.code(), event.shift_key());
        if let Some(key) = key {
            self.app.input(if event.repeat() { Input::Repeat(key) } else { Input::Key(key) });
        }
        if let Some(letter) = typed {
            self.app.input(Input::Typed(letter));
        }
        key.is_some()
    }

    pub fn paste(&mut self, pasted: &str) {
        self.app.paste(pasted);
    }

    /// Does what the browser's Back button asks.
    pub fn back(&mut self) {
        self.app.go_back();
    }

    /// Takes the canvas's size, and the pixels in one of CSS's. It also tells the game that it is in sight.
    pub fn resize(&mut self, width: u32, height: u32, scale: f32) {
        self.app.input(Input::Resized { size: [width, height], scale });
    }

    /// Tells the game that the player cannot see it, or has turned to something else.
    #[wasm_bindgen(js_name = lookAway)]
    pub fn look_away(&mut self) {
        self.app.input(Input::Away);
    }

    #[wasm_bindgen(js_name = setSystemIsDark)]
    pub fn set_system_is_dark(&mut self, is_dark: bool) {
        self.app.input(Input::PrefersDark(is_dark));
    }
}

/// Returns the key for an event's `key` and `code`.
fn key_of(name: &str, place: &str, is_shifted: bool) -> Option<Key> {
    match name {
        "ArrowUp" => Some(Key::Arrow(Dir::Up)),
        "ArrowDown" => Some(Key::Arrow(Dir::Down)),
        "ArrowLeft" => Some(Key::Arrow(Dir::Left)),
        "ArrowRight" => Some(Key::Arrow(Dir::Right)),
        "Enter" => Some(Key::Enter),
        " " => Some(Key::Space),
        "Escape" => Some(Key::Escape),
        "Tab" if is_shifted => Some(Key::BackTab),
        "Tab" => Some(Key::Tab),
        "Backspace" => Some(Key::Backspace),
        "Delete" => Some(Key::Delete),
        "Home" => Some(Key::Home),
        "End" => Some(Key::End),
        "PageUp" => Some(Key::PageUp),
        "PageDown" => Some(Key::PageDown),
        _ => {
            // Any longer text is a key's name, such as `Shift` or `Dead`.
            let text = if name.chars().count() == 1 { name } else { "" };
            LetterKey { text, us_letter: us_letter(place) }.alone()
        }
    }
}

/// Returns the letter that a US keyboard has in a place, such as `KeyW` or `Digit1`.
fn us_letter(place: &str) -> Option<char> {
    match place {
        "Minus" => Some('-'),
        "Equal" => Some('='),
        _ => {
            let letter = place.strip_prefix("Key").or_else(|| place.strip_prefix("Digit"))?;
            letter.to_ascii_lowercase().parse().ok()
        }
    }
}
