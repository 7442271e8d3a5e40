//! A medal's picture, and the row of what each medal takes with a setup.

use huebox_client::menus::merit;
use huebox_core::{Medal, Outcome, Setup};
use huebox_text::text;
use huebox_ui::canvas::Canvas;
use huebox_ui::geometry::Rect;
use huebox_ui::theme::{CAPTION, TIGHT};
use huebox_ui::widgets::{Ink, Role, Widget, column, label, picture, row};

pub(super) fn paint(canvas: &mut Canvas, rect: Rect, medal: Medal, is_earned: bool) {
    let name = format!("medals/{}", medal.name());
    if is_earned {
        canvas.art(&name, rect, &[]);
    } else {
        canvas.unearned_art(&name, rect);
    }
}

pub(super) fn medal<'a, M: 'a>(medal: Medal, is_earned: bool, side: f32) -> Widget<'a, M> {
    picture(move |canvas, rect| paint(canvas, rect, medal, is_earned)).square(side)
}

/// Makes each medal over its mark, in a mode that has medals. Those that the player's best has earned are in colour.
pub(super) fn marks<'a, M: 'a>(setup: &Setup, best: Option<&Outcome>, side: f32) -> Option<Widget<'a, M>> {
    let marks = setup.medal_marks()?;
    let earned = best.and_then(|best| marks.earned(best));
    let mut line = row().gap(TIGHT / 2.0);
    for each in Medal::ALL {
        let is_earned = Some(each) <= earned;
        let mark = match each {
            Medal::Bronze if marks.needs_a_win() => text!("medal-any-win"),
            _ => huebox_text::measure(marks.mark(each), setup.mode().ranking),
        };
        let name = text!("medal-next", next = merit::medal_title(each), mark = &mark);
        let words = label(mark, CAPTION).ink(if is_earned { Ink::Normal } else { Ink::Soft });
        let cell = column().flex(1.0).centre_across().described_as(Role::Image, name);
        line = line.child(cell.child(medal(each, is_earned, side)).child(words));
    }
    Some(line)
}
