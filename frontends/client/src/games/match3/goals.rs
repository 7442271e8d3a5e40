//! Puts the goals of a level of Match 3 into words.

use huebox_core::games::match3::{Goal, Target};
use huebox_text::{catalogue, text};

/// Names what a goal counts, such as "red" or "frost".
pub fn goal_label(target: Target) -> String {
    match target {
        Target::Colour(hue) => text!("match3-target-colour", colour = catalogue::hue(hue)),
        _ => text!(&format!("match3-target-{}", target.name())),
    }
}

/// Says in one sentence all that a level asks for, given its goals and its moves at the start.
pub(super) fn sentence(goals: &[Goal], moves: u32) -> String {
    let mut tasks = String::new();
    for (place, goal) in goals.iter().enumerate() {
        let task = match goal.target {
            Target::Colour(hue) => text!("match3-task-colour", count = goal.left, colour = catalogue::hue(hue)),
            target => text!(&format!("match3-task-{}", target.name()), count = goal.left),
        };
        tasks = match place {
            0 => task,
            _ if place + 1 == goals.len() => text!("match3-tasks-last", earlier = tasks, next = task),
            _ => text!("match3-tasks-more", earlier = tasks, next = task),
        };
    }
    text!("match3-level-goal", moves = moves, tasks = tasks)
}
