//! One chapter's picture, with a button on each of its stops.
//!
//! The picture is `core/art/journeys/GAME-CHAPTER.svg`, whose spots are the stops in order.

use glam::{Vec2, vec2};
use huebox_client::menus::journey::{Message, Stop};
use huebox_core::{GameId, Millis, art};
use huebox_ui::art::coarse;
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::icons::Icon;
use huebox_ui::motion::overshoot;
use huebox_ui::theme::{Font, HEADING, TOUCH_TARGET, Tint, WHITE};
use huebox_ui::widgets::{Widget, picture, region};

use crate::stars;

/// A stop's radius is this fraction of the map's side.
const STOP_RADIUS: f32 = 0.046;
// These are multiples of a stop's radius.
const RIM: f32 = 1.12;
const PICKED_RING: f32 = 1.4;
const PICKED_RING_WIDTH: f32 = 0.16;
const LIFT: f32 = 0.14;
const NUMBER_SIZE: f32 = 1.0;
const LOCK_SIDE: f32 = 1.1;
const PLATE_SIZE: Vec2 = vec2(2.3, 0.82);
const PLATE_DROP: f32 = 1.25;
const PLATE_PADDING: f32 = 0.08;
const FLAG_RISE: f32 = 1.75;
const FLAG_RADIUS: f32 = 0.55;
const FLAG_POP_MS: u64 = 400;

/// Makes the map in a square. `since` is when the screen came up.
pub(super) fn view<'a>(
    game: GameId,
    chapter: u32,
    stops: Vec<Stop>,
    square: Rect,
    since: Millis,
) -> Widget<'a, Message> {
    let name = format!("journeys/{game}-{chapter}");
    let centres = centres_of_stops(&name, square);
    let radius = square.size.x * STOP_RADIUS;
    let mut map = picture(move |canvas, _| canvas.art(&name, square, &[])).pinned_at(square);
    for (stop, centre) in stops.into_iter().zip(centres) {
        let place = Rect::square(centre, (2.0 * radius).max(TOUCH_TARGET));
        let button = region(stop.offer.clone()).picked(stop.is_picked).pinned_at(place);
        map = map.child(picture(move |canvas, _| paint_stop(canvas, &stop, centre, radius, since)).pinned_at(place));
        map = map.child(button);
    }
    map
}

fn centres_of_stops(picture_name: &str, square: Rect) -> Vec<Vec2> {
    let Some(picture) = art::picture(picture_name) else {
        return Vec::new();
    };
    let spots = picture.parts.iter().filter_map(|part| part.spot.as_ref());
    let fractions = spots.map(|spot| coarse(spot.min).midpoint(coarse(spot.max)) / coarse(picture.size));
    fractions.map(|fraction| square.at(fraction.x, fraction.y)).collect()
}

fn paint_stop(canvas: &mut Canvas, stop: &Stop, centre: Vec2, radius: f32, since: Millis) {
    let theme = canvas.theme;
    if stop.is_picked {
        canvas.add(Primitive::circle(centre, radius * PICKED_RING, WHITE.fade(0.7)));
        canvas.add(Primitive::circle(centre, radius * PICKED_RING, theme.accent).outline(radius * PICKED_RING_WIDTH));
    }
    let (body, ink) = match (stop.is_open, stop.is_next) {
        (false, _) => (theme.well, theme.soft_ink),
        (true, true) => (theme.accent, theme.on_accent),
        (true, false) => (theme.card, theme.ink),
    };
    canvas.card(Rect::square(centre, 2.0 * radius * RIM), radius * RIM, radius * LIFT, theme.card);
    canvas.add(Primitive::circle(centre, radius, body));
    if stop.is_open {
        let font = Font { size: radius * NUMBER_SIZE, weight: HEADING.weight };
        canvas.centred(huebox_text::number(stop.level), Rect::square(centre, 2.0 * radius), font, ink);
    } else {
        canvas.icon(Icon::Lock, centre, radius * LOCK_SIDE, ink);
    }

    if stop.stars > 0 {
        let plate = Rect::around(centre + vec2(0.0, radius * PLATE_DROP), PLATE_SIZE * radius);
        canvas.card(plate, plate.size.y / 2.0, radius * LIFT / 2.0, theme.card);
        stars::paint_row(canvas, plate.inset(radius * PLATE_PADDING), stop.stars);
    }
    if stop.is_next {
        paint_flag(canvas, centre - vec2(0.0, radius * FLAG_RISE), radius * FLAG_RADIUS, since);
    }
}

/// Paints the badge over the next level, which pops up as the screen comes.
fn paint_flag(canvas: &mut Canvas, centre: Vec2, full_radius: f32, since: Millis) {
    let radius = full_radius * overshoot(canvas.progress(since, FLAG_POP_MS));
    canvas.add(Primitive::circle(centre, radius * RIM, WHITE));
    canvas.add(Primitive::circle(centre, radius, canvas.theme.danger));
    canvas.icon(Icon::Flag, centre, radius * 1.4, canvas.theme.card);
}
