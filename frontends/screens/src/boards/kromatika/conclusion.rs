//! The panel that follows a room or a duel of the story. It lies low, so that what was won stays in sight.

use huebox_client::games::kromatika::{Choice, Conclusion};
use huebox_ui::icons::Icon;
use huebox_ui::theme::{BODY, GAP, HEADING, PAD, TIGHT};
use huebox_ui::widgets::{ButtonStyle, Ink, Widget, button, column, paragraph, row};

use super::raised_card::raised_card;

const WIDTH: f32 = 400.0;

pub(super) fn view<'a>(conclusion: Conclusion) -> Widget<'a, Choice> {
    let Conclusion { headline, detail, next_step, to_map } = conclusion;
    let buttons = match next_step {
        Some(next_step) => {
            vec![button(next_step, ButtonStyle::Main(Icon::Next)), button(to_map, ButtonStyle::Plain(Icon::Map))]
        }
        None => vec![button(to_map, ButtonStyle::Main(Icon::Map))],
    };
    let buttons = row().gap(GAP).children(buttons.into_iter().map(|button| button.flex(1.0)));
    let panel = raised_card("kromatika-conclusion", headline.clone())
        .width_up_to(WIDTH)
        .padding(PAD)
        .gap(GAP)
        .child(paragraph(headline, HEADING).centred())
        .child(paragraph(detail, BODY).ink(Ink::Soft).centred())
        .child(buttons.space_above(TIGHT));
    column().padding_xy(0.0, PAD).pack_at_end().child(panel)
}
