//! What a client needs of its platform, in a browser: tasks on the page's own thread, and gRPC-Web.

mod attendance;
mod task;

pub(super) use tonic_web_wasm_client::Client as Channel;
pub(super) use wasm_bindgen_futures::spawn_local as spawn;
pub(super) use wasmtimer::std::Instant;
pub(super) use wasmtimer::tokio::{sleep, timeout};

pub(super) use self::attendance::Attendance;
pub(super) use self::task::start;
