//! Tells a screen reader what has happened on Switch's boards.

use huebox_core::games::switch::{Action, BoardView, Event, View};
use huebox_core::ports::Snapshot;
use huebox_core::{Cell, Dir, Seat, events};
use huebox_text::{catalogue, text};

use super::snapshots::view_of;
use crate::games::seats::seat_names;

/// Says what happened between two snapshots. Of a bot or a distant rival it tells only what reaches the player's own
/// board, since their every slide would drown the player's.
pub(super) fn narrate(before: &Snapshot, after: &Snapshot) -> Vec<String> {
    let (Some(old_view), Some(new_view)) = (view_of(before), view_of(after)) else {
        return Vec::new();
    };
    let tells_both_seats = new_view.seats.len() > 1 && (after.is_shared() || after.is_watched);
    let mut sentences = Vec::new();
    if tells_both_seats {
        for (seat, name) in [Seat(0), Seat(1)].into_iter().zip(seat_names(after)) {
            let of_seat = narrate_seat(seat, old_view, new_view, after);
            if !of_seat.is_empty() {
                sentences.push(text!("switch-told-of-player", name = name, sentences = of_seat.join(" ")));
            }
        }
    } else {
        sentences.extend(narrate_seat(Seat::FIRST, old_view, new_view, after));
    }
    if let Some(huebox_core::Action::Switch(Action::Slide { from, dir })) = after.hint {
        sentences.extend(narrate_hint(&new_view.seats[0], from, dir));
    }
    sentences
}

fn narrate_seat(seat: Seat, old_view: &View, new_view: &View, after: &Snapshot) -> Vec<String> {
    let old_board = &old_view.seats[usize::from(seat.0)];
    let new_board = &new_view.seats[usize::from(seat.0)];
    let is_new_round = new_view.round != old_view.round;
    let has_moved = new_board.blocks != old_board.blocks;

    let mut sentences = Vec::new();
    if !is_new_round {
        if new_board.moves < old_board.moves {
            sentences.push(text!("switch-told-undone"));
        }
        sentences.extend(narrate_moves(old_board, new_board));
    }
    sentences.extend(events!(after, Switch).filter_map(|event| narrate_event(seat, event)));
    if is_new_round {
        sentences.push(text!("switch-told-new-board", round = new_view.round, rounds = new_view.rounds));
    }
    if has_moved && !after.is_over() {
        sentences.push(text!("switch-gap-at", position = huebox_text::cell(new_board.gap())));
        if let Some(fire) = new_board.fire {
            sentences.push(text!("switch-told-fuse", fuse = fire.fuse));
        }
    }
    sentences
}

/// Says where each block that has moved now is. It compares the boards, because an undo has no events.
fn narrate_moves(old_board: &BoardView, new_board: &BoardView) -> Vec<String> {
    let mut sentences = Vec::new();
    for cell in Cell::all(new_board.size()) {
        let Some(block) = new_board.block(cell) else {
            continue;
        };
        if old_board.block(cell) == Some(block) {
            continue;
        }
        let is_home = new_board.base(cell) == Some(block);
        let key = if is_home { "switch-told-slid-home" } else { "switch-told-slid" };
        sentences.push(text!(key, block = catalogue::mark(block), position = huebox_text::cell(cell)));
        if let Some(die) = new_board.die(cell) {
            sentences.push(text!("switch-told-top-face", top = die.top));
        }
    }
    sentences
}

/// Tells of an event, if it happened on one seat's board and is more than a slide.
fn narrate_event(told_seat: Seat, event: &Event) -> Option<String> {
    let sentence = match *event {
        Event::Placed { seat, cell, element, sent } if seat == told_seat => {
            let key = if sent { "switch-told-received" } else { "switch-told-placed" };
            text!(key, element = element.name(), position = huebox_text::cell(cell))
        }
        Event::Cleared { seat, element, sent, .. } if seat == told_seat => {
            let key = if sent { "switch-told-sent" } else { "switch-told-cleared" };
            text!(key, element = element.name())
        }
        Event::Started if told_seat == Seat::FIRST => text!("switch-go"),
        Event::BurntOut { seat, .. } if seat == told_seat => text!("switch-told-burnt-out"),
        Event::Solved { seat, points, .. } if seat == told_seat => text!("switch-told-solved", points = points),
        _ => return None,
    };
    Some(sentence)
}

fn narrate_hint(board: &BoardView, from: Cell, dir: Dir) -> Option<String> {
    let block = catalogue::mark(board.block(from)?);
    let direction = match dir {
        Dir::Up => "up",
        Dir::Down => "down",
        Dir::Left => "left",
        Dir::Right => "right",
    };
    Some(text!("switch-told-hint", block = block, position = huebox_text::cell(from), direction = direction))
}
