//! The places after the podium's, as trophies on shelves. Pressing one opens its replay.

use huebox_client::menus::scores::{Message, ScoreRow};
use huebox_core::Hue;
use huebox_core::ports::frame::Colour;
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::theme::{self, CAPTION, Font, LABEL, NIGHT, PAD, TIGHT, Tint};
use huebox_ui::widgets::{Ink, Widget, column, grid, label, picture, region, row};

use super::medals;

const TROPHY_SIDE: f32 = 54.0;
const GEM_RADIUS: f32 = 16.0;
const RESULT_FONT: Font = Font { size: 18.0, ..LABEL };
const PLANK_HEIGHT: f32 = 24.0;
const PLANK_CORNER: f32 = 6.0;
const PLANK_TOP: Colour = theme::rgb(0xf0cf9c);
const PLANK_FOOT: Colour = theme::rgb(0xd9a866);
const PLANK_SHADOW: f32 = 3.0;
const SHADOW_DARKNESS: f32 = 0.35;

pub(super) fn view<'a>(scores: Vec<ScoreRow>, on_a_shelf: usize) -> Widget<'a, Message> {
    let mut shelves = column().gap(PAD);
    let mut scores = scores.into_iter().peekable();
    while scores.peek().is_some() {
        let trophies = scores.by_ref().take(on_a_shelf).map(trophy).collect();
        shelves = shelves.child(column().child(grid(trophies, on_a_shelf, 0.0)).painted(paint_plank));
    }
    shelves
}

/// Makes a medal, or a gem for a result that has none, over its plate on the plank.
fn trophy<'a>(score: ScoreRow) -> Widget<'a, Message> {
    let hue = Hue::ALL[score.place % Hue::ALL.len()];
    let award = match score.medal {
        Some(medal) => medals::medal(medal, true, TROPHY_SIDE),
        None => picture(move |canvas, rect| canvas.gem(hue, rect.centre(), GEM_RADIUS)).square(TROPHY_SIDE),
    };
    let words = huebox_text::text!("scores-plate", place = score.place, name = score.name);
    let plate = column().height(PLANK_HEIGHT).padding_xy(TIGHT / 2.0, 0.0).centre_along();
    region(score.watch)
        .child(row().centre_along().child(award))
        .child(label(score.result, RESULT_FONT).centred())
        .child(label(score.date, CAPTION).ink(Ink::Soft).centred())
        .child(plate.space_above(TIGHT / 2.0).child(label(words, CAPTION).ink(Ink::Fixed(NIGHT)).elided().centred()))
}

fn paint_plank(canvas: &mut Canvas, mut shelf: Rect) {
    let plank = shelf.cut_bottom(PLANK_HEIGHT);
    let shadow = plank.moved(glam::Vec2::Y * PLANK_SHADOW);
    canvas.add(Primitive::rect(shadow, PLANK_CORNER, PLANK_FOOT.darker(SHADOW_DARKNESS)));
    canvas.add(Primitive::rect(plank, PLANK_CORNER, PLANK_TOP).down_to(PLANK_FOOT));
}
