//! Detects plays whose actions came faster than a person can make them. A program that takes its time is not detected.

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::games::GameId;
use crate::model::Millis;
use crate::play::Play;
use crate::play::log::Step;
use crate::ports::StoredPlay;

/// A line of a log that holds an action. Any other line fails to parse as one.
#[derive(Deserialize)]
struct ActionLine {
    at: Millis,
    #[serde(rename = "do")]
    _action: IgnoredAny,
}

/// Returns whether a play's actions came faster than a person can make them.
pub(crate) fn is_inhuman(play: &Play) -> bool {
    let actions = play.entries().iter().filter(|entry| matches!(entry.step, Step::Do(_)));
    let times: Vec<Millis> = actions.map(|entry| entry.at).collect();
    are_too_quick(&times, play.setup().game().info().quickest_action)
}

impl StoredPlay {
    /// Returns whether its actions came faster than a person can make them. It reads their times, and replays nothing.
    pub fn has_inhuman_pace(&self) -> bool {
        let Ok(game) = self.summary.record.game.parse::<GameId>() else { return false };
        let actions = self.lines.iter().filter_map(|line| serde_json::from_str::<ActionLine>(&line.text).ok());
        let times: Vec<Millis> = actions.map(|action| action.at).collect();
        are_too_quick(&times, game.info().quickest_action)
    }
}

/// Returns whether most of the gaps between some times are under `quickest`, or their average is.
///
/// A burst alone proves nothing: it may be a flurry of keys, or moves that a stalled network delivered together.
fn are_too_quick(times: &[Millis], quickest: Millis) -> bool {
    let mut latest = Millis::ZERO;
    let mut quick_actions = 0;
    for &time in times {
        if time - latest < quickest {
            quick_actions += 1;
        }
        latest = time;
    }
    let most_are_quick = 2 * quick_actions > times.len();
    let least_total_time = Millis(quickest.0 * times.len() as u64);
    most_are_quick || latest < least_total_time
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Judges actions that come in runs. Each run is a number of actions, and the gap before each of them.
    fn is_too_quick(runs: &[(usize, u64)]) -> bool {
        let mut times = Vec::new();
        let mut now = Millis::ZERO;
        for &(count, gap) in runs {
            for _ in 0..count {
                now += Millis(gap);
                times.push(now);
            }
        }
        are_too_quick(&times, Millis(50))
    }

    #[test]
    fn a_steady_pace_is_held_to_the_limit() {
        assert!(is_too_quick(&[(60, 49)]));
        assert!(is_too_quick(&[(1, 3)]));
        assert!(!is_too_quick(&[(60, 50)]));
        assert!(!is_too_quick(&[]));
    }

    #[test]
    fn a_long_wait_or_a_few_slow_moves_hide_no_program() {
        assert!(is_too_quick(&[(1, 60_000), (59, 1)]));
        assert!(is_too_quick(&[(31, 50), (29, 0)]));
    }

    #[test]
    fn a_stalled_network_makes_no_program_of_a_person() {
        assert!(!is_too_quick(&[(20, 250), (1, 5000), (19, 0), (20, 250)]));
    }
}
