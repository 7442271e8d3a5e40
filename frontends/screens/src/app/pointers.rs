//! Takes the window's input, and sends a pointer's to the widgets or to the board.

use glam::Vec2;
use huebox_client::Press;
use huebox_core::ports::input::{Input, Phase, Pointer};

use super::state::App;

/// The factor by which one turn of the wheel zooms.
const ZOOM_IN_A_TURN: f32 = 1.2;
const MOST_ZOOM_AT_ONCE: f32 = 5.0;

impl App {
    /// Handles one input from the window, whose points are in pixels.
    pub fn input(&mut self, input: Input) {
        if matches!(input, Input::Resized { .. } | Input::Key(_) | Input::Pointer { phase: Phase::Down, .. }) {
            self.is_away = false;
        }
        match input {
            Input::Pointer { pointer, phase, at } => {
                // A mouse that only drifts over a still screen costs no frames, so `pointer` asks for its own.
                self.pointer(pointer, phase, self.to_units(at));
                return;
            }
            Input::Key(key) => self.key_pressed(key),
            Input::Repeat(key) => self.key_repeated(key),
            Input::Typed(letter) => self.type_letter(letter),
            Input::Modifiers(modifiers) => self.interaction.set_modifiers(modifiers),
            Input::Wheel { at, turns } => self.wheel(self.to_units(at), turns),
            Input::Pinch { at, factor } => self.zoom(self.to_units(at), factor),
            Input::Resized { size, scale } => self.resize(size, scale),
            Input::PrefersDark(is_dark) => self.system_is_dark = is_dark,
            // X11 and Wayland tell a window that is minimised only that it has lost the keyboard.
            Input::Hidden | Input::Away => {
                self.is_away = true;
                self.source.client.look_away();
            }
            _ => {}
        }
        self.redraw_now();
    }

    /// Gives a pointer to the widgets, or to the board if it is on none of them. `at` is in units.
    pub(super) fn pointer(&mut self, pointer: Pointer, phase: Phase, at: Vec2) {
        if phase == Phase::Down {
            self.source.uses_keyboard = false;
            self.postpone_nudge();
            self.has_moved_focus = true;
            if !self.source.client.admit(Press::Pointer(at.into())) {
                return;
            }
        }
        let hovered_before = self.interaction.hovered().map(str::to_owned);
        let was_on_widget = self.interaction.is_held_by(pointer);
        let now = self.source.client.now();
        let message = self.interaction.pointer(&self.source.tree(&self.interaction), pointer, phase, at, now);
        let is_on_widget = was_on_widget || self.interaction.is_held_by(pointer);
        if phase != Phase::Move || is_on_widget || hovered_before.as_deref() != self.interaction.hovered() {
            self.redraw_now();
        }

        if let Some(message) = message {
            // A slider sends messages all the while that it is dragged, and does not click.
            if phase == Phase::Up {
                self.sounds.click();
            }
            self.send(message);
        } else if !is_on_widget && self.source.client.is_playing() {
            self.pointer_on_board(pointer, phase, at);
        }
    }

    fn pointer_on_board(&mut self, pointer: Pointer, phase: Phase, at: Vec2) {
        let is_down_on_board = self.pointers_on_board.contains(&pointer);
        match phase {
            Phase::Down if !is_down_on_board => self.pointers_on_board.push(pointer),
            // Its press was ignored, or was made on another screen.
            Phase::Up if !is_down_on_board => return,
            Phase::Up | Phase::Cancel => self.pointers_on_board.retain(|other| *other != pointer),
            Phase::Down | Phase::Move => {}
        }
        if self.with_board(|board, cx| board.pointer(pointer, phase, at, cx)) == Some(true) {
            self.redraw_now();
        }
    }

    fn wheel(&mut self, at: Vec2, turns: f32) {
        let has_scrolled = self.interaction.wheel(&self.source.tree(&self.interaction), at, turns);
        if !has_scrolled {
            self.zoom(at, ZOOM_IN_A_TURN.powf(turns));
        }
    }

    fn zoom(&mut self, at: Vec2, factor: f32) {
        if self.source.client.is_playing() {
            let factor = factor.clamp(1.0 / MOST_ZOOM_AT_ONCE, MOST_ZOOM_AT_ONCE);
            self.with_board(|board, cx| board.zoom(at, factor, cx));
        }
    }
}
