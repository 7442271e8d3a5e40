//! Replays the logs that callers send, off the hall's thread and within a limit on memory.

use huebox_core::Seat;
use huebox_core::log::{self, Warnings};
use tokio::sync::{Semaphore, SemaphorePermit};
use tonic::Status;

use crate::proto as pb;
use crate::wire::Wire;

/// The bytes of the logs that are being verified, for all callers together.
static ROOM: Semaphore = Semaphore::const_new(4 * log::MAX_BYTES);

/// A log that is being received, and the room that it has taken.
pub(super) struct Unverified {
    text: String,
    room: SemaphorePermit<'static>,
}

impl Unverified {
    pub(super) fn new() -> Result<Self, Status> {
        Ok(Self { text: String::new(), room: take_room(0)? })
    }

    pub(super) fn extend(&mut self, piece: &str) -> Result<(), Status> {
        if self.text.len() + piece.len() > log::MAX_BYTES {
            return Err(Status::resource_exhausted("the log passes the limit of 64 MiB"));
        }
        self.room.merge(take_room(piece.len())?);
        self.text += piece;
        Ok(())
    }

    pub(super) async fn verify(self) -> Result<pb::VerifyLogResponse, Status> {
        tokio::task::spawn_blocking(move || self.replay()).await.map_err(|error| Status::internal(error.to_string()))?
    }

    fn replay(&self) -> Result<pb::VerifyLogResponse, Status> {
        let mut warnings = Warnings::recorded();
        let play = log::read(self.text.as_bytes(), None, &mut warnings)
            .map_err(|error| Status::invalid_argument(abridged(error.to_string())))?;
        Ok(pb::VerifyLogResponse {
            setup: play.setup().encode(),
            seed: play.seed().0,
            outcomes: play.seats().map(|seat| play.outcome(seat).encode()).collect(),
            assisted: play.is_assisted(),
            view: play.view(Seat::FIRST).encode(),
            warnings: warnings.into_messages(),
        })
    }
}

fn take_room(bytes: usize) -> Result<SemaphorePermit<'static>, Status> {
    ROOM.try_acquire_many(bytes as u32)
        .map_err(|_| Status::resource_exhausted("the limit of 256 MiB of logs being verified at once is reached"))
}

/// A status travels in a header, and a message may quote a whole line of a log.
fn abridged(message: String) -> String {
    if message.len() <= 600 { message } else { format!("{}…", &message[..message.floor_char_boundary(600)]) }
}
