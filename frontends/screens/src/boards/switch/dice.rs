//! Draws a block as a die that rolls. In the die's own units it reaches from -1 to 1 each way.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, SQRT_2};
use std::sync::{Arc, LazyLock};

use glam::{Affine2, Mat4, Vec2, Vec3, vec2, vec3, vec4};
use huebox_core::Mark;
use huebox_core::games::switch::Die;
use huebox_core::ports::frame::Mesh;
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::marks::{glyph, mark_colours};
use huebox_ui::solids::{self, FACES};
use huebox_ui::theme::{self, Font, NIGHT, TITLE, WHITE};

/// How far up and left a point is drawn for each unit of height. The top stays square to the board, and the south
/// and east faces show, which tells a player all six.
const SLANT: f32 = 0.5;
/// One of the die's units, as a fraction of the side of a flat block.
const UNIT: f32 = 0.42;
/// How far right and down the die is moved to look centred, as a fraction of the side of a flat block.
const SHIFT: f32 = 0.03;
const EDGE_RADIUS: f32 = 0.2;
const SUM_OF_OPPOSITE_FACES: u8 = 7;

static CUBE: LazyLock<Arc<Mesh>> = LazyLock::new(|| solids::rounded_box(Vec3::ONE, Vec3::splat(EDGE_RADIUS)));

/// Draws a die in the place of a flat block. `to_roll` is the part of its last step that it has still to make.
pub(super) fn draw_die(canvas: &mut Canvas, mark: Mark, die: Die, block: Rect, to_roll: Vec2) {
    let unit = block.size.x * UNIT;
    let centre = block.centre() + block.size.x * SHIFT;
    let camera = slanted_camera(centre, unit);
    let pose = rolling_pose(to_roll);

    draw_shadow(canvas, centre, unit);
    canvas.solid(&CUBE, camera, pose, mark_colours(mark).body);
    let is_at_rest = to_roll == Vec2::ZERO;
    for (face, number) in FACES.into_iter().zip(numbers_on_faces(die)) {
        let Some(plane) = solids::face(camera * pose, face, 1.0) else {
            continue;
        };
        let [outward, ..] = face;
        if is_at_rest && outward != Vec3::Z {
            draw_side_number(canvas, mark, number, plane.transform_point2(Vec2::ZERO), unit);
        } else {
            canvas.within(Affine2::from_mat3(plane), 1.0, |canvas| draw_face(canvas, mark, number));
        }
    }
}

/// Writes the number of a side that is seen at a slant, where its pips would be too small to count.
fn draw_side_number(canvas: &mut Canvas, mark: Mark, number: u8, centre: Vec2, unit: f32) {
    // These are in the die's units.
    const DISC_RADIUS: f32 = 0.44;
    const NUMERAL: f32 = 0.74;
    const RIM: f32 = 0.06;

    canvas.add(Primitive::circle(centre, unit * DISC_RADIUS, WHITE));
    if mark.ringed {
        canvas.add(Primitive::circle(centre, unit * DISC_RADIUS, theme::hue(mark.hue)).outline(unit * RIM));
    }
    let font = Font { size: unit * NUMERAL, ..TITLE };
    canvas.centred(huebox_text::number(number), Rect::square(centre, 2.0 * unit * DISC_RADIUS), font, NIGHT);
}

/// Returns the transform from the die's units to the screen.
fn slanted_camera(centre: Vec2, unit: f32) -> Mat4 {
    Mat4::from_cols(
        vec4(unit, 0.0, 0.0, 0.0),
        vec4(0.0, unit, 0.0, 0.0),
        vec4(-SLANT * unit, -SLANT * unit, 1.0, 0.0),
        vec4(centre.x, centre.y, 0.0, 1.0),
    )
}

/// Returns how the die is tipped back from where it will lie. A whole step is a quarter turn.
fn rolling_pose(to_roll: Vec2) -> Mat4 {
    let angle = to_roll.length().min(1.0) * FRAC_PI_2;
    let axis = to_roll.normalize_or(Vec2::X).perp().extend(0.0);
    // It turns about an edge, so its centre rises on the way.
    let rise = SQRT_2 * (FRAC_PI_4 + angle).sin() - 1.0;
    Mat4::from_translation(vec3(0.0, 0.0, rise)) * Mat4::from_axis_angle(axis, -angle)
}

/// Returns the die's numbers in the order of [`FACES`].
fn numbers_on_faces(die: Die) -> [u8; 6] {
    let west = SUM_OF_OPPOSITE_FACES - die.east;
    let south = SUM_OF_OPPOSITE_FACES - die.north;
    let bottom = SUM_OF_OPPOSITE_FACES - die.top;
    [die.top, die.north, die.east, west, south, bottom]
}

fn draw_shadow(canvas: &mut Canvas, centre: Vec2, unit: f32) {
    // The shadow lies this much further right and down than the die's bottom face.
    const OVERHANG: f32 = 0.06;
    const CORNER: f32 = 0.3;
    const BLUR: f32 = 0.22;

    let shadow = Rect::square(centre + unit * (SLANT + OVERHANG), unit * 2.0);
    canvas.add(Primitive::rect(shadow, unit * CORNER, canvas.theme.shadow).blur(unit * BLUR));
}

/// Draws one face round the origin. Its pips have the shape of the block's hue.
fn draw_face(canvas: &mut Canvas, mark: Mark, number: u8) {
    const RING_SIDE: f32 = 1.76;
    const RING_WIDTH: f32 = 0.1;
    const PIP_SPACING: f32 = 0.47;
    const PIP_RADIUS: f32 = 0.195;
    const LONE_PIP_RADIUS: f32 = 0.36;

    if mark.ringed {
        let ring = Primitive::rect(Rect::square(Vec2::ZERO, RING_SIDE), EDGE_RADIUS, theme::hue(mark.hue));
        canvas.add(ring.outline(RING_WIDTH));
    }
    let pip_colour = mark_colours(mark).glyph;
    let radius = if number == 1 { LONE_PIP_RADIUS } else { PIP_RADIUS };
    for pip in pips_of(number) {
        canvas.add(glyph(mark.hue, pip * PIP_SPACING, radius, pip_colour));
    }
}

/// Returns where a face's pips are, from -1 to 1 each way.
pub(super) fn pips_of(number: u8) -> impl Iterator<Item = Vec2> {
    // Pips come in pairs, on each side of the middle. This is one of each pair, in the order that faces gain them.
    const PAIRS: [Vec2; 3] = [vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(1.0, 0.0)];

    let pairs = PAIRS.into_iter().take(usize::from(number / 2)).flat_map(|pip| [pip, -pip]);
    pairs.chain((number % 2 == 1).then_some(Vec2::ZERO))
}
