//! Connects to a server as the player who registered there from this data folder.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender};

use anyhow::Result;
use huebox_api_grpc::{Account, Client};
use huebox_core::Millis;
use huebox_core::ports::{Arcade, Command, Failure, Reply, Ticket, Update};

const TOKENS: &str = "tokens.json";

/// Each server's address, with the token for it.
type Tokens = BTreeMap<String, String>;

/// A client that also tells its frontend what went wrong with the player's token.
pub(crate) struct Online {
    client: Client,
    notices: Receiver<String>,
}

/// It fails if the tokens can be neither read nor kept aside, since a new one would then replace them.
pub(crate) fn connect(home: &Path, server: &str, name: &str) -> Result<Online> {
    let address = Client::address(server)?;
    let path = home.join(TOKENS);
    let (notify, notices) = mpsc::channel();
    let token = load(&path, &notify)?.remove(&address);
    let keep_token = move |token: &str| {
        if let Err(error) = keep(&path, &address, token, &notify) {
            let _ = notify.send(format!("Your token cannot be kept, so next time you will be a new player. {error}"));
        }
    };
    let client = Client::connect(server, Account { name: name.to_owned(), token, keep: Box::new(keep_token) })?;
    Ok(Online { client, notices })
}

fn load(path: &Path, notify: &Sender<String>) -> io::Result<Tokens> {
    let loaded = huebox_files::load_json(path)?;
    if let Some(notice) = loaded.notice {
        let _ = notify.send(format!("You are a new player: {notice}"));
    }
    Ok(loaded.value)
}

fn keep(path: &Path, address: &str, token: &str, notify: &Sender<String>) -> io::Result<()> {
    let mut tokens = load(path, notify)?;
    // The server may only have been started on the wrong database.
    if let Some(old) = tokens.insert(address.to_owned(), token.to_owned()) {
        let _ = notify.send(format!("You are a new player: the server does not know your token. {TOKENS} keeps it"));
        let mut number = tokens.len();
        while tokens.contains_key(&format!("{address} replaced {number}")) {
            number += 1;
        }
        tokens.insert(format!("{address} replaced {number}"), old);
    }
    huebox_files::replace_and_sync(path, &serde_json::to_vec_pretty(&tokens)?)
}

impl Arcade for Online {
    fn submit(&mut self, command: Command) -> Ticket {
        self.client.submit(command)
    }

    fn poll(&mut self) -> Option<Update> {
        match self.notices.try_recv() {
            Ok(notice) => {
                // On a terminal this would scribble over the game, which shows it anyway.
                if !io::stderr().is_terminal() {
                    tracing::warn!("{notice}");
                }
                Some(Update { ticket: None, reply: Reply::Failed(Failure::Token(notice)) })
            }
            Err(_) => self.client.poll(),
        }
    }

    fn idle_for(&self) -> Option<Millis> {
        self.client.idle_for()
    }
}

/// What the frontend ended too soon to show is not lost.
impl Drop for Online {
    fn drop(&mut self) {
        for notice in self.notices.try_iter() {
            tracing::warn!("{notice}");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_that_is_replaced_is_still_kept_and_the_player_is_told() {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join(TOKENS);
        let (notify, notices) = mpsc::channel();
        for token in ["a", "b", "c"] {
            keep(&path, "there", token, &notify).unwrap();
        }
        assert_eq!(load(&path, &notify).unwrap().into_values().collect::<Vec<_>>(), ["c", "a", "b"]);
        assert_eq!(notices.try_iter().filter(|notice| notice.contains("does not know your token")).count(), 2);
    }
}
