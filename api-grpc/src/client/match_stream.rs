//! The task that passes on each change to the player's match, and opens its stream again when that breaks.

use std::sync::Arc;
use std::time::Duration;

use huebox_core::ports::Reply;
use tonic::{Code, Status};

use super::connection::{Connection, RETRY_AFTER};
use super::errors::{self, is_temporary};
use super::platform::{sleep, timeout};
use crate::wire::required;

/// A stream that has been silent for this long is opened again, in case it is dead. Only a page needs that, since
/// elsewhere HTTP/2's pings find out.
const LONGEST_SILENCE: Duration = if cfg!(target_family = "wasm") { Duration::from_secs(10) } else { Duration::MAX };

/// Runs until it is aborted, or until the server says that the player is in no match.
pub(super) async fn run(connection: Arc<Connection>) {
    loop {
        if let Err(status) = pass_on_changes(&connection).await
            && !is_temporary(&status)
        {
            connection.updates.notify(errors::reply_for(&status));
            connection.updates.notify(Reply::MatchGone { was_ended_by_host: status.code() == Code::Aborted });
            return;
        }
        connection.note_down();
        sleep(RETRY_AFTER).await;
    }
}

async fn pass_on_changes(connection: &Connection) -> Result<(), Status> {
    let mut changes = connection.watch_match().await?;
    loop {
        let Ok(message) = timeout(LONGEST_SILENCE, changes.message()).await else {
            drop(changes);
            changes = connection.watch_match().await?;
            continue;
        };
        let Some(change) = message? else { return Ok(()) };
        let lobby = required("match", change.r#match)?;
        connection.updates.notify(Reply::Match(lobby));
    }
}
