//! The panel that follows a room or a duel of the story. It lies low, so that what was won stays in sight.

use huebox_client::games::kromatika::{Choice, Conclusion};
use huebox_ui::geometry::Rect;
use huebox_ui::icons::Icon;
use huebox_ui::theme::{BODY, CAPTION, GAP, HEADING, PAD, TIGHT};
use huebox_ui::widgets::{ButtonStyle, Ink, Widget, button, column, paragraph, row};

use super::raised_card::raised_card;
use crate::stars;

/// On a board that is wider than this, a won room's panel has its words beside its buttons, and so is lower.
const WIDE_WIDTH: f32 = 860.0;
const NARROW_WIDTH: f32 = 440.0;
const BUTTONS_WIDTH: f32 = 300.0;
const STARS_HEIGHT: f32 = 34.0;
const LINE_GAP: f32 = 4.0;

pub(super) fn view<'a>(conclusion: Conclusion, area: Rect) -> Widget<'a, Choice> {
    let Conclusion { headline, detail, story_line, stars: earned, next_step, untimed, to_map, since } = conclusion;
    let mut buttons = row().gap(TIGHT);
    let map_style = if next_step.is_some() { ButtonStyle::Plain(Icon::Map) } else { ButtonStyle::Main(Icon::Map) };
    buttons = buttons.children(next_step.map(|offer| button(offer, ButtonStyle::Main(Icon::Next)).flex(1.0)));
    buttons = buttons.child(button(to_map, map_style).flex(1.0));
    let buttons = column()
        .gap(TIGHT)
        .child(buttons)
        .children(untimed.map(|offer| button(offer, ButtonStyle::Plain(Icon::ClockOff))));

    let detail_font = if story_line.is_some() { CAPTION } else { BODY };
    let words = column()
        .gap(LINE_GAP)
        .child(paragraph(&headline, HEADING).centred())
        .children(story_line.map(|line| paragraph(line, BODY).centred()))
        .child(paragraph(detail, detail_font).ink(Ink::Soft).centred());
    let stars = earned.map(|earned| stars::popping(earned, STARS_HEIGHT, since));

    let card = raised_card("kromatika-conclusion", headline).padding_xy(PAD, GAP).gap(TIGHT);
    let panel = if earned.is_some() && area.size.x > WIDE_WIDTH {
        let beside = column().width(BUTTONS_WIDTH).gap(TIGHT).children(stars).child(buttons);
        card.width_up_to(WIDE_WIDTH).child(row().gap(PAD).centre_across().child(words.flex(1.0)).child(beside))
    } else {
        card.width_up_to(NARROW_WIDTH).children(stars).child(words).child(buttons)
    };
    column().pack_at_end().child(panel)
}
