//! Puts praise for a move where it covers nothing that is read next, with a sound that grows as the praise does.

use glam::Vec2;
use huebox_core::ports::Voice;
use huebox_ui::effects::{Callout, Praise};
use huebox_ui::geometry::Rect;
use huebox_ui::sound::{Sounds, Tune};

use super::board::Context;

/// How far below the lower edge of a board the middle of a callout is.
const DROP: f32 = 3.0;

const SPARKLE: Tune = Tune { voice: Voice::Chime, steps: &[10, 12], gap: 60, volume: 28 };
const BASS: Tune = Tune { voice: Voice::Mallet, steps: &[-5, -2], gap: 0, volume: 50 };
const GLITTER: Tune = Tune { voice: Voice::Glass, steps: &[8, 10, 12, 13], gap: 50, volume: 26 };
const FANFARE: Tune = Tune { voice: Voice::Chime, steps: &[5, 7, 8, 10, 12, 13, 15], gap: 45, volume: 32 };

/// Shows words on the lower edge of a board, which is clear of its cells.
pub(super) fn call_out(board: Rect, praise: Praise, words: String, seal: Option<String>, cx: &mut Context<'_>) {
    let centre = board.at(0.5, 1.0) + Vec2::Y * DROP;
    cx.effects.call_out(Callout { centre, most_width: cx.area.size.x, praise, words, seal });
}

/// Adds one more voice for each step of praise to the sound of a move.
pub(super) fn sound(praise: Praise, sounds: &mut Sounds) {
    for layer in [SPARKLE, BASS, GLITTER, FANFARE].iter().take(praise.level().into()) {
        layer.play(sounds);
    }
}
