//! Replays the logs that callers send, where no move waits, and within a limit on memory.

use huebox_core::Seat;
use huebox_core::log::{self, Warnings};
use huebox_core::ports::PlayerId;
use huebox_core::server::GameServer;
use tokio::sync::{Semaphore, SemaphorePermit};
use tonic::Status;

use super::denials::status_of;
use crate::proto as pb;
use crate::wire::Wire;

/// How many bytes of an error are sent. A status travels in a header, and an error may quote a whole line of a log.
const LONGEST_MESSAGE: usize = 600;

/// The memory that the logs being verified may take, for all callers together, with a permit for each byte.
static MEMORY: Semaphore = Semaphore::const_new(4 * log::MAX_BYTES);

/// A log that is being received.
pub(super) struct UnverifiedLog {
    text: String,
    reserved: SemaphorePermit<'static>,
}

impl UnverifiedLog {
    pub(super) fn new() -> Result<Self, Status> {
        Ok(Self { text: String::new(), reserved: reserve(0)? })
    }

    pub(super) fn extend(&mut self, piece: &str) -> Result<(), Status> {
        if self.text.len() + piece.len() > log::MAX_BYTES {
            return Err(Status::resource_exhausted("the log passes the limit of 64 MiB"));
        }
        self.reserved.merge(reserve(piece.len())?);
        self.text += piece;
        Ok(())
    }

    /// Replays the log, and says how it ends. Dropping the future stops the replay.
    pub(super) async fn verify(self, games: &GameServer, player: PlayerId) -> Result<pb::VerifyLogResponse, Status> {
        games.run_in_bulk(player, move |is_wanted| self.replay(is_wanted)).await.map_err(status_of)?
    }

    fn replay(&self, is_wanted: &dyn Fn() -> bool) -> Result<pb::VerifyLogResponse, Status> {
        let mut warnings = Warnings::recorded();
        let play = log::read_while(self.text.as_bytes(), None, &mut warnings, is_wanted)
            .map_err(|error| Status::invalid_argument(abridged(error.to_string())))?;
        Ok(pb::VerifyLogResponse {
            setup: Some(play.setup().encode()),
            seed: play.seed().encode(),
            outcomes: play.seats().map(|seat| play.outcome(seat).encode()).collect(),
            assisted: play.is_assisted(),
            view: Some(play.view(Seat::FIRST).encode()),
            warnings: warnings.into_messages(),
        })
    }
}

fn reserve(bytes: usize) -> Result<SemaphorePermit<'static>, Status> {
    MEMORY
        .try_acquire_many(bytes as u32)
        .map_err(|_| Status::resource_exhausted("the limit of 256 MiB of logs being verified at once is reached"))
}

fn abridged(message: String) -> String {
    if message.len() <= LONGEST_MESSAGE {
        return message;
    }
    let end = message.floor_char_boundary(LONGEST_MESSAGE);
    format!("{}…", &message[..end])
}
