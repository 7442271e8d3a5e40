//! Draws what stands on the track: junctions, stations, the depot and trains.
//!
//! A length is a fraction of a cell, whose side on the screen is `pitch`, unless its name or a comment says otherwise.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, vec2};
use huebox_client::games::clench::Junction;
use huebox_core::games::clench::{Departure, Track};
use huebox_core::ports::frame::{Colour, Form};
use huebox_core::{Cell, Mark};
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::icons::Icon;
use huebox_ui::motion::{arch, ease_out, shake};
use huebox_ui::theme::{self, Font, LABEL, NIGHT, Tint, WHITE, rgb};

use super::placement::Placement;

pub(super) const DISC_COLOUR: Colour = rgb(0x77738a);
// These are dull, so that no junction is taken for a station.
const SPRING_COLOUR: Colour = rgb(0x8a6a44);
const PAIR_COLOURS: [Colour; 3] = [rgb(0x5c6b3c), rgb(0x2f6f78), rgb(0x7d4a68)];
pub(super) const TRAIN_RADIUS: f32 = 0.34;

/// How a station is moving. A reaction's progress is from 0 to 1.
#[derive(Clone, Copy)]
pub(super) enum StationMotion {
    Still,
    /// It swells, because its own train has come.
    Welcoming {
        progress: f32,
    },
    /// It shakes in a red frame, because another train has come.
    Protesting {
        progress: f32,
    },
}

