//! Draws one of the duel's cards, which has thickness, with its shadow and its marks. Sizes are the table's units.

use std::sync::{Arc, LazyLock};

use glam::{Affine2, Mat3, Mat4, Vec2, Vec3, vec2, vec3};
use huebox_core::Hue;
use huebox_core::games::kromatika::duel::{Card, Side, Spell, Trick};
use huebox_core::ports::frame::{Colour, Drawing, Mesh};
use huebox_ui::art::{self, Palette};
use huebox_ui::canvas::Canvas;
use huebox_ui::geometry::Rect;
use huebox_ui::sketch::Sketch;
use huebox_ui::solids::{self, FACES};
use huebox_ui::theme::{self, NIGHT, Tint, WHITE};

use super::camera::Camera;
use super::cards::TableCard;
use crate::boards::kromatika::colours::{FILE_ACCENT, FILE_FILL, FILE_LINE, PAPER, card_palette, line_art_palette};

pub(super) const HALF_CARD: Vec3 = vec3(0.44, 0.5, 0.025);
const CARD_ROUNDING: Vec3 = vec3(0.07, 0.07, 0.015);
/// The side of the picture on a card's face.
const EMBLEM_SIDE: f32 = 0.7;
const BACK_LIGHTENING: f32 = 0.6;
const BACK_LINE_DARKNESS: f32 = 0.3;
/// A face that the player cannot see is Blind's colour, with this fraction of dark.
const UNSEEN_FACE_DARKNESS: f32 = 0.6;
/// A trick's mark reaches this far past its card's edge.
const MARK_OUTSET: f32 = 0.03;

const SHADOW_OFFSET: Vec2 = vec2(0.03, 0.04);
/// How much further off a card's shadow falls for each unit of its height.
const SHADOW_SLANT: f32 = 0.25;
const SHADOW_OPACITY: f32 = 0.3;
/// A card on its edge still has this fraction of its shadow's width.
const NARROWEST_SHADOW: f32 = 0.1;

/// How far outside its card these reach: the halo of a chosen card, that halo's ink edge, and the cursor.
const HALO_OUTSET: f32 = 0.065;
const HALO_EDGE_OUTSET: f32 = 0.085;
const CURSOR_OUTSET: f32 = 0.06;

/// A rounded square about the origin, as SVG path data, and half of its side.
const SQUARE_PATH: &str = "M-82-100H82Q100-100 100-82V82Q100 100 82 100H-82Q-100 100-100 82V-82Q-100-100-82-100z";
/// The cursor is the four corners of that square.
const CORNERS_PATH: &str = "M-100-55V-82Q-100-100-82-100H-55M55-100H82Q100-100 100-82V-55\
                            M100 55V82Q100 100 82 100H55M-55 100H-82Q-100 100-100 82V55";
const HALF_SQUARE: f32 = 100.0;
const CURSOR_LINE: f32 = 13.0;
const CURSOR_HALO: f32 = 24.0;

static CARD_MESH: LazyLock<Arc<Mesh>> = LazyLock::new(|| solids::rounded_box(HALF_CARD, CARD_ROUNDING));
static SQUARE: LazyLock<Arc<Drawing>> = LazyLock::new(|| Sketch::default().fill(WHITE, SQUARE_PATH).done());
static CURSOR: LazyLock<Arc<Drawing>> = LazyLock::new(|| {
    let halo = Sketch::default().stroke(WHITE, CURSOR_HALO, CORNERS_PATH);
    halo.stroke(theme::LIGHT.accent, CURSOR_LINE, CORNERS_PATH).done()
});

/// Where a card is at this moment, and what marks it.
pub(super) struct Pose<'a> {
    pub(super) card: &'a TableCard,
    /// The point of the table that it is over.
    pub(super) over: Vec2,
    pub(super) height: f32,
    /// How far it has turned from face down, in radians.
    pub(super) angle: f32,
    /// Its size, as a fraction of a card's.
    pub(super) size: f32,
    pub(super) chosen_by: Option<Side>,
    pub(super) trick: Option<Trick>,
}

/// Returns the hue that marks a side's turn, and the cards that it has chosen.
pub(super) fn hue_of_turn(side: Side, boss_hue: Hue) -> Hue {
    match side {
        Side::Player => Hue::Yellow,
        Side::Boss => boss_hue,
    }
}

