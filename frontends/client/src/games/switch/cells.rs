//! Describes Switch's boards for a screen reader.

use huebox_core::games::switch::{BoardView, View};
use huebox_core::ports::Snapshot;
use huebox_core::{Cell, Seat};
use huebox_text::{catalogue, text};

use crate::games::profile::CellGrid;
use crate::games::seats::seat_names;

/// Describes each seat's board.
pub(super) fn describe(snapshot: &Snapshot, view: &View) -> Vec<CellGrid> {
    let names = seat_names(snapshot);
    let mut grids = Vec::new();
    for (index, board) in view.seats.iter().enumerate() {
        let title = if view.seats.len() > 1 {
            text!("switch-grid-of-player", name = &names[index])
        } else if view.rounds > 1 {
            text!("switch-grid-of-round", round = view.round, rounds = view.rounds)
        } else {
            text!("switch-grid")
        };
        let mut label = vec![title];
        label.extend(describe_state(board));
        grids.push(CellGrid { seat: Seat(index as u8), label: label.join(" "), rows: describe_rows(board) });
    }
    grids
}

/// Says, in sentences, where the gap is and where the fire and the ice must go.
fn describe_state(board: &BoardView) -> Vec<String> {
    let mut sentences = vec![text!("switch-gap-at", position = huebox_text::cell(board.gap()))];
    if let Some(fire) = board.fire {
        let base = board.home(board.block(fire.cell));
        sentences.push(text!(
            "switch-fire-goal",
            from = huebox_text::cell(fire.cell),
            to = huebox_text::cell(base),
            fuse = fire.fuse
        ));
    }
    if !board.ice.is_empty() {
        let blank_base = board.home(None);
        sentences.push(text!("switch-ice-goal", count = board.ice.len(), to = huebox_text::cell(blank_base)));
    }
    if board.ice_waiting > 0 {
        sentences.push(text!("switch-ice-waiting", count = board.ice_waiting));
    }
    if board.fire_waiting > 0 {
        sentences.push(text!("switch-fire-waiting", count = board.fire_waiting));
    }
    sentences
}

fn describe_rows(board: &BoardView) -> Vec<Vec<String>> {
    let describe_row = |row| (0..board.columns()).map(|col| describe_cell(board, Cell::new(row, col))).collect();
    (0..board.rows()).map(describe_row).collect()
}

fn describe_cell(board: &BoardView, cell: Cell) -> String {
    if !board.has_cell(cell) {
        return text!("switch-cell-wall");
    }
    let base = match board.base(cell) {
        Some(mark) => text!("switch-base", mark = catalogue::mark(mark)),
        None => text!("switch-blank-base"),
    };
    let Some(block) = board.block(cell) else {
        return text!("switch-cell-gap", base = base);
    };

    let home = board.home(Some(block));
    let mut sentences = Vec::new();
    if board.base(cell) == Some(block) {
        sentences.push(text!("switch-cell-home", block = catalogue::mark(block)));
    } else {
        sentences.push(text!(
            "switch-cell-astray",
            block = catalogue::mark(block),
            base = base,
            home = huebox_text::cell(home)
        ));
    }
    if board.ice.contains(&cell) {
        sentences.push(text!("switch-cell-frozen"));
    }
    if let Some(fire) = board.fire.filter(|fire| fire.cell == cell) {
        sentences.push(text!("switch-cell-burning", fuse = fire.fuse));
    }
    if let Some(die) = board.die(cell) {
        sentences.push(text!("switch-die-faces", top = die.top, north = die.north, east = die.east));
    }
    if let Some(face) = board.face(cell) {
        sentences.push(text!("switch-base-wants-face", face = face));
    }
    for coming in board.coming.iter().filter(|coming| coming.cell == Some(cell)) {
        sentences.push(text!("switch-cell-coming", element = coming.element.name(), moves = coming.after_moves));
    }
    sentences.join(" ")
}
