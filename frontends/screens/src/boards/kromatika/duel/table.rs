//! Draws the duel's table and its cards, which have thickness, turn over and trade places. Sizes are the table's units.

use std::f32::consts::PI;
use std::sync::{Arc, LazyLock};

use glam::{Affine2, Mat3, Mat4, Vec2, Vec3, vec2, vec3};
use huebox_core::ports::frame::{Colour, Drawing, Mesh};
use huebox_core::{Cell, Hue, art};
use huebox_ui::art::{Palette, drawing};
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::motion::{arch, ease_both};
use huebox_ui::sketch::Sketch;
use huebox_ui::solids::{self, FACES};
use huebox_ui::theme::{self, NIGHT, Tint, WHITE, rgb};

use super::camera::{Camera, spot};
use super::cards::{Cards, Move, SWAP_MILLIS, TURN_MILLIS, TableCard};
use crate::boards::kromatika::colours::{FILE_ACCENT, FILE_FILL, FILE_LINE, PAPER, card_palette};

const HALF_TABLE: Vec3 = vec3(2.8, 3.1, 0.2);
const TABLE_ROUNDING: Vec3 = vec3(0.2, 0.2, 0.08);
const WOOD: Colour = rgb(0xb98355);
/// The width of the wood that shows round the felt.
const TABLE_RIM: f32 = 0.17;
/// The felt is the boss's colour with this fraction of dark.
const FELT_DARKNESS: f32 = 0.72;

const TABLE_SHADOW_CENTRE: Vec2 = vec2(0.0, 2.9);
const TABLE_SHADOW_SIZE: Vec2 = vec2(5.9, 1.0);
const TABLE_SHADOW_CORNER: f32 = 0.4;
const TABLE_SHADOW_BLUR: f32 = 0.25;

/// A lamp throws a pool of light on the felt.
const LAMPLIGHT_CENTRE: Vec2 = vec2(-0.2, -0.2);
const LAMPLIGHT_RADIUS: f32 = 1.3;
const LAMPLIGHT_BLUR: f32 = 0.95;
const LAMPLIGHT_STRENGTH: f32 = 0.5;

const HALF_CARD: Vec3 = vec3(0.44, 0.5, 0.035);
const CARD_ROUNDING: Vec3 = vec3(0.08, 0.08, 0.02);
/// The width of the paper that shows round a card's back.
const CARD_MARGIN: f32 = 0.055;
/// The side of the picture on a card, and of that picture in its file.
const EMBLEM_SIDE: f32 = 0.757;
const EMBLEM_FILE_SIDE: f32 = 200.0;
const BACK_DARKNESS: f32 = 0.12;
const BACK_LINE_LIGHTENING: f32 = 0.3;
const UNSEEN_FACE_DARKNESS: f32 = 0.7;
/// A matched card takes this fraction of the felt's colour, so that it draws the eye no more.
const MATCHED_DIMMING: f32 = 0.55;

/// A turning card rises a little more than half its width, so that its edge clears the felt.
const TURNING_HEIGHT: f32 = HALF_CARD.x * 1.15;
/// Of two cards that trade places, one flies over the other.
const HIGH_FLIGHT: f32 = 0.9;
const LOW_FLIGHT: f32 = 0.4;

const CARD_SHADOW_OFFSET: Vec2 = vec2(0.04, 0.05);
/// How much further off a card's shadow falls for each unit of its height.
const CARD_SHADOW_SLANT: f32 = 0.25;
const CARD_SHADOW_OPACITY: f32 = 0.4;
/// A card on its edge still has this fraction of its shadow's width.
const NARROWEST_SHADOW: f32 = 0.1;
/// How far outside its card the cursor is.
const CURSOR_OUTSET: f32 = 0.06;

/// A rounded square about the origin, as SVG path data, and half of its side.
const SQUARE_PATH: &str = "M-90-100H90Q100-100 100-90V90Q100 100 90 100H-90Q-100 100-100 90V-90Q-100-100-90-100z";
const HALF_SQUARE: f32 = 100.0;
const SQUARE_LINE: f32 = 9.0;

