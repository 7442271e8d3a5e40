//! Says how a play of Match 3 ended.

use huebox_core::games::match3::View;
use huebox_core::{Millis, Outcome, Status};
use huebox_text::text;

use super::goals::goal_label;
use crate::games::profile::Verdict;

pub(super) fn verdict(view: &View, outcome: &Outcome, has_medal: bool) -> Verdict {
    if let Some(level) = &view.level
        && outcome.status != Status::Won
    {
        let unmet = level.goals.iter().filter(|goal| goal.left > 0);
        let left: Vec<String> =
            unmet.map(|goal| text!("match3-goal-left", goal = goal_label(goal.target), count = goal.left)).collect();
        let detail = text!("match3-verdict-left", left = left.join(", "));
        return Verdict { headline: headline(view, outcome, has_medal), detail, suggestion: None };
    }
    let time = huebox_text::clock(outcome.time);
    let detail = text!("match3-verdict-detail", points = outcome.score, moves = outcome.moves, time = time);
    Verdict { headline: headline(view, outcome, has_medal), detail, suggestion: None }
}

fn headline(view: &View, outcome: &Outcome, has_medal: bool) -> String {
    if outcome.status == Status::Won {
        text!("match3-verdict-won")
    } else if view.time_left == Some(Millis::ZERO) {
        text!("match3-verdict-time-up")
    } else if view.moves_left == Some(0) {
        text!("match3-verdict-out-of-moves")
    } else if view.stuck {
        text!("match3-verdict-stuck")
    } else if !has_medal {
        text!("match3-verdict-ended-plainly")
    } else {
        text!("match3-verdict-ended")
    }
}
