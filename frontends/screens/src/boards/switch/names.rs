//! The strip over each of two trays: whose it is, and the ice and fire that wait for room on it.

use huebox_client::games::GameChoice;
use huebox_client::games::switch::SwitchModel;
use huebox_core::games::switch::{BoardView, Element};
use huebox_ui::theme::{CAPTION, GAP, LABEL, TIGHT};
use huebox_ui::widgets::{Widget, column, label, picture, row};

use super::elements;
use super::panes::Panes;

/// The most waiting elements of each kind that are shown.
const MOST_EMBLEMS: u32 = 3;
const FACE_SIDE: f32 = 26.0;
/// A narrower strip has smaller letters.
const LEAST_ROOMY_WIDTH: f32 = 300.0;
const STRIP_LIFT: f32 = 2.0;
const EMBLEM_RADIUS: f32 = 10.0;
const EMBLEM_PITCH: f32 = 22.0;

pub(super) fn name_strips<'a>(model: &SwitchModel, panes: Panes) -> Widget<'a, GameChoice> {
    let mut strips = column();
    for (tray, board) in model.boards().enumerate() {
        let font = if panes.name_strip(tray).size.x < LEAST_ROOMY_WIDTH { CAPTION } else { LABEL };
        let name = label(model.board_name(tray), font).id(format!("switch-name-{tray}")).flex(1.0);
        let face = model.rival().filter(|_| tray == 1).map(|rival| {
            picture(move |canvas, rect| canvas.art(&format!("rivals/{rival}"), rect, &[])).square(FACE_SIDE)
        });
        let strip = row()
            .gap(TIGHT / 2.0)
            .padding_xy(TIGHT, 0.0)
            .centre_across()
            .children(face)
            .child(name)
            .children(waiting_emblems(board));
        strips = strips.child(
            strip
                .painted(|canvas, rect| canvas.card(rect, GAP, STRIP_LIFT, canvas.theme.card))
                .pinned_at(panes.name_strip(tray)),
        );
    }
    strips
}

fn waiting_emblems<'a>(board: &BoardView) -> Vec<Widget<'a, GameChoice>> {
    let mut emblems = Vec::new();
    for (element, waiting) in [(Element::Fire, board.fire_waiting), (Element::Ice, board.ice_waiting)] {
        for _ in 0..waiting.min(MOST_EMBLEMS) {
            let emblem =
                picture(move |canvas, rect| elements::draw_emblem(canvas, element, rect.centre(), EMBLEM_RADIUS));
            emblems.push(emblem.square(EMBLEM_PITCH));
        }
    }
    emblems
}
