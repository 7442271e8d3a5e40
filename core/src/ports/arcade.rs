//! The port through which every frontend plays, locally or across a network.

use std::task::Waker;

use super::{Lobby, Overview, SaveId, Scores};
use crate::games::{Action, Event, GameId, Seat, Setup, Skill, View};
use crate::model::{Millis, Name, Outcome, Seed};
use crate::play::log::Assist;
use crate::play::{Deal, Play, Reel, Refusal};

/// It never blocks: a frontend submits commands, and polls for what came of them. Commands are carried out in
/// the order submitted, and each gets exactly one update that bears its ticket.
pub trait Arcade {
    fn submit(&mut self, command: Command) -> Ticket;

    fn poll(&mut self) -> Option<Update>;

    /// How long a frontend may sleep before it polls again. `None` means until it next submits.
    fn idle_for(&self) -> Option<Millis>;

    /// Gives the arcade a way to wake its frontend.
    ///
    /// An arcade whose updates come from another thread wakes it whenever one is ready. From then on, its
    /// [`idle_for`](Self::idle_for) reports only real deadlines, and never an interval at which to poll.
    #[doc(hidden)]
    fn wake_with(&mut self, _waker: Waker) {}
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
    /// Starts today's puzzle, or goes back to an unfinished try at it.
    Daily(GameId),
    /// Opens a stored play. It is paused, unless a server's clock has kept it going.
    Continue(SaveId),
    /// Goes on from the end of a log, in a new play that is not ranked. Not on a server.
    TakeOver(String),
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
    /// Asks for a setup's table, or with `daily` for today's puzzle's.
    Scores {
        setup: Setup,
        daily: bool,
    },
    /// Asks for the log of a stored play.
    Recall(SaveId),
    /// Sets the name that new plays are stored under. A server keeps the name that was registered.
    Rename(Name),
    /// Opens a match for others to join. This and the rest need a server.
    Host(Setup),
    /// Joins a match by its code.
    Join(String),
    /// Says whether the player is ready for the match to start, or to start again.
    Ready(bool),
    /// Leaves the match, and forfeits it if it is being played.
    Withdraw,
    /// Opens somebody's play by its spectator code.
    Spectate(String),
    /// Asks for the same as [`Scores`](Self::Scores), without the plays that a server found faster than a person can
    /// play.
    ScoresOfPeople {
        setup: Setup,
        daily: bool,
    },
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
    Scores(Scores),
    /// The player's match, as it now stands.
    Match(Lobby),
    /// Whether a server can be reached. It comes whenever that changes.
    Connected(bool),
    /// The command was carried out, and there is nothing more to tell.
    Done,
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
    #[error("that needs a server")]
    NeedsServer,
    /// What a server answered, or why it could not be reached.
    #[error("{0}")]
    Server(String),
    /// The player's token could not be read or kept, or a server no longer knows it. It must not be missed.
    #[doc(hidden)]
    #[error("{0}")]
    Token(String),
}

/// A play as the first seat sees it, with what has happened since the last snapshot. In an online match, each
/// player has the first seat in their own snapshots.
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
    /// Whether some events were missed, as after a lost connection, so that a board should start afresh.
    pub has_gap: bool,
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
    pub is_daily: bool,
    /// Whether it is a replay or somebody else's play, and takes no actions.
    pub is_watched: bool,
    /// `None` unless it is on a server.
    pub hosting: Option<Hosting>,
}

#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Hosting {
    /// What others watch it by.
    pub spectator_code: String,
    /// A match has no pause and no other assist.
    pub in_match: bool,
    /// Who has each seat, leaving out a bot.
    pub names: Vec<String>,
}

impl Snapshot {
    /// With only what every snapshot must have.
    pub fn new(setup: Setup, view: View, outcomes: Vec<Outcome>) -> Self {
        Self {
            play: PlayId(0),
            setup,
            seed: None,
            rival: None,
            at: Millis::ZERO,
            running: false,
            view,
            events: Vec::new(),
            has_gap: false,
            outcomes,
            hint: None,
            can_undo: false,
            can_redo: false,
            assisted: false,
            best: None,
            is_record: false,
            ghost: None,
            is_daily: false,
            is_watched: false,
            hosting: None,
        }
    }

    /// A play that is in no arcade, standing still.
    pub fn of(play: &Play) -> Self {
        Self::from_seat(play, Seat::FIRST)
    }

    pub(crate) fn from_seat(play: &Play, seat: Seat) -> Self {
        let outcomes = play.seats().map(|seat| play.outcome(seat)).collect();
        Self {
            seed: Some(play.seed()),
            at: play.now(),
            can_undo: play.can_undo(),
            can_redo: play.can_redo(),
            assisted: play.is_assisted(),
            ..Self::new(play.setup().clone(), play.view(seat), outcomes)
        }
    }

    pub fn in_match(&self) -> bool {
        self.hosting.as_ref().is_some_and(|hosting| hosting.in_match)
    }

    /// `None` while the seed is a secret.
    pub fn deal(&self) -> Option<Deal> {
        Some(Deal { setup: self.setup.clone(), seed: self.seed? })
    }

    /// Whether one keyboard has both seats.
    pub fn is_shared(&self) -> bool {
        self.outcomes.len() > 1 && self.rival.is_none() && !self.in_match() && !self.is_watched
    }

    pub fn is_over(&self) -> bool {
        self.outcomes.iter().any(|outcome| outcome.status.is_over())
    }
}

impl Reel {
    /// Goes to a moment. Going forward, the snapshot has the events on the way.
    pub fn seek(&mut self, to: Millis) -> Snapshot {
        let events = self.go_to(to);
        Snapshot { events, is_watched: true, ..Snapshot::of(self.shown()) }
    }
}

/// One game's events out of a snapshot.
#[doc(hidden)]
#[macro_export]
macro_rules! events {
    ($snapshot:expr, $game:ident) => {
        $snapshot
            .events
            .iter()
            .filter_map(|event| if let $crate::Event::$game(event) = event { Some(event) } else { None })
    };
}
