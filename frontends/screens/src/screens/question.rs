//! The question that comes before something is lost.

use huebox_client::menus::question::{Dialog, Message};
use huebox_text::text;
use huebox_ui::icons::Icon;
use huebox_ui::theme::{BODY, GAP, HEADING, TIGHT};
use huebox_ui::widgets::{ButtonStyle, Ink, Widget, button, column, paragraph};

use super::inputs::Inputs;
use super::page;

const PICTURE_HEIGHT: f32 = 130.0;

pub(super) fn view(inputs: Inputs<'_>, dialog: Dialog) -> Widget<'_, Message> {
    let summary = text!("question-summary", title = &dialog.title, detail = &dialog.detail);
    // Cancel is the main button, so that a stray Enter loses nothing.
    let buttons =
        [button(dialog.cancel, ButtonStyle::Main(Icon::Back)), button(dialog.confirm, ButtonStyle::Plain(Icon::Tick))];
    let content = column()
        .gap(GAP)
        .child(page::art("menus/question").height(PICTURE_HEIGHT))
        .child(paragraph(dialog.title, HEADING).centred())
        .child(paragraph(dialog.detail, BODY).ink(Ink::Soft).centred())
        .child(page::equal_row(buttons).space_above(TIGHT));
    page::dialog(inputs, "question", summary, page::DIALOG_WIDTH, content)
}
