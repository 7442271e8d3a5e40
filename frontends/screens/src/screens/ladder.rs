//! The ladder of rivals on the setup screen: a face for each, with the player's record against them.

use huebox_client::menus::setup::{LadderRung, Message};
use huebox_text::text;
use huebox_ui::theme::{CAPTION, TIGHT};
use huebox_ui::widgets::{Ink, Widget, column, grid, label, picture, picture_pick, row};

use super::inputs::Inputs;

const RIVALS_IN_A_ROW: usize = 3;
const WIDE_FACE: f32 = 48.0;
const UPRIGHT_FACE: f32 = 40.0;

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
    let words = text!("rival-with-record", rival = &pick.offer.label, record = &pick.about);
    let is_picked = pick.is_picked;
    let portrait = picture(move |canvas, rect| canvas.art(&face(rival, is_beaten), rect, &[])).height(face_side);
    let ink = if is_picked { Ink::Accent } else { Ink::Normal };
    let name_and_record = [pick.offer.label.clone(), pick.about].map(|words| label(words, CAPTION).ink(ink));
    let line = row().wrapping().centre_along().gap(TIGHT / 2.0).children(name_and_record);
    let content = column().padding(TIGHT / 2.0).child(portrait).child(line);
    picture_pick(pick.offer, is_picked, content).named(words)
}
