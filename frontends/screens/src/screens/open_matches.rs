//! The matches on a server that anyone may join.

use huebox_client::OnlineState;
use huebox_client::menus::online::{self, Message, OpenRow};
use huebox_text::text;
use huebox_ui::icons::Icon;
use huebox_ui::theme::{CAPTION, GAP, HEADING, LABEL, TIGHT, TOUCH_TARGET};
use huebox_ui::widgets::{Ink, Widget, card, column, grid, heading, icon, label, paragraph, pressable_card, row};

use super::emblem::emblem;
use super::inputs::Inputs;

const ARROW_SIDE: f32 = 20.0;

pub(super) fn view<'a>(inputs: Inputs<'_>, state: &OnlineState) -> Widget<'a, Message> {
    let rows: Vec<_> = online::open_rows(state).into_iter().map(open_match).collect();
    let list = if rows.is_empty() {
        let words = if inputs.client.is_cut_off() { text!("open-matches-unknown") } else { text!("open-matches-none") };
        paragraph(words, CAPTION).ink(Ink::Soft).centred()
    } else {
        let columns = if inputs.is_wide() && rows.len() > 2 { 2 } else { 1 };
        grid(rows, columns, TIGHT)
    };
    card().padding(GAP).gap(TIGHT).centre_along().child(heading(text!("open-matches"), HEADING).centred()).child(list)
}

fn open_match<'a>(open: OpenRow) -> Widget<'a, Message> {
    let words = column()
        .flex(1.0)
        .child(label(open.host, LABEL).elided())
        .child(label(open.about, CAPTION).ink(Ink::Soft).elided());
    let line = row().gap(TIGHT).centre_across().child(emblem(open.game).square(TOUCH_TARGET)).child(words);
    pressable_card(open.join).padding(TIGHT).child(line.child(icon(Icon::Next, ARROW_SIDE, Ink::Accent)))
}
