//! Stops at a screen of the gallery, and takes its picture at any size.

use huebox_core::ports::Frame;
use huebox_core::ports::input::Input;

use crate::player::Player;

pub(super) const USUAL_SIZE: [u32; 2] = [1280, 800];
/// How many milliseconds a new screen takes to fade in, with some to spare.
pub(super) const SCREEN_SETTLES: u64 = 400;
/// How long a result takes to count up and to let its confetti fall.
pub(super) const RESULT_SETTLES: u64 = 1900;

/// Whoever is shown the gallery. `look` is called at each stop, with the screen's name and the player who is on it.
pub(super) struct Visitor<'a> {
    pub(super) look: &'a mut dyn FnMut(&str, &mut Player),
}

impl Visitor<'_> {
    /// Waits some milliseconds, and then looks at the screen under a name.
    pub(super) fn stop(&mut self, name: &str, player: &mut Player, wait: u64) {
        player.wait(wait);
        (self.look)(name, player);
    }
}

/// Has a player draw few frames between the stops, which nobody looks at.
pub(super) fn with_few_frames(mut player: Player) -> Player {
    player.frame_time = 100;
    player
}

/// Returns the screen as it stands, at another size and in either theme.
///
/// It leaves the app at the gallery's usual size and preferring the light theme, whatever it had before.
pub fn frame(player: &mut Player, size: [u32; 2], scale: f32, is_dark: bool) -> Frame {
    player.app.input(Input::Resized { size, scale });
    player.app.input(Input::PrefersDark(is_dark));
    let frame = player.app.frame();
    player.app.input(Input::Resized { size: USUAL_SIZE, scale: 1.0 });
    player.app.input(Input::PrefersDark(false));
    frame
}
