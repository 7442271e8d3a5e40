//! What the keys do in a room, how a pick is sent, and what is remarked on. Each frontend pans and zooms for itself.

use huebox_core::Dir;
use huebox_core::games::kromatika::room::{Event, Pick, Point, View};
use huebox_core::games::kromatika::{self, Action, ClockSetting};
use huebox_text::text;

use super::names;
use crate::games::board_parts::Outbox;
use crate::games::wasd;

/// The letter that turns the story's clock off or on, in a room.
pub const CLOCK_LETTER: char = 'c';

/// What a letter does in a room. The arrows move the cursor in small steps, and Space picks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RoomCommand {
    /// Moves the cursor a long way.
    Leap(Dir),
    ZoomIn,
    ZoomOut,
}

impl RoomCommand {
    pub fn of_letter(letter: char) -> Option<Self> {
        match letter {
            // On many keyboards these share a key, so Shift is not needed.
            '+' | '=' => Some(Self::ZoomIn),
            '-' => Some(Self::ZoomOut),
            _ => wasd::direction_of(letter).map(Self::Leap),
        }
    }
}

/// Picks whatever is at a point of a room, or within a radius of it, unless the room is over.
pub fn pick_in_room(room: &View, point: Point, radius: u32, outbox: &mut Outbox) {
    if !room.status.is_over() {
        let pick = Pick { point, object: None, radius };
        outbox.act(huebox_core::Action::Kromatika(Action::Pick(pick)));
    }
}

/// Names the thing at a point of a room, if the view tells what every thing is called, as in an unranked play.
pub fn thing_name_at(room: &View, point: Point) -> Option<String> {
    if room.names.contains(&None) {
        return None;
    }
    let index = room.scene.thing_at(point)?;
    let machine_name = (*room.names.get(index)?)?;
    Some(names::thing(machine_name))
}

/// Says what setting the story's clock has done.
pub fn clock_remark(clock: ClockSetting) -> String {
    match clock {
        ClockSetting::On => text!("kromatika-clock-is-on"),
        ClockSetting::Off => text!("kromatika-clock-is-off"),
    }
}

/// Returns a few words on what a pick did.
pub fn room_remark(event: &Event) -> Option<String> {
    match event {
        Event::Found { name, .. } => Some(text!("kromatika-found", thing = names::thing(name))),
        Event::Streak { length, bonus } => Some(text!("kromatika-streak", length = *length, bonus = *bonus)),
        Event::Opened { name, .. } => Some(text!("kromatika-opened", thing = names::thing(name))),
        Event::Poked { name, .. } => Some(text!("kromatika-poked", thing = names::thing(name))),
        Event::Missed { .. } => Some(text!("kromatika-missed")),
        Event::Penalised(cost) => Some(text!("kromatika-penalised", seconds = cost.whole_seconds())),
        _ => None,
    }
}

/// Returns where in the room the last of some events' picks was, which is where a spectator should be looking.
pub fn last_pick<'a>(events: impl DoubleEndedIterator<Item = &'a kromatika::Event>) -> Option<Point> {
    events.rev().find_map(|event| match *event {
        kromatika::Event::Room(
            Event::Found { point, .. }
            | Event::Opened { point, .. }
            | Event::Poked { point, .. }
            | Event::Missed { point },
        ) => Some(point),
        _ => None,
    })
}
