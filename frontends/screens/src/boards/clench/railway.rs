//! Draws Color Clench's track, junctions, stations and trains.

use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

use glam::{Affine2, Mat2, Vec2, vec2};
use huebox_core::games::clench::{Tile, Train, View};
use huebox_core::ports::frame::{Colour, Contour, Drawing, Form, Path};
use huebox_core::{Cell, Mark, Millis};

use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::{Rect, place};
use huebox_ui::motion::{arch, ease_out, shake};
use huebox_ui::theme::{self, CARD_CORNER, Font, LABEL, NIGHT, Tint, WHITE, rgb};

pub(super) const DISC: Colour = rgb(0x77738a);
/// A train's radius, in cells.
pub(super) const TRAIN: f32 = 0.34;
/// The bare ground round the track, in cells.
const MARGIN: f32 = 0.22;

/// Takes cells to the screen. On a tall area, rows become columns.
#[derive(Clone, Copy)]
pub(super) struct Map {
    transform: Affine2,
    pub(super) pitch: f32,
}

impl Map {
    pub(super) fn extent(view: &View) -> Vec2 {
        vec2(view.columns.into(), view.rows.into()) + 2.0 * MARGIN
    }

    pub(super) fn new(view: &View, area: Rect) -> Self {
        let pitch = area.size.max_element() / Self::extent(view).x;
        let axes = if area.size.x >= area.size.y { Mat2::IDENTITY } else { Mat2::from_cols(Vec2::Y, Vec2::X) };
        Self { transform: Affine2::from_mat2_translation(axes * pitch, area.min + (0.5 + MARGIN) * pitch), pitch }
    }

    pub(super) fn point(self, place: Vec2) -> Vec2 {
        self.transform.transform_point2(place)
    }

    pub(super) fn centre(self, cell: Cell) -> Vec2 {
        self.point(place(cell))
    }
}

/// The point a share of the way through a tile, which is entered from one cell and left for another. Plain track
/// curves. A junction's runs straight to its centre, because the branch is not settled until then.
fn through(tile: &Tile, from: Cell, to: Cell, share: f32) -> Vec2 {
    let centre = place(tile.cell);
    let (entry, exit) = ((place(from) - centre) / 2.0, (place(to) - centre) / 2.0);
    if tile.is_junction() || entry.perp_dot(exit) == 0.0 {
        return centre + if share < 0.5 { entry * (1.0 - 2.0 * share) } else { exit * (2.0 * share - 1.0) };
    }
    let (sine, cosine) = (share * FRAC_PI_2).sin_cos();
    centre + entry * (1.0 - sine) + exit * (1.0 - cosine)
}

/// Where a train is some time after a view, in cells, and how big it is drawn.
pub(super) fn whereabouts(view: &View, train: &Train, passed: Millis) -> (Vec2, f32) {
    let (mut from, mut to) = (train.from, train.to);
    let mut left = (train.eta.0 as f32 - passed.0 as f32) / view.tile_time.0 as f32;
    // The next view may be late, and until it comes the train follows the track as it was last seen.
    while left < 0.0
        && let Some(onward) = view.tile(to).and_then(Tile::onward)
    {
        (from, to, left) = (to, onward, left + 1.0);
    }
    let (Some(behind), Some(ahead)) = (view.tile(from), view.tile(to)) else { return (place(to), 0.0) };
    let place = match left.max(0.0) {
        left @ 0.5.. => through(behind, view.before(from).map_or(from, |tile| tile.cell), to, 1.5 - left),
        left => through(ahead, from, ahead.onward().unwrap_or(to), 0.5 - left),
    };
    (place, if ahead.station.is_some() { 0.55 + (left.max(0.0) * 1.5).min(0.45) } else { 1.0 })
}

/// The track, which never changes, in white to be tinted: its bed, and the groove along it.
pub(super) struct Railway([Arc<Drawing>; 2]);

impl Railway {
    pub(super) fn new(view: &View) -> Self {
        let piece = |tile: &Tile, to: Cell| {
            let from = view.before(tile.cell).map_or(tile.cell, |before| before.cell);
            Contour {
                points: (0..=12).map(|step| (through(tile, from, to, step as f32 / 12.0) * 100.0).into()).collect(),
                closed: false,
            }
        };
        let ends = |tile: &Tile| if tile.next().is_empty() { vec![tile.cell] } else { tile.next().to_vec() };
        let contours: Vec<Contour> =
            view.tiles.iter().flat_map(|tile| ends(tile).into_iter().map(|to| piece(tile, to))).collect();
        let drawing = |width| Drawing {
            paths: vec![Path { contours: contours.clone(), fill: None, even_odd: true, stroke: Some((WHITE, width)) }],
        };
        Self([27.0, 16.0].map(drawing).map(Arc::new))
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect, map: Map) {
        let theme = canvas.theme;
        canvas.card(area, CARD_CORNER, 7.0, theme.card);
        for (drawing, colour) in self.0.iter().zip([theme.card.mix(theme.soft_ink, 0.6), theme.well]) {
            canvas.drawing(drawing, map.transform * Affine2::from_scale(Vec2::splat(0.01)), colour);
        }
    }
}

