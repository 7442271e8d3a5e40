//! Says how a play of Color Clench ended.

use huebox_core::Status;
use huebox_core::games::clench::{Advice, View};
use huebox_core::ports::Snapshot;
use huebox_text::text;

use super::presets;
use crate::games::profile::Verdict;

pub(super) fn verdict(snapshot: &Snapshot, view: &View) -> Verdict {
    let suggestion = view.advice.and_then(|advice| presets::suggest(&snapshot.setup, advice));
    let detail_key = match view.advice {
        Some(Advice::Harder) if suggestion.is_some() => "clench-detail-harder",
        Some(Advice::Easier) if suggestion.is_some() => "clench-detail-easier",
        Some(_) => "clench-detail-same",
        None => "clench-detail",
    };
    let detail = text!(detail_key, right = view.right, trains = view.right + view.missed);
    Verdict { headline: headline(snapshot.outcomes[0].status, view), detail, suggestion }
}

fn headline(status: Status, view: &View) -> String {
    // The rules give advice only once the last train has arrived.
    let have_all_trains_run = view.advice.is_some();
    match status {
        Status::Won if view.level.is_some() && view.missed == 0 => text!("clench-verdict-all-home"),
        Status::Won if view.level.is_some() => text!("clench-verdict-ended"),
        Status::Lost if view.level.is_some() => text!("clench-verdict-too-many-astray"),
        Status::Won => text!("clench-verdict-survived"),
        Status::Lost => text!("clench-verdict-out-of-lives"),
        _ if !have_all_trains_run => text!("clench-verdict-stopped"),
        _ if view.missed == 0 => text!("clench-verdict-all-home"),
        _ => text!("clench-verdict-ended"),
    }
}
