//! The half of the client that a frontend holds.

use std::sync::mpsc::Receiver;
use std::task::Waker;

use huebox_core::Millis;
use huebox_core::ports::{Arcade, Command, Reply, Ticket, Update};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::account::{Account, Login};
use super::address::{self, AddressError};
use super::dispatcher::Submitted;
use super::updates::{self, UpdateSender};
use super::{errors, platform};

/// How often a frontend with no waker should poll while an update may come at any moment.
const POLL_WHEN_BUSY: Millis = Millis(6);
/// How often it should poll when only news of the connection can come.
const POLL_WHEN_IDLE: Millis = Millis(250);

/// An [`Arcade`] whose plays are on a server.
///
/// The network is handled by a thread of its own, so none of its methods waits. Only dropping it may: while it is
/// connected, it gives the commands that are still unanswered up to 1.5 s to reach the server.
pub struct Client {
    /// The way to the thread. It is taken when the client is dropped, which tells the thread to finish.
    commands: Option<UnboundedSender<Submitted>>,
    updates: Receiver<Update>,
    /// A clone of the thread's sender, which shares its waker.
    update_sender: UpdateSender,
    tickets_issued: u64,
    /// How many commands have not had their answers polled.
    unanswered: u64,
    is_play_running: bool,
    is_in_match: bool,
    is_connected: bool,
}

impl Client {
    /// Returns a server's address in full. With no scheme it is `http://`, whose port is 50051 unless one is given.
    pub fn address(server: &str) -> Result<String, AddressError> {
        address::in_full(server).ok_or_else(|| AddressError(server.to_owned()))
    }

    /// Makes a client, and returns at once. The client connects, and reconnects, by itself.
    ///
    /// An `https://` server must have a certificate that the system trusts.
    pub fn connect(server: &str, account: Account) -> Result<Self, AddressError> {
        Self::start(server, Login { account, keeps_its_name: false })
    }

    /// Does the same for a person. If their name is taken, each command fails with `Failure::NameTaken`.
    #[doc(hidden)]
    pub fn connect_by_own_name(server: &str, account: Account) -> Result<Self, AddressError> {
        Self::start(server, Login { account, keeps_its_name: true })
    }

    fn start(server: &str, login: Login) -> Result<Self, AddressError> {
        let address = Self::address(server)?;
        let (commands, command_receiver) = unbounded_channel();
        let (update_sender, updates) = updates::channel();
        platform::start(address, login, command_receiver, update_sender.clone());
        Ok(Self {
            commands: Some(commands),
            updates,
            update_sender,
            tickets_issued: 0,
            unanswered: 0,
            is_play_running: false,
            is_in_match: false,
            is_connected: false,
        })
    }

    fn count_if_answer(&mut self, update: &Update) {
        if update.ticket.is_some() {
            self.unanswered -= 1;
        }
    }
}

impl Arcade for Client {
    fn submit(&mut self, command: Command) -> Ticket {
        self.tickets_issued += 1;
        self.unanswered += 1;
        let ticket = Ticket(self.tickets_issued);
        match command {
            Command::Withdraw => self.is_in_match = false,
            Command::Close(_) => self.is_play_running = false,
            _ => {}
        }
        if let Some(commands) = &self.commands {
            let has_no_thread = commands.send(Submitted { ticket, command }).is_err();
            if has_no_thread {
                self.update_sender.answer(ticket, errors::failed("the connection could not be set up"));
            }
        }
        ticket
    }

    fn poll(&mut self) -> Option<Update> {
        let update = self.updates.try_recv().ok()?;
        self.count_if_answer(&update);
        match &update.reply {
            Reply::Play(snapshot) => self.is_play_running = snapshot.running,
            Reply::Match(_) => self.is_in_match = true,
            Reply::MatchGone { .. } => self.is_in_match = false,
            Reply::Connected(is_connected) => self.is_connected = *is_connected,
            _ => {}
        }
        Some(update)
    }

    fn idle_for(&self) -> Option<Millis> {
        if self.update_sender.has_waker() {
            None
        } else if self.unanswered > 0 || self.is_play_running || self.is_in_match {
            Some(POLL_WHEN_BUSY)
        } else {
            Some(POLL_WHEN_IDLE)
        }
    }

    fn wake_with(&mut self, waker: Waker) {
        self.update_sender.wake_with(waker);
    }
}

/// A browser cannot wait, and need not, since its task runs on.
#[cfg(not(target_family = "wasm"))]
impl Drop for Client {
    fn drop(&mut self) {
        use std::time::{Duration, Instant};

        /// The longest that dropping a client waits for its last commands to be answered.
        const LONGEST_WAIT_ON_DROP: Duration = Duration::from_millis(1500);

        self.commands = None;
        let deadline = Instant::now() + LONGEST_WAIT_ON_DROP;
        while self.is_connected && self.unanswered > 0 {
            let time_left = deadline.saturating_duration_since(Instant::now());
            let Ok(update) = self.updates.recv_timeout(time_left) else { break };
            self.count_if_answer(&update);
        }
    }
}
