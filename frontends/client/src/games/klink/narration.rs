//! Puts Klink It's grid, and what each move did, into words for a screen reader.

use huebox_core::games::klink::{Action, Event, Guest, Order, Shape, View};
use huebox_core::ports::Snapshot;
use huebox_core::{Cell, Millis, Seat, events};
use huebox_text::text;

use crate::games::profile::CellGrid;

pub(super) fn describe_grid(view: &View) -> CellGrid {
    let describe = |cell: Cell| match view.puzzle.shape(cell) {
        _ if view.wilds().contains(&cell) => text!("klink-shape-any"),
        Some(shape) if !view.holes().contains(&cell) => shape_name(shape),
        _ => text!("klink-hole"),
    };
    let size = view.puzzle.size();
    CellGrid {
        seat: Seat::FIRST,
        label: text!("klink-grid", shapes = what_is_wanted(view)),
        rows: (0..size).map(|row| (0..size).map(|col| describe(Cell::new(row, col))).collect()).collect(),
    }
}

/// Says what a snapshot's events and its hint mean, given the views before and after them.
pub(super) fn narrate(before: &View, after: &View, snapshot: &Snapshot) -> Vec<String> {
    let mut sentences = Vec::new();
    let mut has_new_puzzle = false;
    let mut was_missed = false;
    for event in events!(snapshot, Klink) {
        match event {
            Event::Right { points, .. } => {
                sentences.push(text!("klink-narration-right", points = *points));
                has_new_puzzle = true;
            }
            Event::Wrong { path, cost } => {
                let spelt: Vec<Shape> = path.iter().filter_map(|cell| before.puzzle.shape(*cell)).collect();
                sentences.push(text!("klink-narration-wrong", shapes = list_shapes(&spelt)));
                sentences.extend(cost.map(tell_cost));
            }
            Event::Skipped { cost } => {
                sentences.push(text!("klink-narration-skipped"));
                sentences.extend(cost.map(tell_cost));
                has_new_puzzle = true;
                was_missed = true;
            }
            Event::TimeUp => {
                sentences.push(text!("klink-narration-time-up"));
                was_missed = true;
            }
            Event::Left { is_fed: false, .. } => {
                sentences.push(text!("klink-narration-hungry"));
                has_new_puzzle = true;
            }
            _ => {}
        }
    }
    if was_missed && let Some(missed) = &after.missed {
        sentences.push(text!("klink-narration-answer", cells = list_cells(&missed.path)));
    }
    if has_new_puzzle && !snapshot.is_over() {
        sentences.push(text!("klink-narration-next", shapes = what_is_wanted(after)));
    }
    if let Some(huebox_core::Action::Klink(Action::Trace(path))) = &snapshot.hint {
        sentences.push(text!("klink-narration-hint", cells = list_cells(path)));
    }
    sentences
}

/// Lists the string to find, or each order of a level.
fn what_is_wanted(view: &View) -> String {
    let Some(level) = &view.level else {
        return list_shapes(&view.puzzle.target);
    };
    let describe = |order: &Order| {
        let names = order.shapes.iter().map(|shape| shape.map_or_else(|| text!("klink-shape-any"), shape_name));
        let shapes = if order.shapes.is_empty() { text!("klink-faded") } else { list(names) };
        match order.guest {
            Some(guest) => {
                text!("klink-order-of-guest", shapes = shapes, guest = guest_name(guest), quirk = quirk(guest))
            }
            None => shapes,
        }
    };
    list(level.orders.iter().map(describe))
}

pub fn guest_name(guest: Guest) -> String {
    text!(&format!("klink-guest-{}", guest.name()))
}

/// Says in a few words how a guest must be served.
pub fn quirk(guest: Guest) -> String {
    text!(&format!("klink-quirk-{}", guest.name()))
}

fn tell_cost(cost: Millis) -> String {
    text!("klink-narration-cost", seconds = cost.whole_seconds())
}

fn shape_name(shape: Shape) -> String {
    match shape {
        Shape::Circle => text!("klink-shape-circle"),
        Shape::Square => text!("klink-shape-square"),
        Shape::Triangle => text!("klink-shape-triangle"),
        Shape::Diamond => text!("klink-shape-diamond"),
        Shape::Star => text!("klink-shape-star"),
    }
}

/// Names a cell as a player counts, from 1. It has no comma, since it is one of a list.
fn cell_name(cell: Cell) -> String {
    text!("klink-cell", row = u32::from(cell.row) + 1, column = u32::from(cell.col) + 1)
}

fn list_shapes(shapes: &[Shape]) -> String {
    list(shapes.iter().copied().map(shape_name))
}

fn list_cells(cells: &[Cell]) -> String {
    list(cells.iter().copied().map(cell_name))
}

fn list(names: impl Iterator<Item = String>) -> String {
    names.reduce(|earlier, next| text!("klink-list", earlier = earlier, next = next)).unwrap_or_default()
}
