//! What only a screen reader gets of a play: a widget for each cell of the board, and what the last move did.

use huebox_client::games::{self, CellGrid};
use huebox_core::{Cell, Seat};
use huebox_text::text;
use huebox_ui::geometry::Rect;
use huebox_ui::widgets::{Role, Widget, empty};

use super::inputs::Inputs;
use crate::boards::Board;

const CELL_ID_PREFIX: &str = "cell-";

pub(crate) fn cell_id(seat: Seat, cell: Cell) -> String {
    format!("{CELL_ID_PREFIX}{}-{}-{}", seat.0, cell.row, cell.col)
}

pub(crate) fn is_cell_id(id: &str) -> bool {
    id.starts_with(CELL_ID_PREFIX)
}

/// Returns a grid of cells for each seat, in the places where the board draws them. Only a screen reader's
/// tree has any.
pub(super) fn grids<'a, M: 'a>(inputs: Inputs<'_>, area: Rect) -> Vec<Widget<'a, M>> {
    let (Some(snapshot), Some(board)) = (inputs.client.snapshot(), inputs.board) else {
        return Vec::new();
    };
    if !inputs.is_for_screen_reader {
        return Vec::new();
    }
    let described = games::profile(snapshot.setup.game()).describe_cells(snapshot);
    described.into_iter().map(|cells| grid(cells, board, area)).collect()
}

/// Returns what the last move did. Each narration is a new widget, so that a screen reader says it.
pub(super) fn narration<'a, M: 'a>(inputs: Inputs<'_>) -> Option<Widget<'a, M>> {
    let play = inputs.client.shown_play()?;
    if !inputs.is_for_screen_reader || play.narration.is_empty() {
        return None;
    }
    let id = format!("narration-{}", play.narration_count);
    Some(empty().id(id).described_as(Role::Status, play.narration.clone()).announced())
}

fn grid<'a, M: 'a>(cells: CellGrid, board: &dyn Board, area: Rect) -> Widget<'a, M> {
    let seat = cells.seat;
    let selection = board.selection();
    let side = cell_side(board, seat, area);
    let mut grid = empty().id(format!("cells-{}", seat.0)).described_as(Role::Grid, cells.label).pinned_at(area);
    for (row, contents_of_row) in (0..).zip(cells.rows) {
        let mut line = empty().described_as(Role::Row, text!("row", row = row + 1)).pinned_at(area);
        for (column, contents) in (0..).zip(contents_of_row) {
            let cell = Cell::new(row, column);
            let mut name = text!("cell", contents = contents, row = row + 1, column = column + 1);
            if selection.contains(&cell) {
                name = text!("cell-selected", cell = name);
            }
            let place = Rect::square(board.locate(seat, cell, area), side);
            line = line.child(empty().id(cell_id(seat, cell)).described_as(Role::GridCell, name).pinned_at(place));
        }
        grid = grid.child(line);
    }
    grid
}

/// Returns the side of a cell. A board says only where centres are, so this is the distance between two neighbours.
fn cell_side(board: &dyn Board, seat: Seat, area: Rect) -> f32 {
    let first = board.locate(seat, Cell::new(0, 0), area);
    let second = board.locate(seat, Cell::new(0, 1), area);
    first.distance(second)
}
