//! The banquet's table: two places, each with a guest, their quirk, their order and their patience.
//!
//! Lengths are fractions of the height of a place.

use glam::vec2;
use huebox_client::games::klink::quirk;
use huebox_core::Millis;
use huebox_core::games::klink::Order;
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::motion::ease_out;
use huebox_ui::theme::{self, Font, LABEL, NIGHT, WHITE};

use super::mood::Mood;
use super::night;
use super::order::OrderCard;
use super::shapes::ShapeStyle;

pub(super) const PLACES: usize = 2;

/// The room round the places and between them is this fraction of the table's shorter side.
const MARGIN: f32 = 0.035;
/// A place is no higher than this fraction of its width.
const TALLEST_PLACE: f32 = 0.36;
const GUEST_WIDTH: f32 = 0.92;
const QUIRK_HEIGHT: f32 = 0.26;
const QUIRK_SIZE: f32 = 0.17;
const BAR_ROOM: f32 = 0.16;
const BAR_WIDTH: f32 = 0.1;
const BAR_FILL_WIDTH: f32 = 0.065;
const WALK_MS: u64 = 260;
const WALK_LENGTH: f32 = 0.25;
/// The horizon is this far down the table's picture.
const HORIZON: f32 = 0.86;

/// When each place's guest came, and when their order was last dealt.
#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    pub(super) seated_at: Millis,
    pub(super) ordered_at: Millis,
}

/// Returns where one of the places is.
pub(super) fn place_rect(table: Rect, place: u8) -> Rect {
    let margin = table.size.min_element() * MARGIN;
    let inside = table.inset(margin);
    let places = inside.at_most(inside.size.x, PLACES as f32 * inside.size.x * TALLEST_PLACE);
    places.split(1, PLACES, margin).nth(place.into()).unwrap_or(places)
}

pub(super) fn draw(canvas: &mut Canvas, table: Rect, orders: &[Order], places: &[Place; PLACES], length: usize) {
    // A moon would stand behind the guests' quirks, which are written in white.
    let has_moon = false;
    night::draw_night(canvas, table, table.at(0.0, HORIZON).y, has_moon);
    for order in orders {
        let place = places.get(usize::from(order.place)).copied().unwrap_or_default();
        draw_place(canvas, place_rect(table, order.place), order, place, length);
    }
}

fn draw_place(canvas: &mut Canvas, mut rect: Rect, order: &Order, place: Place, length: usize) {
    let (Some(guest), Some(left), Some(allowed)) = (order.guest, order.time_left, order.time_allowed) else {
        return;
    };
    let unit = rect.size.y;
    let patience = (left.0 as f32 / allowed.0 as f32).clamp(0.0, 1.0);
    let mood = Mood::of(patience);

    let still_to_walk = 1.0 - ease_out(canvas.progress(place.seated_at, WALK_MS));
    let offset = vec2(0.0, still_to_walk * WALK_LENGTH) + mood.fidget(canvas.looping_seconds());
    canvas.art(&mood.picture_of(guest.name()), rect.cut_left(unit * GUEST_WIDTH).moved(offset * unit), &[]);

    let font = Font { size: unit * QUIRK_SIZE, weight: LABEL.weight };
    canvas.centred(quirk(guest), rect.cut_top(unit * QUIRK_HEIGHT), font, WHITE);
    let bar = rect.cut_bottom(unit * BAR_ROOM).inset_xy(unit * BAR_WIDTH, 0.0);
    let start = bar.at(0.0, 0.6);
    canvas.add(Primitive::line(start, bar.at(1.0, 0.6), unit * BAR_WIDTH, NIGHT));
    canvas.add(Primitive::line(start, bar.at(patience, 0.6), unit * BAR_FILL_WIDTH, theme::hue(mood.hue())));

    let style = ShapeStyle::Ingredients;
    // A trace may be meant for either order, so neither shows a band.
    OrderCard { rect, order, length, style, dealt_at: place.ordered_at, traced: 0, path_colour: WHITE }.draw(canvas);
}