static TABLE_MESH: LazyLock<Arc<Mesh>> = LazyLock::new(|| solids::rounded_box(HALF_TABLE, TABLE_ROUNDING));
static CARD_MESH: LazyLock<Arc<Mesh>> = LazyLock::new(|| solids::rounded_box(HALF_CARD, CARD_ROUNDING));
static FILLED_SQUARE: LazyLock<Arc<Drawing>> = LazyLock::new(|| Sketch::default().fill(WHITE, SQUARE_PATH).done());
static OUTLINED_SQUARE: LazyLock<Arc<Drawing>> =
    LazyLock::new(|| Sketch::default().stroke(WHITE, SQUARE_LINE, SQUARE_PATH).done());

/// Where a card is at this moment.
struct Pose<'a> {
    card: &'a TableCard,
    /// The point of the table that it is over.
    over: Vec2,
    height: f32,
    /// How far it has turned from face down, in radians.
    angle: f32,
}

/// Draws the table and its cards. The felt and the cards' backs take the boss's hue.
pub(super) fn draw(canvas: &mut Canvas, camera: Camera, cards: &Cards, boss_hue: Hue, cursor: Option<Cell>) {
    let Some(table_top) = camera.table_top() else {
        return;
    };
    draw_bare_table(canvas, camera, table_top, felt_colour(boss_hue));

    let mut poses = Vec::new();
    for (cell, card) in cards.iter() {
        let pose = pose_of(canvas, cell, card);
        draw_card_shadow(canvas, table_top, &pose);
        poses.push(pose);
    }
    if let Some(cell) = cursor {
        let outline = square_onto(table_top, spot(cell), HALF_CARD.truncate() + CURSOR_OUTSET);
        canvas.drawing(&OUTLINED_SQUARE, outline, theme::hue(Hue::Yellow));
    }
    // Cards that lie flat never overlap, and one in the air covers those below it.
    poses.sort_by(|one, other| one.height.total_cmp(&other.height));
    for pose in &poses {
        draw_card(canvas, camera, pose, boss_hue);
    }
}

fn felt_colour(boss_hue: Hue) -> Colour {
    theme::hue(boss_hue).mix(NIGHT, FELT_DARKNESS)
}

fn draw_bare_table(canvas: &mut Canvas, camera: Camera, table_top: Mat3, felt: Colour) {
    let scale = camera.scale;
    let shadow = Rect::around(camera.on_screen(TABLE_SHADOW_CENTRE), TABLE_SHADOW_SIZE * scale);
    let shadow = Primitive::rect(shadow, TABLE_SHADOW_CORNER * scale, canvas.theme.shadow);
    canvas.add(shadow.blur(TABLE_SHADOW_BLUR * scale));

    canvas.solid(&TABLE_MESH, camera.matrix, Mat4::from_translation(Vec3::NEG_Z * HALF_TABLE.z), WOOD);
    canvas.drawing(&FILLED_SQUARE, square_onto(table_top, Vec2::ZERO, HALF_TABLE.truncate() - TABLE_RIM), felt);

    let light = felt.lighter(LAMPLIGHT_STRENGTH).fade(LAMPLIGHT_STRENGTH);
    let pool = Primitive::circle(camera.on_screen(LAMPLIGHT_CENTRE), LAMPLIGHT_RADIUS * scale, light);
    canvas.add(pool.blur(LAMPLIGHT_BLUR * scale));
}

