//! Turns winit's events into the core's plain input.

use huebox_core::ports::frame::Point;
use huebox_core::ports::input::{Input, Phase, Pointer};
use winit::event::{MouseButton, MouseScrollDelta, TouchPhase, WindowEvent};
use winit::keyboard::ModifiersState;
use winit::window::Theme;

use super::keys;

/// How far a trackpad scrolls for one turn of a wheel.
const POINTS_IN_A_TURN: f64 = 60.0;

#[derive(Default)]
pub(super) struct Translator {
    /// winit does not say where a button was pressed.
    mouse: Point,
    modifiers: ModifiersState,
    has_focus: bool,
}

impl Translator {
    /// `scale` is the pixels in one of the system's points.
    pub(super) fn translate(&mut self, event: &WindowEvent, scale: f64) -> Option<Input> {
        let mouse = |phase, at| Some(Input::Pointer { pointer: Pointer::Mouse, phase, at });
        match event {
            WindowEvent::CursorMoved { position, .. } => {
                self.mouse = position.cast::<f32>().into();
                mouse(Phase::Move, self.mouse)
            }
            WindowEvent::MouseInput { button: MouseButton::Left, state, .. } => {
                mouse(if state.is_pressed() { Phase::Down } else { Phase::Up }, self.mouse)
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
            WindowEvent::Touch(touch) => {
                let phase = match touch.phase {
                    TouchPhase::Started => Phase::Down,
                    TouchPhase::Moved => Phase::Move,
                    TouchPhase::Ended => Phase::Up,
                    TouchPhase::Cancelled => Phase::Cancel,
                };
                Some(Input::Pointer {
                    pointer: Pointer::Finger(touch.id),
                    phase,
                    at: touch.location.cast::<f32>().into(),
                })
            }
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                None
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if event.state.is_pressed() => {
                keys::translate(&event.logical_key, event.physical_key, self.modifiers).map(if event.repeat {
                    Input::Repeat
                } else {
                    Input::Key
                })
            }
            // A new window is told that it has no focus, which is no loss of it.
            WindowEvent::Focused(has_focus) => {
                (std::mem::replace(&mut self.has_focus, *has_focus) && !has_focus).then_some(Input::Away)
            }
            WindowEvent::ThemeChanged(theme) => Some(Input::PrefersDark(*theme == Theme::Dark)),
            _ => None,
        }
    }

    /// What a key press would put in a text field.
    pub(super) fn typed(&self, event: &WindowEvent) -> Vec<Input> {
        // AltGr, which many keyboards need for letters, is Ctrl with Alt on Windows.
        let is_shortcut = self.modifiers.super_key() || (self.modifiers.control_key() && !self.modifiers.alt_key());
        match event {
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
                if event.state.is_pressed() && !is_shortcut =>
            {
                event
                    .text
                    .iter()
                    .flat_map(|text| text.chars())
                    .filter(|letter| !letter.is_control())
                    .map(Input::Typed)
                    .collect()
            }
            _ => Vec::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use winit::event::{DeviceId, Touch};

    use super::*;

    #[test]
    fn only_a_window_that_had_the_focus_can_lose_it() {
        let mut translator = Translator::default();
        let inputs = [false, true, false].map(|has_focus| translator.translate(&WindowEvent::Focused(has_focus), 1.0));
        assert_eq!(inputs, [None, None, Some(Input::Away)]);
    }

    #[test]
    fn a_trackpad_scrolls_as_far_at_any_scale_and_pinches() {
        let (device_id, phase) = (DeviceId::dummy(), TouchPhase::Moved);
        let mut translator = Translator::default();
        for scale in [1.0, 2.0] {
            let delta = MouseScrollDelta::PixelDelta((0.0, 30.0 * scale).into());
            let scrolled = translator.translate(&WindowEvent::MouseWheel { device_id, delta, phase }, scale);
            assert_eq!(scrolled, Some(Input::Wheel { at: [0.0; 2], turns: 0.5 }));
        }
        let mut pinch = |delta| translator.translate(&WindowEvent::PinchGesture { device_id, delta, phase }, 1.0);
        assert_eq!(pinch(2.0_f64.ln()), Some(Input::Pinch { at: [0.0; 2], factor: 2.0 }));
        assert_eq!(pinch(f64::NAN), None);
    }

    #[test]
    fn each_finger_keeps_its_own_identity_and_place() {
        let mut translator = Translator::default();
        for (id, x) in [(7, 10.0), (8, 300.5)] {
            let (device_id, location) = (DeviceId::dummy(), (x, 20.0).into());
            let touch = WindowEvent::Touch(Touch { device_id, phase: TouchPhase::Started, location, force: None, id });
            let expected = Input::Pointer { pointer: Pointer::Finger(id), phase: Phase::Down, at: [x as f32, 20.0] };
            assert_eq!(translator.translate(&touch, 1.0), Some(expected));
        }
    }
}
