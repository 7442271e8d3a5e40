//! Connects the program to the system's input method, with which scripts such as Chinese are typed.

use huebox_core::ports::frame::Area;
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event::Ime;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;

use super::input::typed_characters;
use super::program::Program;

/// Turns the input method on and off, and tells it where to put its list of candidates.
#[derive(Default)]
pub(super) struct InputMethod {
    /// The caret that the system was last told of.
    caret: Option<Area>,
}

impl InputMethod {
    /// Tells the system where the caret is, and allows the input method only while there is one.
    ///
    /// At any other time it would swallow the keys that play the games.
    pub(super) fn follow_caret(&mut self, window: &Window, caret: Option<Area>) {
        if caret == self.caret {
            return;
        }
        if caret.is_some() != self.caret.is_some() {
            window.set_ime_allowed(caret.is_some());
        }
        if let Some(caret) = caret {
            place_candidates(window, caret);
        }
        self.caret = caret;
    }

    /// Passes an event of the input method on to the program.
    pub(super) fn handle_event(&self, window: &Window, event: &Ime, program: &mut dyn Program) {
        // Wayland forgets the place whenever the window loses the keyboard.
        if *event == Ime::Enabled
            && let Some(caret) = self.caret
        {
            place_candidates(window, caret);
        }
        deliver(event, program);
    }
}

/// Tells the system where the caret is, so that it puts its list of candidates beside it.
fn place_candidates(window: &Window, caret: Area) {
    let [left, top] = caret.min;
    let [right, bottom] = caret.max;
    // X11 takes only a point, and puts the candidates below it. From the caret's top they would cover the text.
    let corner = if is_on_x11(window) { PhysicalPosition::new(left, bottom) } else { PhysicalPosition::new(left, top) };
    window.set_ime_cursor_area(corner, PhysicalSize::new(right - left, bottom - top));
}

fn is_on_x11(window: &Window) -> bool {
    window.window_handle().is_ok_and(|handle| matches!(handle.as_raw(), RawWindowHandle::Xlib(_)))
}

fn deliver(event: &Ime, program: &mut dyn Program) {
    match event {
        Ime::Enabled => {}
        Ime::Preedit(text, selection) => {
            let caret = selection.map(|(start, _end)| start);
            program.compose(text, caret.filter(|caret| text.is_char_boundary(*caret)));
        }
        // winit has already ended the unfinished text, and reports no key for what an input method types.
        Ime::Commit(text) => {
            for input in typed_characters(text) {
                program.input(input);
            }
        }
        Ime::Disabled => program.compose("", None),
    }
}

#[cfg(test)]
mod tests {
    use huebox_core::ports::Frame;
    use huebox_core::ports::input::Input;
    use winit::raw_window_handle::HasDisplayHandle;

    use super::*;
    use crate::window::program::Needs;
    use crate::window::proxy::WindowProxy;

    /// A program that is nothing but a text field.
    #[derive(Default)]
    struct Field {
        text: String,
        unfinished: String,
        caret: Option<usize>,
    }

    impl Program for Field {
        fn start(&mut self, _: WindowProxy, _: Box<dyn HasDisplayHandle>) {}

        fn input(&mut self, input: Input) {
            if let Input::Typed(character) = input {
                self.text.push(character);
            }
        }

        fn compose(&mut self, text: &str, caret: Option<usize>) {
            self.unfinished = text.to_owned();
            self.caret = caret;
        }

        fn update(&mut self) -> Needs {
            Needs::default()
        }

        fn frame(&mut self) -> Frame {
            unreachable!("nothing is drawn")
        }

        fn close(&mut self) {}
    }

    #[test]
    fn unfinished_text_is_only_shown_and_finished_text_is_typed_once() {
        let mut field = Field::default();
        deliver(&Ime::Preedit("やま".to_owned(), Some((3, 6))), &mut field);
        assert_eq!(field.text, "");
        assert_eq!(field.unfinished, "やま");
        assert_eq!(field.caret, Some(3));

        deliver(&Ime::Preedit(String::new(), None), &mut field);
        deliver(&Ime::Commit("山田".to_owned()), &mut field);
        assert_eq!(field.text, "山田");
        assert_eq!(field.unfinished, "");
    }

    #[test]
    fn unfinished_text_is_dropped_when_the_input_method_stops() {
        let mut field = Field::default();
        deliver(&Ime::Preedit("や".to_owned(), None), &mut field);
        deliver(&Ime::Disabled, &mut field);
        assert_eq!(field.text, "");
        assert_eq!(field.unfinished, "");
    }

    #[test]
    fn a_caret_that_is_not_between_characters_is_not_shown() {
        let mut field = Field::default();
        for offset in [1, 4] {
            deliver(&Ime::Preedit("や".to_owned(), Some((offset, offset))), &mut field);
            assert_eq!(field.caret, None);
        }
    }
}
