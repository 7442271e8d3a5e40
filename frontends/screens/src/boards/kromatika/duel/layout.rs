//! Divides the board between the duel's table and what stands round it.

use glam::Vec2;
use huebox_core::games::kromatika::duel::Side;
use huebox_ui::geometry::Rect;
use huebox_ui::theme::{GAP, TIGHT};

use super::camera::Camera;

/// A board must be wider than this to have a column at each side of the table.
const LEAST_WIDTH_FOR_COLUMNS: f32 = 900.0;
/// A column is this fraction of the board's width, up to a width.
const COLUMN_FRACTION: f32 = 0.215;
const WIDEST_COLUMN: f32 = 290.0;
/// A fighter has half of a column, up to a height.
const TALLEST_FIGHTER: f32 = 320.0;

/// The heights of the strips over and under the table, where there are no columns.
const FIGHTERS_STRIP: f32 = 86.0;
const JOURNAL_STRIP: f32 = 76.0;
const TABLE_MARGIN: f32 = 4.0;
/// A spell lands this far down a fighter's panel, which is about on the portrait's heart.
const TARGET_FRACTION: f32 = 0.45;

pub(crate) struct Layout {
    pub(super) table: Rect,
    player: Rect,
    boss: Rect,
    pub(super) journal: Rect,
    /// Only a layout with columns has room for the legend.
    pub(super) legend: Option<Rect>,
}

impl Layout {
    pub(crate) fn new(area: Rect) -> Self {
        if area.is_wide() && area.size.x > LEAST_WIDTH_FOR_COLUMNS {
            Self::with_columns(area)
        } else {
            Self::with_strips(area)
        }
    }

    fn with_columns(mut area: Rect) -> Self {
        let column_width = (area.size.x * COLUMN_FRACTION).min(WIDEST_COLUMN);
        let fighter_height = (area.size.y / 2.0).min(TALLEST_FIGHTER);
        let mut left = area.cut_left(column_width);
        let mut right = area.cut_right(column_width);
        let player = left.cut_top(fighter_height);
        let boss = right.cut_top(fighter_height);
        left.cut_top(GAP);
        right.cut_top(GAP);
        Self { table: area.inset(TABLE_MARGIN), player, boss, journal: left, legend: Some(right) }
    }

    fn with_strips(mut area: Rect) -> Self {
        let mut fighters = area.cut_top(FIGHTERS_STRIP);
        let fighter_width = (fighters.size.x - TIGHT) / 2.0;
        let player = fighters.cut_left(fighter_width);
        let boss = fighters.cut_right(fighter_width);
        let journal = area.cut_bottom(JOURNAL_STRIP);
        Self { table: area.inset(TABLE_MARGIN), player, boss, journal, legend: None }
    }

    pub(super) fn has_columns(&self) -> bool {
        self.legend.is_some()
    }

    pub(crate) fn camera(&self) -> Camera {
        Camera::new(self.table)
    }

    pub(super) fn fighter(&self, side: Side) -> Rect {
        match side {
            Side::Player => self.player,
            Side::Boss => self.boss,
        }
    }

    /// Returns where the spells and the blows that hit a side land.
    pub(super) fn target(&self, side: Side) -> Vec2 {
        self.fighter(side).at(0.5, TARGET_FRACTION)
    }
}
