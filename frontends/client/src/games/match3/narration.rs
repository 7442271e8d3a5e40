//! Puts Match 3's board, and what each move did, into words for a screen reader.

use huebox_core::games::match3::{Action, Line, Special, Tile, View};
use huebox_core::ports::Snapshot;
use huebox_core::{Cell, Seat, events};
use huebox_text::{catalogue, text};

use super::goals::goal_label;
use super::pieces::{Arrival, PieceId};
use super::playback::{Playback, Step};
use crate::games::profile::CellGrid;

/// What the steps of a move add up to.
#[derive(Default)]
struct Totals {
    tiles_cleared: usize,
    clearings: u32,
    points: u32,
    specials_made: Vec<PieceId>,
    was_shuffled: bool,
}

pub(super) fn describe_board(view: &View) -> CellGrid {
    let names: Vec<String> = view.tiles().map(|(cell, tile)| describe_cell(view, cell, tile)).collect();
    let rows = names.chunks(view.size().into()).map(<[String]>::to_vec).collect();
    CellGrid { seat: Seat::FIRST, label: text!("match3-grid"), rows }
}

fn describe_cell(view: &View, cell: Cell, tile: Tile) -> String {
    let Some(level) = &view.level else {
        return tile_name(tile);
    };
    let mut name = if level.gaps.contains(&cell) {
        text!("match3-no-cell")
    } else if level.keys.contains(&cell) {
        text!("match3-key")
    } else if level.ink.contains(&cell) {
        text!("match3-ink")
    } else if level.crate_on(cell) > 0 {
        text!("match3-crate", hits = level.crate_on(cell))
    } else if tile.is_empty() {
        text!("match3-empty")
    } else {
        tile_name(tile)
    };
    if level.chains.contains(&cell) {
        name = text!("match3-chained", cell = name);
    }
    if level.frost_on(cell) > 0 {
        name = text!("match3-on-frost", cell = name, layers = level.frost_on(cell));
    }
    if level.doors.contains(&cell) {
        name = text!("match3-at-a-door", cell = name);
    }
    name
}

/// Says what a snapshot's move, undo, redo or hint did, given the views before and after it.
pub(super) fn narrate(before: &View, after: &View, snapshot: &Snapshot) -> Vec<String> {
    let mut sentences = Vec::new();
    if after.moves != before.moves {
        if after.moves < before.moves {
            sentences.push(text!("match3-narration-undone"));
        } else if snapshot.events.is_empty() {
            sentences.push(text!("match3-narration-redone"));
        } else {
            sentences.extend(tell_move(before, after, snapshot));
        }
        sentences.extend(tell_what_changed(before, after));
        sentences.push(text!("match3-narration-score", score = after.score));
        for goal in after.level.iter().flat_map(|level| &level.goals) {
            sentences.push(text!("match3-narration-goal", goal = goal_label(goal.target), count = goal.left));
        }
    }
    if let Some(huebox_core::Action::Match3(Action::Swap([first, second]))) = snapshot.hint {
        sentences.push(text!(
            "match3-narration-hint",
            first = huebox_text::cell(first),
            second = huebox_text::cell(second)
        ));
    }
    sentences
}

/// Says what a move cleared, and where the specials that it made have come to rest.
///
/// It plays the whole cascade back on pieces of its own to find that out.
fn tell_move(before: &View, after: &View, snapshot: &Snapshot) -> Vec<String> {
    let mut playback = Playback::new(before);
    playback.queue(events!(snapshot, Match3).cloned().collect(), after);
    let totals = add_up_steps(&mut playback);

    let mut sentences = vec![text!(
        "match3-narration-cleared",
        tiles = totals.tiles_cleared,
        steps = totals.clearings,
        points = totals.points,
    )];
    for id in totals.specials_made {
        // A later step of the same cascade may have set it off.
        if let Some(special) = playback.pieces().get(id) {
            sentences.push(text!(
                "match3-narration-special",
                cell = huebox_text::cell(special.cell),
                tile = tile_name(special.tile),
            ));
        }
    }
    if totals.was_shuffled {
        sentences.push(text!("match3-narration-shuffled"));
    }
    sentences
}

fn add_up_steps(playback: &mut Playback) -> Totals {
    let mut totals = Totals::default();
    while let Some(step) = playback.next_step() {
        match step {
            Step::Cleared(clearing) => {
                totals.tiles_cleared += clearing.destroyed.len();
                totals.clearings += 1;
                totals.points += clearing.points;
                let made = playback.pieces().all().iter().filter(|piece| piece.arrival == Arrival::Made);
                totals.specials_made.extend(made.map(|piece| piece.id));
            }
            Step::Shuffled => totals.was_shuffled = true,
            _ => {}
        }
    }
    totals
}

/// Says which part of the board the player must read again.
fn tell_what_changed(before: &View, after: &View) -> Option<String> {
    let mut changed = Vec::new();
    for ((cell, old_tile), (_, new_tile)) in before.tiles().zip(after.tiles()) {
        if old_tile != new_tile {
            changed.push(cell);
        }
    }
    // A player counts from 1. Tiles fall, so the part runs from the top down to the lowest row that changed.
    let first = changed.iter().map(|cell| cell.col + 1).min()?;
    let last = changed.iter().map(|cell| cell.col + 1).max()?;
    let row = changed.iter().map(|cell| cell.row + 1).max()?;
    if first == last {
        Some(text!("match3-narration-changed-column", column = first, row = row))
    } else {
        Some(text!("match3-narration-changed-columns", first = first, last = last, row = row))
    }
}

fn tile_name(tile: Tile) -> String {
    let Some(hue) = tile.hue else {
        return text!("match3-tile-prism");
    };
    let plain = catalogue::hue_with_shape(hue);
    match tile.special {
        None => plain,
        Some(Special::Stripe(Line::Row)) => text!("match3-tile-row-stripe", tile = plain),
        Some(Special::Stripe(Line::Column)) => text!("match3-tile-column-stripe", tile = plain),
        Some(Special::Bomb) => text!("match3-tile-bomb", tile = plain),
        Some(Special::Prism) => text!("match3-tile-prism"),
    }
}
