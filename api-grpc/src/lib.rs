//! Huebox over gRPC: the server behind `huebox serve`, and a [`Client`] that plays on it.
//!
//! A [`Client`] is an [`Arcade`](huebox_core::ports::Arcade), so code that plays locally plays on a server unchanged.
//! It registers, connects and reconnects by itself, on a thread of its own. Built for wasm32, the crate has only the
//! client, which then speaks gRPC-Web.
//!
//! # Playing on a server
//!
//! Submit a command, and poll for the update that bears its ticket. Neither ever waits for the network.
//! Here `address` is that of a running server, such as `"127.0.0.1:50051"`.
//!
//! ```
//! use std::time::Duration;
//!
//! use huebox_api_grpc::{Account, Client};
//! use huebox_core::games::klink;
//! use huebox_core::ports::{Arcade, Command, Reply};
//! use huebox_core::{Action, GameId, Seat, Setup};
//!
//! /// Submits a command, and sleeps until it is answered.
//! fn ask(client: &mut Client, command: Command) -> Reply {
//!     let ticket = client.submit(command);
//!     loop {
//!         match client.poll() {
//!             Some(update) if update.ticket == Some(ticket) => return update.reply,
//!             Some(_) => {} // Something happened by itself, such as the connection being made.
//!             None => {
//!                 let idle = client.idle_for().expect("an answer is still to come");
//!                 std::thread::sleep(Duration::from_millis(idle.0));
//!             }
//!         }
//!     }
//! }
//!
//! # use huebox_core::ports::Clock;
//! # use huebox_core::server::{GameServer, Host, Limits};
//! # struct Stopped;
//! # impl Clock for Stopped {
//! #     fn now(&self) -> huebox_core::Millis { huebox_core::Millis::ZERO }
//! #     fn date(&self) -> huebox_core::Millis { self.now() }
//! # }
//! # let options = huebox_api_grpc::Options { listen: "127.0.0.1:0".parse()?, ..Default::default() };
//! # let store = Box::new(huebox_store_sqlite::SqliteServerStore::open(":memory:".as_ref())?);
//! # let server = huebox_api_grpc::Server::start(options, |workers| {
//! #     let entropy = Box::new(huebox_core::doubles::CountingEntropy(0));
//! #     GameServer::open(Host { clock: Box::new(Stopped), entropy, store, workers }, Limits::default())
//! #         .map_err(|error| error.to_string())
//! # })?;
//! # let address = server.address().to_string();
//! // With no token, the client registers a new player. A real program stores the token, to be that player again.
//! let account = Account { name: "Ada".to_owned(), token: None, keep: Box::new(|_token| {}) };
//! let mut client = Client::connect(&address, account)?;
//!
//! let start = Command::Start { setup: Setup::new(GameId::Klink), seed: None, rival: None };
//! let Reply::Play(dealt) = ask(&mut client, start) else { panic!("the play did not start") };
//! assert_eq!(dealt.seed, None, "the server keeps its seed secret until the play is over");
//!
//! let action = Action::Klink(klink::Action::Skip);
//! let skip = Command::Act { play: dealt.play, seat: Seat::FIRST, action, seen_at: None };
//! let Reply::Play(skipped) = ask(&mut client, skip) else { panic!("the action was not taken") };
//! assert_eq!(skipped.outcomes[0].moves, 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Naming a server
//!
//! A token belongs to one server. Store it under the server's full address, which is the same however it was typed.
//!
//! ```
//! use huebox_api_grpc::Client;
//!
//! assert_eq!(Client::address("LocalHost")?, "http://localhost:50051");
//! assert_eq!(Client::address("https://example.org/")?, "https://example.org:443");
//! assert!(Client::address("ftp://example.org").is_err());
//! # Ok::<(), huebox_api_grpc::AddressError>(())
//! ```

mod agreed;
mod client;
mod locking;
mod metadata;
#[doc(hidden)]
pub mod proto;
#[cfg(not(target_family = "wasm"))]
mod server;
#[cfg_attr(target_family = "wasm", allow(dead_code, unused_imports, reason = "some of it is only for the server"))]
mod wire;

pub use client::{Account, AddressError, Client};
/// This is public only for the fuzzer.
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub use server::answer_packed_message;
/// These are public only for the binary. A server is promised as `huebox serve`.
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub use server::{Options, ServeError, Server, TlsIdentity, TrustedProxy};
/// These are public only for the workspace's tests.
#[doc(hidden)]
pub use wire::{Malformed, Wire};
