//! The thread that the hall lives on. It takes every call that is waiting, stores what they changed in one write,
//! and only then answers them.

use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv4Addr};
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::JoinHandle;
use std::time::Duration;

use huebox_core::hall::{Denial, Hall, News, Request, Subject, WatchId};
use huebox_core::ports::PlayerId;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot, watch};
use tonic::Status;

use super::health::Health;
use super::mailbox::{Mail, Mailbox, Outlet};
use super::status;

/// The calls that may wait at once, and that may share a write.
const MOST_WAITING: usize = 4096;
const MOST_IN_A_WRITE: usize = 256;

/// `None` closes the desk.
type Job = Option<Box<dyn FnOnce(&mut Office) + Send>>;
type Stored<'a> = Result<(), &'a Denial>;

#[derive(Clone)]
pub(super) struct Desk {
    jobs: mpsc::Sender<Job>,
    queue: Arc<Semaphore>,
    /// Its sender is dropped when the thread ends.
    alive: watch::Receiver<()>,
}

struct Office {
    hall: Hall,
    health: Health,
    mailboxes: BTreeMap<WatchId, Arc<Mailbox>>,
    /// What waits for the next write, in order.
    outgoing: Vec<Outgoing>,
}

enum Outgoing {
    Reply(Box<dyn FnOnce(Stored<'_>)>),
    Mail(WatchId, Mail),
}

/// Who says that they are calling.
pub(super) struct Caller {
    token: String,
    from: IpAddr,
}

impl Caller {
    pub(super) fn of<T>(request: &tonic::Request<T>) -> Result<Self, Status> {
        let header = request.metadata().get("authorization").and_then(|value| value.to_str().ok()?.split_once(' '));
        let Some((_, token)) = header.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")) else {
            return Err(Status::unauthenticated(
                "send the metadata \"authorization: Bearer TOKEN\", with a token from PlayerService.Register",
            ));
        };
        Ok(Self { token: token.trim().to_owned(), from: address(request) })
    }
}

pub(super) fn address<T>(request: &tonic::Request<T>) -> IpAddr {
    request.remote_addr().map_or(Ipv4Addr::UNSPECIFIED.into(), |address| address.ip())
}

pub(super) fn stopping() -> Status {
    Status::unavailable("the server is stopping")
}

impl Desk {
    pub(super) fn open(
        health: Health,
        open: impl FnOnce() -> Result<Hall, String> + Send + 'static,
    ) -> Result<(Self, JoinHandle<()>), String> {
        let ((jobs, waiting), (opened, outcome), (living, alive)) =
            (mpsc::channel(), mpsc::channel(), watch::channel(()));
        let run = move || {
            let _living = living;
            match open() {
                Ok(hall) => {
                    let _ = opened.send(Ok(()));
                    Office { hall, health, mailboxes: BTreeMap::new(), outgoing: Vec::new() }.run(&waiting);
                }
                Err(error) => _ = opened.send(Err(error)),
            }
        };
        let thread =
            std::thread::Builder::new().name("hall".to_owned()).spawn(run).map_err(|error| error.to_string())?;
        outcome.recv().map_err(|error| error.to_string())??;
        Ok((Self { jobs, queue: Arc::new(Semaphore::new(MOST_WAITING)), alive }, thread))
    }

    pub(super) fn close(&self) {
        let _ = self.jobs.send(None);
    }

    pub(super) async fn closed(&self) {
        let _ = self.alive.clone().changed().await;
    }

