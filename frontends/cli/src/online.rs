//! Connects to a server as the player who registered there from this data folder.

use std::io::{self, IsTerminal};
use std::path::Path;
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
}

/// Begins to connect to a server.
///
/// It fails if the tokens can be neither read nor set aside, since a new one would then replace them.
pub(crate) fn connect(home: &Path, server: &str, name: &str) -> Result<Online> {
    let address = Client::address(server)?;
    let (sender, notices) = mpsc::channel();
    let tokens = TokenFile::new(home, sender);
    let token = tokens.token_for(&address)?;
    let keep = Box::new(move |new_token: &str| tokens.keep(&address, new_token));
    let client = Client::connect(server, Account { name: name.to_owned(), token, keep })?;
    Ok(Online { client, notices })
}

impl Arcade for Online {
    fn submit(&mut self, command: Command) -> Ticket {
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
