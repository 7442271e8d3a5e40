//! Klink It's entry in the catalogue.

use super::journey::LEVEL_COUNT;
use crate::model::{DailyInfo, GameInfo, Millis, ModeInfo, OptionInfo, Ranking};

/// The modes in which the player sets the grid up.
const FREE_MODES: &[&str] = &["classic", "stew", "zen"];

pub(super) const INFO: GameInfo = GameInfo {
    name: "klink",
    title: "Klink It",
    rules: 1,
    help: &[
        (
            "The string",
            "Find the string of shapes in the grid, and trace it from first to last. Any path that spells it is right.",
        ),
        ("A trace", "Each cell must touch the one before by an edge, and none may be used twice."),
        ("Points", "A find scores 10 for each shape. Finds in a row add 5 more each time, up to 50."),
        ("Mistakes", "A wrong trace costs 2 seconds and a skip costs 5. Either one ends your streak."),
    ],
    daily: DailyInfo { mode: "classic", rotating_options: &[] },
    quickest_action: Millis(100),
    modes: &[
        ModeInfo::solo("classic", "Classic", Ranking::Score, "One minute, and a second more for each find."),
        ModeInfo::solo("stew", "Witch's Ball", Ranking::Score, "Feed forty hungry guests, or be the next course."),
        ModeInfo::solo("zen", "Zen", Ranking::Personal, "No clock. Play for as long as you like."),
        ModeInfo::journey(Ranking::Score, "Forty levels, from a first string to the witch's banquet."),
    ],
    options: &[
        OptionInfo::range("length", "String length", 3..=9, 3).only_in(FREE_MODES),
        OptionInfo::range("size", "Grid size", 3..=7, 3).only_in(FREE_MODES),
        OptionInfo::level(LEVEL_COUNT),
    ],
};
