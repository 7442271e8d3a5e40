//! Draws the stations, the engine shed and the trains. A station wears its mark on a square, and a train on a circle.
//!
//! A length is a fraction of a cell, whose side on the screen is `pitch`, unless its name or a comment says otherwise.

use glam::{Vec2, vec2};
use huebox_core::Mark;
use huebox_core::games::clench::Departure;
use huebox_core::ports::frame::{Colour, Form};
use huebox_ui::canvas::{Canvas, Primitive, about};
use huebox_ui::geometry::Rect;
use huebox_ui::marks::mark_colours;
use huebox_ui::motion::{arch, shake};
use huebox_ui::theme::{self, Tint, WHITE};

/// These colours in a picture stand for a mark's own, and for its trim.
const BODY_IN_ART: u32 = 0xff00ff;
const TRIM_IN_ART: u32 = 0x880088;
const TRIM_DARKNESS: f32 = 0.5;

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

/// Returns the colours that paint a picture for a mark. A ringed one is white, with a trim of its hue.
fn livery(mark: Mark) -> [(u32, Colour); 2] {
    let hue = theme::hue(mark.hue);
    let trim = if mark.ringed { hue } else { hue.darker(TRIM_DARKNESS) };
    [(BODY_IN_ART, mark_colours(mark).body), (TRIM_IN_ART, trim)]
}

pub(super) fn draw_station(canvas: &mut Canvas, mark: Mark, centre: Vec2, pitch: f32, motion: StationMotion) {
    const SIDE: f32 = 1.04;
    const RAISE: f32 = 0.04;
    const SWELLING: f32 = 0.16;
    const SHAKE_DISTANCE: f32 = 0.09;
    // These are fractions of the house's side.
    const SIGN_SIDE: f32 = 0.54;
    const SIGN_DROP: f32 = 0.1;
    const SIGN_CORNER: f32 = 0.09;

    let resting = Rect::square(centre - vec2(0.0, pitch * RAISE), pitch * SIDE);
    let house = match motion {
        StationMotion::Still => resting,
        StationMotion::Welcoming { progress } => resting.inset(-pitch * SWELLING * arch(progress) / 2.0),
        StationMotion::Protesting { progress } => resting.moved(vec2(pitch * SHAKE_DISTANCE * shake(progress), 0.0)),
    };
    let side = house.size.x;
    canvas.art("pieces/station", house, &livery(mark));
    canvas.token(
        mark,
        Rect::square(house.centre() + vec2(0.0, side * SIGN_DROP), side * SIGN_SIDE),
        side * SIGN_CORNER,
    );
    if let StationMotion::Protesting { progress } = motion {
        draw_protest_frame(canvas, house, pitch, progress);
    }
}

fn draw_protest_frame(canvas: &mut Canvas, station: Rect, pitch: f32, progress: f32) {
    const OUTSET: f32 = 0.04;
    const CORNER: f32 = 0.24;
    const WIDTH: f32 = 0.07;

    let colour = canvas.theme.danger.fade(1.0 - progress * progress);
    canvas.add(Primitive::rect(station.inset(-pitch * OUTSET), pitch * CORNER, colour).outline(pitch * WIDTH));
}

/// Draws the engine shed at the root of the track, with the next train in it.
pub(super) fn draw_depot(canvas: &mut Canvas, centre: Vec2, pitch: f32, next_train: Option<Departure>) {
    const SIDE: f32 = 1.12;

    canvas.art("pieces/shed", Rect::square(centre, pitch * SIDE), &[]);
    if let Some(departure) = next_train {
        draw_waiting_train(canvas, centre, pitch, departure);
    }
}

/// Draws the mark of a train that has yet to leave, in a ring that closes as its time comes.
fn draw_waiting_train(canvas: &mut Canvas, centre: Vec2, pitch: f32, departure: Departure) {
    const COUNTDOWN_MS: f32 = 1500.0;
    const RING_RADIUS: f32 = 0.4;
    const RING_HALF_WIDTH: f32 = 0.025;
    // The ring fades in during this fraction of the countdown.
    const RING_FADE_TIME: f32 = 0.25;
    const MARK_RADIUS: f32 = 0.28;

    let readiness = 1.0 - (departure.eta.0 as f32 / COUNTDOWN_MS).min(1.0);
    let ring_colour = WHITE.fade(readiness / RING_FADE_TIME);
    let arc = Form::Arc { sweep: readiness };
    canvas.add(Primitive::new(arc, centre, pitch * RING_RADIUS, pitch * RING_HALF_WIDTH, ring_colour));
    draw_roundel(canvas, departure.colour, centre, pitch * MARK_RADIUS);
}

/// Draws an engine that faces a way, for cells of some pitch. Its mark stays upright.
pub(super) fn draw_train(canvas: &mut Canvas, mark: Mark, centre: Vec2, heading: Vec2, pitch: f32) {
    const LENGTH: f32 = 0.98;
    const MARK_RADIUS: f32 = 0.235;
    /// The mark is on the cab's roof, this far behind the middle.
    const MARK_SETBACK: f32 = 0.12;

    canvas.within(about(centre, 1.0, heading.to_angle()), 1.0, |canvas| {
        canvas.art("pieces/engine", Rect::square(centre, pitch * LENGTH), &livery(mark));
    });
    draw_roundel(canvas, mark, centre - heading * pitch * MARK_SETBACK, pitch * MARK_RADIUS);
}

fn draw_roundel(canvas: &mut Canvas, mark: Mark, centre: Vec2, radius: f32) {
    /// The rim's radius is this many times the mark's.
    const RIM: f32 = 1.13;

    let rim = if mark.ringed { theme::hue(mark.hue).darker(TRIM_DARKNESS) } else { WHITE };
    canvas.add(Primitive::circle(centre, radius * RIM, rim));
    canvas.token(mark, Rect::square(centre, radius * 2.0), radius);
}
