//! The screens in a window, with sound and the clipboard.
//!
//! It is a part of the `huebox` binary, and nothing in it is promised to other programs.

#![doc(hidden)]

mod audio;
mod clipboard;
mod close_at_exit;
mod desktop;
#[cfg(unix)]
mod signals;
#[cfg(target_os = "linux")]
mod theme;

use std::task::Waker;

use huebox_client::Client;
use huebox_core::Play;
use huebox_core::ports::{Arcade, Clock};
use huebox_files::Host;
pub use huebox_render_wgpu::RenderError;
use huebox_render_wgpu::{Offscreen, WindowOptions};
use huebox_screens::App;
use huebox_text::text;

use self::audio::Audio;
use self::close_at_exit::ClosedAtExit;
use self::desktop::Desktop;

/// This command makes it: `rsvg-convert -w 128 -h 128 huebox.svg -o huebox.png`.
const ICON: &[u8] = include_bytes!("../../../packaging/huebox.png");
/// The window opens with each side within these bounds, in points, whatever the settings say.
const SHORTEST_SIDE: u32 = 320;
const LONGEST_SIDE: u32 = 4096;

/// Opens the window, and returns when it is closed. As it opens, `on_start` is given the means to wake it.
pub fn run(
    arcade: impl Arcade + 'static,
    clock: impl Clock + 'static,
    host: Host,
    on_start: impl FnOnce(Waker) + 'static,
) -> Result<(), RenderError> {
    // This must come before `ClosedAtExit::new`. The first `text!` loads the Fluent messages into a thread-local,
    // closing at exit may need them, and thread-locals are dropped newest first.
    let title = text!("app-name");
    let settings = host.settings_at_start();
    let size = settings.window.map(|side| side.clamp(SHORTEST_SIDE, LONGEST_SIDE));
    let app = App::new(Client::new(arcade, clock, settings), Audio::start());
    let mut program = ClosedAtExit::new(Desktop::new(app, host, Box::new(on_start)));
    huebox_render_wgpu::run(WindowOptions { title: &title, size, icon: Some(ICON) }, &mut program)
}

/// Returns a PNG of a play's screen, which it draws without a display.
pub fn shot(play: &Play, size: [u32; 2], is_dark: bool) -> Result<Vec<u8>, RenderError> {
    let frame = huebox_screens::still(play, size, is_dark);
    Offscreen::new()?.picture(&frame)?.to_png()
}
