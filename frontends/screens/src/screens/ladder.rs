//! The ladder of rivals on the setup screen: a face for each, with the player's record against them.

use huebox_client::menus::setup::{LadderRung, Message};
use huebox_text::text;
use huebox_ui::canvas::Primitive;
use huebox_ui::theme::{CAPTION, CARD_CORNER, TIGHT};
use huebox_ui::widgets::{Ink, Widget, grid, label, picture, pressable_card};

use super::inputs::Inputs;

const RIVALS_IN_A_ROW: usize = 3;
const WIDE_FACE: f32 = 60.0;
const UPRIGHT_FACE: f32 = 40.0;
const PICKED_OUTLINE: f32 = 3.0;

/// Returns the name of a rival's picture.
pub(super) fn face(rival: &str, is_beaten: bool) -> String {
    if is_beaten { format!("rivals/{rival}-beaten") } else { format!("rivals/{rival}") }
}

pub(super) fn view<'a>(inputs: Inputs<'_>, rungs: Vec<LadderRung>) -> Widget<'a, Message> {
    let face_side = if inputs.is_wide() { WIDE_FACE } else { UPRIGHT_FACE };
    grid(rungs.into_iter().map(|rung| rival_card(rung, face_side)).collect(), RIVALS_IN_A_ROW, TIGHT)
}

fn rival_card<'a>(rung: LadderRung, face_side: f32) -> Widget<'a, Message> {
    let LadderRung { rival, pick, is_beaten } = rung;
    let words = text!("rival-with-record", rival = &pick.offer.label, record = pick.about);
    let is_picked = pick.is_picked;
    let portrait = picture(move |canvas, rect| canvas.art(&face(rival, is_beaten), rect, &[])).height(face_side);
    let outline = picture(move |canvas, rect| {
        if is_picked {
            canvas.add(Primitive::rect(rect, CARD_CORNER, canvas.theme.accent).outline(PICKED_OUTLINE));
        }
    });
    pressable_card(pick.offer)
        .named(words.clone())
        .picked(is_picked)
        .padding_xy(TIGHT / 2.0, TIGHT)
        .child(outline.covering_parent())
        .child(portrait)
        .child(label(words, CAPTION).ink(if is_picked { Ink::Accent } else { Ink::Normal }).centred())
}
