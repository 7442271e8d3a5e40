//! What the client tells its frontend.

use huebox_core::ports::Snapshot;

/// Something that a frontend must act on. Anything else that changes, it reads from the client as it draws.
#[derive(Clone, Debug)]
pub enum Event {
    /// Another screen is on top, or a question came up or went.
    ScreenChanged,
    /// The board must be made anew from this snapshot.
    NewBoard {
        snapshot: Box<Snapshot>,
        /// Whether the player is coming to the play, so that the board may deal itself out. Otherwise the play has
        /// only jumped, as when a replay is wound, and the board should be at rest at once.
        deals_itself_out: bool,
    },
    /// The play that the board shows has moved on.
    PlayChanged(Box<Snapshot>),
    /// The board's oldest unanswered action will not be made: it was refused, lost, or not confirmed.
    ActionDropped,
    Cue(Cue),
}

/// A moment that a frontend may mark with a sound or an effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Refusal,
    LessonStepDone,
    LessonDone,
    MatchCountdown,
    /// The count before a timed play has come to another number, and then the play has begun.
    CountIn,
    Go,
    /// The result has come up, and it is a win or a record.
    Triumph,
    Defeat,
    /// The result has come up, and it is neither.
    PlainResult,
}
