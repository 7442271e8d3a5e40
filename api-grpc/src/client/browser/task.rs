//! Starts the task in which a client does all its waiting.

use tokio::sync::mpsc::UnboundedReceiver;

use crate::client::account::Login;
use crate::client::connection::Connection;
use crate::client::dispatcher::{Dispatcher, Submitted};
use crate::client::updates::UpdateSender;

/// Starts the task, which ends once `commands` is closed and each of them has been answered.
pub(in crate::client) fn start(
    address: String,
    login: Login,
    commands: UnboundedReceiver<Submitted>,
    updates: UpdateSender,
) {
    let connection = Connection::new(tonic_web_wasm_client::Client::new(address), login, updates);
    wasm_bindgen_futures::spawn_local(Dispatcher::new(connection).run(commands));
}
