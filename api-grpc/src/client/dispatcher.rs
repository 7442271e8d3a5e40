//! Carries out an arcade's commands, in order.
//!
//! Commands about an open play go to its stream without waiting for each other's answers, so that a slow network
//! delays each by one round trip and no more. Any other command first waits until all of those are answered.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::{AbortHandle, abortable};
use huebox_core::ports::{Command, Failure, Lobby, PlayId, Reply, SaveId, Scores, Ticket};
use tokio::sync::Semaphore;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tonic::Status;

use super::calls::Leaderboard;
use super::connection::Connection;
use super::platform::{spawn, timeout};
use super::play_stream::{PendingCommand, PlayCommand, PlayStream};
use super::{errors, match_stream};
use crate::proto::watch_play_request::Play as WhichPlay;

/// How many commands about open plays may be unanswered at once.
const MOST_PENDING: u32 = 256;
/// How often a server that is down is tried, while there is no command to try it with.
const PROBE_EVERY: Duration = Duration::from_secs(1);

/// A command on its way from the frontend.
pub(super) struct Submitted {
    pub(super) ticket: Ticket,
    pub(super) command: Command,
}

pub(super) struct Dispatcher {
    connection: Arc<Connection>,
    /// The way to each open play's stream.
    plays: BTreeMap<PlayId, UnboundedSender<PendingCommand>>,
    /// Each pending command holds one of its permits until it is answered.
    pending: Arc<Semaphore>,
    match_stream: Option<AbortHandle>,
}

impl Dispatcher {
    pub(super) fn new(connection: Arc<Connection>) -> Self {
        let pending = Arc::new(Semaphore::new(MOST_PENDING as usize));
        Self { connection, plays: BTreeMap::new(), pending, match_stream: None }
    }

    /// Runs until the client has been dropped, and all its commands have been answered.
    pub(super) async fn run(mut self, mut commands: UnboundedReceiver<Submitted>) {
        loop {
            match timeout(PROBE_EVERY, commands.recv()).await {
                Ok(Some(Submitted { ticket, command })) => self.dispatch(ticket, command).await,
                Ok(None) => break,
                Err(_elapsed) => self.probe_if_down().await,
            }
        }
        self.wait_for_pending().await;
    }

    /// Makes a call whose answer is of no interest. If it gets one, the frontend hears that the server is back.
    async fn probe_if_down(&self) {
        if self.connection.is_down() {
            let _ = self.connection.overview().await;
        }
    }

    /// Waits until every command that has gone to a play's stream is answered.
    async fn wait_for_pending(&self) {
        let _every_permit = self.pending.acquire_many(MOST_PENDING).await;
    }

    async fn dispatch(&mut self, ticket: Ticket, command: Command) {
        if !goes_to_a_stream(&command) {
            self.wait_for_pending().await;
        }
        if let Err(status) = self.carry_out(ticket, command).await {
            self.answer(ticket, errors::reply_for(&status));
        }
    }

    /// Answers a command, or hands it to the stream that will. If it returns an error, it has done neither.
    #[deny(clippy::wildcard_enum_match_arm)]
    async fn carry_out(&mut self, ticket: Ticket, command: Command) -> Result<(), Status> {
        match command {
            Command::Act { play, seat, action, seen_at } => {
                self.pass_on(ticket, play, PlayCommand::Act { seat, action, seen_at }).await;
            }
            Command::Assist { play, assist, .. } => self.pass_on(ticket, play, PlayCommand::Assist(assist)).await,
            Command::Leave { play, seat } => self.pass_on(ticket, play, PlayCommand::Leave(seat)).await,
            Command::Pause(play) => self.pass_on(ticket, play, PlayCommand::Pause).await,
            Command::Resume(play) => self.pass_on(ticket, play, PlayCommand::Resume).await,
            Command::Close(play) => {
                self.pass_on(ticket, play, PlayCommand::Close).await;
                self.plays.remove(&play);
            }
            Command::Overview => {
                let overview = self.connection.overview().await?;
                self.answer(ticket, Reply::Overview(overview));
            }
            Command::Start { setup, seed, rival } => {
                let save = self.connection.start_play(setup, seed, rival).await?;
                self.open_play(ticket, WhichPlay::PlayId(save.0)).await?;
            }
            Command::Daily(game) => {
                let save = self.connection.start_daily(game).await?;
                self.open_play(ticket, WhichPlay::PlayId(save.0)).await?;
            }
            Command::Continue(save) => self.open_play(ticket, WhichPlay::PlayId(save.0)).await?,
            Command::Spectate(code) => self.open_play(ticket, WhichPlay::SpectatorCode(code)).await?,
            Command::Export(play) if !self.plays.contains_key(&play) => {
                self.answer(ticket, Reply::Failed(Failure::NotOpen))
            }
            Command::Export(play) => self.fetch_log(ticket, SaveId(play.0.cast_signed())).await?,
            Command::Recall(save) => self.fetch_log(ticket, save).await?,
            Command::Scores { setup, daily } => {
                self.fetch_scores(ticket, Leaderboard { setup, is_daily: daily, people_only: false }).await?;
            }
            Command::ScoresOfPeople { setup, daily } => {
                self.fetch_scores(ticket, Leaderboard { setup, is_daily: daily, people_only: true }).await?;
            }
            Command::Host(setup) => {
                let lobby = self.connection.create_match(setup).await?;
                self.enter_match(ticket, lobby);
            }
            Command::Join(code) => {
                let lobby = self.connection.join_match(code).await?;
                self.enter_match(ticket, lobby);
            }
            Command::Ready(is_ready) => {
                self.connection.set_ready(is_ready).await?;
                self.answer(ticket, Reply::Done);
            }
            Command::QuickMatch(game) => {
                let lobby = self.connection.quick_match(game).await?;
                self.enter_match(ticket, lobby);
            }
            Command::OpenMatches => self.answer(ticket, Reply::OpenMatches(self.connection.open_matches().await?)),
            Command::ChangeMatch(setup) => {
                self.connection.change_match(Some(setup), None).await?;
                self.answer(ticket, Reply::Done);
            }
            Command::ListMatch(is_open) => {
                self.connection.change_match(None, Some(is_open)).await?;
                self.answer(ticket, Reply::Done);
            }
            Command::AddBot => {
                self.connection.add_bot().await?;
                self.answer(ticket, Reply::Done);
            }
            Command::Withdraw => {
                self.stop_match_stream();
                self.connection.leave_match().await?;
                self.answer(ticket, Reply::Done);
            }
            Command::Profile => self.fetch_profile(ticket).await?,
            Command::MakeLinkCode => self.answer(ticket, Reply::LinkCode(self.connection.make_link_code().await?)),
            Command::LinkDevice(code) => {
                self.connection.link_device(code).await?;
                let profile = self.connection.profile().await?;
                self.connection.adopt_name(&profile.name).await;
                self.answer(ticket, Reply::Profile(profile));
            }
            Command::UnlinkDevice(id) => {
                self.connection.unlink_device(id).await?;
                self.fetch_profile(ticket).await?;
            }

            // A server keeps the name that was registered.
            Command::Rename(_) => self.answer(ticket, Reply::Done),
            Command::TakeOver(_) => return Err(not_on_a_server()),
            // `Command` is `#[non_exhaustive]`. The lint above keeps this arm from hiding a real command.
            _ => return Err(not_on_a_server()),
        }
        Ok(())
    }

