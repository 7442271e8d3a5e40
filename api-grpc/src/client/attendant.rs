//! The task that keeps one play's stream open, and opens it again when it breaks.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use huebox_core::ports::{Command, Failure, Reply, Snapshot, Ticket};
use huebox_core::{Refusal, Seat};
use tokio::sync::{OwnedSemaphorePermit, mpsc};
use tokio_stream::wrappers::UnboundedReceiverStream;
use tonic::{Status, Streaming};

use super::link::{self, Link, RETRY_EVERY};
use crate::proto::attend_request::Request;
use crate::proto::play_service_client::PlayServiceClient;
use crate::proto::{self as pb, watch_play_request};
use crate::wire::Wire;

/// How long an action is kept for a server that cannot be reached.
const GIVE_UP_AFTER: Duration = Duration::from_secs(20);

/// A command about the play. Its permit holds back other kinds of command until it is answered.
pub(super) type Errand = (Ticket, Command, OwnedSemaphorePermit);

struct Pending {
    request: pb::AttendRequest,
    is_closing: bool,
    since: Instant,
    _permit: OwnedSemaphorePermit,
}

pub(super) struct Attendant {
    link: Arc<Link>,
    play: watch_play_request::Play,
    requests: mpsc::UnboundedSender<pb::AttendRequest>,
    responses: Streaming<pb::AttendResponse>,
    pub(super) latest: Box<Snapshot>,
    pending: VecDeque<Pending>,
}

impl Attendant {
    pub(super) async fn open(link: Arc<Link>, play: watch_play_request::Play) -> Result<Self, Status> {
        let (requests, outgoing) = mpsc::unbounded_channel();
        let watch = Request::Watch(pb::WatchPlayRequest { play: Some(play.clone()) });
        let _ = requests.send(pb::AttendRequest { tag: 0, request: Some(watch) });
        let attend = async |channel, request| PlayServiceClient::new(channel).attend(request).await;
        let mut responses = link.attempt(UnboundedReceiverStream::new(outgoing), attend).await?;
        let latest = link.snapshot(responses.message().await?.and_then(|first| first.play)).await?;
        Ok(Self { link, play, requests, responses, latest, pending: VecDeque::new() })
    }

    pub(super) async fn run(mut self, mut errands: mpsc::UnboundedReceiver<Errand>) {
        let mut is_wanted = true;
        while is_wanted || !self.pending.is_empty() {
            tokio::select! {
                errand = errands.recv(), if is_wanted => is_wanted = errand.map(|errand| self.send(errand)).is_some(),
                response = self.responses.message() => {
                    let heard = match response {
                        Ok(Some(response)) => self.hear(response).await,
                        Ok(None) => Err(Status::unavailable("the server has gone")),
                        Err(status) => Err(status),
                    };
                    if let Err(status) = heard && let Err(status) = self.reconnect(status, &mut errands).await {
                        self.link.tell(None, link::failure(&status));
                        errands.close();
                        self.take_errands(&mut errands);
                        return self.give_up(Duration::ZERO, &status);
                    }
                }
            }
        }
    }

