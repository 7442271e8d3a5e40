//! The port through which every frontend plays, locally or across a network.

use std::task::Waker;

use super::devices::{LinkCode, Profile};
use super::lifetime::{Lifetime, MedalCounts};
use super::lobby::{Lobby, OpenMatch};
use super::overview::{Overview, Scores};
use super::snapshot::{PlayId, Snapshot};
use super::stored_play::SaveId;
use super::transfer::{Exported, Imported};
use crate::games::{Action, GameId, Seat, Skill};
use crate::model::{Day, Millis, Name, Seed, Setup};
use crate::play::Refusal;
use crate::play::log::Assist;

/// Runs plays for a frontend, which submits commands and polls for what came of them.
///
/// Commands are carried out in the order submitted, and each gets exactly one update that bears its ticket. No call
/// waits for a network. Only a service from [`Service::new`](crate::Service::new) waits for its store.
pub trait Arcade {
    /// Takes a command, and returns the ticket that its answer will bear.
    fn submit(&mut self, command: Command) -> Ticket;

    /// Returns the next update, if one is ready.
    fn poll(&mut self) -> Option<Update>;

    /// Returns how long a frontend may sleep before it polls again. `None` means until it next submits.
    fn idle_for(&self) -> Option<Millis>;

    /// Gives the arcade a way to wake its frontend.
    ///
    /// An arcade whose updates come from another thread wakes it whenever one is ready. From then on, its
    /// [`idle_for`](Self::idle_for) reports only real deadlines, and never an interval at which to poll.
    #[doc(hidden)]
    fn wake_with(&mut self, _waker: Waker) {}
}

/// The number that pairs a command with its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ticket(pub u64);

/// Something that a frontend asks an arcade to do.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Command {
    /// Asks for the plays that are waiting, and the best results.
    Overview,
    /// Starts a play. Without a seed the arcade chooses one, and a server ranks the play only then. A rival is a bot in
    /// every seat but the first.
    Start { setup: Setup, seed: Option<Seed>, rival: Option<Skill> },
    /// Starts today's puzzle, or goes back to an unfinished try at it. A server ranks only the first try.
    Daily(GameId),
    /// Opens a stored play. It is paused, unless a server's clock has kept it going.
    Continue(SaveId),
    /// Goes on from the end of a log, in a new play that is not ranked. A bot takes any second seat. A server does not
    /// offer this.
    TakeOver(String),
    /// Makes a move.
    ///
    /// `seen_at` is the time of play at which the player acted, if that is before the command arrives. The move is
    /// dated then, or as near to then as the play can still go back.
    Act { play: PlayId, seat: Seat, action: Action, seen_at: Option<Millis> },
    /// Asks for a hint, an undo or a redo, which leaves the play unranked.
    Assist { play: PlayId, seat: Seat, assist: Assist },
    /// Stops a play's clock. On a server this leaves the play unranked, and a match does not allow it.
    Pause(PlayId),
    /// Starts a paused play's clock again. Sent to a running play, it changes nothing and asks how that stands.
    Resume(PlayId),
    /// Ends a solo play, or forfeits one with two seats.
    Leave { play: PlayId, seat: Seat },
    /// Asks for the log of an open play. [`Recall`](Self::Recall) does the same for a stored one.
    ///
    /// A server gives no log while the play's seed is a secret.
    Export(PlayId),
    /// Puts a play away. One that is not over can be continued later.
    ///
    /// On a server this [pauses](Self::Pause) the play, which leaves it unranked, or ends it if it has no move and is
    /// not a daily puzzle. A play in a match, or one that is only watched, goes on.
    Close(PlayId),
    /// Asks for a setup's table, or with `daily` for today's puzzle's.
    Scores { setup: Setup, daily: bool },
    /// Asks for the log of a stored play, without opening it. [`Export`](Self::Export) does the same for an open one.
    Recall(SaveId),
    /// Sets the name that new plays are stored under. A server keeps the name that was registered.
    Rename(Name),
    /// Opens a match on a server for others to join, and [withdraws](Self::Withdraw) from any other.
    Host(Setup),
    /// Joins a match on a server by its code, and [withdraws](Self::Withdraw) from any other.
    Join(String),
    /// Says whether the player is ready for the match to start, or to start again.
    Ready(bool),
    /// Leaves the match, and forfeits it if it is being played.
    Withdraw,
    /// Opens somebody's play on a server by its spectator code.
    Spectate(String),
    /// Asks for the same as [`Scores`](Self::Scores), without the plays that a server found faster than a person can
    /// play.
    #[doc(hidden)]
    ScoresOfPeople { setup: Setup, daily: bool },
    /// Asks for the player's lifetime figures, calendar and badges. A server does not offer this.
    #[doc(hidden)]
    Lifetime,
    /// Asks how many of each medal the player has won. This reads every ranked play, so it is slow in a big store.
    /// A server does not offer this.
    #[doc(hidden)]
    MedalCounts,
    /// Starts the puzzle of an earlier day, which is not ranked, or goes back to an unfinished try at it.
    /// A server does not offer this.
    #[doc(hidden)]
    PastDaily(GameId, Day),
    /// Asks for the text of a file that holds all of the player's plays.
    /// A server does not offer this.
    #[doc(hidden)]
    ExportPlays,
    /// Adds the plays of such a file that are not stored yet. A file with any fault adds nothing.
    /// A server does not offer this.
    #[doc(hidden)]
    ImportPlays(String),
    /// Pairs the player with whoever waits for a match of a game on a server, or else has them wait for the next.
    #[doc(hidden)]
    QuickMatch(GameId),
    /// Asks for the matches on a server that anyone may join.
    #[doc(hidden)]
    OpenMatches,
    /// Has the host's match play another setup from its next round on.
    #[doc(hidden)]
    ChangeMatch(Setup),
    /// Puts the host's match in the list of open ones, or takes it out.
    #[doc(hidden)]
    ListMatch(bool),
    /// Takes the bot that the match offers as a rival.
    #[doc(hidden)]
    AddBot,
    /// Asks who the player is on a server.
    #[doc(hidden)]
    Profile,
    /// Asks for a code that links another device to the player.
    #[doc(hidden)]
    MakeLinkCode,
    /// Plays as the player who made a code from now on. It is answered with their profile.
    #[doc(hidden)]
    LinkDevice(String),
    /// Takes one of the player's devices away. It is answered with their profile.
    #[doc(hidden)]
    UnlinkDevice(u64),
}

