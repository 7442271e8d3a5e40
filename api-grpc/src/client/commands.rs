//! Turns an arcade's commands into calls, in order. Those about an open play go to its attendant without waiting
//! for each other, so that a slow network delays each by one trip and no more.

use std::collections::BTreeMap;
use std::sync::Arc;

use huebox_core::ports::{Command, Failure, Lobby, PlayId, Reply, Scores, Ticket};
use huebox_core::{Setup, log};
use tokio::sync::{Semaphore, mpsc};
use tokio::task::JoinHandle;
use tonic::Status;

use super::attendant::{Attendant, Errand};
use super::link::{self, Link, RETRY_EVERY};
use crate::proto::get_leaderboard_request::Table;
use crate::proto::leaderboard_service_client::LeaderboardServiceClient as Leaderboards;
use crate::proto::match_service_client::MatchServiceClient as Matches;
use crate::proto::play_service_client::PlayServiceClient as Plays;
use crate::proto::player_service_client::PlayerServiceClient as Players;
use crate::proto::watch_play_request::Play::{PlayId as ById, SpectatorCode};
use crate::proto::{self as pb, watch_play_request};
use crate::wire::{Wire, known_rows};

const MOST_ERRANDS: u32 = 256;

pub(super) struct Dispatcher {
    link: Arc<Link>,
    plays: BTreeMap<PlayId, mpsc::UnboundedSender<Errand>>,
    errands: Arc<Semaphore>,
    following: Option<JoinHandle<()>>,
}

/// Makes a unary call, or opens a stream.
macro_rules! call {
    ($link:expr, $client:ident . $method:ident ($message:expr)) => {
        $link.call($message, |channel, request| async { $client::new(channel).$method(request).await }).await
    };
}

impl Dispatcher {
    pub(super) fn new(link: Arc<Link>) -> Self {
        Self { link, plays: BTreeMap::new(), errands: Arc::new(Semaphore::new(MOST_ERRANDS as usize)), following: None }
    }

    pub(super) async fn run(mut self, mut commands: mpsc::UnboundedReceiver<(Ticket, Command)>) {
        loop {
            match tokio::time::timeout(2 * RETRY_EVERY, commands.recv()).await {
                Ok(Some((ticket, command))) => self.dispatch(ticket, command).await,
                Ok(None) => break,
                Err(_) if self.link.is_down() => _ = call!(self.link, Players.get_progress(pb::GetProgressRequest {})),
                Err(_) => {}
            }
        }
        let _ = self.errands.acquire_many(MOST_ERRANDS).await;
    }

    async fn dispatch(&mut self, ticket: Ticket, command: Command) {
        let (Command::Act { play, .. }
        | Command::Assist { play, .. }
        | Command::Leave { play, .. }
        | Command::Pause(play)
        | Command::Resume(play)
        | Command::Close(play)) = command
        else {
            drop(self.errands.acquire_many(MOST_ERRANDS).await);
            let reply = self.carry_out(ticket, command).await;
            return reply
                .unwrap_or_else(|status| Some(link::failure(&status)))
                .into_iter()
                .for_each(|reply| self.link.tell(Some(ticket), reply));
        };
        let attendant = if matches!(command, Command::Close(_)) {
            self.plays.remove(&play)
        } else {
            self.plays.get(&play).cloned()
        };
        let permit = Arc::clone(&self.errands).acquire_owned().await.ok();
        if attendant.zip(permit).is_none_or(|(attendant, permit)| attendant.send((ticket, command, permit)).is_err()) {
            self.link.tell(Some(ticket), Reply::Failed(Failure::NotOpen));
        }
    }

