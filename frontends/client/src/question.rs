//! What the player is asked before something is lost.

use huebox_core::log::Assist;
use huebox_core::ports::{Command, Standing};
use huebox_core::{Action, Seat, Setup};

use crate::games::Warning;
use crate::screen::Screen;

/// A step that waits for the player to confirm it.
#[derive(Clone, Debug)]
pub(crate) enum Question {
    /// Ending the open play for a seat.
    Leave(Seat),
    /// Starting the open play again.
    Restart,
    /// Starting a play in a mode that has an unfinished one.
    ReplaceUnfinished { new_play: NewPlay, unfinished: Box<Standing> },
    /// A hint or an undo, which takes the play off the tables.
    Assist(Assist),
    /// Pausing a play that a server ranks.
    PauseRankedPlay,
    /// Going to these screens, which puts away a play that a server ranks.
    PutAwayRankedPlay(Vec<Screen>),
    /// Going to these screens, which gives up the round of a match.
    ForfeitMatch(Vec<Screen>),
    /// An action that its game warns of.
    Action { seat: Seat, action: Action, warning: Warning },
}

/// A play that the player has asked for, which may have to wait for a question or a lesson.
#[derive(Clone, Debug)]
pub(crate) struct NewPlay {
    pub(crate) setup: Setup,
    /// The command that opens it.
    pub(crate) command: Command,
    /// Whether the lessons that the player has not had come first.
    pub(crate) follows_lessons: bool,
}