/// `swing` is how far its arm has come from the other branch.
pub(super) fn junction(
    canvas: &mut Canvas,
    view: &View,
    map: Map,
    cell: Cell,
    flipped: bool,
    swing: f32,
    letter: char,
) {
    let (Some(tile), Some(before), centre, pitch) = (view.tile(cell), view.before(cell), map.centre(cell), map.pitch)
    else {
        return;
    };
    let towards = |other: Cell| (map.centre(other) - centre) / pitch;
    let (entry, open) = (towards(before.cell), usize::from(tile.open) ^ usize::from(flipped));
    // Angles are taken from straight ahead, so the arm never swings back through the way in.
    let [new, old] = [open, open ^ 1].map(|index| (-entry).angle_to(towards(tile.next()[index])));
    let arm = Vec2::from_angle(old + (new - old) * ease_out(swing)).rotate(-entry);
    let radius = pitch * (0.48 + 0.04 * arch(swing));
    canvas.card(Rect::square(centre, radius * 2.0), radius, pitch * 0.04, DISC);
    canvas.add(Primitive::line(centre + entry * pitch * 0.37, centre, pitch * 0.17, WHITE));
    canvas.add(Primitive::line(centre, centre + arm * pitch * 0.2, pitch * 0.17, WHITE));
    let tip = Primitive::new(
        Form::Star { points: 3, inner: 0.5 },
        centre + arm * pitch * 0.25,
        pitch * 0.21,
        pitch * 0.04,
        WHITE,
    );
    canvas.add(tip.turned(arm.to_angle() + FRAC_PI_2));
    // No junction or track lies at a cell's corner.
    let badge = Rect::square(centre + vec2(0.45, -0.45) * pitch, (pitch * 0.32).clamp(15.0, 28.0));
    canvas.add(Primitive::rect(badge, badge.size.x, canvas.theme.ink));
    canvas.centred(
        letter.to_ascii_uppercase(),
        badge,
        Font { size: badge.size.x * 0.64, weight: LABEL.weight },
        canvas.theme.card,
    );
}

/// `arrival` is how long ago its last train came, from 0 to 1, and whether that was its own.
pub(super) fn station(canvas: &mut Canvas, mark: Mark, centre: Vec2, pitch: f32, arrival: Option<(f32, bool)>) {
    let (t, right) = arrival.unwrap_or((1.0, true));
    let (grow, jolt) = if right { (0.16 * arch(t), 0.0) } else { (0.0, shake(t) * 0.09) };
    let rect = Rect::square(centre + vec2(jolt, -0.02) * pitch, pitch * (0.84 + grow));
    canvas.card(rect.moved(vec2(0.0, pitch * 0.05)), pitch * 0.16, pitch * 0.03, theme::hue(mark.hue).darker(0.32));
    canvas.token(mark, rect, pitch * 0.16);
    if !right {
        canvas.add(
            Primitive::rect(rect.inset(-pitch * 0.1), pitch * 0.24, canvas.theme.danger.fade(1.0 - t * t))
                .outline(pitch * 0.07),
        );
    }
}

/// The root, where the next train waits inside a ring that closes as its time comes.
pub(super) fn depot(canvas: &mut Canvas, view: &View, map: Map, passed: Millis) {
    let (centre, pitch) = (map.centre(view.root), map.pitch);
    canvas.add(Primitive::circle(centre, pitch * 0.5, canvas.theme.soft_ink));
    canvas.add(Primitive::circle(centre, pitch * 0.47, NIGHT));
    if let Some(next) = view.next_train {
        let ready = 1.0 - ((next.eta - passed).0 as f32 / 1500.0).min(1.0);
        canvas.add(Primitive::new(
            Form::Arc { sweep: ready },
            centre,
            pitch * 0.44,
            pitch * 0.025,
            WHITE.fade(ready * 4.0),
        ));
        train(canvas, next.colour, centre, pitch * TRAIN * (0.7 + 0.3 * ready.powi(6)));
    }
}

pub(super) fn train(canvas: &mut Canvas, mark: Mark, centre: Vec2, radius: f32) {
    let rect = Rect::square(centre, radius * 2.0);
    canvas.card(rect.inset(-radius * 0.07), radius * 2.0, radius * 0.12, theme::hue(mark.hue).darker(0.5));
    canvas.token(mark, rect, radius);
}
