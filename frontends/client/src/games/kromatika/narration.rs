//! Puts a duel's cards, and all that happens in a play, into words for a screen reader.

use huebox_core::games::kromatika::duel::{SIDE, Seen};
use huebox_core::games::kromatika::{Event, StageView, View, duel, room};
use huebox_core::{Cell, Seat};
use huebox_text::text;

use super::list::list_items;
use super::room_input::room_remark;
use super::sides::selector;
use super::{conclusion, journal, names, spells, tricks};
use crate::games::profile::CellGrid;

pub(super) fn describe_cards(duel: &duel::View) -> CellGrid {
    let [player_hp, boss_hp] = duel.hp;
    let label = text!(
        "kromatika-cells",
        player_hp = player_hp,
        boss_hp = boss_hp,
        boss = names::boss(duel.opponent),
        spell = spells::of_hue(duel.boss).map(names::spell).unwrap_or_default(),
    );
    let label = match duel.marks {
        Some(marks) => text!("kromatika-two-sentences", first = label, second = tricks::in_full(marks)),
        None => label,
    };
    let describe_row = |row| (0..SIDE).map(|column| describe_card(duel, Cell::new(row, column))).collect();
    CellGrid { seat: Seat::FIRST, label, rows: (0..SIDE).map(describe_row).collect() }
}

fn describe_card(duel: &duel::View, cell: Cell) -> String {
    let card = describe_face(duel, cell);
    match duel.marks.filter(|marks| marks.has(cell)) {
        Some(marks) => text!("kromatika-cell-marked", card = card, trick = tricks::name(marks.trick)),
        None => card,
    }
}

fn describe_face(duel: &duel::View, cell: Cell) -> String {
    let Some(card) = duel.card(cell) else {
        return text!(if duel.turned == Some(cell) {
            "kromatika-cell-turned-unseen"
        } else {
            "kromatika-cell-face-down"
        });
    };
    let key = if duel.matched.contains(&cell) {
        "kromatika-cell-matched"
    } else if duel.turned == Some(cell) {
        "kromatika-cell-turned"
    } else {
        "kromatika-cell-shown"
    };
    text!(key, card = names::card(card))
}

/// Tells of the events that led from one view to the next, and of how things then stand.
pub(super) fn narrate(before: &View, after: &View, events: &[&Event]) -> Vec<String> {
    let mut sentences = Vec::new();
    for event in events {
        let sentence = match (event, &after.stage) {
            (Event::Travelled, stage) => Some(arrival(stage)),
            (Event::Room(event), StageView::Room(room)) => room_event(room, event),
            (Event::Duel(event), StageView::Duel(duel)) => duel_event(duel, *event),
            _ => None,
        };
        sentences.extend(sentence);
    }

    if let (StageView::Duel(earlier), StageView::Duel(duel)) = (&before.stage, &after.stage)
        && earlier.hp != duel.hp
    {
        let [player_hp, boss_hp] = duel.hp;
        let boss = names::boss(duel.opponent);
        sentences.push(text!("kromatika-narrate-hp", player_hp = player_hp, boss_hp = boss_hp, boss = boss));
    }
    if conclusion::is_over(&after.stage) && !conclusion::is_over(&before.stage) {
        let verdict = conclusion::stage_verdict(&after.stage);
        sentences.push(text!("kromatika-narrate-ending", headline = verdict.headline, detail = verdict.detail));
    }
    sentences
}

fn arrival(stage: &StageView) -> String {
    match stage {
        StageView::Map => text!("kromatika-map-title"),
        StageView::Room(room) => {
            let things: Vec<String> = list_items(room).iter().map(|item| item.spoken()).collect();
            text!("kromatika-narrate-room", room = names::room(room.land, room.room), things = things.join(", "))
        }
        StageView::Duel(duel) => journal::opening_line(duel).text,
    }
}

fn room_event(room: &room::View, event: &room::Event) -> Option<String> {
    match event {
        room::Event::Found { name, .. } => {
            Some(text!("kromatika-narrate-found", thing = names::thing(name), left = room.list.len()))
        }
        room::Event::Missed { .. } => Some(text!("kromatika-narrate-missed")),
        room::Event::Hinted => Some(text!("kromatika-narrate-hinted")),
        room::Event::Streak { .. } | room::Event::Opened { .. } | room::Event::Poked { .. } => room_remark(event),
        _ => None,
    }
}

/// Puts a duel's event into words: what the cards show a sighted player, or else the event's line in the journal.
fn duel_event(duel: &duel::View, event: duel::Event) -> Option<String> {
    let boss = names::boss(duel.opponent);
    let sentence = match event {
        duel::Event::Flipped { side, cell, card: Some(card) } => text!(
            "kromatika-narrate-flipped",
            side = selector(side),
            boss = boss,
            card = names::card(card),
            place = huebox_text::cell(cell),
        ),
        duel::Event::Flipped { side, cell, card: None } => {
            text!(
                "kromatika-narrate-flipped-unseen",
                side = selector(side),
                boss = boss,
                place = huebox_text::cell(cell)
            )
        }
        duel::Event::Matched { .. } => text!("kromatika-narrate-matched"),
        duel::Event::Mismatched { .. } => text!("kromatika-narrate-mismatched"),
        duel::Event::Swapped([first, second]) => {
            text!("kromatika-narrate-swapped", first = huebox_text::cell(first), second = huebox_text::cell(second))
        }
        duel::Event::Shown(Seen { cell, card: Some(card) }) => {
            text!("kromatika-narrate-shown", card = names::card(card), place = huebox_text::cell(cell))
        }
        _ => return journal::line(duel, event),
    };
    Some(sentence)
}
