//! Shares the board's area between one tray or two. The rectangle that a tray fills is its pane.

use glam::{Vec2, vec2};
use huebox_client::games::switch::SwitchModel;
use huebox_core::{Cell, Seat};
use huebox_ui::geometry::{Grid, Rect};
use huebox_ui::theme::GAP;

/// The height of the strip over each of two trays, which holds its name.
const NAME_HEIGHT: f32 = 28.0;
/// The room between a name and its tray.
const NAME_CLEARANCE: f32 = 2.0;
/// About how high both names are together, as a fraction of the width of an upright board.
const NAMES_FRACTION: f32 = 0.17;
/// The width of a tray's rim, as a fraction of the longer side of its cells.
const RIM: f32 = 0.045;

// The side of a second tray that is only watched, as a fraction of the first tray's.
const UPRIGHT_RIVAL_FRACTION: f32 = 0.42;
const WIDE_GHOST_FRACTION: f32 = 0.55;

/// Where the trays are. They are numbered as the model's boards are: each seat's, and then the ghost's.
#[derive(Clone, Copy)]
pub(super) struct Panes {
    first: Rect,
    /// The rival's pane or the ghost's. With one tray it is the same as the first.
    second: Rect,
    cells_per_side: u8,
}

impl Panes {
    pub(super) fn new(model: &SwitchModel, area: Rect) -> Self {
        let cells_per_side = model.view().seats[0].size();
        if !model.has_two_boards() {
            return Self { first: area, second: area, cells_per_side };
        }
        let sum_of_sides = 1.0 + second_tray_fraction(model, area);
        let mut rest = area;
        if area.is_wide() {
            let left = rest.cut_left(area.size.x / sum_of_sides);
            let first = under_name(left.inset_xy(GAP, 0.0));
            let second = under_name(rest.inset_xy(GAP, 0.0));
            Self { first, second, cells_per_side }
        } else {
            // The player's own tray is the lower one, under their thumbs.
            let first_side = (area.size.y - 2.0 * NAME_HEIGHT) / sum_of_sides;
            let bottom = rest.cut_bottom(first_side + NAME_HEIGHT);
            Self { first: under_name(bottom), second: under_name(rest), cells_per_side }
        }
    }

    /// Returns the ratio of width to height that the trays want on a screen.
    pub(super) fn aspect(model: &SwitchModel, screen: Rect) -> f32 {
        let sum_of_sides = 1.0 + second_tray_fraction(model, screen);
        if !model.has_two_boards() {
            let board = &model.view().seats[0];
            let size = vec2(board.columns().into(), board.rows().into()) / f32::from(board.size()) + 2.0 * RIM;
            size.x / size.y
        } else if screen.is_wide() {
            sum_of_sides
        } else {
            1.0 / (sum_of_sides + NAMES_FRACTION)
        }
    }

    pub(super) fn pane(self, tray: usize) -> Rect {
        if tray == 0 { self.first } else { self.second }
    }

    pub(super) fn pane_of(self, seat: Seat) -> Rect {
        self.pane(seat.0.into())
    }

    pub(super) fn grid_of(self, seat: Seat) -> Grid {
        grid_in(self.pane_of(seat), self.cells_per_side)
    }

    pub(super) fn centre(self, seat: Seat, cell: Cell) -> Vec2 {
        self.grid_of(seat).centre(cell)
    }

    /// Returns the strip over a tray that holds its name.
    pub(super) fn name_strip(self, tray: usize) -> Rect {
        let pane = self.pane(tray);
        Rect::new(pane.min.x, pane.min.y - NAME_HEIGHT, pane.size.x, NAME_HEIGHT - NAME_CLEARANCE)
    }
}

/// Returns the cells of a tray that fills a pane. If the tray is not square, they reach past its shorter side.
pub(super) fn grid_in(pane: Rect, cells_per_side: u8) -> Grid {
    let side = pane.size.max_element() / (1.0 + 2.0 * RIM);
    Grid { rect: Rect { min: pane.min + side * RIM, size: Vec2::splat(side) }, size: cells_per_side }
}

/// Returns the second tray's side, as a fraction of the first's. It may be smaller if nobody here plays on it.
fn second_tray_fraction(model: &SwitchModel, room: Rect) -> f32 {
    if model.is_shared() {
        1.0
    } else if !room.is_wide() {
        UPRIGHT_RIVAL_FRACTION
    } else if model.has_ghost() {
        WIDE_GHOST_FRACTION
    } else {
        1.0
    }
}

/// Returns the biggest square in some room that leaves a strip for a name above it.
fn under_name(mut room: Rect) -> Rect {
    room.cut_top(NAME_HEIGHT);
    room.fit(1.0)
}
