//! Divides the board between the duel's table and what stands round it.

use glam::{Vec2, vec2};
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
const SHALLOWEST_FIGHTERS: f32 = 86.0;
const DEEPEST_FIGHTERS: f32 = 220.0;
const JOURNAL_STRIP: f32 = 44.0;
/// A fighter's panel has its portrait over its figures if it is at least this high, and else beside them.
const LEAST_HEIGHT_TO_STACK: f32 = 150.0;
const BANNER_HEIGHT: f32 = 48.0;
/// An upright window's banner has room for a third line.
const NARROW_BANNER_HEIGHT: f32 = 60.0;
const WIDEST_BANNER: f32 = 520.0;
const TABLE_MARGIN: f32 = 4.0;
/// A spell lands this far down a fighter's panel, which is about on the portrait's heart.
const TARGET_FRACTION: f32 = 0.45;
/// A change of HP is written this far across and down, which is by the HP's own figure and clear of the face.
const HP_FRACTIONS: Vec2 = vec2(0.75, 0.85);

pub(crate) struct Layout {
    pub(super) table: Rect,
    player: Rect,
    boss: Rect,
    pub(super) banner: Rect,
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
        let banner = area.cut_top(BANNER_HEIGHT).inset_xy(GAP, 0.0).at_most(WIDEST_BANNER, BANNER_HEIGHT);
        Self { table: area.inset(TABLE_MARGIN), player, boss, banner, journal: left, legend: Some(right) }
    }

    fn with_strips(mut area: Rect) -> Self {
        // The table is about square, and the fighters have what height it leaves.
        let spare_height = area.size.y - area.size.x - NARROW_BANNER_HEIGHT - JOURNAL_STRIP;
        let mut fighters = area.cut_top(spare_height.clamp(SHALLOWEST_FIGHTERS, DEEPEST_FIGHTERS));
        area.cut_top(TABLE_MARGIN);
        let banner = area.cut_top(NARROW_BANNER_HEIGHT);
        let fighter_width = (fighters.size.x - TIGHT) / 2.0;
        let player = fighters.cut_left(fighter_width);
        let boss = fighters.cut_right(fighter_width);
        let journal = area.cut_bottom(JOURNAL_STRIP);
        Self { table: area.inset(TABLE_MARGIN), player, boss, banner, journal, legend: None }
    }

    pub(super) fn has_deep_fighters(&self) -> bool {
        self.player.size.y >= LEAST_HEIGHT_TO_STACK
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

    pub(super) fn by_hp(&self, side: Side) -> Vec2 {
        self.fighter(side).at(HP_FRACTIONS.x, HP_FRACTIONS.y)
    }

    /// Returns where the spells and the blows that hit a side land.
    pub(super) fn target(&self, side: Side) -> Vec2 {
        self.fighter(side).at(0.5, TARGET_FRACTION)
    }
}
