//! Turns winit's events into the core's plain input.

use huebox_core::ports::frame::Point;
use huebox_core::ports::input::{Input, Modifiers, Phase, Pointer};
use winit::event::{KeyEvent, MouseButton, MouseScrollDelta, Touch, TouchPhase, WindowEvent};
use winit::keyboard::ModifiersState;
use winit::window::Theme;

use super::keys;

/// How far a trackpad must scroll, in points, to count as one turn of a wheel.
const POINTS_IN_A_TURN: f64 = 60.0;
/// The key that makes an arrow or Backspace take a whole word.
const BY_WORD: ModifiersState = if cfg!(target_os = "macos") { ModifiersState::ALT } else { ModifiersState::CONTROL };

/// Translates events, and remembers what it needs of the earlier ones.
#[derive(Default)]
pub(super) struct Translator {
    /// Where the mouse last was, since winit does not say where a button was pressed.
    mouse: Point,
    held: ModifiersState,
    has_focus: bool,
}

impl Translator {
    /// Returns the input that an event stands for, if any. `scale` is the pixels in one of the system's points.
    pub(super) fn translate(&mut self, event: &WindowEvent, scale: f64) -> Option<Input> {
        match event {
            WindowEvent::CursorMoved { position, .. } => {
                self.mouse = position.cast::<f32>().into();
                Some(self.mouse_input(Phase::Move))
            }
            WindowEvent::MouseInput { button: MouseButton::Left, state, .. } => {
                let phase = if state.is_pressed() { Phase::Down } else { Phase::Up };
                Some(self.mouse_input(phase))
            }
            WindowEvent::MouseWheel { delta, .. } => {
                let turns = match delta {
                    MouseScrollDelta::LineDelta(_, lines) => *lines,
                    MouseScrollDelta::PixelDelta(pixels) => (pixels.y / scale / POINTS_IN_A_TURN) as f32,
                };
                Some(Input::Wheel { at: self.mouse, turns })
            }
            WindowEvent::PinchGesture { delta, .. } if delta.is_finite() => {
                Some(Input::Pinch { at: self.mouse, factor: delta.exp() as f32 })
            }
            WindowEvent::Touch(touch) => Some(finger_input(touch)),
            WindowEvent::ModifiersChanged(modifiers) => self.change_modifiers(modifiers.state()),
            WindowEvent::KeyboardInput { .. } => {
                let press = key_press(event)?;
                let key = keys::translate(&press.logical_key, press.physical_key, self.held)?;
                Some(if press.repeat { Input::Repeat(key) } else { Input::Key(key) })
            }
            WindowEvent::Focused(has_focus) => self.change_focus(*has_focus),
            WindowEvent::ThemeChanged(theme) => Some(Input::PrefersDark(*theme == Theme::Dark)),
            _ => None,
        }
    }

    /// Returns the characters that an event would put in a text field. They come besides its key from `translate`.
    pub(super) fn typed(&self, event: &WindowEvent) -> Vec<Input> {
        // AltGr, which many keyboards need for letters, is Ctrl with Alt on Windows.
        let is_shortcut = self.held.super_key() || (self.held.control_key() && !self.held.alt_key());
        if is_shortcut {
            return Vec::new();
        }
        match key_press(event) {
            Some(KeyEvent { text: Some(text), .. }) => typed_characters(text),
            _ => Vec::new(),
        }
    }

    fn mouse_input(&self, phase: Phase) -> Input {
        Input::Pointer { pointer: Pointer::Mouse, phase, at: self.mouse }
    }

    fn change_modifiers(&mut self, held: ModifiersState) -> Option<Input> {
        let before = modifiers_of(self.held);
        let after = modifiers_of(held);
        self.held = held;
        (after != before).then_some(Input::Modifiers(after))
    }

    fn change_focus(&mut self, has_focus: bool) -> Option<Input> {
        // A new window is told that it has no focus, which is no loss of it.
        let is_lost = self.has_focus && !has_focus;
        self.has_focus = has_focus;
        is_lost.then_some(Input::Away)
    }
}

