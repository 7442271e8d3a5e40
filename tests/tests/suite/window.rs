//! What the tests of the window's screens share.

use huebox_tests::{Player, setup};

/// The usual size of a window, in pixels.
pub(crate) const WIDE: [u32; 2] = [1280, 800];
/// The size of a small phone that is held upright.
pub(crate) const PHONE: [u32; 2] = [360, 640];
/// Milliseconds between frames for a test that watches no animation, and so is quicker with few of them.
pub(crate) const LONG_FRAME: u64 = 200;
/// Switch's classic deal on this seed is solved in 23 moves.
pub(crate) const PAR_23_SEED: u64 = 118;

/// Returns a player in a wide window, who has started a play of a setup such as `"kromatika room"` on the seed 1.
pub(crate) fn start(words: &str) -> Player {
    let mut player = Player::new(WIDE);
    player.start(setup(words), 1);
    player
}

/// Returns how many moves the first seat has made in the open play.
#[track_caller]
pub(crate) fn moves(player: &Player) -> u32 {
    player.snapshot().outcomes[0].moves
}

/// Counts all but the text in the frame that was drawn last.
pub(crate) fn shapes_drawn(player: &Player) -> usize {
    player.frame().layers.iter().map(|layer| layer.items.len()).sum()
}
