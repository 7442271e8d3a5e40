//! Draws a block as a die that rolls.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, SQRT_2};
use std::sync::{Arc, LazyLock};

use glam::{Affine2, Mat4, Vec2, Vec3, vec2, vec3, vec4};
use huebox_core::Mark;
use huebox_core::games::switch::Die;
use huebox_core::ports::frame::Mesh;

use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::marks::{glyph, livery};
use huebox_ui::solids::{self, FACES};
use huebox_ui::theme;

/// How far up and left a point is drawn for each unit of height. The top stays square to the board, and the south
/// and east faces show, which tells a player all six.
const SLANT: f32 = 0.4;

static CUBE: LazyLock<Arc<Mesh>> = LazyLock::new(|| solids::rounded_box(Vec3::ONE, Vec3::splat(0.2)));

/// `to_roll` is the part of its last step that it has still to make.
pub(super) fn draw(canvas: &mut Canvas, mark: Mark, die: Die, centre: Vec2, side: f32, to_roll: Vec2) {
    let (half, angle) = (side * 0.44, to_roll.length().min(1.0) * FRAC_PI_2);
    let centre = centre + side * 0.03;
    let camera = Mat4::from_cols(
        vec4(half, 0.0, 0.0, 0.0),
        vec4(0.0, half, 0.0, 0.0),
        vec4(-SLANT * half, -SLANT * half, 1.0, 0.0),
        vec4(centre.x, centre.y, 0.0, 1.0),
    );
    // It turns about an edge, so its centre rises on the way.
    let lift = Mat4::from_translation(vec3(0.0, 0.0, SQRT_2 * (FRAC_PI_4 + angle).sin() - 1.0));
    let pose = lift * Mat4::from_axis_angle(to_roll.normalize_or(Vec2::X).perp().extend(0.0), -angle);
    let (body, ink) = livery(mark);
    canvas.add(
        Primitive::rect(Rect::square(centre + half * (SLANT + 0.06), half * 2.0), half * 0.3, canvas.theme.shadow)
            .blur(half * 0.22),
    );
    canvas.solid(&CUBE, camera, pose, body);
    for (face, number) in
        FACES.into_iter().zip([die.top, die.north, die.east, 7 - die.east, 7 - die.north, 7 - die.top])
    {
        let Some(plane) = solids::face(camera * pose, face, 1.0) else { continue };
        canvas.within(Affine2::from_mat3(plane), 1.0, |canvas| {
            if mark.ringed {
                canvas.add(Primitive::rect(Rect::square(Vec2::ZERO, 1.76), 0.2, theme::hue(mark.hue)).outline(0.1));
            }
            pips(number)
                .for_each(|pip| canvas.add(glyph(mark.hue, pip * 0.47, if number == 1 { 0.36 } else { 0.195 }, ink)));
        });
    }
}

fn pips(number: u8) -> impl Iterator<Item = Vec2> {
    let pairs = [vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(1.0, 0.0)].into_iter().take(usize::from(number / 2));
    pairs.flat_map(|pip| [pip, -pip]).chain((number % 2 == 1).then_some(Vec2::ZERO))
}
