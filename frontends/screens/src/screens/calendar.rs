//! A month of daily puzzles. Each day shows its best medal, and a flame's colour if it kept the streak going.

use glam::{Vec2, vec2};
use huebox_client::menus::calendar::{Calendar, CalendarDay};
use huebox_client::menus::daily::Message;
use huebox_core::{GameId, Hue};
use huebox_text::text;
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::icons::Icon;
use huebox_ui::theme::{self, CAPTION, GAP, HEADING, TIGHT, Tint};
use huebox_ui::widgets::{
    ButtonStyle, Ink, Widget, button, card, column, empty, grid, heading, label, picture, region, row,
};

use super::medals;

const DAYS_IN_A_WEEK: usize = 7;
const CELL_INSET: f32 = 2.0;
const KEPT_TINT: f32 = 0.26;
const PICKED_OUTLINE: f32 = 3.0;
const PIP_PITCH: f32 = 6.5;
const PIP_RADIUS: f32 = 2.2;

pub(super) fn view<'a>(calendar: Calendar, day_height: f32) -> Widget<'a, Message> {
    let turning = row()
        .centre_across()
        .child(button(calendar.previous, ButtonStyle::Round(Icon::Back)))
        .child(heading(calendar.title, HEADING).centred().flex(1.0))
        .child(button(calendar.next, ButtonStyle::Round(Icon::Next)));
    let initials = (1..=DAYS_IN_A_WEEK).map(|weekday| text!("weekday-initial", weekday = weekday));
    let initials = initials.map(|initial| label(initial, CAPTION).ink(Ink::Soft).centred()).collect();

    let mut cells: Vec<_> = (0..calendar.days_before).map(|_| empty()).collect();
    cells.extend(calendar.days.into_iter().map(|day| day_cell(day).min_height(day_height)));
    cells.resize_with(cells.len().next_multiple_of(DAYS_IN_A_WEEK), empty);
    card()
        .padding(TIGHT)
        .gap(TIGHT / 2.0)
        .child(turning)
        .child(column().child(grid(initials, DAYS_IN_A_WEEK, 0.0)))
        .child(grid(cells, DAYS_IN_A_WEEK, 0.0).grow())
}

fn day_cell<'a>(day: CalendarDay) -> Widget<'a, Message> {
    let ink = match (day.is_today, day.pick.is_enabled) {
        (true, _) => Ink::Accent,
        (false, true) => Ink::Normal,
        (false, false) => Ink::Disabled,
    };
    let number = label(day.number.to_string(), CAPTION).ink(ink);
    let cell = region(day.pick.clone()).picked(day.is_picked);
    let face = picture(move |canvas, rect| paint_day(canvas, rect.inset(CELL_INSET), &day));
    cell.child(face.grow().padding_xy(TIGHT * 0.75, TIGHT / 2.0).child(number))
}

fn paint_day(canvas: &mut Canvas, rect: Rect, day: &CalendarDay) {
    /// The medal's side is this fraction of the cell's, and its middle is this far across and down.
    const MEDAL_SIDE: f32 = 0.58;
    const MEDAL_PLACE: Vec2 = vec2(0.68, 0.62);

    let theme = canvas.theme;
    if day.pick.is_enabled {
        let ground = if day.is_kept { theme.card.mix(theme::hue(Hue::Orange), KEPT_TINT) } else { theme.well };
        canvas.add(Primitive::rect(rect, GAP, ground));
    }
    let award = Rect::square(rect.at(MEDAL_PLACE.x, MEDAL_PLACE.y), rect.size.min_element() * MEDAL_SIDE);
    match day.best_medal {
        Some(medal) => medals::paint(canvas, award, medal, true),
        None if day.is_kept => canvas.icon(Icon::Flame, award.centre(), award.size.x, theme.danger),
        None if day.done > 0 => canvas.icon(Icon::Tick, award.centre(), award.size.x, theme.success),
        None => {}
    }
    // There is a pip for each puzzle that is done.
    let pips = Rect::around(
        rect.at(0.5, 1.0).with_y(rect.max().y - PIP_PITCH),
        vec2(GameId::ALL.len() as f32, 1.0) * PIP_PITCH,
    );
    for pip in pips.split(GameId::ALL.len(), 1, 0.0).take(day.done) {
        canvas.add(Primitive::circle(pip.centre(), PIP_RADIUS, theme.ink));
    }
    if day.is_picked {
        canvas.add(Primitive::rect(rect, GAP, theme.accent).outline(PICKED_OUTLINE));
    }
}
