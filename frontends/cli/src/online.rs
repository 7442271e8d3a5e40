//! Connects to a server as the player who registered there from this data folder.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::task::Waker;

use anyhow::Result;
use huebox_api_grpc::{Account, Client};
use huebox_core::Millis;
use huebox_core::ports::{Arcade, Command, Failure, Reply, Ticket, Update};

use crate::tokens::TokenFile;

/// A client that also tells its frontend what went wrong with the player's token.
pub(crate) struct Online {
    client: Client,
    notices: Receiver<String>,
    /// Whether the next new token will be one that the player has asked for, by linking this device.
    is_linking: Arc<AtomicBool>,
}

/// Begins to connect to a server.
///
/// It fails if the tokens can be neither read nor set aside, since a new one would then replace them.
pub(crate) fn connect(home: &Path, server: &str, name: &str) -> Result<Online> {
    connect_with_token_of(Client::address(server)?, home, server, name)
}

/// Does the same with the token that is kept under `key`, which need not be the server's address.
pub(crate) fn connect_with_token_of(key: String, home: &Path, server: &str, name: &str) -> Result<Online> {
    let (sender, notices) = mpsc::channel();
    let tokens = TokenFile::new(home, sender);
    let token = tokens.token_for(&key)?;
    let is_linking = Arc::new(AtomicBool::new(false));
    let was_asked_for = Arc::clone(&is_linking);
    let keep =
        Box::new(move |new_token: &str| tokens.keep(&key, new_token, was_asked_for.swap(false, Ordering::Relaxed)));
    let client = Client::connect_by_own_name(server, Account { name: name.to_owned(), token, keep })?;
    Ok(Online { client, notices, is_linking })
}

impl Arcade for Online {
    fn submit(&mut self, command: Command) -> Ticket {
        if matches!(command, Command::LinkDevice(_)) {
            self.is_linking.store(true, Ordering::Relaxed);
        }
        self.client.submit(command)
    }

    fn poll(&mut self) -> Option<Update> {
        let Ok(notice) = self.notices.try_recv() else { return self.client.poll() };
        // On a terminal this would scribble over the game, which shows the notice anyway.
        if !io::stderr().is_terminal() {
            tracing::warn!("{notice}");
        }
        Some(Update { ticket: None, reply: Reply::Failed(Failure::Token(notice)) })
    }

    fn idle_for(&self) -> Option<Millis> {
        self.client.idle_for()
    }

    /// Has the client wake the frontend. A notice needs no waking of its own, since each comes during a call whose
    /// answer follows it.
    fn wake_with(&mut self, waker: Waker) {
        self.client.wake_with(waker);
    }
}

impl Drop for Online {
    /// Logs the notices that the frontend ended too soon to show.
    fn drop(&mut self) {
        for notice in self.notices.try_iter() {
            tracing::warn!("{notice}");
        }
    }
}
