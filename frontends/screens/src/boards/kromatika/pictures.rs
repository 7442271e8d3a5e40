//! Draws the cast, and the frame that goes round a large picture.

use glam::{Vec2, vec2};
use huebox_client::games::kromatika::Mood;
use huebox_core::Hue;
use huebox_core::games::kromatika::{Boss, Land};
use huebox_core::ports::frame::Colour;
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::theme::{self, NIGHT, Tint};

use super::colours::{PAPER, line_art_palette};
use crate::boards::board::GameLook;

/// The name of the heroine's picture, in the art's folder `cast`.
pub(super) const HEROINE: &str = "dudak";

/// The heroine's picture has a margin, so in a menu it is drawn larger than its square.
const MENU_PICTURE_SIDE: f32 = 112.0;

/// A portrait's corners are this fraction of its shorter side, up to a radius.
const CORNER_FRACTION: f32 = 0.18;
const LARGEST_CORNER: f32 = 16.0;
/// The fraction of a portrait's colour in its ground.
const GROUND_TINT: f32 = 0.25;
const PORTRAIT_MARGIN: f32 = 3.0;
/// The figure is moved down, so that it stands on the panel's lower edge.
const PORTRAIT_DROP: Vec2 = vec2(0.0, 2.0);

const SHEET_CORNER: f32 = 2.0;
const SHEET_LIFT: f32 = 6.0;
const FRAME_OUTSET: f32 = 2.0;
const FRAME_WIDTH: f32 = 3.0;

/// Returns the name of a boss's portrait, which is also the name of its island's picture.
pub(super) fn art_name(boss: Boss) -> &'static str {
    boss.land().map_or("final", Land::name)
}

pub(super) fn draw_menu_picture(canvas: &mut Canvas) {
    let rect = Rect::square(Vec2::splat(GameLook::PICTURE_SIDE / 2.0), MENU_PICTURE_SIDE);
    canvas.art(&format!("cast/{HEROINE}"), rect, &line_art_palette(Some(theme::hue(Hue::Violet))));
}

/// Draws one of the cast on a panel of their colour, and returns where their picture is.
pub(super) fn draw_portrait(canvas: &mut Canvas, name: &str, mood: Mood, rect: Rect, colour: Colour) -> Rect {
    let corner = (rect.size.min_element() * CORNER_FRACTION).min(LARGEST_CORNER);
    canvas.add(Primitive::rect(rect, corner, PAPER.mix(colour, GROUND_TINT)));
    let figure = rect.inset(PORTRAIT_MARGIN).moved(PORTRAIT_DROP);
    canvas.art(&face_name(name, mood), figure, &line_art_palette(Some(colour)));
    figure
}

fn face_name(name: &str, mood: Mood) -> String {
    match mood {
        Mood::Calm => format!("cast/{name}"),
        Mood::Hurt => format!("faces/{name}-hurt"),
        Mood::Winning => format!("faces/{name}-winning"),
        Mood::Beaten => format!("faces/{name}-beaten"),
    }
}

/// Draws a picture on a sheet of paper, clipped to that, and then a frame round it.
pub(super) fn draw_framed(canvas: &mut Canvas, rect: Rect, draw_picture: impl FnOnce(&mut Canvas)) {
    canvas.card(rect, SHEET_CORNER, SHEET_LIFT, PAPER);
    canvas.layer(Some(rect));
    draw_picture(canvas);
    canvas.layer(None);
    canvas.add(Primitive::rect(rect.inset(-FRAME_OUTSET), SHEET_CORNER + FRAME_OUTSET, NIGHT).outline(FRAME_WIDTH));
}

#[cfg(test)]
mod tests {
    use huebox_core::art;

    use super::*;

    #[test]
    fn the_heroine_and_every_boss_have_a_face_for_each_mood() {
        for name in Boss::ALL.map(art_name).into_iter().chain([HEROINE]) {
            for mood in [Mood::Calm, Mood::Hurt, Mood::Winning, Mood::Beaten] {
                assert!(art::picture(&face_name(name, mood)).is_some(), "{name} {mood:?}");
            }
        }
    }
}
