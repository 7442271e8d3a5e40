//! Takes Switch's own parts out of a snapshot, which may be of any game.

use huebox_core::games::switch::View;
use huebox_core::ports::Snapshot;

pub(super) fn view_of(snapshot: &Snapshot) -> Option<&View> {
    match &snapshot.view {
        huebox_core::View::Switch(view) => Some(view),
        _ => None,
    }
}

/// Returns where the player's best run stood at the same time.
pub(super) fn ghost_of(snapshot: &Snapshot) -> Option<&View> {
    match &snapshot.ghost {
        Some(huebox_core::View::Switch(ghost)) => Some(ghost),
        _ => None,
    }
}
