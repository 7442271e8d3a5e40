//! Starts the thread on which a client does all its waiting.

use std::time::Duration;

use tokio::runtime::{self, Runtime};
use tokio::sync::mpsc::UnboundedReceiver;
use tonic::transport::{Channel, ClientTlsConfig, Endpoint};

use crate::client::account::Login;
use crate::client::connection::Connection;
use crate::client::dispatcher::{Dispatcher, Submitted};
use crate::client::errors;
use crate::client::updates::UpdateSender;

/// How long connecting may take, how often the server is pinged, and how long it has to answer a ping.
const TRANSPORT_TIMEOUT: Duration = Duration::from_secs(4);

/// Starts the thread, which ends once `commands` is closed and each of them has been answered.
pub(in crate::client) fn start(
    address: String,
    login: Login,
    commands: UnboundedReceiver<Submitted>,
    updates: UpdateSender,
) {
    let work = move || match set_up(address) {
        Ok((runtime, channel)) => {
            let connection = Connection::new(channel, login, updates);
            runtime.block_on(Dispatcher::new(connection).run(commands));
        }
        Err(cause) => fail_every_command(commands, &updates, &cause),
    };
    // If there can be no thread, `commands` is dropped, and the client answers each command with a failure.
    let _ = std::thread::Builder::new().name("client".to_owned()).spawn(work);
}

/// Makes a channel that connects when it is first used. For TLS this reads the system's certificates from the disk.
fn set_up(address: String) -> Result<(Runtime, Channel), String> {
    let runtime = runtime::Builder::new_current_thread().enable_all().build().map_err(|error| error.to_string())?;
    let mut endpoint = Endpoint::from_shared(address)
        .map_err(|error| error.to_string())?
        .connect_timeout(TRANSPORT_TIMEOUT)
        .http2_keep_alive_interval(TRANSPORT_TIMEOUT)
        .keep_alive_timeout(TRANSPORT_TIMEOUT)
        .tcp_nodelay(true);
    if endpoint.uri().scheme_str() == Some("https") {
        endpoint = endpoint
            .tls_config(ClientTlsConfig::new().with_native_roots())
            .map_err(|error| format!("cannot set up TLS: {}", errors::root_cause(&error)))?;
    }
    // A channel spawns a task, so it must be made inside its runtime.
    let channel = runtime.block_on(async { endpoint.connect_lazy() });
    Ok((runtime, channel))
}

fn fail_every_command(mut commands: UnboundedReceiver<Submitted>, updates: &UpdateSender, cause: &str) {
    while let Some(submitted) = commands.blocking_recv() {
        updates.answer(submitted.ticket, errors::failed(cause));
    }
}
