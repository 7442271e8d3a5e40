//! Tells a pace that no person could keep. A program that takes its time passes for a person.

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::games::GameId;
use crate::model::Millis;
use crate::play::Play;
use crate::play::log::Step;
use crate::ports::StoredPlay;

/// Whether a play's actions came faster than a person can make them.
pub(crate) fn is_inhuman(play: &Play) -> bool {
    let actions = play.entries().iter().filter(|entry| matches!(entry.step, Step::Do(_)));
    are_too_quick(&actions.map(|entry| entry.at).collect::<Vec<_>>(), play.setup().game().info().quickest_action)
}

impl StoredPlay {
    /// Whether its actions came faster than a person can make them. It reads their times, and replays nothing.
    pub fn has_inhuman_pace(&self) -> bool {
        #[derive(Deserialize)]
        struct Line {
            at: Millis,
            #[serde(rename = "do")]
            _action: IgnoredAny,
        }

        let Ok(game) = self.summary.record.game.parse::<GameId>() else { return false };
        let actions = self.lines.iter().filter_map(|line| serde_json::from_str::<Line>(&line.text).ok());
        are_too_quick(&actions.map(|line| line.at).collect::<Vec<_>>(), game.info().quickest_action)
    }
}

/// They are if most of them are, or if they are on average. A burst alone proves nothing: it may be a flurry of keys,
/// or moves that a stalled network delivered together.
fn are_too_quick(times: &[Millis], quickest: Millis) -> bool {
    let mut previous = Millis::ZERO;
    let mut quick_actions = 0;
    for &time in times {
        if time - previous < quickest {
            quick_actions += 1;
        }
        previous = time;
    }
    2 * quick_actions > times.len() || previous.0 < quickest.0 * times.len() as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each run is a number of actions, and the gap before each of them.
    fn is_too_quick(runs: &[(usize, u64)]) -> bool {
        let mut times = Vec::new();
        for gap in runs.iter().flat_map(|&(count, gap)| std::iter::repeat_n(gap, count)) {
            times.push(times.last().copied().unwrap_or(Millis::ZERO) + Millis(gap));
        }
        are_too_quick(&times, Millis(50))
    }

    #[test]
    fn a_steady_pace_is_held_to_the_limit() {
        assert!(is_too_quick(&[(60, 49)]) && is_too_quick(&[(1, 3)]));
        assert!(!is_too_quick(&[(60, 50)]) && !is_too_quick(&[]));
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
