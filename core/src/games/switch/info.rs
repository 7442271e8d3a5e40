//! Switch's entry in the catalogue.

use super::journey::LEVEL_COUNT;
use super::rival::RIVAL_NAMES;
use crate::model::{DailyInfo, GameInfo, Millis, ModeInfo, OptionInfo, Ranking};

/// The modes that deal a board of the size that the player chooses.
const FREE_MODES: &[&str] = &["classic", "elements", "dice", "trial", "versus"];

pub(super) const INFO: GameInfo = GameInfo {
    name: "switch",
    title: "Switch",
    rules: 2,
    help: &[
        (
            "The goal",
            "Slide blocks into the gap until each is on the base of its own colour. Par is the fewest moves that can do it.",
        ),
        (
            "Points",
            "Par scores 1,000, and twice par scores half. Dice score 100 a pip, less 5 for each move over the Aim, or over par if no Aim is shown. Thinking is free.",
        ),
        ("Ice", "Smash ice by sliding its block onto the blank base. A board is not won while any is left."),
        (
            "Fire",
            "Slide a burning block onto its own base before the fuse runs out. In Versus, what you clear may cross to your rival.",
        ),
    ],
    daily: DailyInfo { mode: "elements", rotating_options: &[] },
    quickest_action: Millis(50),
    modes: &[
        ModeInfo {
            undo: true,
            ..free("classic", "Classic", Ranking::Score, "Just the blocks, with undo. Can you make par?")
        },
        free("elements", "Elements", Ranking::Score, "Smash the ice, and put out the fire in time."),
        free("dice", "Dice", Ranking::Score, "The blocks roll, and their top faces score."),
        ModeInfo {
            ghost: true,
            ..free("trial", "Time trial", Ranking::Time, "Three boards, against the ghost of your best run.")
        },
        ModeInfo {
            seats: 2,
            hints: false,
            ..free("versus", "Versus", Ranking::Match, "Race a friend or a bot, and send them your ice.")
        },
        ModeInfo { undo: true, ..ModeInfo::journey(Ranking::Moves, "Forty puzzles, from two slides to rolling dice.") },
    ],
    options: &[
        OptionInfo::range("size", "Board size", 3..=4, 3).only_in(FREE_MODES),
        OptionInfo::flag("elements", "Ice and fire", false).only_in(&["dice"]),
        OptionInfo::level(LEVEL_COUNT),
        OptionInfo::words(OptionInfo::RIVAL, "Rival", RIVAL_NAMES).only_in(&["versus"]).since_rules(2),
    ],
};

/// Makes one of the modes that deal a board, all of which changed in rules 2.
const fn free(name: &'static str, title: &'static str, ranking: Ranking, about: &'static str) -> ModeInfo {
    ModeInfo { rules_versions: &[1, 2], ..ModeInfo::solo(name, title, ranking, about) }
}
