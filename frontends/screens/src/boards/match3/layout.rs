//! Where the parts of Match 3's board lie: the tray, its cells, and in a level the strip of goals above it.

use glam::{Vec2, vec2};
use huebox_client::games::match3::Match3Model;
use huebox_ui::geometry::{Grid, Rect};

// These are fractions of the longer side of the cells.
const RIM: f32 = 0.032;
const GOALS_HEIGHT: f32 = 0.11;
const GAP_UNDER_GOALS: f32 = 0.025;

#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub(super) goals: Rect,
    pub(super) tray: Rect,
    /// The whole square of cells, which may reach past the tray where a level has none.
    pub(super) grid: Grid,
}

impl Layout {
    pub(super) fn aspect(model: &Match3Model) -> f32 {
        let size = size_of(model);
        size.x / size.y
    }

    /// Lays a board out in an area of the shape that it asked for.
    pub(super) fn new(model: &Match3Model, area: Rect) -> Self {
        let unit = area.size.x / size_of(model).x;
        let mut tray = area;
        let mut goals = tray.cut_top(height_above_tray(model) * unit);
        goals.size.y = goals.size.y.min(GOALS_HEIGHT * unit);
        let rect = Rect { min: tray.min + RIM * unit, size: Vec2::splat(unit) };
        Self { goals, tray, grid: Grid { rect, size: model.size() } }
    }
}

/// Returns the size of the whole board, where the side of its square of cells is 1.
fn size_of(model: &Match3Model) -> Vec2 {
    let extent = model.extent();
    let cells = vec2(extent.col.into(), extent.row.into()) / f32::from(model.size());
    cells + 2.0 * RIM + vec2(0.0, height_above_tray(model))
}

fn height_above_tray(model: &Match3Model) -> f32 {
    if model.level().is_some() { GOALS_HEIGHT + GAP_UNDER_GOALS } else { 0.0 }
}
