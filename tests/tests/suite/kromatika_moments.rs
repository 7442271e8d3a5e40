//! Points in a play of Kromatika that tests start from.

use huebox_core::Status;
use huebox_core::games::kromatika::{StageView, View};

pub(crate) fn has_found_two(view: &View) -> bool {
    matches!(&view.stage, StageView::Room(room) if room.found.len() == 2)
}

pub(crate) fn has_one_thing_left(view: &View) -> bool {
    matches!(&view.stage, StageView::Room(room) if room.list.len() == 1)
}

pub(crate) fn has_won_a_room(view: &View) -> bool {
    matches!(&view.stage, StageView::Room(room) if room.status == Status::Won)
}

pub(crate) fn is_in_a_duel(view: &View) -> bool {
    matches!(view.stage, StageView::Duel(_))
}
