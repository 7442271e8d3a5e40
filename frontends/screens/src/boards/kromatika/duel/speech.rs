//! The bubble in which a duellist speaks, over the foot of their portrait.

use glam::vec2;
use huebox_core::Millis;
use huebox_core::games::kromatika::duel::Side;
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::theme::{CAPTION, GAP, NIGHT, TIGHT};
use huebox_ui::widgets::{Ink, Widget, column, paragraph};

use crate::boards::kromatika::colours::PAPER;

/// A line stays for this long, and a little longer for each of its letters.
const LEAST_STAY_MS: u64 = 2500;
const MILLIS_A_LETTER: u64 = 45;
/// The height of a fighter's name, HP and enchantments, which the bubble must leave in sight.
const FIGURES_HEIGHT: f32 = 100.0;
const MARGIN: f32 = 6.0;
const CORNER: f32 = 12.0;
const INK_LINE: f32 = 2.0;
/// The tail is a square on its corner, of this side.
const TAIL_SIDE: f32 = 11.0;
const RISE: f32 = 6.0;

pub(super) struct Speech {
    pub(super) speaker: Side,
    pub(super) words: String,
    pub(super) since: Millis,
}

impl Speech {
    pub(super) fn ends_at(&self) -> Millis {
        self.since + Millis(LEAST_STAY_MS + MILLIS_A_LETTER * self.words.chars().count() as u64)
    }

    /// Makes the bubble, for the speaker's panel in a column.
    pub(super) fn bubble<'a, M: 'a>(&self, mut panel: Rect) -> Widget<'a, M> {
        panel.cut_bottom(FIGURES_HEIGHT);
        let words = paragraph(&self.words, CAPTION).ink(Ink::Fixed(NIGHT)).centred().id("kromatika-speech");
        let bubble = column().padding_xy(GAP, TIGHT).child(words).painted(draw_bubble).entering(self.since, RISE);
        column().in_front().pack_at_end().child(bubble).pinned_at(panel.inset_xy(MARGIN, 0.0))
    }
}

fn draw_bubble(canvas: &mut Canvas, rect: Rect) {
    let tail = Rect::around(rect.at(0.5, 0.0), vec2(TAIL_SIDE, TAIL_SIDE));
    for (outset, colour) in [(INK_LINE, NIGHT), (0.0, PAPER)] {
        canvas.add(Primitive::rect(tail.inset(-outset), outset, colour).turned(std::f32::consts::FRAC_PI_4));
        canvas.add(Primitive::rect(rect.inset(-outset), CORNER + outset, colour));
    }
}
