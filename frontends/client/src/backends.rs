//! The arcades that the client plays in, and the answers that it awaits from each.

use std::task::Waker;

use huebox_core::Name;
use huebox_core::ports::{Arcade, Command, Reply, Ticket};

/// Why a command was sent, which decides what is done with its answer.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Purpose {
    Overview,
    Lifetime,
    MedalCounts,
    /// The log, from which the result is explained.
    Makeup,
    /// All the plays, for a file at this path.
    ExportPlays(String),
    ImportPlays,
    OpenPlay,
    /// An unfinished play, which is opened only to be ended, since a new one takes its place.
    EndUnfinished,
    /// One of the board's actions.
    Action,
    /// The log, for a file with this name.
    SaveLog(String),
    /// The log of a play that is being closed.
    ClosingLog,
    /// The log, for the replay viewer.
    Watch,
    Scores,
    JoinMatch,
    ChangeMatch,
    /// The open matches or the player's devices, which their screens ask for again and again.
    Refresh,
    LinkDevice,
    /// The last command to an arcade. Its answer shows that all before it have been carried out.
    Quit,
}

/// An update from an arcade, matched with the command that it answers.
pub(crate) struct Answer {
    pub(crate) reply: Reply,
    /// Whether it answers a command at all. An arcade also reports what happens by itself.
    pub(crate) was_asked_for: bool,
    /// Why the command was sent, if its answer is still awaited.
    pub(crate) purpose: Option<Purpose>,
}

/// An arcade, with the commands whose answers the client awaits from it.
pub(crate) struct Backend {
    arcade: Box<dyn Arcade>,
    awaited: Vec<(Ticket, Purpose)>,
}

/// All the client's arcades.
///
/// Commands go to the current one: the lesson's if there is one, or else the server's, or else this machine's. A play
/// that stays local makes this machine's current in place of the server's.
pub(crate) struct Backends {
    pub(crate) local: Backend,
    online: Option<Backend>,
    is_staying_local: bool,
    lesson: Option<Backend>,
    /// Servers that the player has left. Dropping one would wait for its last answers, so it is kept until they come.
    former_servers: Vec<Backend>,
    waker: Option<Waker>,
}

impl Backend {
    fn new(arcade: Box<dyn Arcade>) -> Self {
        Self { arcade, awaited: Vec::new() }
    }

    /// Sends a command whose answer needs no special treatment.
    pub(crate) fn send(&mut self, command: Command) {
        self.arcade.submit(command);
    }

    /// Sends a command, and keeps its purpose until the answer comes.
    pub(crate) fn ask(&mut self, command: Command, purpose: Purpose) {
        let ticket = self.arcade.submit(command);
        self.awaited.push((ticket, purpose));
    }

    pub(crate) fn awaits(&self, purpose: &Purpose) -> bool {
        self.awaited.iter().any(|(_, awaited)| awaited == purpose)
    }

    /// Stops waiting for some answers, because the player has gone elsewhere. They still come, but with no purpose.
    pub(crate) fn forget(&mut self, purpose: &Purpose) {
        self.awaited.retain(|(_, awaited)| awaited != purpose);
    }

    pub(crate) fn poll(&mut self) -> Option<Answer> {
        let update = self.arcade.poll()?;
        let place = self.awaited.iter().position(|(ticket, _)| Some(*ticket) == update.ticket);
        let purpose = place.map(|place| self.awaited.remove(place).1);
        Some(Answer { reply: update.reply, was_asked_for: update.ticket.is_some(), purpose })
    }
}

impl Backends {
    pub(crate) fn new(local: Box<dyn Arcade>) -> Self {
        Self {
            local: Backend::new(local),
            online: None,
            is_staying_local: false,
            lesson: None,
            former_servers: Vec::new(),
            waker: None,
        }
    }

    pub(crate) fn current(&self) -> &Backend {
        let online = self.online.as_ref().filter(|_| !self.is_staying_local);
        self.lesson.as_ref().or(online).unwrap_or(&self.local)
    }

    pub(crate) fn current_mut(&mut self) -> &mut Backend {
        let online = self.online.as_mut().filter(|_| !self.is_staying_local);
        self.lesson.as_mut().or(online).unwrap_or(&mut self.local)
    }

    pub(crate) fn online(&self) -> Option<&Backend> {
        self.online.as_ref()
    }

    pub(crate) fn online_mut(&mut self) -> Option<&mut Backend> {
        self.online.as_mut()
    }

    /// Stops waiting for some answers, from this machine's arcade and from any server's.
    pub(crate) fn forget_everywhere(&mut self, purpose: &Purpose) {
        self.local.forget(purpose);
        if let Some(online) = &mut self.online {
            online.forget(purpose);
        }
    }

    pub(crate) fn local_or_online(&mut self, is_local: bool) -> &mut Backend {
        self.online.as_mut().filter(|_| !is_local).unwrap_or(&mut self.local)
    }

    pub(crate) fn stay_local(&mut self, is_staying_local: bool) {
        self.is_staying_local = is_staying_local;
    }

    /// Returns whether this machine's arcade is the current one.
    pub(crate) fn is_local(&self) -> bool {
        self.lesson.is_none() && (self.online.is_none() || self.is_staying_local)
    }

    /// Returns the next answer from the servers that the player has left, since they may still owe a log or a warning.
    ///
    /// Once a former server has given its last answer, this drops it.
    pub(crate) fn poll_former_servers(&mut self) -> Option<Answer> {
        for backend in &mut self.former_servers {
            if let Some(answer) = backend.poll() {
                return Some(answer);
            }
        }
        self.former_servers.retain(|backend| backend.awaits(&Purpose::Quit));
        None
    }

    pub(crate) fn has_former_servers(&self) -> bool {
        !self.former_servers.is_empty()
    }

    /// Returns the next answer from this machine's arcade, while that is not current.
    pub(crate) fn poll_local_in_background(&mut self) -> Option<Answer> {
        if self.is_local() { None } else { self.local.poll() }
    }

    /// Puts a server's arcade, or none, in place of the present one, which is kept until it has answered everything.
    pub(crate) fn set_online(&mut self, mut arcade: Option<Box<dyn Arcade>>) {
        if let (Some(arcade), Some(waker)) = (&mut arcade, &self.waker) {
            arcade.wake_with(waker.clone());
        }
        if let Some(mut former) = self.online.take() {
            // A server's arcade answers this by itself, so it registers nobody.
            former.ask(Command::Rename(Name::default()), Purpose::Quit);
            self.former_servers.push(former);
        }
        self.online = arcade.map(Backend::new);
    }

    pub(crate) fn set_lesson(&mut self, arcade: Option<Box<dyn Arcade>>) {
        self.lesson = arcade.map(Backend::new);
    }

    pub(crate) fn wake_with(&mut self, waker: Waker) {
        self.local.arcade.wake_with(waker.clone());
        if let Some(online) = &mut self.online {
            online.arcade.wake_with(waker.clone());
        }
        self.waker = Some(waker);
    }

    /// Returns how long the client may sleep before an arcade must be polled.
    pub(crate) fn idle_for(&self) -> Option<huebox_core::Millis> {
        let waits = [self.current().arcade.idle_for(), self.local.arcade.idle_for()];
        let of_former_servers = self.former_servers.iter().map(|former| former.arcade.idle_for());
        waits.into_iter().chain(of_former_servers).flatten().min()
    }
}
