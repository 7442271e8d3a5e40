//! The players of a match, each as a shape with a face, and the seats that are still empty.

use glam::{Vec2, vec2};
use huebox_client::JoinedMatch;
use huebox_core::Hue;
use huebox_core::ports::Entrant;
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::icons::Icon;
use huebox_ui::theme::{self, CAPTION, HEADING, NIGHT, TIGHT, Tint, WHITE};
use huebox_ui::widgets::{Ink, Widget, column, grid, label, picture, row};

use super::place::place_disc;

pub(super) const IN_A_ROW: usize = 4;
/// The ground under a shape has this much of its colour.
const GROUND_TINT: f32 = 0.22;
const RING_WIDTH: f32 = 3.0;
// These are fractions of the ground's radius.
const SHAPE_RADIUS: f32 = 0.74;
const EYE_PLACE: Vec2 = vec2(0.19, -0.02);
const EYE_RADIUS: f32 = 0.14;
const PUPIL_RADIUS: f32 = 0.075;
const TICK_PLACE: f32 = 0.7;
const TICK_RADIUS: f32 = 0.34;

/// Makes the players in their order, on discs that have a side. While more may join, empty seats fill the last row.
pub(super) fn view<'a, M: 'a>(joined: &JoinedMatch, may_more_join: bool, side: f32) -> Widget<'a, M> {
    let mut cells = Vec::new();
    for entrant in joined.ranked() {
        // A player keeps their shape, however the standings change.
        let seat = joined.lobby.entrants.iter().position(|other| std::ptr::eq(other, entrant)).unwrap_or(0);
        cells.push(racer(joined, entrant, Hue::ALL[seat % Hue::ALL.len()], side));
    }
    while may_more_join && !cells.len().is_multiple_of(IN_A_ROW) {
        cells.push(column().child(picture(draw_empty_seat).height(side)));
    }
    grid(cells, IN_A_ROW, TIGHT)
}

fn racer<'a, M: 'a>(joined: &JoinedMatch, entrant: &Entrant, hue: Hue, side: f32) -> Widget<'a, M> {
    let Entrant { is_you, is_ready, has_left, .. } = *entrant;
    let face = picture(move |canvas, rect| {
        let radius = side / 2.0;
        canvas.add(Primitive::circle(rect.centre(), radius, canvas.theme.card.mix(theme::hue(hue), GROUND_TINT)));
        if is_you {
            canvas.add(Primitive::circle(rect.centre(), radius, canvas.theme.accent).outline(RING_WIDTH));
        }
        canvas.gem(hue, rect.centre(), radius * SHAPE_RADIUS);
        draw_eyes(canvas, rect.centre(), radius, has_left);
        if is_ready {
            draw_tick(canvas, rect.centre() + radius * TICK_PLACE, radius * TICK_RADIUS);
        }
    });
    let portrait = face.square(side).children(entrant.place.map(|place| place_disc(place.into())));
    let name = label(huebox_text::player_name(&entrant.name), CAPTION).elided().centred();
    let result = Some(joined.result_of(entrant)).filter(|result| !result.is_empty());
    column()
        .child(row().centre_along().child(portrait))
        .child(name.ink(if is_you { Ink::Accent } else { Ink::Normal }).space_above(TIGHT / 2.0))
        .children(result.map(|result| label(result, HEADING).centred()))
        .child(label(joined.state_of(entrant), CAPTION).ink(Ink::Soft).centred())
}

fn draw_eyes(canvas: &mut Canvas, centre: Vec2, radius: f32, are_shut: bool) {
    for side in [-1.0, 1.0] {
        let eye = centre + EYE_PLACE * vec2(side, 1.0) * radius;
        if are_shut {
            let half_lid = Vec2::X * PUPIL_RADIUS * radius;
            canvas.add(Primitive::line(eye - half_lid, eye + half_lid, PUPIL_RADIUS * radius, NIGHT));
        } else {
            canvas.add(Primitive::circle(eye, EYE_RADIUS * radius, WHITE));
            canvas.add(Primitive::circle(eye, PUPIL_RADIUS * radius, NIGHT));
        }
    }
}

fn draw_tick(canvas: &mut Canvas, centre: Vec2, radius: f32) {
    canvas.add(Primitive::circle(centre, radius, canvas.theme.success));
    canvas.icon(Icon::Tick, centre, radius + radius / 2.0, canvas.theme.card);
}

fn draw_empty_seat(canvas: &mut Canvas, rect: Rect) {
    let radius = rect.size.y / 2.0;
    canvas.add(Primitive::circle(rect.centre(), radius, canvas.theme.well));
    canvas.icon(Icon::Plus, rect.centre(), radius, canvas.theme.soft_ink);
}
