//! The players of a match, each as a shape with a face, and the seat that is still empty.

use glam::{Vec2, vec2};
use huebox_client::JoinedMatch;
use huebox_core::ports::Entrant;
use huebox_core::ports::frame::Colour;
use huebox_core::{Hue, Millis};
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::icons::Icon;
use huebox_ui::theme::{self, CAPTION, HEADING, LABEL, NIGHT, TIGHT, Tint, WHITE};
use huebox_ui::widgets::{Ink, Widget, column, grid, icon, label, picture, row};

use super::place::place_disc;

pub(super) const IN_A_ROW: usize = 4;
/// The ground under a shape has this much of its colour.
const GROUND_TINT: f32 = 0.22;
const RING_WIDTH: f32 = 3.0;
const TROPHY_SIDE: f32 = 15.0;
// These are fractions of the ground's radius.
const SHAPE_RADIUS: f32 = 0.74;
const EYE_PLACE: Vec2 = vec2(0.19, -0.02);
const EYE_RADIUS: f32 = 0.14;
const PUPIL_RADIUS: f32 = 0.075;
const TICK_PLACE: f32 = 0.7;
const TICK_RADIUS: f32 = 0.34;

/// Makes the players in their order, on discs that have a side. While somebody is awaited, they have an empty seat.
pub(super) fn view<'a, M: 'a>(joined: &JoinedMatch, now: Millis, side: f32) -> Widget<'a, M> {
    let mut cells = Vec::new();
    for entrant in joined.ranked() {
        // A player keeps their shape, however the standings change.
        let seat = joined.lobby.entrants.iter().position(|other| std::ptr::eq(other, entrant)).unwrap_or(0);
        cells.push(racer(joined, entrant, Hue::ALL[seat % Hue::ALL.len()], side, now));
    }
    if cells.len() == 1 {
        cells.push(column().child(picture(draw_empty_seat).height(side)));
    }
    let columns = cells.len().min(IN_A_ROW);
    grid(cells, columns, TIGHT)
}

fn racer<'a, M: 'a>(joined: &JoinedMatch, entrant: &Entrant, hue: Hue, side: f32, now: Millis) -> Widget<'a, M> {
    let Entrant { is_you, is_ready, is_bot, .. } = *entrant;
    let is_away = joined.time_to_return(entrant, now).is_some();
    let is_absent = entrant.has_left || is_away;
    let face = picture(move |canvas, rect| {
        let radius = side / 2.0;
        canvas.add(Primitive::circle(rect.centre(), radius, canvas.theme.card.mix(theme::hue(hue), GROUND_TINT)));
        if is_you {
            canvas.add(Primitive::circle(rect.centre(), radius, canvas.theme.accent).outline(RING_WIDTH));
        }
        if is_bot {
            draw_robot(canvas, rect.centre(), radius, hue);
        } else {
            canvas.gem(hue, rect.centre(), radius * SHAPE_RADIUS);
        }
        draw_eyes(canvas, rect.centre(), radius, is_absent);
        if is_ready {
            draw_tick(canvas, rect.centre() + radius * TICK_PLACE, radius * TICK_RADIUS);
        }
    });
    let portrait = face.square(side).children(entrant.place.map(|place| place_disc(place.into())));
    let font = if joined.lobby.entrants.len() < IN_A_ROW { LABEL } else { CAPTION };
    let name = label(huebox_text::player_name(&entrant.name), font).elided().centred();
    let result = Some(joined.result_of(entrant)).filter(|result| !result.is_empty());
    let state = label(joined.state_of(entrant, now), CAPTION).ink(if is_away { Ink::Danger } else { Ink::Soft });
    column()
        .child(row().centre_along().child(portrait))
        .child(name.ink(if is_you { Ink::Accent } else { Ink::Normal }).space_above(TIGHT / 2.0))
        .children(result.map(|result| label(result, HEADING).centred()))
        .children(joined.wins_of(entrant).map(wins))
        .child(state.centred())
}

/// Makes a player's score in the series.
fn wins<'a, M: 'a>(words: String) -> Widget<'a, M> {
    let trophy = icon(Icon::Trophy, TROPHY_SIDE, Ink::Accent);
    row().gap(TIGHT / 2.0).centre_along().centre_across().child(trophy).child(label(words, CAPTION).ink(Ink::Accent))
}

/// Draws a tin head with an aerial and a grille, for the eyes to go on.
fn draw_robot(canvas: &mut Canvas, centre: Vec2, radius: f32, hue: Hue) {
    const TIN: Colour = theme::rgb(0x8f9bb8);
    // These are fractions of the ground's radius.
    const HEAD_PLACE: Vec2 = vec2(0.0, 0.1);
    const HEAD_SIZE: Vec2 = vec2(1.14, 0.96);
    const HEAD_CORNER: f32 = 0.2;
    const AERIAL_TIP: Vec2 = vec2(0.0, -0.68);
    const BULB_RADIUS: f32 = 0.13;
    const GRILLE_END: Vec2 = vec2(0.24, 0.34);
    const WIRE_WIDTH: f32 = 0.08;

    let at = |place: Vec2| centre + place * radius;
    canvas.add(Primitive::line(centre, at(AERIAL_TIP), WIRE_WIDTH * radius, TIN));
    canvas.add(Primitive::circle(at(AERIAL_TIP), BULB_RADIUS * radius, theme::hue(hue)));
    canvas.add(Primitive::rect(Rect::around(at(HEAD_PLACE), HEAD_SIZE * radius), HEAD_CORNER * radius, TIN));
    canvas.add(Primitive::line(at(GRILLE_END * vec2(-1.0, 1.0)), at(GRILLE_END), WIRE_WIDTH * radius, NIGHT));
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
