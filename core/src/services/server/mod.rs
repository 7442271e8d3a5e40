//! A server's players, plays, matches and leaderboards, with no network, thread or clock of its own.
//!
//! Each call on a [`GameServer`] is a future, and any number may be under way at once. A call on a play waits for that
//! play's turn alone, and is answered only once what it changed is stored. Whatever may block or take long is handed to
//! the host's [`Workers`](crate::ports::Workers).
//!
//! The store holds the truth, and what is in memory is a copy that can be dropped at any time. So several servers can
//! share one store: a write names the revision that it builds on, and the server that loses catches up and tries again.
//!
//! `state` defines the `GameServer`, and `calls` holds its methods. The other files are the types that it is made of.

mod action_ids;
mod backend;
mod batch;
mod calls;
mod codes;
mod commits;
mod denial;
mod figures;
mod guesses;
mod hosted_match;
mod hosted_play;
mod inbox;
mod limits;
mod locking;
mod match_streams;
mod networks;
mod news;
mod packed_batch;
mod players;
mod prediction;
mod queues;
mod requests;
mod slots;
mod state;
mod timekeeping;

pub use self::batch::{Batch, Stepped};
pub use self::calls::{Export, Stream, StreamId};
pub use self::denial::Denial;
pub use self::figures::Figures;
pub use self::limits::Limits;
pub use self::news::{News, Outlet, Subject};
pub use self::packed_batch::{PackedAnswer, PackedBatch, PackedOrder, PackedStart, SlotCopy};
pub use self::players::registered_name;
pub use self::requests::{Answer, Bookmark, Change, Leaderboard, MatchChange, NewPlay, Page, Request};
pub use self::state::{GameServer, Host};
