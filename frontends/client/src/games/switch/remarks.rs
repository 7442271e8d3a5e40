//! Says in a few words what the window shows as sparks and flights, for a frontend that has none.

use huebox_core::games::switch::Event;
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
            text!("switch-remark-crosses-left", element = element.name())
        }
        Event::Placed { element, sent: true, .. } => {
            text!("switch-remark-crosses-right", element = element.name())
        }
        Event::Cleared { seat: Seat::FIRST, element, .. } => {
            text!("switch-remark-cleared", element = element.name())
        }
        Event::Solved { points, .. } => text!("switch-remark-solved", points = points),
        Event::Started => text!("switch-go"),
        Event::BurntOut { .. } => text!("switch-remark-burnt-out"),
        _ => return None,
    };
    Some(remark)
}
