//! Says how a play of Klink It ended.

use huebox_core::games::klink::View;
use huebox_core::{Millis, Outcome, Status};
use huebox_text::text;

use crate::games::profile::Verdict;

pub(super) fn verdict(view: &View, outcome: &Outcome) -> Verdict {
    Verdict { headline: headline(view, outcome), detail: detail(view, outcome), suggestion: None }
}

/// Only the Witch's Ball can be won or lost. The other modes just end.
fn headline(view: &View, outcome: &Outcome) -> String {
    match outcome.status {
        Status::Won => text!("klink-verdict-won"),
        Status::Lost => text!("klink-verdict-lost"),
        _ if view.time_left == Some(Millis::ZERO) => text!("klink-verdict-time-up"),
        _ if view.solved == 0 => text!("klink-verdict-ended-with-nothing"),
        _ => text!("klink-verdict-ended"),
    }
}

fn detail(view: &View, outcome: &Outcome) -> String {
    match outcome.status {
        Status::Won => text!("klink-verdict-won-detail", guests = view.solved),
        Status::Lost => text!("klink-verdict-lost-detail", guests = view.solved),
        _ => text!("klink-verdict-detail", strings = view.solved, time = huebox_text::clock(outcome.time)),
    }
}
