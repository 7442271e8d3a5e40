//! The task that keeps one play's stream open, and opens it again when it breaks.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use huebox_core::log::Assist;
use huebox_core::ports::{Reply, Snapshot, Ticket};
use huebox_core::{Action, Millis, Refusal, Seat};
use tokio::sync::OwnedSemaphorePermit;
use tokio::sync::mpsc::UnboundedReceiver;
use tonic::{Code, Status};

use super::connection::{Connection, RETRY_AFTER};
use super::errors::{self, is_temporary};
use super::platform::{Attendance, Instant, sleep};
use super::random;
use crate::proto as pb;
use crate::proto::attend_request::Request;
use crate::proto::watch_play_request::Play as WhichPlay;
use crate::wire::Wire;

/// How long a command is kept for a server that cannot be reached.
const GIVE_UP_AFTER: Duration = Duration::from_secs(20);
/// A stream is about one play, so the server does not read the `play_id` of a request on it.
const UNREAD_PLAY_ID: i64 = 0;

/// What a frontend can do to an open play.
pub(super) enum PlayCommand {
    Act { seat: Seat, action: Action, seen_at: Option<Millis> },
    Assist(Assist),
    Pause,
    Resume,
    Leave(Seat),
    Close,
}

/// A command on its way to its play's stream.
pub(super) struct PendingCommand {
    pub(super) ticket: Ticket,
    pub(super) command: PlayCommand,
    /// A permit that is held until the command is answered. Commands that are not about an open play wait for that.
    pub(super) permit: OwnedSemaphorePermit,
}

/// A request that has been sent. It is kept until it is answered, in case it must be sent again.
struct Unanswered {
    ticket: Ticket,
    request: pb::AttendRequest,
    closes_the_play: bool,
    sent_at: Instant,
    _permit: OwnedSemaphorePermit,
}

pub(super) struct PlayStream {
    connection: Arc<Connection>,
    play: WhichPlay,
    attendance: Attendance,
    latest: Box<Snapshot>,
    /// The requests that await answers, oldest first, which is the order that the server answers them in.
    unanswered: VecDeque<Unanswered>,
}

impl PlayStream {
    /// Opens a stream, and waits for its first message, which says how the play stands.
    pub(super) async fn open(connection: Arc<Connection>, play: WhichPlay) -> Result<Self, Status> {
        let mut attendance = Attendance::open(&connection, pb::WatchPlayRequest { play: Some(play.clone()) }).await?;
        let first = attendance.next_response().await?.unwrap_or_default();
        let latest = connection.read_play(first.play).await?;
        Ok(Self { connection, play, attendance, latest, unanswered: VecDeque::new() })
    }

    /// Returns the play as the server last told of it.
    pub(super) fn latest(&self) -> Box<Snapshot> {
        self.latest.clone()
    }

    /// Runs until `commands` is closed and each of them is answered, or until the server refuses the stream.
    pub(super) async fn run(mut self, mut commands: UnboundedReceiver<PendingCommand>) {
        let mut is_open = true;
        while is_open || !self.unanswered.is_empty() {
            tokio::select! {
                command = commands.recv(), if is_open => match command {
                    Some(command) => self.send(command),
                    None => is_open = false,
                },
                message = self.attendance.next_response() => {
                    let Err(cause) = self.receive(message).await else { continue };
                    if let Err(status) = self.reconnect(cause, &mut commands).await {
                        self.fail(&status, &mut commands);
                        return;
                    }
                }
            }
        }
    }

    fn send(&mut self, pending: PendingCommand) {
        let PendingCommand { ticket, command, permit } = pending;
        let closes_the_play = matches!(command, PlayCommand::Close);
        let Some(request) = self.request_for(command) else {
            self.connection.updates.answer(ticket, Reply::Done);
            return;
        };
        let request = pb::AttendRequest { tag: ticket.0, request: Some(request) };
        // If the stream is broken, the request is sent again on the next one.
        self.attendance.send(request.clone());
        self.unanswered.push_back(Unanswered {
            ticket,
            request,
            closes_the_play,
            sent_at: Instant::now(),
            _permit: permit,
        });
    }

    /// Sends each command that is waiting now, without waiting for more.
    fn send_waiting(&mut self, commands: &mut UnboundedReceiver<PendingCommand>) {
        while let Ok(command) = commands.try_recv() {
            self.send(command);
        }
    }

    /// Returns the request that carries a command out, or `None` if the server need not hear of it.
    fn request_for(&self, command: PlayCommand) -> Option<Request> {
        let action_id = Some(random::number());
        match command {
            PlayCommand::Act { seat, action, seen_at } => Some(Request::Act(pb::ActRequest {
                play_id: UNREAD_PLAY_ID,
                action: Some(action.encode()),
                action_id,
                at_ms: seen_at.encode(),
                seat: encode_seat(seat),
            })),
            PlayCommand::Assist(assist) => Some(Request::UseAssist(pb::UseAssistRequest {
                play_id: UNREAD_PLAY_ID,
                assist: assist.encode(),
                action_id,
            })),
            PlayCommand::Pause => Some(pause_request()),
            PlayCommand::Resume => {
                Some(Request::SetPaused(pb::SetPausedRequest { play_id: UNREAD_PLAY_ID, paused: false }))
            }
            PlayCommand::Leave(seat) => Some(leave_request(seat)),
            PlayCommand::Close => self.closing_request(),
        }
    }