/// The answer to a command, or news of something that happened by itself.
#[derive(Clone, Debug, PartialEq)]
pub struct Update {
    /// The ticket of the command that this answers, or `None` if something happened by itself.
    pub ticket: Option<Ticket>,
    pub reply: Reply,
}

/// What an update tells.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Reply {
    Overview(Overview),
    /// A play, as it now stands.
    Play(Box<Snapshot>),
    /// The text of a play's log.
    Log(String),
    Scores(Scores),
    /// The player's match, as it now stands.
    Match(Lobby),
    /// Whether a server can be reached. It comes whenever that changes.
    Connected(bool),
    /// The command was carried out, and there is nothing more to tell.
    Done,
    /// The play turned the command down, and nothing changed.
    Refused(Refusal),
    Failed(Failure),
    #[doc(hidden)]
    Lifetime(Box<Lifetime>),
    #[doc(hidden)]
    MedalCounts(MedalCounts),
    #[doc(hidden)]
    Exported(Exported),
    #[doc(hidden)]
    Imported(Imported),
    #[doc(hidden)]
    OpenMatches(Vec<OpenMatch>),
    /// The player is no longer in their match, though they did not withdraw here.
    #[doc(hidden)]
    MatchGone {
        was_ended_by_host: bool,
    },
    #[doc(hidden)]
    Profile(Profile),
    #[doc(hidden)]
    LinkCode(LinkCode),
    /// A server no longer knows this device's token, so the next command registers a new player.
    #[doc(hidden)]
    TokenRefused,
}

/// Something that went wrong for a reason outside a game's rules.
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
    /// The player's token could not be read or kept, or a server no longer knows it. A frontend must make sure that
    /// the player sees this.
    #[doc(hidden)]
    #[error("{0}")]
    Token(String),
    /// A file of plays was not imported, for the reason given.
    #[doc(hidden)]
    #[error("{0}")]
    CannotImport(String),
    /// The player could not be registered, since somebody on the server has their name.
    #[doc(hidden)]
    #[error("that name is taken")]
    NameTaken,
}
