//! Settings: a panel of options, and the player's name.

use huebox_client::menus::settings::{self, Message};
use huebox_text::text;
use huebox_ui::theme::{PAD, TIGHT};
use huebox_ui::widgets::{Widget, column, option_panel, text_field};

use super::inputs::Inputs;
use super::page;

pub(super) fn view(inputs: Inputs<'_>) -> Widget<'_, Message> {
    let chosen = inputs.client.settings();
    let name = column()
        .gap(TIGHT)
        .child(page::caption(text!("settings-name-caption")))
        .child(text_field(settings::name_entry(chosen)));
    let content = column()
        .gap(PAD)
        .child(page::header(inputs, Message::Back, text!("settings"), String::new()))
        .child(option_panel(settings::rows(chosen)))
        .child(name);
    page::page(inputs, page::NARROW, page::FIT_CONTENT, content)
}
