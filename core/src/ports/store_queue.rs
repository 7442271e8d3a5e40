//! The port through which the local service uses a store without waiting for it.

use std::task::Waker;

use super::arcade::{Failure, Reply};
use super::snapshot::PlayId;
use super::stored_play::{Line, Progress, Record, SaveId};
use crate::games::GameId;
use crate::model::{Day, Name, Setup};
use crate::play::Play;

/// Takes jobs to a store, and brings back what came of them. The jobs are done in the order given.
///
/// An adapter hands each job to a [`StoreWorker`](crate::StoreWorker), and decides only where and when that runs.
pub trait StoreQueue {
    fn push(&mut self, job: StoreJob);

    /// Returns the answer to the oldest [request](StoreJob::Request) that has not had one, if it is ready.
    fn next_answer(&mut self) -> Option<StoreAnswer>;

    /// Returns a failure to save that the player has not yet been told of.
    fn next_failure(&mut self) -> Option<Failure>;

    /// Returns a new overview, if the last one was read while some moves could not be written, and now they have been.
    fn next_corrected_overview(&mut self) -> Option<Reply> {
        None
    }

    /// Gives the queue a waker to call whenever it has something new to return.
    fn wake_with(&mut self, waker: Waker);
}

/// One piece of work for a store.
#[derive(Debug)]
pub enum StoreJob {
    /// Reads from the store. It is the only kind of job that gets an answer.
    Request(StoreRequest),
    /// Adds lines to an open play's log, and replaces its progress.
    Save { id: PlayId, new_lines: Vec<Line>, progress: Progress },
    /// Says that a play will change no more, and can be forgotten once all of it is stored.
    Close(PlayId),
}

/// What the local service needs to have read before it can answer a command.
#[derive(Debug)]
pub enum StoreRequest {
    Overview {
        today: Day,
    },
    Lifetime {
        today: Day,
    },
    MedalCounts,
    ExportPlays,
    ImportPlays(String),
    /// Asks for a setup's table, or with a day for that day's puzzle's.
    Scores {
        setup: Setup,
        day: Option<Day>,
    },
    /// Asks for the log of a stored play.
    Log(SaveId),
    /// Opens a play that is not in the store yet.
    OpenNew {
        id: PlayId,
        play: Box<Play>,
        record: Record,
    },
    /// Opens a stored play.
    OpenStored {
        id: PlayId,
        save: SaveId,
    },
    /// Opens the unfinished try at a day's puzzle, or else a new try under the player's name.
    OpenDaily {
        id: PlayId,
        game: GameId,
        day: Day,
        /// Whether that day has passed.
        is_late: bool,
        name: Name,
    },
}

/// What came of a [`StoreRequest`].
#[derive(Debug)]
pub enum StoreAnswer {
    /// The reply to pass on to the frontend as it is.
    Reply(Reply),
    Opened(Box<OpenedPlay>),
}

/// All that the local service needs to run a play from memory.
#[derive(Debug)]
pub struct OpenedPlay {
    pub id: PlayId,
    pub play: Play,
    pub record: Record,
    /// Whether it has just been started, rather than continued.
    pub is_new: bool,
    /// The player's best result on its table so far.
    pub best: Option<Progress>,
    /// The player's best run on its seed, in a mode that shows one.
    pub ghost: Option<Play>,
}
