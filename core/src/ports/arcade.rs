//! The port through which every frontend plays, locally or across a network.

use super::SaveId;
use crate::log::Assist;
use crate::{Action, Event, Millis, Outcome, Play, Refusal, Seat, Seed, Setup, Skill, View};

/// It never blocks: a frontend submits commands, and polls for what came of them. Commands are carried out in
/// the order submitted, and each gets exactly one update that bears its ticket.
pub trait Arcade {
    fn submit(&mut self, command: Command) -> Ticket;

    fn poll(&mut self) -> Option<Update>;

    /// How long a frontend may sleep before it polls again. `None` means until it next submits.
    fn idle_for(&self) -> Option<Millis>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ticket(pub u64);

/// A play that is open in an arcade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlayId(pub u64);

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Command {
    /// Asks for the plays that are waiting, and the best results.
    Overview,
    /// Starts a play. Without a seed the arcade chooses one. A rival is a bot in every seat but the first.
    Start {
        setup: Setup,
        seed: Option<Seed>,
        rival: Option<Skill>,
    },
    /// Opens a stored play, paused.
    Continue(SaveId),
    /// `seen_at` is the time of play at which the player acted, if that is earlier than the command arrives. It
    /// counts as far back as the play has not been settled.
    Act {
        play: PlayId,
        seat: Seat,
        action: Action,
        seen_at: Option<Millis>,
    },
    Assist {
        play: PlayId,
        seat: Seat,
        assist: Assist,
    },
    Pause(PlayId),
    Resume(PlayId),
    Leave {
        play: PlayId,
        seat: Seat,
    },
    /// Asks for the log.
    Export(PlayId),
    /// Puts a play away. One that is not over can be continued later.
    Close(PlayId),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Update {
    /// The command that this answers. `None` when something happened by itself.
    pub ticket: Option<Ticket>,
    pub reply: Reply,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Reply {
    Overview(Overview),
    Play(Box<Snapshot>),
    Log(String),
    Closed,
    Refused(Refusal),
    Failed(Failure),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Failure {
    #[error("that play is not open")]
    NotOpen,
    /// The play goes on, and what is missing is stored as soon as that works again.
    #[error("this play cannot be saved: {0}")]
    CannotSave(String),
    #[error("saved plays cannot be read: {0}")]
    CannotLoad(String),
}

/// A play as the first seat sees it, with what has happened since the last snapshot.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Snapshot {
    pub play: PlayId,
    pub setup: Setup,
    /// `None` while the seed is a secret.
    pub seed: Option<Seed>,
    pub rival: Option<Skill>,
    pub at: Millis,
    /// Whether the play's clock is going.
    pub running: bool,
    pub view: View,
    /// They lead from the last view to this one. After an undo there are none, and only the view changes.
    pub events: Vec<Event>,
    /// One for each seat.
    pub outcomes: Vec<Outcome>,
    /// The answer, when a hint was asked for.
    pub hint: Option<Action>,
    pub can_undo: bool,
    pub can_redo: bool,
    pub assisted: bool,
    /// The best result with this setup before this play.
    pub best: Option<Outcome>,
    /// Whether this play has ended better than `best`.
    pub is_record: bool,
    /// Where the player's best run on this seed stood at this time.
    pub ghost: Option<View>,
}

impl Snapshot {
    /// A play that is in no arcade, standing still.
    pub fn of(play: &Play) -> Self {
        Self {
            play: PlayId(0),
            setup: play.setup().clone(),
            seed: Some(play.seed()),
            rival: None,
            at: play.now(),
            running: false,
            view: play.view(Seat::FIRST),
            events: Vec::new(),
            outcomes: play.seats().map(|seat| play.outcome(seat)).collect(),
            hint: None,
            can_undo: play.can_undo(),
            can_redo: play.can_redo(),
            assisted: play.is_assisted(),
            best: None,
            is_record: false,
            ghost: None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Overview {
    /// For each game, the latest play that can be continued.
    pub waiting: Vec<Standing>,
    /// For each game, the latest play.
    pub latest: Vec<Standing>,
    /// For each setup, the best play.
    pub bests: Vec<Standing>,
}

/// How a stored play stands.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    pub save: SaveId,
    pub setup: Setup,
    pub outcome: Outcome,
}