    fn answer(&self, ticket: Ticket, reply: Reply) {
        self.connection.updates.answer(ticket, reply);
    }

    /// Hands a command to its play's stream, which answers it.
    async fn pass_on(&self, ticket: Ticket, play: PlayId, command: PlayCommand) {
        let permit = Arc::clone(&self.pending).acquire_owned().await.expect("nothing closes the semaphore");
        let is_passed_on = match self.plays.get(&play) {
            Some(stream) => stream.send(PendingCommand { ticket, command, permit }).is_ok(),
            None => false,
        };
        if !is_passed_on {
            self.answer(ticket, Reply::Failed(Failure::NotOpen));
        }
    }

    /// Opens a play's stream, answers with how the play stands, and leaves the stream to a task of its own.
    async fn open_play(&mut self, ticket: Ticket, play: WhichPlay) -> Result<(), Status> {
        let stream = PlayStream::open(Arc::clone(&self.connection), play).await?;
        let snapshot = stream.latest();
        let (commands, command_receiver) = unbounded_channel();
        self.plays.insert(snapshot.play, commands);
        self.answer(ticket, Reply::Play(snapshot));
        spawn(stream.run(command_receiver));
        Ok(())
    }

    async fn fetch_log(&self, ticket: Ticket, save: SaveId) -> Result<(), Status> {
        let text = self.connection.export_log(save).await?;
        self.answer(ticket, Reply::Log(text));
        Ok(())
    }

    async fn fetch_scores(&self, ticket: Ticket, leaderboard: Leaderboard) -> Result<(), Status> {
        let mut scores = Scores::default();
        scores.best = self.connection.leaders(&leaderboard).await?;
        scores.recent = self.connection.results(&leaderboard.setup).await?;
        self.answer(ticket, Reply::Scores(scores));
        Ok(())
    }

    async fn fetch_profile(&self, ticket: Ticket) -> Result<(), Status> {
        self.answer(ticket, Reply::Profile(self.connection.profile().await?));
        Ok(())
    }

    /// Tells the frontend of the match that the player is now in, and follows that in place of any other.
    fn enter_match(&mut self, ticket: Ticket, lobby: Lobby) {
        self.stop_match_stream();
        self.answer(ticket, Reply::Match(lobby));
        let (task, handle) = abortable(match_stream::run(Arc::clone(&self.connection)));
        spawn(async {
            let _ended_or_aborted = task.await;
        });
        self.match_stream = Some(handle);
    }

    fn stop_match_stream(&mut self) {
        if let Some(task) = self.match_stream.take() {
            task.abort();
        }
    }
}

fn goes_to_a_stream(command: &Command) -> bool {
    matches!(
        command,
        Command::Act { .. }
            | Command::Assist { .. }
            | Command::Leave { .. }
            | Command::Pause(_)
            | Command::Resume(_)
            | Command::Close(_)
    )
}

fn not_on_a_server() -> Status {
    Status::unimplemented("that cannot be done on a server")
}
