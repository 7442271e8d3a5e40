//! Draws a junction: a turntable under the trains, and a signal over them, so that none hides how it is set.
//!
//! A length is a fraction of a cell, whose side on the screen is `pitch`, unless its name or a comment says otherwise.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, vec2};
use huebox_client::games::clench::Junction;
use huebox_core::Cell;
use huebox_core::games::clench::Track;
use huebox_core::ports::frame::{Colour, Form};
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::icons::Icon;
use huebox_ui::motion::{arch, ease_out};
use huebox_ui::theme::{Font, LABEL, NIGHT, Tint, WHITE, rgb};

use super::placement::Placement;

// These are dull, so that no junction is taken for a station.
pub(super) const DISC_COLOUR: Colour = rgb(0x5b5870);
const SPRING_COLOUR: Colour = rgb(0x8a6a44);
const PAIR_COLOURS: [Colour; 3] = [rgb(0x5c6b3c), rgb(0x2f6f78), rgb(0x7d4a68)];
const RIM_COLOUR: Colour = rgb(0xe9e2d2);

/// Draws the turntable, with its arm. `swing` is how far that has come from the closed branch, from 0 to 1.
pub(super) fn draw_turntable(canvas: &mut Canvas, placement: Placement, junction: Junction, swing: f32) {
    const RADIUS: f32 = 0.48;
    const RIM: f32 = 0.04;
    const SWELLING: f32 = 0.04;
    const ARM_WIDTH: f32 = 0.16;
    const ENTRY_LENGTH: f32 = 0.37;
    const ARM_LENGTH: f32 = 0.3;

    let pitch = placement.pitch;
    let centre = placement.centre(junction.cell);
    let radius = pitch * (RADIUS + SWELLING * arch(swing));
    canvas.add(Primitive::circle(centre, radius, RIM_COLOUR));
    canvas.add(Primitive::circle(centre, radius - pitch * RIM, colour_of(junction.track)));
    let way_in = centre.lerp(placement.centre(junction.entry), ENTRY_LENGTH);
    canvas.add(Primitive::line(way_in, centre, pitch * ARM_WIDTH, WHITE));
    canvas.add(Primitive::line(
        centre,
        centre + arm(placement, junction, swing) * ARM_LENGTH,
        pitch * ARM_WIDTH,
        WHITE,
    ));
}

/// Draws what must never be hidden: the arrowhead at the open branch, the badge of a special junction, and its key.
pub(super) fn draw_signal(canvas: &mut Canvas, placement: Placement, junction: Junction, swing: f32) {
    const HEAD_DISTANCE: f32 = 0.36;
    const HEAD_RADIUS: f32 = 0.2;
    const EDGE_RADIUS: f32 = 0.265;
    const HEAD_CORNER: f32 = 0.03;
    const EDGE_CORNER: f32 = 0.065;
    const TRIANGLE: Form = Form::Star { points: 3, inner: 0.5 };

    let pitch = placement.pitch;
    let centre = placement.centre(junction.cell);
    let arm = arm(placement, junction, swing);
    for (radius, corner, colour) in [(EDGE_RADIUS, EDGE_CORNER, NIGHT), (HEAD_RADIUS, HEAD_CORNER, WHITE)] {
        let head = Primitive::new(TRIANGLE, centre + arm * HEAD_DISTANCE, pitch * radius, pitch * corner, colour);
        // The triangle points up before it is turned.
        canvas.add(head.turned(arm.to_angle() + FRAC_PI_2));
    }
    draw_kind(canvas, junction.track, colour_of(junction.track), centre, pitch);
    if canvas.shows_keys {
        draw_letter(canvas, junction.key, centre, pitch);
    }
}

fn colour_of(track: Track) -> Colour {
    match track {
        Track::Spring => SPRING_COLOUR,
        Track::Paired(pair) => PAIR_COLOURS[usize::from(pair) % PAIR_COLOURS.len()],
        _ => DISC_COLOUR,
    }
}

/// Draws the badge of a special junction, opposite its letter: a spring, or as many dots as the number of its pair.
fn draw_kind(canvas: &mut Canvas, track: Track, colour: Colour, junction_centre: Vec2, pitch: f32) {
    const OFFSET: Vec2 = vec2(-0.4, 0.4);
    const RADIUS: f32 = 0.21;
    const RIM: f32 = 0.035;
    const SPRING_SIDE: f32 = 0.34;
    const DOT_RADIUS: f32 = 0.045;
    const DOT_PITCH: f32 = 0.11;

    if !matches!(track, Track::Spring | Track::Paired(_)) {
        return;
    }
    let centre = junction_centre + OFFSET * pitch;
    canvas.add(Primitive::circle(centre, pitch * RADIUS, WHITE));
    canvas.add(Primitive::circle(centre, pitch * RADIUS, colour).outline(pitch * RIM));
    let Track::Paired(pair) = track else {
        canvas.icon(Icon::Spring, centre, pitch * SPRING_SIDE, NIGHT);
        return;
    };
    for dot in 0..pair {
        let across = (f32::from(dot) - f32::from(pair - 1) / 2.0) * DOT_PITCH;
        canvas.add(Primitive::circle(centre + vec2(across * pitch, 0.0), pitch * DOT_RADIUS, NIGHT));
    }
}

/// Returns the way that the arm points, as a step one cell long.
fn arm(placement: Placement, junction: Junction, swing: f32) -> Vec2 {
    let centre = placement.centre(junction.cell);
    let step_to = |neighbour: Cell| placement.centre(neighbour) - centre;
    // Angles are taken from straight ahead, so that the arm never swings back through the way in.
    let ahead = -step_to(junction.entry);
    let closed_angle = ahead.angle_to(step_to(junction.closed_branch));
    let open_angle = ahead.angle_to(step_to(junction.open_branch));
    let angle = closed_angle + (open_angle - closed_angle) * ease_out(swing);
    Vec2::from_angle(angle).rotate(ahead)
}

/// Draws a junction's letter at the corner of its cell, where no track lies.
fn draw_letter(canvas: &mut Canvas, letter: char, junction_centre: Vec2, pitch: f32) {
    const OFFSET: Vec2 = vec2(0.45, -0.45);
    const DIAMETER: f32 = 0.32;
    const LEAST_DIAMETER_IN_UNITS: f32 = 15.0;
    const MOST_DIAMETER_IN_UNITS: f32 = 28.0;
    const FONT_FRACTION_OF_BADGE: f32 = 0.64;

    let centre = junction_centre + OFFSET * pitch;
    let diameter = (pitch * DIAMETER).clamp(LEAST_DIAMETER_IN_UNITS, MOST_DIAMETER_IN_UNITS);
    canvas.add(Primitive::circle(centre, diameter / 2.0, canvas.theme.ink));
    let font = Font { size: diameter * FONT_FRACTION_OF_BADGE, weight: LABEL.weight };
    canvas.centred(letter.to_ascii_uppercase(), Rect::square(centre, diameter), font, canvas.theme.card);
}

/// Draws a ring round the junction that a hint names. It widens and fades as `progress` goes from 0 to 1.
pub(super) fn draw_hint(canvas: &mut Canvas, centre: Vec2, pitch: f32, progress: f32) {
    const RADIUS: f32 = 0.62;
    const WIDENING: f32 = 0.1;
    const WIDTH: f32 = 0.1;

    let radius = pitch * (RADIUS + WIDENING * progress);
    let colour = canvas.theme.accent.fade(1.0 - progress * progress);
    canvas.add(Primitive::circle(centre, radius, colour).outline(pitch * WIDTH));
}
