//! The connection that a client's tasks share: its token, whether it is up, and the way back to the frontend.

use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, LazyLock, Mutex, PoisonError, mpsc};
use std::time::Duration;

use huebox_core::art::Picture;
use huebox_core::ports::{Failure, Reply, Snapshot, Ticket, Update};
use huebox_core::{Knowledge, Name, likeness, words};
use tonic::metadata::AsciiMetadataValue;
use tonic::transport::Channel;
use tonic::{Code, Request, Response, Status};

use super::Account;
use crate::proto::catalogue_service_client::CatalogueServiceClient;
use crate::proto::player_service_client::PlayerServiceClient;
use crate::wire::{self, Wire, drawings};
use crate::{KNOWLEDGE_HEADER, proto as pb};

pub(super) const RETRY_EVERY: Duration = Duration::from_millis(500);
const TRIES: u32 = 4;
const PATIENCE: Duration = Duration::from_secs(10);

static KNOWLEDGE: LazyLock<AsciiMetadataValue> = LazyLock::new(|| {
    Knowledge::of_this_release().to_string().parse().expect("the names of games and modes are plain ASCII")
});

pub(super) struct Link {
    pub(super) channel: Channel,
    account: tokio::sync::Mutex<Account>,
    /// `None` until it is known.
    is_up: Mutex<Option<bool>>,
    updates: mpsc::Sender<Update>,
}

/// Whether the same call may work a little later.
pub(super) fn is_passing(status: &Status) -> bool {
    matches!(
        status.code(),
        Code::Unavailable | Code::Unknown | Code::Cancelled | Code::DeadlineExceeded | Code::Internal
    )
}

pub(super) fn root_cause(error: &dyn std::error::Error) -> String {
    error.source().map_or_else(|| error.to_string(), root_cause)
}

pub(super) fn failure(status: &Status) -> Reply {
    let message = match std::error::Error::source(status) {
        Some(cause) => format!("cannot reach the server: {}", root_cause(cause)),
        None => status.message().to_owned(),
    };
    // It is a stranger's text, on its way to a terminal.
    Reply::Failed(Failure::Server(words::name(&message)))
}

pub(super) fn random() -> u64 {
    RandomState::new().hash_one(())
}

impl Link {
    pub(super) fn new(channel: Channel, account: Account, updates: mpsc::Sender<Update>) -> Arc<Self> {
        Arc::new(Self { channel, account: account.into(), is_up: Mutex::new(None), updates })
    }

    pub(super) fn tell(&self, ticket: Option<Ticket>, reply: Reply) {
        // The frontend may have gone.
        let _ = self.updates.send(Update { ticket, reply });
    }

    pub(super) fn is_down(&self) -> bool {
        *self.is_up.lock().unwrap_or_else(PoisonError::into_inner) == Some(false)
    }

    pub(super) fn set_up(&self, is_up: bool) {
        if self.is_up.lock().unwrap_or_else(PoisonError::into_inner).replace(is_up) != Some(is_up) {
            self.tell(None, Reply::Connected(is_up));
        }
    }

    /// Makes a call, a few times if need be. While the link is known to be down, it tries only once.
    pub(super) async fn call<M: Clone, T, F>(
        &self,
        message: M,
        call: impl Fn(Channel, Request<M>) -> F,
    ) -> Result<T, Status>
    where
        F: Future<Output = Result<Response<T>, Status>>,
    {
        let mut tries = if self.is_down() { 1 } else { TRIES };
        loop {
            tries -= 1;
            let result = self.attempt(message.clone(), &call).await;
            match result.as_ref().map_err(|status| (status.code(), is_passing(status))) {
                Err((Code::Unauthenticated, _)) if tries > 0 => {}
                Err((_, true)) if tries > 0 => tokio::time::sleep(RETRY_EVERY).await,
                _ => return result,
            }
        }
    }

    /// Makes a call once, registering first if there is no token.
    pub(super) async fn attempt<M, T, F>(
        &self,
        message: M,
        call: impl FnOnce(Channel, Request<M>) -> F,
    ) -> Result<T, Status>
    where
        F: Future<Output = Result<Response<T>, Status>>,
    {
        let made = async {
            let mut request = Request::new(message);
            let token = format!("Bearer {}", self.token().await?)
                .parse()
                .map_err(|_| Status::unauthenticated("the token is damaged"))?;
            request.metadata_mut().insert("authorization", token);
            request.metadata_mut().insert(KNOWLEDGE_HEADER, KNOWLEDGE.clone());
            call(self.channel.clone(), request).await.map(Response::into_inner)
        };
        let result = tokio::time::timeout(PATIENCE, made)
            .await
            .unwrap_or_else(|_| Err(Status::deadline_exceeded("the server does not answer")));
        if result.as_ref().is_err_and(|status| status.code() == Code::Unauthenticated) {
            self.account.lock().await.token = None;
        }
        self.set_up(!result.as_ref().is_err_and(is_passing));
        result
    }

    async fn token(&self) -> Result<String, Status> {
        let mut account = self.account.lock().await;
        if let Some(token) = &account.token {
            return Ok(token.clone());
        }
        let wanted = Some(account.name.trim()).filter(|name| likeness::is_visible(name));
        let stem: String = wanted.unwrap_or("Player").chars().take(Name::LONGEST - 5).collect();
        let numbered = std::iter::repeat_with(|| format!("{stem} {}", 1000 + random() % 9000)).take(5);
        for name in wanted.map(str::to_owned).into_iter().chain(numbered).collect::<Vec<_>>() {
            match PlayerServiceClient::new(self.channel.clone()).register(pb::RegisterRequest { name }).await {
                Err(status) if status.code() == Code::AlreadyExists => {}
                registered => {
                    let token = registered?.into_inner().token;
                    (account.keep)(&token);
                    return Ok(account.token.insert(token).clone());
                }
            }
        }
        Err(Status::already_exists("that name is taken"))
    }

    /// Decodes a play, after fetching any drawing that the server has and this build lacks.
    pub(super) async fn snapshot(&self, play: Option<pb::Play>) -> Result<Box<Snapshot>, Status> {
        let play = play.unwrap_or_default();
        for drawing_id in drawings::lacking(&play) {
            let get = async |channel, request| CatalogueServiceClient::new(channel).get_drawing(request).await;
            drawings::keep(drawing_id, Picture::decode(self.call(pb::GetDrawingRequest { drawing_id }, get).await?)?);
        }
        let unreadable = |error| {
            Status::unimplemented(format!(
                "the server sent a play that this Huebox cannot read ({error}): upgrade Huebox"
            ))
        };
        wire::snapshot(play).map(Box::new).map_err(unreadable)
    }
}