/// Draws a junction as a disc with an arm. `swing` is how far the arm has come from the closed branch, from 0 to 1.
pub(super) fn draw_junction(canvas: &mut Canvas, placement: Placement, junction: Junction, swing: f32) {
    const RADIUS: f32 = 0.48;
    const SWELLING: f32 = 0.04;
    const LIFT: f32 = 0.04;

    let pitch = placement.pitch;
    let centre = placement.centre(junction.cell);
    let radius = pitch * (RADIUS + SWELLING * arch(swing));
    let colour = match junction.track {
        Track::Spring => SPRING_COLOUR,
        Track::Paired(pair) => PAIR_COLOURS[usize::from(pair) % PAIR_COLOURS.len()],
        _ => DISC_COLOUR,
    };
    canvas.card(Rect::square(centre, radius * 2.0), radius, pitch * LIFT, colour);
    draw_arm(canvas, placement, junction, swing);
    draw_letter(canvas, junction.key, centre, pitch);
    draw_kind(canvas, junction.track, colour, centre, pitch);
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

/// Draws the way through a junction, from its entry to an arrowhead at the open branch.
fn draw_arm(canvas: &mut Canvas, placement: Placement, junction: Junction, swing: f32) {
    const WIDTH: f32 = 0.17;
    const ENTRY_LENGTH: f32 = 0.37;
    const ARM_LENGTH: f32 = 0.2;
    const HEAD_DISTANCE: f32 = 0.25;
    const HEAD_RADIUS: f32 = 0.21;
    const HEAD_CORNER: f32 = 0.04;
    const TRIANGLE: Form = Form::Star { points: 3, inner: 0.5 };

    let pitch = placement.pitch;
    let centre = placement.centre(junction.cell);
    let step_to = |neighbour: Cell| placement.centre(neighbour) - centre;
    // Angles are taken from straight ahead, so that the arm never swings back through the way in.
    let ahead = -step_to(junction.entry);
    let closed_angle = ahead.angle_to(step_to(junction.closed_branch));
    let open_angle = ahead.angle_to(step_to(junction.open_branch));
    let angle = closed_angle + (open_angle - closed_angle) * ease_out(swing);
    let arm = Vec2::from_angle(angle).rotate(ahead);

    canvas.add(Primitive::line(centre - ahead * ENTRY_LENGTH, centre, pitch * WIDTH, WHITE));
    canvas.add(Primitive::line(centre, centre + arm * ARM_LENGTH, pitch * WIDTH, WHITE));
    let head = Primitive::new(TRIANGLE, centre + arm * HEAD_DISTANCE, pitch * HEAD_RADIUS, pitch * HEAD_CORNER, WHITE);
    // The triangle points up before it is turned.
    canvas.add(head.turned(arm.to_angle() + FRAC_PI_2));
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

pub(super) fn draw_station(canvas: &mut Canvas, mark: Mark, centre: Vec2, pitch: f32, motion: StationMotion) {
    const SIDE: f32 = 0.84;
    const CORNER: f32 = 0.16;
    const RAISE: f32 = 0.02;
    const THICKNESS: f32 = 0.05;
    const LIFT: f32 = 0.03;
    const UNDERSIDE_DARKNESS: f32 = 0.32;
    const SWELLING: f32 = 0.16;
    const SHAKE_DISTANCE: f32 = 0.09;

    let resting = Rect::square(centre - vec2(0.0, pitch * RAISE), pitch * SIDE);
    let top = match motion {
        StationMotion::Still => resting,
        StationMotion::Welcoming { progress } => {
            Rect::square(resting.centre(), pitch * (SIDE + SWELLING * arch(progress)))
        }
        StationMotion::Protesting { progress } => resting.moved(vec2(pitch * SHAKE_DISTANCE * shake(progress), 0.0)),
    };
    let underside = top.moved(vec2(0.0, pitch * THICKNESS));
    canvas.card(underside, pitch * CORNER, pitch * LIFT, theme::hue(mark.hue).darker(UNDERSIDE_DARKNESS));
    canvas.token(mark, top, pitch * CORNER);
    if let StationMotion::Protesting { progress } = motion {
        draw_protest_frame(canvas, top, pitch, progress);
    }
}

fn draw_protest_frame(canvas: &mut Canvas, station: Rect, pitch: f32, progress: f32) {
    const OUTSET: f32 = 0.1;
    const CORNER: f32 = 0.24;
    const WIDTH: f32 = 0.07;

    let colour = canvas.theme.danger.fade(1.0 - progress * progress);
    canvas.add(Primitive::rect(station.inset(-pitch * OUTSET), pitch * CORNER, colour).outline(pitch * WIDTH));
}

/// Draws the tunnel at the root of the track, with the next train in it.
pub(super) fn draw_depot(canvas: &mut Canvas, centre: Vec2, pitch: f32, next_train: Option<Departure>) {
    const RIM_RADIUS: f32 = 0.5;
    const TUNNEL_RADIUS: f32 = 0.47;

    canvas.add(Primitive::circle(centre, pitch * RIM_RADIUS, canvas.theme.soft_ink));
    canvas.add(Primitive::circle(centre, pitch * TUNNEL_RADIUS, NIGHT));
    if let Some(departure) = next_train {
        draw_waiting_train(canvas, centre, pitch, departure);
    }
}

/// Draws a train that has yet to leave, in a ring that closes as its time comes.
fn draw_waiting_train(canvas: &mut Canvas, centre: Vec2, pitch: f32, departure: Departure) {
    const COUNTDOWN_MS: f32 = 1500.0;
    const RING_RADIUS: f32 = 0.44;
    const RING_HALF_WIDTH: f32 = 0.025;
    // The ring fades in during this fraction of the countdown.
    const RING_FADE_TIME: f32 = 0.25;
    // The train is this fraction of its size, and a high power of the readiness grows it only at the last moment.
    const WAITING_SCALE: f32 = 0.7;
    const GROWTH_POWER: i32 = 6;

    let readiness = 1.0 - (departure.eta.0 as f32 / COUNTDOWN_MS).min(1.0);
    let ring_colour = WHITE.fade(readiness / RING_FADE_TIME);
    let arc = Form::Arc { sweep: readiness };
    canvas.add(Primitive::new(arc, centre, pitch * RING_RADIUS, pitch * RING_HALF_WIDTH, ring_colour));
    let scale = WAITING_SCALE + (1.0 - WAITING_SCALE) * readiness.powi(GROWTH_POWER);
    draw_train(canvas, departure.colour, centre, pitch * TRAIN_RADIUS * scale);
}

pub(super) fn draw_train(canvas: &mut Canvas, mark: Mark, centre: Vec2, radius: f32) {
    // These are fractions of its radius.
    const RIM_WIDTH: f32 = 0.07;
    const LIFT: f32 = 0.12;
    const RIM_DARKNESS: f32 = 0.5;

    let disc = Rect::square(centre, radius * 2.0);
    let rim = disc.inset(-radius * RIM_WIDTH);
    canvas.card(rim, rim.size.x, radius * LIFT, theme::hue(mark.hue).darker(RIM_DARKNESS));
    canvas.token(mark, disc, radius);
}