pub(super) fn draw_shadow(canvas: &mut Canvas, table_top: Mat3, pose: &Pose<'_>) {
    let centre = pose.over + SHADOW_OFFSET + pose.height * SHADOW_SLANT;
    let width_fraction = pose.angle.cos().abs().max(NARROWEST_SHADOW);
    let half_size = vec2(HALF_CARD.x * width_fraction, HALF_CARD.y) * pose.size;
    canvas.drawing(&SQUARE, square_onto(table_top, centre, half_size), NIGHT.fade(SHADOW_OPACITY));
}

pub(super) fn draw_cursor(canvas: &mut Canvas, table_top: Mat3, centre: Vec2) {
    canvas.drawing(&CURSOR, square_onto(table_top, centre, HALF_CARD.truncate() + CURSOR_OUTSET), WHITE);
}

pub(super) fn draw_card(canvas: &mut Canvas, camera: Camera, pose: &Pose<'_>, boss_hue: Hue) {
    let placement = Mat4::from_translation(pose.over.extend(pose.height))
        * Mat4::from_rotation_y(-pose.angle)
        * Mat4::from_scale(Vec3::splat(pose.size));
    // A card's back is the top of its box, and its face is the bottom.
    let [top, .., bottom] = FACES;
    let back = solids::face(camera.matrix * placement, top, HALF_CARD.z);
    let front = solids::face(camera.matrix * placement, bottom, HALF_CARD.z);

    if let (Some(plane), Some(side)) = (back.or(front), pose.chosen_by) {
        let colour = theme::hue(hue_of_turn(side, boss_hue));
        fill_card(canvas, plane, HALO_EDGE_OUTSET, NIGHT);
        fill_card(canvas, plane, HALO_OUTSET, colour);
    }
    canvas.solid(&CARD_MESH, camera.matrix, placement, NIGHT);
    if let Some(plane) = back {
        draw_on_plane(canvas, plane, "duel/card-back", card_rect(), &back_palette(boss_hue));
    }
    if let Some(plane) = front {
        draw_on_plane(canvas, plane, "duel/card-front", card_rect(), &front_palette(pose.card.face));
    }
    if let (Some(plane), Some(trick)) = (back.or(front), pose.trick) {
        let name = format!("duel/trick-{}", trick.name());
        draw_on_plane(canvas, plane, &name, card_rect().inset(-MARK_OUTSET), &line_art_palette(None));
    }
    // The picture comes last, so that no mark hides it.
    if let (Some(plane), Some(card)) = (front, pose.card.face) {
        let emblem = Rect::square(Vec2::ZERO, EMBLEM_SIDE);
        draw_on_plane(canvas, plane, &format!("cards/{}", card.name()), emblem, &card_palette(card));
    }
}

/// Returns the colours of a card's back, whose pattern is soft, so that only faces and marks catch the eye.
pub(super) fn back_palette(boss_hue: Hue) -> [(u32, Colour); 3] {
    let colour = theme::hue(boss_hue);
    [
        (FILE_ACCENT, colour.lighter(BACK_LIGHTENING)),
        (FILE_FILL, PAPER),
        (FILE_LINE, colour.mix(NIGHT, BACK_LINE_DARKNESS)),
    ]
}

/// Returns the colours of a card's front, which is dark if the player cannot see what is on it.
fn front_palette(face: Option<Card>) -> [(u32, Colour); 2] {
    let paper = if face.is_some() { PAPER } else { theme::hue(Spell::Blind.hue()).darker(UNSEEN_FACE_DARKNESS) };
    [(FILE_FILL, paper), (FILE_LINE, NIGHT)]
}

/// Draws `core/art/NAME.svg` as big as fits a rectangle of a plane.
pub(super) fn draw_on_plane(canvas: &mut Canvas, plane: Mat3, name: &str, rect: Rect, palette: &Palette) {
    for (drawing, transform) in art::placed(name, rect, palette) {
        canvas.drawing(&drawing, plane * transform, WHITE);
    }
}

fn card_rect() -> Rect {
    Rect::around(Vec2::ZERO, 2.0 * HALF_CARD.truncate())
}

fn fill_card(canvas: &mut Canvas, plane: Mat3, outset: f32, colour: Colour) {
    canvas.drawing(&SQUARE, square_onto(plane, Vec2::ZERO, HALF_CARD.truncate() + outset), colour);
}

/// Returns the transform that stretches the rounded square to a rectangle on a plane.
fn square_onto(plane: Mat3, centre: Vec2, half_size: Vec2) -> Mat3 {
    plane * Affine2::from_scale_angle_translation(half_size / HALF_SQUARE, 0.0, centre)
}