    fn send(&mut self, (ticket, command, _permit): Errand) {
        let (is_closing, action_id) = (matches!(command, Command::Close(_)), Some(link::random()));
        // In a match the player's own seat is the first to them, whichever it is to the server.
        let other = |seat: Seat| (seat != Seat::FIRST).then(|| seat.encode());
        let set_paused = |paused| Request::SetPaused(pb::SetPausedRequest { play_id: 0, paused });
        let latest = &self.latest;
        let request = match command {
            Command::Act { seat, action, seen_at, .. } => Request::Act(pb::ActRequest {
                play_id: 0,
                action: action.encode(),
                action_id,
                at_ms: seen_at.encode(),
                seat: other(seat),
            }),
            Command::Assist { assist, .. } => {
                Request::UseAssist(pb::UseAssistRequest { play_id: 0, assist: assist.encode(), action_id })
            }
            Command::Pause(_) => set_paused(true),
            Command::Resume(_) => set_paused(false),
            Command::Leave { seat, .. } => Request::Leave(pb::LeaveRequest { play_id: 0, seat: other(seat) }),
            _ if latest.is_over() || latest.in_match() || latest.is_watched => {
                return self.link.tell(Some(ticket), Reply::Done);
            }
            // A play with no move is not worth keeping, and would count against the player's limit.
            _ if latest.outcomes.iter().all(|outcome| outcome.moves == 0)
                && self.pending.is_empty()
                && !latest.is_daily =>
            {
                Request::Leave(Default::default())
            }
            _ => set_paused(true),
        };
        let request = pb::AttendRequest { tag: ticket.0, request: Some(request) };
        // If the stream is broken, it is sent again on the next one.
        let _ = self.requests.send(request.clone());
        self.pending.push_back(Pending { request, is_closing, since: Instant::now(), _permit });
    }

    async fn hear(&mut self, response: pb::AttendResponse) -> Result<(), Status> {
        let snapshot = if response.error_code == 0 { Some(self.link.snapshot(response.play).await?) } else { None };
        let answered = self.pending.pop_front_if(|pending| Some(pending.request.tag) == response.tag);
        let ticket = answered.as_ref().map(|pending| Ticket(pending.request.tag));
        if answered.as_ref().is_some_and(|pending| pending.is_closing) {
            self.link.tell(ticket, Reply::Done);
            return Ok(());
        }
        let Some(mut snapshot) = snapshot else {
            self.link.tell(ticket, link::failure(&Status::new(response.error_code.into(), response.error_message)));
            return Ok(());
        };
        snapshot.has_gap |= response.skipped;
        self.latest.clone_from(&snapshot);
        match response.refusal {
            None if ticket.is_some() || !self.pending.iter().any(|pending| pending.is_closing) => {
                self.link.tell(ticket, Reply::Play(snapshot))
            }
            None => {}
            Some(refusal) => {
                if !snapshot.events.is_empty() || snapshot.is_over() {
                    self.link.tell(None, Reply::Play(snapshot));
                }
                let unknown = Failure::Server(huebox_core::words::name(&refusal.message));
                self.link.tell(ticket, Refusal::decode(refusal).map_or(Reply::Failed(unknown), Reply::Refused));
            }
        }
        Ok(())
    }

    /// Actions keep their ids, so one that the server had already taken is not taken twice.
    async fn reconnect(
        &mut self,
        mut status: Status,
        errands: &mut mpsc::UnboundedReceiver<Errand>,
    ) -> Result<(), Status> {
        while link::is_passing(&status) {
            self.link.set_up(false);
            tokio::time::sleep(RETRY_EVERY).await;
            self.take_errands(errands);
            self.give_up(GIVE_UP_AFTER, &status);
            if errands.is_closed() && self.pending.is_empty() {
                return Ok(());
            }
            match Self::open(Arc::clone(&self.link), self.play.clone()).await {
                Ok(again) => {
                    (self.requests, self.responses, self.latest) = (again.requests, again.responses, again.latest);
                    self.latest.has_gap = true;
                    self.link.tell(None, Reply::Play(self.latest.clone()));
                    self.pending.iter().for_each(|pending| _ = self.requests.send(pending.request.clone()));
                    return Ok(());
                }
                Err(next) => status = next,
            }
        }
        Err(status)
    }

    fn take_errands(&mut self, errands: &mut mpsc::UnboundedReceiver<Errand>) {
        while let Ok(errand) = errands.try_recv() {
            self.send(errand);
        }
    }

    fn give_up(&mut self, older_than: Duration, status: &Status) {
        while let Some(pending) = self.pending.pop_front_if(|pending| pending.since.elapsed() >= older_than) {
            self.link.tell(Some(Ticket(pending.request.tag)), link::failure(status));
        }
    }
}
