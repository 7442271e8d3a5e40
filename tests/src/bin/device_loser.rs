//! A window that shows a play, for the test that it outlives its graphics device.
//!
//! For each line on standard input it loses the device, and changes between the light theme and the dark.

use huebox_core::ports::Frame;
use huebox_core::ports::input::Input;
use huebox_core::{Play, Seed};
use huebox_render_wgpu::{HasDisplayHandle, Needs, Program, RenderError, WindowOptions, WindowProxy};

const SIZE: [u32; 2] = [640, 400];

/// A program that shows one deal, and draws it again whenever it is told of the theme.
#[derive(Default)]
struct StillPlay {
    is_dark: bool,
    has_changed: bool,
}

impl Program for StillPlay {
    fn start(&mut self, window: WindowProxy, _: Box<dyn HasDisplayHandle>) {
        std::thread::spawn(move || {
            for line in std::io::stdin().lines() {
                window.lose_device();
                window.send(Input::PrefersDark(line.unwrap() == "dark"));
            }
            window.close();
        });
    }

    fn input(&mut self, input: Input) {
        if let Input::PrefersDark(is_dark) = input {
            self.is_dark = is_dark;
            self.has_changed = true;
        }
    }

    fn update(&mut self) -> Needs {
        Needs { redraw: self.has_changed, ..Needs::default() }
    }

    fn frame(&mut self) -> Frame {
        self.has_changed = false;
        let play = Play::new(huebox_tests::setup("match3 moves"), Seed(1));
        huebox_screens::still(&play, SIZE, self.is_dark)
    }

    fn close(&mut self) {}
}

fn main() -> Result<(), RenderError> {
    huebox_render_wgpu::run(WindowOptions { title: "Loser", size: SIZE, icon: None }, &mut StillPlay::default())
}
