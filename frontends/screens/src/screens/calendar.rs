//! A month of daily puzzles, as a leaf of a wall calendar. A day shows its best medal, or else a gem to be won.

use glam::vec2;
use huebox_client::menus::calendar::{Calendar, CalendarDay};
use huebox_client::menus::daily::Message;
use huebox_core::Hue;
use huebox_text::text;
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::icons::Icon;
use huebox_ui::theme::{self, CAPTION, CARD_CORNER, HEADING, NIGHT, TIGHT, TOUCH_TARGET, Tint, WHITE};
use huebox_ui::widgets::{
    ButtonStyle, Ink, Widget, button, card, column, empty, grid, heading, label, picture, region, row,
};

use super::medals;

const DAYS_IN_A_WEEK: usize = 7;
const DAY_HEIGHT: f32 = TOUCH_TARGET + 3.0 * DAY_MARGIN;
const NUMBER_HEIGHT: f32 = 17.0;
const DAY_MARGIN: f32 = 4.0;
const BAND_LIGHTNESS: f32 = 0.35;
const RINGS: usize = 7;
const RING_WIDTH: f32 = 7.0;
const RING_REACH: f32 = 6.0;
const KEPT_TINT: f32 = 0.32;
const PICKED_TINT: f32 = 0.16;
const PICKED_OUTLINE: f32 = 2.5;
/// A gem that is still to be won is drawn this faintly, and at this fraction of its place's side.
const GEM_OPACITY: f32 = 0.45;
const GEM_RADIUS: f32 = 0.33;
const TO_COME_RADIUS: f32 = 0.1;
const SIGN_SIDE: f32 = 0.7;

pub(super) fn view<'a>(calendar: Calendar) -> Widget<'a, Message> {
    let band = row()
        .padding(TIGHT)
        .centre_across()
        .child(button(calendar.previous, ButtonStyle::Round(Icon::Back)))
        .child(heading(calendar.title, HEADING).ink(Ink::Fixed(NIGHT)).centred().flex(1.0))
        .child(button(calendar.next, ButtonStyle::Round(Icon::Next)))
        .painted(paint_band);
    let initials = (1..=DAYS_IN_A_WEEK).map(|weekday| text!("weekday-initial", weekday = weekday));
    let initials = initials.map(|initial| label(initial, CAPTION).ink(Ink::Soft).centred()).collect();

    let mut cells: Vec<_> = (0..calendar.days_before).map(|_| empty()).collect();
    cells.extend(calendar.days.into_iter().map(day_cell));
    cells.resize_with(cells.len().next_multiple_of(DAYS_IN_A_WEEK), empty);
    let leaf = column()
        .grow()
        .padding(TIGHT)
        .child(column().child(grid(initials, DAYS_IN_A_WEEK, 0.0)))
        .child(grid(cells, DAYS_IN_A_WEEK, 0.0).grow());
    card().child(band).child(leaf)
}

/// Paints the orange top of the leaf, and the rings that it hangs by.
fn paint_band(canvas: &mut Canvas, rect: Rect) {
    let orange = theme::hue(Hue::Orange);
    canvas.add(Primitive::rect(rect, CARD_CORNER, orange.lighter(BAND_LIGHTNESS)).down_to(orange));
    for place in rect.inset_xy(TOUCH_TARGET + TIGHT, 0.0).split(RINGS, 1, 0.0) {
        let top = place.at(0.5, 0.0) - vec2(0.0, RING_REACH);
        let bottom = place.at(0.5, 0.0) + vec2(0.0, RING_REACH);
        canvas.add(Primitive::line(top, bottom, RING_WIDTH, NIGHT));
        canvas.add(Primitive::line(top, bottom, RING_WIDTH / 2.0, WHITE));
    }
}

fn day_cell<'a>(day: CalendarDay) -> Widget<'a, Message> {
    let ink = if day.is_today {
        Ink::Accent
    } else if day.pick.is_enabled {
        Ink::Normal
    } else {
        Ink::Soft
    };
    let number = label(day.number.to_string(), CAPTION).ink(ink).centred().height(NUMBER_HEIGHT);
    let cell = region(day.pick.clone()).picked(day.is_picked).min_height(DAY_HEIGHT);
    let face = picture(move |canvas, rect| paint_day(canvas, rect, &day));
    cell.child(column().grow().padding(DAY_MARGIN).pack_at_end().child(face.covering_parent()).child(number))
}

fn paint_day(canvas: &mut Canvas, mut rect: Rect, day: &CalendarDay) {
    let theme = canvas.theme;
    if day.is_picked {
        canvas.add(Primitive::rect(rect, CARD_CORNER / 2.0, theme.card.mix(theme.accent, PICKED_TINT)));
        canvas.add(Primitive::rect(rect, CARD_CORNER / 2.0, theme.accent).outline(PICKED_OUTLINE));
    }
    rect.cut_bottom(NUMBER_HEIGHT);
    let place = rect.inset(DAY_MARGIN).fit(1.0);
    let side = place.size.x;
    if day.is_kept {
        canvas.add(Primitive::circle(place.centre(), side / 2.0, theme.card.mix(theme::hue(Hue::Orange), KEPT_TINT)));
    }
    match day.best_medal {
        Some(medal) => medals::paint(canvas, place, medal, true),
        None if day.is_kept => canvas.icon(Icon::Flame, place.centre(), side * SIGN_SIDE, theme.danger),
        None if day.done > 0 => canvas.icon(Icon::Tick, place.centre(), side * SIGN_SIDE, theme.success),
        None if day.pick.is_enabled => {
            let hue = Hue::ALL[day.number as usize % Hue::ALL.len()];
            canvas.within(glam::Affine2::IDENTITY, GEM_OPACITY, |canvas| {
                canvas.gem(hue, place.centre(), side * GEM_RADIUS);
            });
        }
        None => canvas.add(Primitive::circle(place.centre(), side * TO_COME_RADIUS, theme.well)),
    }
}
