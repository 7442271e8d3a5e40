//! What a game tells every frontend about itself, and how it puts a play into words.

use huebox_core::ports::Snapshot;
use huebox_core::{Action, Hue, Rejection, Seat, Setup};
use huebox_text::text;

use crate::lesson::Lesson;

/// A game's part in the menus, its lessons, and its words for a result and for a screen reader.
///
/// A profile has no state, and decides nothing that the rules decide. A snapshot that it is given is of its own game.
pub trait GameProfile {
    /// Returns the colour that stands for the game in menus.
    fn hue(&self) -> Hue;

    fn lessons(&self) -> &'static [Lesson];

    /// Returns named sets of options for the setup screen.
    fn presets(&self) -> &'static [Preset] {
        &[]
    }

    /// Returns whether a clock runs against the player from the first moment of a play, which is then counted in.
    fn is_timed(&self, _setup: &Setup) -> bool {
        false
    }

    /// Returns the names of its rules and special things, each of which has a picture and words in the help.
    fn rule_names(&self) -> &'static [&'static str] {
        &[]
    }

    /// Says why the rules turned an action down. With `None` the core's own message is shown.
    fn explain(&self, _rejection: &Rejection) -> Option<String> {
        None
    }

    /// Returns what to ask before an action, if it would throw progress away.
    fn warning_before(&self, _snapshot: &Snapshot, _action: &Action) -> Option<Warning> {
        None
    }

    /// Says what a level of the game's journey asks for, in a sentence that holds for the whole play.
    fn goal_of_level(&self, _snapshot: &Snapshot) -> String {
        String::new()
    }

    /// Says how a play that is over ended.
    fn verdict(&self, snapshot: &Snapshot) -> Verdict;

    /// Describes the cells of the board for a screen reader.
    fn describe_cells(&self, _snapshot: &Snapshot) -> Vec<CellGrid> {
        Vec::new()
    }

    /// Says, in sentences for a screen reader, what happened between two snapshots.
    fn narrate(&self, _before: &Snapshot, _after: &Snapshot) -> Vec<String> {
        Vec::new()
    }
}

/// A named set of options. Its title is the message `GAME-preset-NAME`.
pub struct Preset {
    pub name: &'static str,
    pub options: &'static [(&'static str, &'static str)],
}

/// What the result screen says.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Verdict {
    pub headline: String,
    pub detail: String,
    pub(crate) suggestion: Option<Suggestion>,
}

/// A setup that the result screen offers to play next.
#[derive(Clone, Debug, PartialEq)]
pub struct Suggestion {
    /// The label of its button.
    pub label: String,
    pub setup: Setup,
}

/// The words of a question that comes before something is lost.
#[derive(Clone, Debug, PartialEq)]
pub struct Warning {
    pub title: String,
    /// Says what would be lost.
    pub detail: String,
    /// The label of the button that goes ahead.
    pub confirm: String,
}

/// One seat's cells, as a screen reader reads them.
#[derive(Clone, Debug, PartialEq)]
pub struct CellGrid {
    pub seat: Seat,
    /// Says what the grid is, with anything that the player must know to use it.
    pub label: String,
    /// What each cell holds, row by row.
    pub rows: Vec<Vec<String>>,
}

impl Preset {
    pub(crate) fn title(&self, setup: &Setup) -> String {
        text!(&format!("{}-preset-{}", setup.game(), self.name))
    }

    /// Returns a setup with this preset's options, or `None` if the setup does not allow them.
    pub(crate) fn applied_to(&self, setup: &Setup) -> Option<Setup> {
        setup.clone().with_all(self.options.iter().copied()).ok()
    }
}
