//! The connection that a client's tasks share. It signs and retries their calls, and knows whether the server is up.

use std::sync::{Arc, LazyLock, Mutex};
use std::time::Duration;

use huebox_core::Knowledge;
use huebox_core::ports::Reply;
use tonic::metadata::AsciiMetadataValue;
use tonic::{Code, Request, Response, Status};

use super::account::Login;
use super::errors::is_temporary;
use super::platform::{Channel, sleep, timeout};
use super::updates::UpdateSender;
use crate::locking::lock;
use crate::proto::player_service_client::PlayerServiceClient;
use crate::{metadata, proto as pb};

/// How long to wait before trying again, after a failure that may pass.
pub(super) const RETRY_AFTER: Duration = Duration::from_millis(500);
/// How many times a call is made before its failure is reported.
const MOST_TRIES: u32 = 4;
/// How long the server has to answer one try.
const CALL_TIMEOUT: Duration = Duration::from_secs(10);

/// What a device that is linked calls itself, in its player's list.
const DEVICE_LABEL: &str = if cfg!(target_family = "wasm") { "browser" } else { std::env::consts::OS };

/// The modes and rules that this build can read, as every call's metadata gives them.
static KNOWLEDGE: LazyLock<AsciiMetadataValue> = LazyLock::new(|| {
    Knowledge::of_this_release().to_string().parse().expect("the names of games and modes are plain ASCII")
});

pub(super) struct Connection {
    channel: Channel,
    /// The player's account. It stays locked while registering, so that two tasks cannot make two players.
    login: tokio::sync::Mutex<Login>,
    /// Whether the server could be reached at the last try. It is `None` before the first.
    is_up: Mutex<Option<bool>>,
    pub(super) updates: UpdateSender,
}

impl Connection {
    pub(super) fn new(channel: Channel, login: Login, updates: UpdateSender) -> Arc<Self> {
        Arc::new(Self { channel, login: login.into(), is_up: Mutex::new(None), updates })
    }

    pub(super) fn is_down(&self) -> bool {
        *lock(&self.is_up) == Some(false)
    }

    /// Notes that a stream has broken, so that the frontend hears of it without waiting for a call to fail.
    pub(super) fn note_down(&self) {
        self.set_is_up(false);
    }

    /// Tells the frontend whether the server can be reached, if that has changed.
    fn set_is_up(&self, is_up: bool) {
        let was_up = lock(&self.is_up).replace(is_up);
        if was_up != Some(is_up) {
            self.updates.notify(Reply::Connected(is_up));
        }
    }

    /// Makes a call, a few times if need be. While the server is known to be down, it tries only once.
    ///
    /// `method` hands the signed request to one of the generated clients.
    pub(super) async fn call<M: Clone, T, F>(
        &self,
        message: M,
        method: impl Fn(Channel, Request<M>) -> F,
    ) -> Result<T, Status>
    where
        F: Future<Output = Result<Response<T>, Status>>,
    {
        let retries = if self.is_down() { 0 } else { MOST_TRIES - 1 };
        for _ in 0..retries {
            match self.call_once(message.clone(), &method).await {
                // The token has been dropped, so the next try registers again.
                Err(status) if status.code() == Code::Unauthenticated => continue,
                Err(status) if is_temporary(&status) => {}
                result => return result,
            }
            sleep(RETRY_AFTER).await;
        }
        self.call_once(message, &method).await
    }

    /// Makes a call once. It drops a token that the server refuses, and tells the frontend if the server has come or
    /// gone.
    pub(super) async fn call_once<M, T, F>(
        &self,
        message: M,
        method: impl FnOnce(Channel, Request<M>) -> F,
    ) -> Result<T, Status>
    where
        F: Future<Output = Result<Response<T>, Status>>,
    {
        let call = async {
            let request = self.sign(message).await?;
            let response = method(self.channel.clone(), request).await?;
            Ok(response.into_inner())
        };
        let result = self.attempt(call).await;
        if result.as_ref().is_err_and(|status| status.code() == Code::Unauthenticated) {
            let mut login = self.login.lock().await;
            if login.account.token.take().is_some() && login.keeps_its_name {
                self.updates.notify(Reply::TokenRefused);
            }
        }
        result
    }

    /// Becomes the player who made a code, without registering first. It tries only once, since a code works once.
    pub(super) async fn link_device(&self, code: String) -> Result<(), Status> {
        let request = pb::LinkDeviceRequest { code, label: DEVICE_LABEL.to_owned() };
        let response = self.attempt(PlayerServiceClient::new(self.channel.clone()).link_device(request)).await?;
        self.login.lock().await.take_token(response.into_inner().token);
        Ok(())
    }

    /// Takes the name of the player that the device is linked to, if it has none. If it is ever unlinked, it is then
    /// asked for a name, and does not become some new player unawares.
    pub(super) async fn adopt_name(&self, name: &str) {
        let account = &mut self.login.lock().await.account;
        if account.name.trim().is_empty() {
            name.clone_into(&mut account.name);
        }
    }

    /// Gives a call its time, and notes whether the server could be reached.
    async fn attempt<T>(&self, call: impl Future<Output = Result<T, Status>>) -> Result<T, Status> {
        let result = match timeout(CALL_TIMEOUT, call).await {
            Ok(result) => result,
            Err(_) => Err(Status::deadline_exceeded("the server does not answer")),
        };
        self.set_is_up(!result.as_ref().is_err_and(is_temporary));
        result
    }

    /// Adds the player's token to a message, and the list of modes that this build can read.
    async fn sign<M>(&self, message: M) -> Result<Request<M>, Status> {
        let token = self.login.lock().await.token_or_register(&self.channel).await?;
        let bearer = format!("Bearer {token}").parse().map_err(|_| Status::unauthenticated("the token is damaged"))?;
        let mut request = Request::new(message);
        request.metadata_mut().insert(metadata::AUTHORIZATION, bearer);
        request.metadata_mut().insert(metadata::KNOWLEDGE, KNOWLEDGE.clone());
        Ok(request)
    }
}
