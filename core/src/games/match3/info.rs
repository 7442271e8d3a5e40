//! Match 3's entry in the catalogue.

use super::journey::LEVEL_COUNT;
use crate::model::{DailyInfo, GameInfo, Millis, ModeInfo, OptionInfo, Ranking};

/// The modes in which the player sets the board up.
const FREE_MODES: &[&str] = &["endless", "timed", "moves", "target"];

pub(super) const INFO: GameInfo = GameInfo {
    name: "match3",
    title: "Match 3",
    rules: 1,
    help: &[
        ("Matches", "Swap two neighbours to line up three or more of a colour. They burst, and new tiles fall in."),
        (
            "Points",
            "Each tile scores 1, and long lines a little more. The second step of a cascade counts twice, the third three times.",
        ),
        (
            "Specials",
            "Four in a line make a stripe, which clears a line. An L or a T makes a bomb. Five make a prism, which clears a colour.",
        ),
        ("Combinations", "Swap two specials, or a prism and any tile, for a bigger blast. That needs no match."),
    ],
    daily: DailyInfo { mode: "timed", rotating_options: &[] },
    quickest_action: Millis(100),
    modes: &[
        ModeInfo {
            undo: true,
            ..ModeInfo::solo("endless", "Endless", Ranking::Personal, "No clock, no limit, and undo.")
        },
        ModeInfo::solo("timed", "Timed", Ranking::Score, "Score all you can in three minutes."),
        ModeInfo::solo("moves", "Moves", Ranking::Score, "Make the most of a hundred moves."),
        ModeInfo::solo("target", "Target", Ranking::Moves, "Reach the goal in the fewest moves."),
        ModeInfo::journey(Ranking::Score, "Sixty levels, each with a goal to reach in so many moves."),
    ],
    options: &[
        OptionInfo::range("size", "Board size", 6..=10, 8).only_in(FREE_MODES),
        OptionInfo::range("colours", "Colours", 4..=8, 6).only_in(FREE_MODES),
        OptionInfo::flag("specials", "Special tiles", true).only_in(FREE_MODES),
        OptionInfo::words("stuck", "When stuck", &["shuffle", "end"]).only_in(FREE_MODES),
        OptionInfo::range("goal", "Goal", 1..=1_000_000, 500).only_in(&["target"]),
        OptionInfo::level(LEVEL_COUNT),
    ],
};
