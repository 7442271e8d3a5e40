//! The arcade that runs plays in this process.
//!
//! `service` holds the open plays, each as a `session`, and answers from memory. It leaves all reading and writing to
//! `store_worker`, which it reaches through a queue that may lead to another thread.

mod inline_queue;
mod play_writer;
mod service;
mod session;
mod store_worker;
mod update_queue;

pub use self::service::Service;
pub use self::store_worker::StoreWorker;
