//! Medals, which say how good a result is beside the bots' results with the same setup.
//!
//! The marks are in `core/medals.txt`, which `cargo xtask medals` measures and writes.

use std::sync::LazyLock;

use crate::model::{Outcome, Ranking, Setup, Status};

/// The goal of Match 3's `target` that its marks were measured with. Another goal scales them.
const MEASURED_GOAL: u64 = 500;

static TABLE: LazyLock<Vec<Row>> =
    LazyLock::new(|| include_str!("../../medals.txt").lines().filter_map(Row::parse).collect());

/// The medals, from the least to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
    Prism,
}

/// What each medal takes with one setup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MedalMarks {
    ranking: Ranking,
    /// Whether only a win earns a medal. Some modes go on until they are lost, and some have no winner.
    needs_a_win: bool,
    /// The [measure](Outcome::measure) to reach for each medal, in the order of [`Medal::ALL`].
    marks: [u64; Medal::ALL.len()],
}

/// One line of the table, such as `klink classic rules=1 length=3 size=3: ended 800 1600 2400 5400`.
struct Row {
    /// The game, the mode, the rules, and those options that bear on the result.
    words: Vec<&'static str>,
    needs_a_win: bool,
    marks: [u64; Medal::ALL.len()],
}

impl Medal {
    pub const ALL: [Self; 4] = [Self::Bronze, Self::Silver, Self::Gold, Self::Prism];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Bronze => "bronze",
            Self::Silver => "silver",
            Self::Gold => "gold",
            Self::Prism => "prism",
        }
    }
}

impl Setup {
    /// Returns what each medal takes. A level has stars instead, and a race for two has only a winner.
    #[doc(hidden)]
    pub fn medal_marks(&self) -> Option<MedalMarks> {
        let mut own_words =
            vec![self.game().to_string(), self.mode().name.to_owned(), format!("rules={}", self.rules())];
        own_words.extend(self.options().map(|(option, value)| format!("{}={value}", option.name)));
        let row = TABLE.iter().find(|row| row.words.iter().all(|word| own_words.iter().any(|own| own == word)))?;

        let mut marks = row.marks;
        if self.get("goal").is_some() {
            let goal = u64::from(self.number("goal"));
            marks = marks.map(|moves| (moves * goal).div_ceil(MEASURED_GOAL));
        }
        Some(MedalMarks { ranking: self.mode().ranking, needs_a_win: row.needs_a_win, marks })
    }
}

impl MedalMarks {
    /// Returns the best medal that an outcome earns.
    pub fn earned(self, outcome: &Outcome) -> Option<Medal> {
        let is_won = outcome.status == Status::Won;
        if !outcome.status.is_over() || (self.needs_a_win && !is_won) {
            return None;
        }
        let measure = outcome.measure(self.ranking);
        let by_marks = Medal::ALL.into_iter().rfind(|medal| !self.ranking.is_better(self.mark(*medal), measure));
        // However slow it was, a win is worth the least medal.
        by_marks.or(is_won.then_some(Medal::Bronze))
    }

    /// Returns the score to reach for a medal, or the time or the moves to keep within.
    pub fn mark(self, medal: Medal) -> u64 {
        self.marks[medal as usize]
    }

    pub fn needs_a_win(self) -> bool {
        self.needs_a_win
    }
}

impl Row {
    /// Reads a line. A comment gives `None`.
    fn parse(line: &'static str) -> Option<Self> {
        let (setup, results) = line.split_once(": ").filter(|_| !line.starts_with('#'))?;
        let (ending, marks) = results.split_once(' ')?;
        let marks: Vec<u64> = marks.split(' ').filter_map(|mark| mark.parse().ok()).collect();
        Some(Self { words: setup.split(' ').collect(), needs_a_win: ending == "won", marks: marks.try_into().ok()? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::GameId;
    use crate::model::Millis;

    fn outcome(status: Status, score: u64, seconds: u64) -> Outcome {
        Outcome { status, score, moves: 1, time: Millis::seconds(seconds) }
    }

    #[test]
    fn a_score_earns_the_best_medal_whose_mark_it_reaches() {
        let marks = MedalMarks { ranking: Ranking::Score, needs_a_win: false, marks: [10, 20, 30, 40] };
        let earned = [0, 9, 10, 29, 30, 99].map(|score| marks.earned(&outcome(Status::Ended, score, 1)));
        assert_eq!(
            earned,
            [None, None, Some(Medal::Bronze), Some(Medal::Silver), Some(Medal::Gold), Some(Medal::Prism)]
        );
        assert_eq!(marks.earned(&outcome(Status::Playing, 99, 1)), None);
    }

    #[test]
    fn a_time_must_be_kept_within_and_counts_only_for_a_win() {
        let marks = MedalMarks { ranking: Ranking::Time, needs_a_win: true, marks: [40_000, 30_000, 20_000, 10_000] };
        let earned = [500, 31, 30, 10].map(|seconds| marks.earned(&outcome(Status::Won, 1, seconds)));
        assert_eq!(earned, [Medal::Bronze, Medal::Bronze, Medal::Silver, Medal::Prism].map(Some));
        assert_eq!(marks.earned(&outcome(Status::Ended, 0, 1)), None);
    }

    #[test]
    fn a_goal_twice_as_high_allows_twice_the_moves() {
        let target = Setup::new(GameId::Match3).with_mode("target").unwrap();
        let gold = |setup: Setup| setup.medal_marks().unwrap().mark(Medal::Gold);
        assert_eq!(gold(target.clone().with("goal", "1000").unwrap()), 2 * gold(target));
    }

    #[test]
    fn every_value_of_every_option_has_marks_that_grow_harder() {
        for usual in Setup::every_mode() {
            let mode = usual.mode();
            if mode.is_journey() || mode.ranking == Ranking::Match {
                assert_eq!(usual.medal_marks(), None, "{usual}");
                continue;
            }
            let mut setups = vec![usual.with_rules_up_to(1)];
            for (option, _) in usual.options() {
                let values = (0..option.values.count().min(20)).filter_map(|place| option.values.at(place));
                setups.extend(values.filter_map(|value| usual.clone().with(option.name, &value.to_string()).ok()));
            }
            for setup in setups {
                let marks =
                    setup.medal_marks().unwrap_or_else(|| panic!("{setup} has no marks: run cargo xtask medals"));
                assert!(marks.marks.iter().all(|mark| *mark > 0), "{setup}");
                assert!(
                    marks.marks.is_sorted_by(|easier, harder| !mode.ranking.is_better(*easier, *harder)),
                    "{setup}"
                );
            }
        }
    }
}