fn pose_of<'a>(canvas: &mut Canvas, cell: Cell, card: &'a TableCard) -> Pose<'a> {
    let turned = match card.turned_at {
        Some(since) => ease_both(canvas.progress(since, TURN_MILLIS)),
        None => 1.0,
    };
    let angle = if card.is_up { turned * PI } else { (1.0 - turned) * PI };
    let mut pose = Pose { card, over: spot(cell), height: HALF_CARD.z + TURNING_HEIGHT * angle.sin().abs(), angle };

    if let Some(Move { from, since }) = card.last_move {
        let flown = ease_both(canvas.progress(since, SWAP_MILLIS));
        let flight_height = if from < cell { HIGH_FLIGHT } else { LOW_FLIGHT };
        pose.over = spot(from).lerp(spot(cell), flown);
        pose.height += arch(flown) * flight_height;
    }
    pose
}

fn draw_card_shadow(canvas: &mut Canvas, table_top: Mat3, pose: &Pose<'_>) {
    let centre = pose.over + CARD_SHADOW_OFFSET + pose.height * CARD_SHADOW_SLANT;
    let width_fraction = pose.angle.cos().abs().max(NARROWEST_SHADOW);
    let half_size = vec2(HALF_CARD.x * width_fraction, HALF_CARD.y);
    canvas.drawing(&FILLED_SQUARE, square_onto(table_top, centre, half_size), NIGHT.fade(CARD_SHADOW_OPACITY));
}

fn draw_card(canvas: &mut Canvas, camera: Camera, pose: &Pose<'_>, boss_hue: Hue) {
    let placement = Mat4::from_translation(pose.over.extend(pose.height)) * Mat4::from_rotation_y(-pose.angle);
    let dimming = if pose.card.is_matched { MATCHED_DIMMING } else { 0.0 };
    let felt = felt_colour(boss_hue);
    canvas.solid(&CARD_MESH, camera.matrix, placement, PAPER.mix(felt, dimming));

    // A card's back is the top of its box, and its face is the bottom.
    let [top, .., bottom] = FACES;
    if let Some(back) = solids::face(camera.matrix * placement, top, HALF_CARD.z) {
        draw_back(canvas, back, theme::hue(boss_hue));
    }
    if let Some(front) = solids::face(camera.matrix * placement, bottom, HALF_CARD.z) {
        match pose.card.face {
            Some(face) => draw_emblem(canvas, front, face.name(), &card_palette(face), WHITE.mix(felt, dimming)),
            None => fill_card(canvas, front, theme::hue(Hue::Indigo).darker(UNSEEN_FACE_DARKNESS)),
        }
    }
}

/// Draws a card's back in two shades of one colour, so that only a card's face catches the eye.
fn draw_back(canvas: &mut Canvas, plane: Mat3, colour: Colour) {
    let ground = colour.mix(NIGHT, BACK_DARKNESS);
    let line = colour.lighter(BACK_LINE_LIGHTENING);
    fill_card(canvas, plane, ground);
    draw_emblem(canvas, plane, "back", &[(FILE_ACCENT, ground), (FILE_FILL, ground), (FILE_LINE, line)], WHITE);
}

fn fill_card(canvas: &mut Canvas, plane: Mat3, colour: Colour) {
    canvas.drawing(&FILLED_SQUARE, square_onto(plane, Vec2::ZERO, HALF_CARD.truncate() - CARD_MARGIN), colour);
}

/// Draws a picture from the art's folder `cards` on the middle of one side of a card.
fn draw_emblem(canvas: &mut Canvas, plane: Mat3, name: &str, palette: &Palette, tint: Colour) {
    let Some(picture) = art::picture(&format!("cards/{name}")) else {
        return;
    };
    let scale = Vec2::splat(EMBLEM_SIDE / EMBLEM_FILE_SIDE);
    let onto_card = plane * Affine2::from_scale_angle_translation(scale, 0.0, Vec2::splat(-EMBLEM_SIDE / 2.0));
    for part in &picture.parts {
        canvas.drawing(&drawing(part, palette), onto_card, tint);
    }
}

/// Returns the transform that stretches the rounded square to a rectangle on a plane.
fn square_onto(plane: Mat3, centre: Vec2, half_size: Vec2) -> Mat3 {
    plane * Affine2::from_scale_angle_translation(half_size / HALF_SQUARE, 0.0, centre)
}
