//! Color Clench's entry in the catalogue.

use super::journey::LEVEL_COUNT;
use crate::model::{DailyInfo, GameInfo, Millis, ModeInfo, OptionInfo, Ranking};

/// The modes that lay a track as the player sets it up.
const FREE_MODES: &[&str] = &["classic", "survival"];

pub(super) const INFO: GameInfo = GameInfo {
    name: "clench",
    title: "Color Clench",
    rules: 1,
    help: &[
        ("The goal", "Bring each train to the station with its colour and its shape. Each one home scores a point."),
        (
            "Junctions",
            "A train takes the branch that is open as it reaches the middle of a junction. You can switch until then.",
        ),
        ("Classic", "Trains leave for two minutes. The next one shows in the depot while it waits."),
        ("Survival", "Trains come ever faster. The third miss ends it, and 300 trains win."),
    ],
    daily: DailyInfo { mode: "classic", rotating_options: &[] },
    quickest_action: Millis(50),
    modes: &[
        ModeInfo::solo("classic", "Classic", Ranking::Score, "Two minutes of trains. Bring them all home."),
        ModeInfo::solo("survival", "Survival", Ranking::Score, "They come ever faster, and the third miss ends it."),
        ModeInfo::journey(Ranking::Score, "Forty railways, with tunnels, bridges and trick junctions."),
    ],
    options: &[
        OptionInfo::range("size", "Stations", 3..=14, 5).only_in(FREE_MODES),
        OptionInfo::range("speed", "Speed", 1..=5, 2).only_in(FREE_MODES),
        OptionInfo::range("traffic", "Traffic", 1..=5, 2).only_in(FREE_MODES),
        OptionInfo::level(LEVEL_COUNT),
    ],
};
