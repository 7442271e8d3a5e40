//! Tells the other servers what has changed, by `NOTIFY`, and hears the same from them.
//!
//! A notice is its sender's id, a word for its kind and then its subject, with spaces between. PostgreSQL delivers it
//! when its transaction commits. One that is lost does no harm beyond a delay, since the tables hold the truth.

use std::time::Duration;

use huebox_core::ports::{Notice, SaveId};
use postgres::Client;
use postgres::fallible_iterator::FallibleIterator;

use crate::connection::{Connection, Result};

pub(crate) const CHANNEL: &str = "huebox";

const PLAYS: &str = "plays";
const MATCH: &str = "match";
const MESSAGE: &str = "message";

/// How long a listener waits for a notice before it returns without one.
const LONGEST_WAIT: Duration = Duration::from_millis(200);

/// The id by which a server knows its own notices, which PostgreSQL sends back to it too.
pub(crate) struct Sender(pub(crate) String);

impl Sender {
    /// Returns the start of a notice of changed plays. Each then follows as `PLAY:REVISION`.
    pub(crate) fn start_of_plays_notice(&self) -> String {
        format!("{} {PLAYS} ", self.0)
    }

    pub(crate) fn tell_of_match(&self, connection: &mut Connection, code: &str) -> Result<()> {
        self.send(connection, MATCH, code)
    }

    pub(crate) fn send_message(&self, connection: &mut Connection, message: &str) -> Result<()> {
        self.send(connection, MESSAGE, message)
    }

    fn send(&self, connection: &mut Connection, kind: &str, subject: &str) -> Result<()> {
        connection.execute("SELECT pg_notify($1, $2)", &[&CHANNEL, &format!("{} {kind} {subject}", self.0)])?;
        Ok(())
    }

    /// Returns the other servers' notices that have come to a listening connection, after waiting a moment for one.
    pub(crate) fn receive(&self, listener: &mut Client) -> Result<Vec<Notice>> {
        let mut notifications = listener.notifications();
        let mut received = Vec::from_iter(notifications.timeout_iter(LONGEST_WAIT).next()?);
        received.append(&mut notifications.iter().collect()?);
        Ok(received.iter().flat_map(|notification| self.read(notification.payload())).collect())
    }

    /// Reads another server's notice. One of a kind that this release lacks is passed over.
    fn read(&self, payload: &str) -> Vec<Notice> {
        let parts: Vec<&str> = payload.splitn(3, ' ').collect();
        match parts[..] {
            [sender, ..] if sender == self.0 => Vec::new(),
            [_, PLAYS, plays] => plays.split(' ').filter_map(read_changed_play).collect(),
            [_, MATCH, code] => vec![Notice::Match(code.to_owned())],
            [_, MESSAGE, message] => vec![Notice::Message(message.to_owned())],
            _ => Vec::new(),
        }
    }
}

fn read_changed_play(text: &str) -> Option<Notice> {
    let (play, revision) = text.split_once(':')?;
    Some(Notice::Play { play: SaveId(play.parse().ok()?), revision: revision.parse().ok()? })
}

pub(crate) fn listen(client: &mut Client) -> Result<()> {
    client.batch_execute(&format!("LISTEN {CHANNEL}"))
}
