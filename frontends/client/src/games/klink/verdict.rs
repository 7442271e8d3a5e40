//! Says how a play of Klink It ended.

use huebox_core::games::klink::{LevelView, View};
use huebox_core::{Millis, Outcome, Status};
use huebox_text::text;

use crate::games::profile::Verdict;

pub(super) fn verdict(view: &View, outcome: &Outcome, has_medal: bool) -> Verdict {
    match &view.level {
        Some(level) => verdict_on_a_level(view, level, outcome),
        None => {
            Verdict { headline: headline(view, outcome, has_medal), detail: detail(view, outcome), suggestion: None }
        }
    }
}

fn verdict_on_a_level(view: &View, level: &LevelView, outcome: &Outcome) -> Verdict {
    let headline = match outcome.status {
        Status::Won if view.is_banquet() => text!("klink-verdict-banquet-won"),
        Status::Won => text!("klink-verdict-all-found"),
        Status::Lost if view.is_banquet() => text!("klink-verdict-banquet-lost"),
        Status::Lost => text!("klink-verdict-time-up"),
        _ => text!("klink-verdict-ended-plainly"),
    };
    let found = text!("klink-verdict-detail", strings = view.solved, time = huebox_text::clock(outcome.time));
    let detail = if level.left > 0 { text!("klink-verdict-left", found = found, left = level.left) } else { found };
    Verdict { headline, detail, suggestion: None }
}

/// Outside the journey, only the Witch's Ball can be won or lost. The other modes just end.
fn headline(view: &View, outcome: &Outcome, has_medal: bool) -> String {
    match outcome.status {
        Status::Won => text!("klink-verdict-won"),
        Status::Lost => text!("klink-verdict-lost"),
        _ if view.time_left == Some(Millis::ZERO) => text!("klink-verdict-time-up"),
        _ if !has_medal => text!("klink-verdict-ended-plainly"),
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
