//! The strip above a level's board: its title, its tip or its goal, and its stars.

use huebox_client::menus::level;
use huebox_ui::theme::{BUTTON_CORNER, CAPTION, GAP, LABEL, PAD, TIGHT};
use huebox_ui::widgets::{Ink, Widget, column, label, paragraph, row};

use super::inputs::Inputs;
use crate::stars;

const WIDEST: f32 = 900.0;
const LIFT: f32 = 2.5;
const WIDE_STARS: f32 = 26.0;
const UPRIGHT_STARS: f32 = 16.0;
/// The stars' note has this much room, so that the words beside it stay put as it changes.
const NOTE_WIDTH: f32 = 104.0;

pub(super) fn view<'a, M: 'a>(inputs: Inputs<'_>) -> Option<Widget<'a, M>> {
    let banner = level::banner(inputs.client)?;
    let title = paragraph(banner.title, CAPTION).ink(Ink::Accent);
    let words = paragraph(banner.words, if inputs.is_wide() { LABEL } else { CAPTION }).id("level-words").announced();
    let note = label(banner.star_note, CAPTION).ink(Ink::Soft).centred().width(NOTE_WIDTH);

    let content = if inputs.is_wide() {
        let stars = column().width(NOTE_WIDTH).centre_across().child(stars::row(banner.stars, WIDE_STARS)).child(note);
        row().gap(TIGHT).centre_across().child(column().flex(1.0).child(title).child(words)).child(stars)
    } else {
        // The words have the whole width, so that they take few lines from the board.
        let top = row().centre_across().child(title.flex(1.0)).child(stars::row(banner.stars, UPRIGHT_STARS));
        column().child(top.gap(TIGHT / 2.0).child(note)).child(words)
    };
    let card = content
        .width_up_to(WIDEST)
        .padding_xy(if inputs.is_wide() { PAD } else { GAP }, TIGHT)
        .painted(|canvas, rect| canvas.card(rect, BUTTON_CORNER, LIFT, canvas.theme.card));
    Some(column().padding_xy(GAP, 0.0).space_above(TIGHT).child(card))
}
