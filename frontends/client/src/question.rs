//! What the player is asked before something is lost.

use huebox_core::log::Assist;
use huebox_core::ports::Standing;
use huebox_core::{Action, Seat};

use crate::games::Warning;
use crate::pending_start::PendingStart;
use crate::screen::Screen;

/// A step that waits for the player to confirm it.
#[derive(Clone, Debug)]
pub(crate) enum Question {
    /// Ending the open play for a seat.
    Leave(Seat),
    /// Starting the open play again.
    Restart,
    /// Starting a play in a mode that has an unfinished one.
    ReplaceUnfinished { start: PendingStart, unfinished: Box<Standing> },
    /// A hint, an undo or a redo, which leaves the play unranked.
    Assist(Assist),
    /// Giving up the rank, for the help that a board gives only in an unranked play.
    Unrank(Warning),
    /// Pausing a play that a server ranks.
    PauseRankedPlay,
    /// Going to these screens, which puts away a play that a server ranks.
    PutAwayRankedPlay(Vec<Screen>),
    /// Going to these screens, which gives up the round of a match.
    ForfeitMatch(Vec<Screen>),
    /// Going to these screens, which stops the server that the others in the match are on.
    StopHosting(Vec<Screen>),
    /// Taking away the device with this id.
    UnlinkDevice(u64),
    /// An action that its game warns of.
    Action { seat: Seat, action: Action, warning: Warning },
}
