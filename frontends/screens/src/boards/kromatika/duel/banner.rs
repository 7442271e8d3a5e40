//! The banner over the table, which says whose turn it is and what the boss's trick means.

use huebox_client::games::kromatika::{names, tricks};
use huebox_core::Hue;
use huebox_core::games::kromatika::duel::{Side, Trick, View};
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::theme::{self, CAPTION, GAP, LABEL, PAD, TIGHT, Tint};
use huebox_ui::widgets::{Widget, column, label, paragraph, picture, row};

use super::card_drawing::{back_palette, hue_of_turn};
use crate::boards::kromatika::colours::line_art_palette;

const LIFT: f32 = 3.0;
/// The banner has this fraction of the colour of whoever's turn it is, and an edge of that colour.
const TINT: f32 = 0.16;
const EDGE: f32 = 2.5;
const TOKEN_WIDTH: f32 = 36.0;
const TOKEN_HEIGHT: f32 = 41.0;

/// Makes the banner. `turn` is `None` before the toss, and once the duel is over.
pub(super) fn view<'a, M: 'a>(duel: &View, turn: Option<Side>) -> Widget<'a, M> {
    let whose_turn = turn.map(|side| names::turn(duel, side));
    let words = column()
        .flex(1.0)
        .children(whose_turn.map(|words| label(words, LABEL).centred().id("kromatika-turn")))
        .children(duel.marks.map(|marks| paragraph(tricks::in_full(marks), CAPTION).centred().id("kromatika-trick")));
    let boss_hue = duel.boss;
    let token = duel.marks.map(|marks| {
        picture(move |canvas, rect| draw_token(canvas, rect, marks.trick, boss_hue))
            .width(TOKEN_WIDTH)
            .height(TOKEN_HEIGHT)
    });

    let colour = turn.map(|side| theme::hue(hue_of_turn(side, duel.boss)));
    row().padding_xy(GAP, 0.0).gap(TIGHT).centre_across().children(token).child(words).painted(move |canvas, rect| {
        let card = canvas.theme.card;
        canvas.card(rect, PAD, LIFT, colour.map_or(card, |colour| card.mix(colour, TINT)));
        if let Some(colour) = colour {
            canvas.add(Primitive::rect(rect, PAD, colour).outline(EDGE));
        }
    })
}

/// Draws a small card with a trick's mark on it.
fn draw_token(canvas: &mut Canvas, rect: Rect, trick: Trick, boss_hue: Hue) {
    canvas.art("duel/card-back", rect, &back_palette(boss_hue));
    canvas.art(&format!("duel/trick-{}", trick.name()), rect, &line_art_palette(None));
}
