//! Says in a few words what the window shows as sparks and flights, for a frontend that has none.

use huebox_core::games::switch::{Element, Event};
use huebox_core::ports::Snapshot;
use huebox_core::{Seat, events};
use huebox_text::text;

/// Returns a remark on the last event of a snapshot that is worth one.
pub fn remark_on(snapshot: &Snapshot) -> Option<String> {
    events!(snapshot, Switch).rev().find_map(remark_on_event)
}

fn remark_on_event(event: &Event) -> Option<String> {
    let remark = match *event {
        Event::Placed { seat: Seat::FIRST, element, sent: true, .. } => {
            text!("switch-remark-crosses-left", element = machine_name(element))
        }
        Event::Placed { element, sent: true, .. } => {
            text!("switch-remark-crosses-right", element = machine_name(element))
        }
        Event::Cleared { seat: Seat::FIRST, element, .. } => {
            text!("switch-remark-cleared", element = machine_name(element))
        }
        Event::Solved { points, .. } => text!("switch-remark-solved", points = points),
        Event::Started => text!("switch-go"),
        Event::BurntOut { .. } => text!("switch-remark-burnt-out"),
        _ => return None,
    };
    Some(remark)
}

/// Returns the name by which a message chooses its words for an element.
pub(super) fn machine_name(element: Element) -> &'static str {
    match element {
        Element::Ice => "ice",
        Element::Fire => "fire",
    }
}
