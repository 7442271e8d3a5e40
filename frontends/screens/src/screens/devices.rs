//! Devices: those that play as the player on a server, and the code that links another.

use huebox_client::DevicesState;
use huebox_client::menus::devices::{self, DeviceRow, Message};
use huebox_text::text;
use huebox_ui::icons::Icon;
use huebox_ui::theme::{BODY, CAPTION, GAP, LABEL, PAD, TIGHT, TITLE, TOUCH_TARGET};
use huebox_ui::widgets::{ButtonStyle, Ink, Widget, button, card, column, label, paragraph, row};

use super::inputs::Inputs;
use super::{invitation, page};

const PICTURE_SIDE: f32 = 200.0;
/// This has room for two devices, so that nothing moves when the server's list of them comes.
const HEIGHT: f32 = 600.0;

pub(super) fn view<'a>(inputs: Inputs<'a>, state: &DevicesState) -> Widget<'a, Message> {
    let mut linking = card().padding(PAD).gap(TIGHT);
    linking = match devices::code(inputs.client, state) {
        Some((shown, advice)) => linking
            .child(row().centre_along().child(invitation::picture_of(&shown, PICTURE_SIDE)))
            .child(label(shown.code, TITLE).id("link-code").ink(Ink::Accent).centred().announced())
            .child(paragraph(advice, CAPTION).ink(Ink::Soft).centred()),
        None => linking
            .child(page::art("menus/computer").height(PICTURE_SIDE))
            .child(paragraph(text!("devices-advice"), BODY).centred())
            .child(button(devices::make_code(), ButtonStyle::Main(Icon::Plus)).min_height(page::LARGE_BUTTON)),
    };
    let rows: Vec<_> = devices::rows(state).into_iter().map(device).collect();
    let list = (!rows.is_empty()).then(|| card().padding_xy(PAD, GAP).gap(TIGHT).children(rows));
    let header = page::header(inputs, Message::Back, text!("devices"), devices::subtitle(state));
    page::page(inputs, page::NARROW, HEIGHT, column().gap(GAP).child(header).child(linking).children(list))
}

fn device<'a>(device: DeviceRow) -> Widget<'a, Message> {
    let spoken = text!("unlink-named", name = &device.name);
    let words =
        column().flex(1.0).child(label(device.name, LABEL).elided()).child(label(device.about, CAPTION).ink(Ink::Soft));
    let unlink = device.unlink.map(|offer| button(offer, ButtonStyle::Plain(Icon::Minus)).named(spoken));
    row().min_height(TOUCH_TARGET).gap(TIGHT).centre_across().child(words).children(unlink)
}
