//! Color Clench's small picture: a train on its way to a junction between two stations.

use glam::{Vec2, vec2};
use huebox_core::ports::frame::Colour;
use huebox_core::{Hue, Mark};
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::theme::WHITE;

use super::junctions::DISC_COLOUR;
use super::pieces::{self, StationMotion};

const RED: Mark = Mark { hue: Hue::Red, ringed: false };
const BLUE: Mark = Mark { hue: Hue::Blue, ringed: false };

// Places and lengths are in the picture's units.
const TRACK_START: Vec2 = vec2(6.0, 50.0);
const JUNCTION: Vec2 = vec2(52.0, 50.0);
const UPPER_BEND: Vec2 = vec2(52.0, 16.0);
const LOWER_BEND: Vec2 = vec2(52.0, 84.0);
const RED_STATION: Vec2 = vec2(85.0, 16.0);
const BLUE_STATION: Vec2 = vec2(85.0, 84.0);
const TRAIN: Vec2 = vec2(16.0, 50.0);

const TRACK_WIDTH: f32 = 10.0;
const DISC_RADIUS: f32 = 15.0;
const ARM_LENGTH: f32 = 11.0;
const ARM_WIDTH: f32 = 7.0;
const STATION_PITCH: f32 = 38.0;
const TRAIN_PITCH: f32 = 42.0;

pub(super) fn draw(canvas: &mut Canvas) {
    let track_colour = canvas.theme.soft_ink;
    draw_lines(canvas, &[TRACK_START, JUNCTION], TRACK_WIDTH, track_colour);
    draw_lines(canvas, &[RED_STATION, UPPER_BEND, LOWER_BEND, BLUE_STATION], TRACK_WIDTH, track_colour);

    canvas.add(Primitive::circle(JUNCTION, DISC_RADIUS, DISC_COLOUR));
    let way_in = JUNCTION - vec2(ARM_LENGTH, 0.0);
    let way_out = JUNCTION - vec2(0.0, ARM_LENGTH);
    draw_lines(canvas, &[way_in, JUNCTION, way_out], ARM_WIDTH, WHITE);

    pieces::draw_station(canvas, RED, RED_STATION, STATION_PITCH, StationMotion::Still);
    pieces::draw_station(canvas, BLUE, BLUE_STATION, STATION_PITCH, StationMotion::Still);
    pieces::draw_train(canvas, RED, TRAIN, Vec2::X, TRAIN_PITCH);
}

/// Joins each point to the next.
fn draw_lines(canvas: &mut Canvas, points: &[Vec2], width: f32, colour: Colour) {
    for ends in points.windows(2) {
        canvas.add(Primitive::line(ends[0], ends[1], width, colour));
    }
}
