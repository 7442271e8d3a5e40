//! What runs beside the calls: the game server's chores, the checks of the store, and listening to other servers.

use std::io;
use std::sync::{Arc, Weak};
use std::thread;
use std::time::Duration;

use huebox_core::ports::{Notice, ServerStore, StoreError};
use huebox_core::server::{Denial, GameServer};
use tokio::runtime::Handle;

use super::health::Health;
use super::relaying::Relay;

/// How often the store is asked what has fallen due, and what an operator has changed.
const KEEP_UP_EVERY: Duration = Duration::from_millis(250);
const LONGEST_SILENCE: Duration = Duration::from_secs(5);

/// Has the game server do its chores, and tries the store whenever that is due or something has failed.
pub(super) async fn keep_up(games: Arc<GameServer>, mut health: Health) {
    let mut failed_writes = 0;
    loop {
        let kept_up = in_time(games.keep_up()).await;
        let failed_before = std::mem::replace(&mut failed_writes, games.failed_writes());
        if kept_up.is_err() || failed_writes > failed_before || health.is_check_due() {
            health.note_check(in_time(games.check_store()).await).await;
        }
        tokio::time::sleep(KEEP_UP_EVERY).await;
    }
}

/// Takes a store that does not answer to be failing.
async fn in_time(work: impl Future<Output = Result<(), Denial>>) -> Result<(), Denial> {
    let silent = || StoreError::Unavailable("it does not answer".to_owned());
    tokio::time::timeout(LONGEST_SILENCE, work).await.map_err(|_| silent())?
}

/// Starts a thread that passes on what other servers have done, if there can be any. It ends with the server.
pub(super) fn listen_to_other_servers(games: &Arc<GameServer>, relay: &Arc<Relay>, runtime: Handle) -> io::Result<()> {
    let store = games.store();
    if store.is_shared() {
        let games = Arc::downgrade(games);
        let relay = Arc::downgrade(relay);
        thread::Builder::new().name("notices".to_owned()).spawn(move || listen(store, &games, &relay, &runtime))?;
    }
    Ok(())
}

fn listen(mut store: Box<dyn ServerStore>, games: &Weak<GameServer>, relay: &Weak<Relay>, runtime: &Handle) {
    loop {
        // The health check reports a store that fails, and the first notice after that says that some were missed.
        let notices = store.next_notices().unwrap_or_else(|_| {
            thread::sleep(KEEP_UP_EVERY);
            Vec::new()
        });
        let (Some(games), Some(relay)) = (games.upgrade(), relay.upgrade()) else { return };
        for notice in &notices {
            match notice {
                Notice::Message(message) => relay.take_message(message, runtime),
                _ => games.take_notice(notice),
            }
        }
    }
}
