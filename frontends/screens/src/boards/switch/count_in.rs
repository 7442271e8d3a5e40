//! The number that counts a race in, over both trays.

use huebox_client::games::{FigureValue, GameChoice};
use huebox_core::Millis;
use huebox_text::text;
use huebox_ui::geometry::Rect;
use huebox_ui::theme::{CAPTION, HERO};
use huebox_ui::widgets::{Ink, Widget, column, label};

const DISC_SIDE: f32 = 132.0;
const LIFT: f32 = 10.0;

pub(super) fn view<'a>(area: Rect, starts_in: Millis) -> Widget<'a, GameChoice> {
    let seconds = starts_in.seconds_rounded_up().max(1);
    let until_next_number = FigureValue::Countdown(starts_in).changes_in().unwrap_or(Millis(1));
    column()
        .centre_along()
        .child(label(text!("switch-starts-in"), CAPTION).ink(Ink::Soft).centred())
        .child(label(huebox_text::number(seconds), HERO).id(format!("count-in-{seconds}")).centred().announced())
        .pinned_at(Rect::square(area.centre(), DISC_SIDE))
        .painted(move |canvas, disc| {
            canvas.card(disc, DISC_SIDE / 2.0, LIFT, canvas.theme.card);
            canvas.redraw_in(until_next_number);
        })
}