    /// Makes a call that needs no token.
    pub(super) async fn call<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Hall) -> Result<T, Denial> + Send + 'static,
    ) -> Result<T, Status> {
        self.ask(|office| work(&mut office.hall)).await
    }

    pub(super) async fn call_as<T: Send + 'static>(
        &self,
        Caller { token, from }: Caller,
        work: impl FnOnce(&mut Hall, PlayerId) -> Result<T, Denial> + Send + 'static,
    ) -> Result<T, Status> {
        self.call(move |hall| hall.identify(&token, from).and_then(|player| work(hall, player))).await
    }

    /// Opens a stream. It counts against its player's limit until the outlet is dropped.
    pub(super) async fn watch(
        &self,
        Caller { token, from }: Caller,
        subject: Subject,
    ) -> Result<(Outlet, Post), Status> {
        let desk = self.clone();
        self.ask(move |office| {
            let player = office.hall.identify(&token, from)?;
            let (id, mailbox) = (office.hall.watch(player, subject)?, Arc::new(Mailbox::default()));
            office.mailboxes.insert(id, Arc::clone(&mailbox));
            let post = Post { desk: desk.clone(), id, player };
            let unwatch = move |office: &mut Office| {
                office.mailboxes.remove(&id);
                office.hall.unwatch(id);
            };
            Ok((Outlet::new(mailbox, move || desk.send(unwatch)), post))
        })
        .await
    }

    async fn ask<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Office) -> Result<T, Denial> + Send + 'static,
    ) -> Result<T, Status> {
        let (place, (reply, answer)) = (Arc::clone(&self.queue).acquire_owned().await, oneshot::channel());
        self.send(move |office| {
            let result = work(office).inspect_err(|denial| office.health.note(denial));
            office.outgoing.push(Outgoing::Reply(Box::new(move |stored| {
                let _ = reply.send(result.and_then(|value| stored.map(|()| value).map_err(Denial::clone)));
                drop(place);
            })));
        });
        answer.await.map_err(|_| stopping())?.map_err(status)
    }

    fn send(&self, job: impl FnOnce(&mut Office) + Send + 'static) {
        // A job that is dropped drops its reply, which its caller takes to mean that the server is stopping.
        let _ = self.jobs.send(Some(Box::new(job)));
    }
}

/// Sends requests on behalf of an open stream.
pub(super) struct Post {
    desk: Desk,
    id: WatchId,
    player: PlayerId,
}

impl Post {
    /// It stores nothing, so it neither waits for the next write nor fails with it.
    pub(super) async fn count_call(&self) -> Result<(), Status> {
        let player = self.player;
        let (reply, answer) = oneshot::channel();
        self.desk.send(move |office| _ = reply.send(office.hall.count_call(player)));
        answer.await.map_err(|_| stopping())?.map_err(status)
    }

    /// Puts mail on the stream, after the answers to what has been asked.
    pub(super) fn follow_with(&self, mail: Mail) {
        let id = self.id;
        self.desk.send(move |office| office.outgoing.push(Outgoing::Mail(id, mail)));
    }

    /// The answer comes in the stream's own mail, in its place among the news.
    pub(super) fn request(&self, tag: u64, request: Result<Request, Status>, place: OwnedSemaphorePermit) {
        let (id, player) = (self.id, self.player);
        self.desk.send(move |office| {
            let counted = office.hall.count_call(player).map_err(status);
            let answer = counted.and(request).and_then(|request| office.hall.change(player, request).map_err(status));
            // The answer tells this stream all that its news would.
            let news = office.hall.take_news().into_iter().filter(|(to, _)| *to != id || answer.is_err());
            office.outgoing.extend(news.map(|(to, news)| Outgoing::Mail(to, Mail::News(news, false))));
            office.outgoing.push(Outgoing::Mail(id, Mail::Answer { tag, answer, _place: place }));
        });
    }
}

impl Office {
    fn run(mut self, jobs: &mpsc::Receiver<Job>) {
        let mut is_open = true;
        while is_open {
            let idle = Duration::from_millis(self.hall.idle_for().0);
            let first = jobs.recv_timeout(idle.min(self.health.idle_for()));
            is_open = first.as_ref().err() != Some(&RecvTimeoutError::Disconnected);
            self.hall.tick();
            self.collect_news();
            for job in first.into_iter().chain(jobs.try_iter().take(MOST_IN_A_WRITE)) {
                is_open &= job.map(|job| job(&mut self)).is_some();
                self.collect_news();
            }
            let stored = self.hall.flush();
            self.health.review(&mut self.hall, &stored);
            self.collect_news();
            self.deliver(stored.as_ref().copied());
        }
    }

    fn collect_news(&mut self) {
        self.outgoing
            .extend(self.hall.take_news().into_iter().map(|(to, news)| Outgoing::Mail(to, Mail::News(news, false))));
    }

    fn deliver(&mut self, stored: Stored<'_>) {
        for outgoing in self.outgoing.drain(..) {
            match outgoing {
                Outgoing::Reply(reply) => reply(stored),
                Outgoing::Mail(to, mail) => {
                    let mail = stored.map_or_else(|denial| Mail::News(News::Cut(denial.clone()), false), |()| mail);
                    self.mailboxes.get(&to).into_iter().zip([mail]).for_each(|(mailbox, mail)| mailbox.post(mail));
                }
            }
        }
    }
}

impl Drop for Office {
    fn drop(&mut self) {
        self.mailboxes.values().for_each(|mailbox| mailbox.post(Mail::End(stopping())));
    }
}
