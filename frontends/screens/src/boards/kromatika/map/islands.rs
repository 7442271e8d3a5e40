//! Places the map's islands, and draws them. An upright window has no space for the sea, so there they stand in rows.

use glam::{Affine2, Vec2, vec2};
use huebox_core::games::kromatika::{Boss, Story};
use huebox_ui::canvas::Canvas;
use huebox_ui::geometry::Rect;
use huebox_ui::theme::TIGHT;

use crate::boards::kromatika::colours::{PAPER, boss_colour, line_art_palette};
use crate::boards::kromatika::pictures::art_name;

/// The size of each of the map's pictures, in the units of their files. They are made to lie over one another.
const WORLD_SIZE: Vec2 = vec2(1600.0, 1000.0);
/// The size of the part of such a picture that its island takes.
const ISLAND_SIZE: Vec2 = vec2(350.0, 280.0);

const UPRIGHT_COLUMNS: usize = 2;
const UPRIGHT_ROWS: usize = 4;
const UPRIGHT_GAP: f32 = 4.0;
/// The space that is left under an island in an upright window, for its label.
const LABEL_SPACE: f32 = 18.0;

pub(super) const SHEET_CORNER: f32 = 6.0;
const SHEET_LIFT: f32 = 7.0;

/// Returns where the middle of a boss's island is in the map's pictures.
fn centre_in_world(boss: Boss) -> Vec2 {
    match boss {
        Boss::Violet => vec2(220.0, 760.0),
        Boss::Green => vec2(210.0, 400.0),
        Boss::Red => vec2(500.0, 165.0),
        Boss::Orange => vec2(950.0, 160.0),
        Boss::Yellow => vec2(1370.0, 250.0),
        Boss::Blue => vec2(1380.0, 680.0),
        Boss::Indigo => vec2(900.0, 800.0),
        Boss::Final => vec2(790.0, 480.0),
    }
}

/// Returns where the sheet of paper that the map is drawn on lies.
pub(super) fn sheet(area: Rect) -> Rect {
    if area.is_wide() { area.fit(WORLD_SIZE.x / WORLD_SIZE.y) } else { area }
}

/// Returns where a boss's island is drawn.
pub(super) fn island(boss: Boss, area: Rect) -> Rect {
    if area.is_wide() {
        let sheet = sheet(area);
        let scale = sheet.size / WORLD_SIZE;
        return Rect::around(sheet.min + centre_in_world(boss) * scale, ISLAND_SIZE * scale);
    }
    let mut cells = area.inset(TIGHT).split(UPRIGHT_COLUMNS, UPRIGHT_ROWS, UPRIGHT_GAP);
    let index = Boss::ALL.iter().position(|each| *each == boss);
    let mut cell = index.and_then(|index| cells.nth(index)).unwrap_or(area);
    cell.cut_bottom(LABEL_SPACE);
    cell.fit(ISLAND_SIZE.x / ISLAND_SIZE.y)
}

pub(crate) fn draw(canvas: &mut Canvas, area: Rect, story: &Story) {
    let sheet = sheet(area);
    canvas.card(sheet, SHEET_CORNER, SHEET_LIFT, PAPER);
    canvas.layer(Some(sheet));
    if area.is_wide() {
        canvas.art("map/world", sheet, &line_art_palette(None));
    }
    for boss in Boss::ALL {
        draw_island(canvas, island(boss, area), boss, story);
    }
    canvas.layer(None);
}

/// Draws an island, in its colour once its boss is beaten.
fn draw_island(canvas: &mut Canvas, rect: Rect, boss: Boss, story: &Story) {
    let accent = story.is_beaten(boss).then_some(boss_colour(boss));
    let scale = rect.size / ISLAND_SIZE;
    let world_corner = rect.centre() - centre_in_world(boss) * scale;
    let world = Rect { min: Vec2::ZERO, size: WORLD_SIZE };
    canvas.within(Affine2::from_scale_angle_translation(scale, 0.0, world_corner), 1.0, |canvas| {
        canvas.art(&format!("map/{}", art_name(boss)), world, &line_art_palette(accent));
    });
}