    /// Returns the request that puts the play away by pausing or leaving it, or `None` if that is not the player's to
    /// do.
    fn closing_request(&self) -> Option<Request> {
        let play = &self.latest;
        if play.is_over() || play.in_match() || play.is_watched {
            return None;
        }
        let has_no_move = self.unanswered.is_empty() && play.outcomes.iter().all(|outcome| outcome.moves == 0);
        // A play with no move is left, or it would count against the player's limit for nothing. A daily puzzle is only
        // paused, since leaving would end the try.
        if has_no_move && !play.is_daily { Some(leave_request(Seat::FIRST)) } else { Some(pause_request()) }
    }

    /// Passes a message from the server on to the frontend. An error means that the stream is of no more use.
    async fn receive(&mut self, message: Result<Option<pb::AttendResponse>, Status>) -> Result<(), Status> {
        let response = message?.ok_or_else(|| Status::unavailable("the server has gone"))?;
        let code = Code::from(response.error_code);
        if code != Code::Ok {
            let answered = self.take_answered(response.tag);
            self.tell(answered, errors::reply_for(&Status::new(code, response.error_message)));
            return Ok(());
        }

        let mut snapshot = self.connection.read_play(response.play).await?;
        snapshot.has_gap |= response.skipped;
        self.latest.clone_from(&snapshot);
        let answered = self.take_answered(response.tag);
        let is_answer_to_close = answered.as_ref().is_some_and(|request| request.closes_the_play);
        let is_closing = self.unanswered.iter().any(|request| request.closes_the_play);
        match response.refusal {
            Some(refusal) if !is_answer_to_close => {
                // A refusal has no snapshot in it, so whatever else has happened is told first.
                if !snapshot.events.is_empty() || snapshot.is_over() {
                    self.connection.updates.notify(Reply::Play(snapshot));
                }
                self.tell(answered, refused(refusal));
            }
            // The frontend has put the play away, and wants no more news of it.
            None if answered.is_none() && is_closing => {}
            _ => self.tell(answered, Reply::Play(snapshot)),
        }
        Ok(())
    }

    /// Takes the request that a message with this tag answers. A message that is only news has no tag.
    fn take_answered(&mut self, tag: Option<u64>) -> Option<Unanswered> {
        self.unanswered.pop_front_if(|oldest| Some(oldest.request.tag) == tag)
    }

    /// Sends a reply as the answer to a request, or else as news. A close is answered `Done`, whatever the reply.
    fn tell(&self, answered: Option<Unanswered>, reply: Reply) {
        let updates = &self.connection.updates;
        match answered {
            Some(request) if request.closes_the_play => updates.answer(request.ticket, Reply::Done),
            Some(request) => updates.answer(request.ticket, reply),
            None => updates.notify(reply),
        }
    }

    /// Tries to open the stream again, for as long as its failure may pass and the frontend still wants the play.
    async fn reconnect(
        &mut self,
        mut status: Status,
        commands: &mut UnboundedReceiver<PendingCommand>,
    ) -> Result<(), Status> {
        while is_temporary(&status) {
            self.connection.note_down();
            sleep(RETRY_AFTER).await;
            self.send_waiting(commands);
            self.fail_older_than(GIVE_UP_AFTER, &status);
            if commands.is_closed() && self.unanswered.is_empty() {
                return Ok(());
            }
            match Self::open(Arc::clone(&self.connection), self.play.clone()).await {
                Ok(reopened) => {
                    self.go_on_with(reopened);
                    return Ok(());
                }
                Err(next) => status = next,
            }
        }
        Err(status)
    }

    /// Moves over to a new stream. An action keeps its id, so one that the server had taken is not taken twice.
    fn go_on_with(&mut self, reopened: Self) {
        self.attendance = reopened.attendance;
        self.latest = reopened.latest;
        self.latest.has_gap = true;
        self.connection.updates.notify(Reply::Play(self.latest()));
        for unanswered in &self.unanswered {
            self.attendance.send(unanswered.request.clone());
        }
    }

    /// Tells the frontend that the play is lost to it, and fails every command that it has sent.
    fn fail(&mut self, status: &Status, commands: &mut UnboundedReceiver<PendingCommand>) {
        self.connection.updates.notify(errors::reply_for(status));
        commands.close();
        self.send_waiting(commands);
        self.fail_older_than(Duration::ZERO, status);
    }

    fn fail_older_than(&mut self, age: Duration, status: &Status) {
        while let Some(request) = self.unanswered.pop_front_if(|oldest| oldest.sent_at.elapsed() >= age) {
            self.connection.updates.answer(request.ticket, errors::reply_for(status));
        }
    }
}

/// Encodes the seat of a request. The first is left out, which the server takes for the player's own: a frontend calls
/// its player's seat the first, whichever it is on the server.
fn encode_seat(seat: Seat) -> Option<u32> {
    if seat == Seat::FIRST { None } else { Some(seat.encode()) }
}

fn pause_request() -> Request {
    Request::SetPaused(pb::SetPausedRequest { play_id: UNREAD_PLAY_ID, paused: true })
}

fn leave_request(seat: Seat) -> Request {
    Request::Leave(pb::LeaveRequest { play_id: UNREAD_PLAY_ID, seat: encode_seat(seat) })
}

/// Returns the reply for a refusal. One that this build has no name for becomes a failure, in the server's words.
fn refused(refusal: pb::Refusal) -> Reply {
    let message = refusal.message.clone();
    match Refusal::decode(refusal) {
        Ok(refusal) => Reply::Refused(refusal),
        Err(_) => errors::failed(&message),
    }
}
