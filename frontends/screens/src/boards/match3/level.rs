//! Draws what a level of Match 3 adds: its goals, and the frost, doors, crates, ink and chains on its board.

use glam::{Vec2, vec2};
use huebox_core::games::match3::{Goal, LevelView, Line, Special, Target, Tile};
use huebox_core::{Cell, Hue};
use huebox_ui::canvas::Canvas;
use huebox_ui::geometry::{Grid, Rect};
use huebox_ui::icons::Icon;
use huebox_ui::theme::{Font, HEADING};

use super::tiles;

// These are fractions of a cell.
const OBSTACLE_INSET: f32 = 0.02;
const DOOR_SIDE: f32 = 0.36;
const DOOR_DROP: f32 = 0.5;
pub(super) const KEY_SIDE: f32 = 0.92;

// These are multiples of the height of the strip of goals.
const GOAL_WIDTH: f32 = 2.3;
const GOAL_PICTURE: f32 = 0.76;
const GOAL_NUMBER: f32 = 0.5;
const GOAL_GAP: f32 = 0.15;
const GOAL_LIFT: f32 = 0.05;
/// A tile's radius is this fraction of the side of a goal's picture.
const GOAL_TILE_RADIUS: f32 = 0.44;

/// Draws what lies under the tiles.
pub(super) fn draw_frost(canvas: &mut Canvas, grid: Grid, level: &LevelView) {
    for frost in &level.frost {
        canvas.art(if frost.layers > 1 { "pieces/frost-2" } else { "pieces/frost-1" }, grid.cell(frost.cell), &[]);
    }
}

/// Draws what stands in place of a tile, and what lies over one.
pub(super) fn draw_obstacles(canvas: &mut Canvas, grid: Grid, level: &LevelView) {
    let place = |cell: Cell| grid.cell(cell).inset(grid.pitch() * OBSTACLE_INSET);
    for one_crate in &level.crates {
        canvas.art(&format!("pieces/crate-{}", one_crate.layers.clamp(1, 3)), place(one_crate.cell), &[]);
    }
    for &cell in &level.ink {
        canvas.art("pieces/ink", place(cell), &[]);
    }
    for &cell in &level.chains {
        canvas.art("pieces/chain", grid.cell(cell), &[]);
    }
    for &cell in &level.doors {
        let centre = grid.centre(cell) + vec2(0.0, grid.pitch() * DOOR_DROP);
        canvas.art("pieces/keyhole", Rect::square(centre, grid.pitch() * DOOR_SIDE), &[]);
    }
}

/// Draws a card for each goal, with a picture of what it counts and how many are left.
pub(super) fn draw_goals(canvas: &mut Canvas, strip: Rect, goals: &[Goal]) {
    let height = strip.size.y.min(strip.size.x / (goals.len() as f32 * GOAL_WIDTH));
    let row = Rect::around(strip.centre(), vec2(goals.len() as f32 * GOAL_WIDTH, 1.0) * height);
    for (goal, mut card) in goals.iter().zip(row.split(goals.len(), 1, height * GOAL_GAP)) {
        let theme = canvas.theme;
        canvas.card(card, height / 2.0, height * GOAL_LIFT, theme.card);
        card.cut_left(height * GOAL_GAP);
        let centre = card.cut_left(height * GOAL_PICTURE).centre();
        draw_target(canvas, goal.target, centre, height * GOAL_PICTURE);
        if goal.left == 0 {
            canvas.icon(Icon::Tick, card.centre(), height * GOAL_PICTURE, theme.success);
        } else {
            let font = Font { size: height * GOAL_NUMBER, weight: HEADING.weight };
            canvas.centred(huebox_text::number(goal.left), card, font, theme.ink);
        }
    }
}

fn draw_target(canvas: &mut Canvas, target: Target, centre: Vec2, side: f32) {
    // A special of any colour counts, so its picture has a hue that no level uses.
    let special = |special| Tile { hue: Some(Hue::Indigo), special: Some(special) };
    let tile = match target {
        Target::Colour(hue) => Tile { hue: Some(hue), special: None },
        Target::Stripes => special(Special::Stripe(Line::Row)),
        Target::Bombs => special(Special::Bomb),
        Target::Prisms => Tile { hue: None, special: Some(Special::Prism) },
        _ => {
            let picture = match target {
                Target::Frost => "pieces/frost-2",
                Target::Crates => "pieces/crate-2",
                Target::Keys => "pieces/key",
                Target::Chains => "pieces/chain",
                _ => "pieces/ink",
            };
            canvas.art(picture, Rect::square(centre, side), &[]);
            return;
        }
    };
    tiles::draw(canvas, tile, centre, side * GOAL_TILE_RADIUS);
}