    /// `None` if it has answered already.
    async fn carry_out(&mut self, ticket: Ticket, command: Command) -> Result<Option<Reply>, Status> {
        let link = Arc::clone(&self.link);
        let id = |play: Option<pb::Play>| ById(play.unwrap_or_default().id);
        Ok(Some(match command {
            Command::Overview => {
                Reply::Overview(Wire::decode(call!(link, Players.get_progress(pb::GetProgressRequest {}))?)?)
            }
            Command::Start { setup, seed, rival } => {
                let request = pb::StartPlayRequest {
                    setup: setup.encode(),
                    seed: seed.encode(),
                    manual_clock: false,
                    rival: rival.encode(),
                };
                return self.open(ticket, id(call!(link, Plays.start_play(request))?.play)).await;
            }
            Command::Daily(game) => {
                return self
                    .open(
                        ticket,
                        id(call!(link, Plays.start_daily(pb::StartDailyRequest { game: game.encode() }))?.play),
                    )
                    .await;
            }
            Command::Continue(save) => return self.open(ticket, ById(save.0)).await,
            Command::Spectate(code) => return self.open(ticket, SpectatorCode(code)).await,
            Command::Export(play) if !self.plays.contains_key(&play) => Reply::Failed(Failure::NotOpen),
            Command::Export(play) => self.export(play.0.cast_signed()).await?,
            Command::Recall(save) => self.export(save.0).await?,
            Command::Scores { setup, daily } => Reply::Scores(self.scores(&setup, daily, false).await?),
            Command::ScoresOfPeople { setup, daily } => Reply::Scores(self.scores(&setup, daily, true).await?),
            Command::Host(setup) => {
                return self.follow(
                    ticket,
                    call!(link, Matches.create_match(pb::CreateMatchRequest { setup: setup.encode() }))?.r#match,
                );
            }
            Command::Join(code) => {
                return self.follow(ticket, call!(link, Matches.join_match(pb::JoinMatchRequest { code }))?.r#match);
            }
            // The match's stream tells what came of it, in its right order.
            Command::Ready(ready) => {
                call!(link, Matches.set_ready(pb::SetReadyRequest { ready })).map(|_| Reply::Done)?
            }
            Command::Withdraw => {
                self.following.take().iter().for_each(JoinHandle::abort);
                call!(link, Matches.leave_match(pb::LeaveMatchRequest {})).map(|_| Reply::Done)?
            }
            Command::Rename(_) => Reply::Done,
            _ => Reply::Failed(Failure::Server("that cannot be done on a server".to_owned())),
        }))
    }

    async fn open(&mut self, ticket: Ticket, play: watch_play_request::Play) -> Result<Option<Reply>, Status> {
        let attendant = Attendant::open(Arc::clone(&self.link), play).await?;
        let (errands, waiting) = mpsc::unbounded_channel();
        self.plays.insert(attendant.latest.play, errands);
        self.link.tell(Some(ticket), Reply::Play(attendant.latest.clone()));
        tokio::spawn(attendant.run(waiting));
        Ok(None)
    }

    async fn export(&self, play_id: i64) -> Result<Reply, Status> {
        let (mut chunks, mut text) =
            (call!(self.link, Plays.export_log(pb::ExportLogRequest { play_id }))?, String::new());
        while let Some(chunk) = chunks.message().await?.filter(|_| text.len() <= log::MAX_BYTES) {
            text += &chunk.text;
        }
        Ok(Reply::Log(text))
    }

    async fn scores(&self, setup: &Setup, is_daily: bool, people_only: bool) -> Result<Scores, Status> {
        let page = |size| Some(pb::Page { size, token: String::new() });
        let table = Some(if is_daily { Table::Daily(setup.game().encode()) } else { Table::Setup(setup.encode()) });
        let best = call!(
            self.link,
            Leaderboards.get_leaderboard(pb::GetLeaderboardRequest {
                table,
                day: None,
                daily_rules: None,
                page: page(10),
                people_only
            })
        )?;
        let recent = call!(
            self.link,
            Leaderboards.list_results(pb::ListResultsRequest { setup: setup.encode(), page: page(40) })
        )?;
        let mut scores = Scores::default();
        scores.best = known_rows(best.entries);
        scores.recent = known_rows(recent.results);
        Ok(scores)
    }

    fn follow(&mut self, ticket: Ticket, joined: Option<pb::Match>) -> Result<Option<Reply>, Status> {
        self.link.tell(Some(ticket), Reply::Match(Lobby::decode(joined)?));
        let link = Arc::clone(&self.link);
        let following = tokio::spawn(async move {
            loop {
                match follow_match(&link).await {
                    Err(status) if !link::is_passing(&status) => return link.tell(None, link::failure(&status)),
                    _ => link.set_up(false),
                }
                tokio::time::sleep(RETRY_EVERY).await;
            }
        });
        self.following.replace(following).iter().for_each(JoinHandle::abort);
        Ok(None)
    }
}

async fn follow_match(link: &Link) -> Result<(), Status> {
    let mut news = call!(link, Matches.watch_match(pb::WatchMatchRequest {}))?;
    while let Some(response) = news.message().await? {
        link.tell(None, Reply::Match(Lobby::decode(response.r#match)?));
    }
    Ok(())
}
