//! What a client needs of its platform, outside a browser: a thread with tokio on it, and HTTP/2.

mod attendance;
mod thread;

pub(super) use std::time::Instant;

pub(super) use tokio::spawn;
pub(super) use tokio::time::{sleep, timeout};
pub(super) use tonic::transport::Channel;

pub(super) use self::attendance::Attendance;
pub(super) use self::thread::start;
