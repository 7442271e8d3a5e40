//! Says what the player would lose by leaving a room or a duel for the map, or by taking some help.

use huebox_core::games::kromatika::duel::Side;
use huebox_core::games::kromatika::{StageView, duel, room};
use huebox_text::text;

use super::names;
use super::sides::of_side;
use crate::games::profile::Warning;

/// Returns the warning to give before leaving a stage. There is none on the map, nor in a room or a duel that is over
/// or has not been begun.
pub(super) fn before_leaving(stage: &StageView) -> Option<Warning> {
    match stage {
        StageView::Map => None,
        StageView::Room(room) => before_leaving_room(room),
        StageView::Duel(duel) => before_leaving_duel(duel),
    }
}

/// Returns the warning to give before the clock is turned off, if a room would lose its points for spare time.
pub(super) fn before_stopping_the_clock(stage: &StageView) -> Option<Warning> {
    let StageView::Room(room) = stage else { return None };
    let is_being_timed = !room.status.is_over() && room.time_left.is_some();
    is_being_timed.then(|| Warning {
        title: text!("kromatika-ask-clock-title"),
        detail: text!("kromatika-ask-clock-detail"),
        confirm: text!("kromatika-ask-clock-confirm"),
    })
}

pub(super) fn before_naming_things() -> Warning {
    Warning {
        title: text!("kromatika-ask-names-title"),
        detail: text!("kromatika-ask-names-detail"),
        confirm: text!("kromatika-ask-names-confirm"),
    }
}

fn before_leaving_room(room: &room::View) -> Option<Warning> {
    if room.status.is_over() || room.found.is_empty() {
        return None;
    }
    let found = room.found.len();
    Some(Warning {
        title: text!("kromatika-ask-leave-room-title"),
        detail: text!("kromatika-ask-leave-room-detail", found = found, total = found + room.list.len()),
        confirm: text!("kromatika-ask-leave-room-confirm"),
    })
}

fn before_leaving_duel(duel: &duel::View) -> Option<Warning> {
    let has_turned_a_card = duel.round > 1 || duel.turned.is_some();
    if duel.status.is_over() || !has_turned_a_card {
        return None;
    }
    let pairs = *of_side(&duel.matches, Side::Player);
    let hp = *of_side(&duel.hp, Side::Boss);
    Some(Warning {
        title: text!("kromatika-ask-leave-duel-title"),
        detail: text!("kromatika-ask-leave-duel-detail", pairs = pairs, boss = names::boss(duel.opponent), hp = hp),
        confirm: text!("kromatika-ask-leave-duel-confirm"),
    })
}