/// Returns an input for each character of a text, but for control characters such as the one that Enter types.
pub(super) fn typed_characters(text: &str) -> Vec<Input> {
    text.chars().filter(|character| !character.is_control()).map(Input::Typed).collect()
}

/// Returns the key that an event presses. winit makes up presses for keys that are held as a window gains the focus,
/// and those do not count.
fn key_press(event: &WindowEvent) -> Option<&KeyEvent> {
    match event {
        WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if event.state.is_pressed() => Some(event),
        _ => None,
    }
}

fn modifiers_of(held: ModifiersState) -> Modifiers {
    Modifiers { shift: held.shift_key(), by_word: held.contains(BY_WORD) }
}

fn finger_input(touch: &Touch) -> Input {
    let phase = match touch.phase {
        TouchPhase::Started => Phase::Down,
        TouchPhase::Moved => Phase::Move,
        TouchPhase::Ended => Phase::Up,
        TouchPhase::Cancelled => Phase::Cancel,
    };
    Input::Pointer { pointer: Pointer::Finger(touch.id), phase, at: touch.location.cast::<f32>().into() }
}

#[cfg(test)]
mod tests {
    use winit::event::DeviceId;

    use super::*;

    #[test]
    fn only_a_window_that_had_the_focus_can_lose_it() {
        let mut translator = Translator::default();
        assert_eq!(translator.translate(&WindowEvent::Focused(false), 1.0), None);
        assert_eq!(translator.translate(&WindowEvent::Focused(true), 1.0), None);
        assert_eq!(translator.translate(&WindowEvent::Focused(false), 1.0), Some(Input::Away));
    }

    #[test]
    fn modifiers_are_reported_when_they_change() {
        let mut translator = Translator::default();
        let mut hold = |held: ModifiersState| translator.translate(&WindowEvent::ModifiersChanged(held.into()), 1.0);
        let reported = |shift, by_word| Some(Input::Modifiers(Modifiers { shift, by_word }));
        assert_eq!(hold(ModifiersState::SHIFT), reported(true, false));
        assert_eq!(hold(ModifiersState::SHIFT | BY_WORD), reported(true, true));
        assert_eq!(hold(ModifiersState::empty()), reported(false, false));
        assert_eq!(hold(ModifiersState::SUPER), None);
    }

    #[test]
    fn a_trackpad_scrolls_as_far_at_any_scale() {
        let mut translator = Translator::default();
        for scale in [1.0, 2.0] {
            let delta = MouseScrollDelta::PixelDelta((0.0, 30.0 * scale).into());
            let scroll = WindowEvent::MouseWheel { device_id: DeviceId::dummy(), delta, phase: TouchPhase::Moved };
            assert_eq!(translator.translate(&scroll, scale), Some(Input::Wheel { at: [0.0; 2], turns: 0.5 }));
        }
    }

    #[test]
    fn a_pinch_is_reported_unless_its_size_is_not_a_number() {
        let mut translator = Translator::default();
        let pinch = |delta| WindowEvent::PinchGesture { device_id: DeviceId::dummy(), delta, phase: TouchPhase::Moved };
        assert_eq!(translator.translate(&pinch(2.0_f64.ln()), 1.0), Some(Input::Pinch { at: [0.0; 2], factor: 2.0 }));
        assert_eq!(translator.translate(&pinch(f64::NAN), 1.0), None);
    }

    #[test]
    fn each_finger_keeps_its_own_identity_and_place() {
        let mut translator = Translator::default();
        for (id, x) in [(7, 10.0), (8, 300.5)] {
            let location = (x, 20.0).into();
            let touch = Touch { device_id: DeviceId::dummy(), phase: TouchPhase::Started, location, force: None, id };
            let expected = Input::Pointer { pointer: Pointer::Finger(id), phase: Phase::Down, at: [x as f32, 20.0] };
            assert_eq!(translator.translate(&WindowEvent::Touch(touch), 1.0), Some(expected));
        }
    }
}
