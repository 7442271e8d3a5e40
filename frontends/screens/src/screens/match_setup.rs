//! What a match plays: the card on which its host picks that, and the one that shows it to everyone else.

use huebox_client::JoinedMatch;
use huebox_client::menus::lobby::Message;
use huebox_client::menus::{match_setup, setup};
use huebox_core::GameId;
use huebox_text::catalogue;
use huebox_ui::icons::Icon;
use huebox_ui::theme::{CAPTION, GAP, HEADING, LABEL, TIGHT};
use huebox_ui::widgets::{
    ButtonStyle, Ink, Widget, button, card, column, grid, label, option_control, paragraph, picture_pick, row,
};

use super::emblem::game_tabs;
use super::inputs::Inputs;
use super::page;

const MODES_IN_A_ROW: usize = 3;
const WIDE_MODE_PICTURE: f32 = 76.0;
const UPRIGHT_MODE_PICTURE: f32 = 44.0;
const UPRIGHT_GUESTS_PICTURE: f32 = 110.0;

pub(super) fn view<'a>(inputs: Inputs<'_>, joined: &JoinedMatch) -> Widget<'a, Message> {
    let content = if joined.may_you_pick() { for_host(inputs, joined) } else { for_guest(inputs, joined) };
    card().padding(GAP).child(content.grow().gap(TIGHT))
}

fn for_host<'a>(inputs: Inputs<'_>, joined: &JoinedMatch) -> Widget<'a, Message> {
    let client = inputs.client;
    let height = if inputs.is_wide() { WIDE_MODE_PICTURE } else { UPRIGHT_MODE_PICTURE };
    let mut modes = Vec::new();
    for (setup, pick) in match_setup::modes(client, joined) {
        let ink = if pick.offer.is_enabled { Ink::Normal } else { Ink::Disabled };
        let title = label(&pick.offer.label, CAPTION).ink(ink).centred();
        let content = column().padding(TIGHT).child(page::mode_picture(&setup).height(height)).child(title);
        modes.push(picture_pick(pick.offer, pick.is_picked, content));
    }
    let mut foot = row().wrapping().gap(GAP).centre_across();
    foot = foot.child(button(match_setup::options(joined), ButtonStyle::Plain(Icon::Sliders)).grow());
    if let Some(listing) = match_setup::listing(client, joined) {
        let title = label(&listing.title, LABEL);
        foot = foot.child(row().gap(TIGHT).centre_across().child(title).child(option_control(listing)));
    }
    column()
        .child(game_tabs(GameId::ALL.iter().copied().zip(match_setup::games(client, joined))))
        .child(column().grow().centre_along().child(grid(modes, MODES_IN_A_ROW, TIGHT)))
        .child(foot)
}

fn for_guest<'a>(inputs: Inputs<'_>, joined: &JoinedMatch) -> Widget<'a, Message> {
    let setup = joined.setup();
    let picture = page::mode_picture(setup);
    let picture = if inputs.is_wide() { picture.flex(1.0) } else { picture.height(UPRIGHT_GUESTS_PICTURE) };
    let lines = [setup::changed_options(setup), match_setup::undo_line(joined), match_setup::guests_line(joined)];
    column()
        .child(picture)
        .child(label(catalogue::mode_or_level(setup), HEADING).centred())
        .child(paragraph(catalogue::mode_about(setup.game(), setup.mode()), CAPTION).centred())
        .children(lines.into_iter().flatten().map(|words| paragraph(words, CAPTION).ink(Ink::Soft).centred()))
}
