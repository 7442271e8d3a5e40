//! The traits that connect the core to the world, and the plain data that cross them.
//!
//! Frontends drive the core through [`Arcade`]. The core and the screens drive all the others.

mod administration;
mod arcade;
mod career;
mod clock;
mod devices;
pub(crate) mod doubles;
mod entropy;
#[doc(hidden)]
pub mod frame;
#[doc(hidden)]
pub mod input;
mod lifetime;
mod lobby;
pub(crate) mod memory_store;
mod overview;
mod server_codes;
mod server_rows;
mod server_store;
mod snapshot;
mod sound;
mod store;
mod store_queue;
mod stored_play;
mod tally;
mod transfer;
mod workers;

#[doc(hidden)]
pub use self::administration::{Administration, Column, RowSource};
pub use self::arcade::{Arcade, Command, Failure, Reply, Ticket, Update};
#[doc(hidden)]
pub use self::career::{Career, JourneyProgress, LevelRecord, Rung};
pub use self::clock::Clock;
#[doc(hidden)]
pub use self::devices::{Device, LinkCode, Profile};
pub use self::entropy::Entropy;
#[doc(hidden)]
pub use self::frame::{Frame, Renderer};
#[doc(hidden)]
pub use self::lifetime::{Badge, DailyResult, Lifetime, MedalCounts, Totals};
pub use self::lobby::{Entrant, Lobby, Stage};
#[doc(hidden)]
pub use self::lobby::{Forfeit, OpenMatch};
pub use self::overview::{Daily, Overview, Scores, Standing};
#[doc(hidden)]
pub use self::server_codes::CodeKind;
pub(crate) use self::server_codes::tidy_code;
#[doc(hidden)]
pub use self::server_rows::{
    Account, Claimed, Committed, DeviceRow, LeaderKey, MatchListing, MatchRow, MatchWrite, Membership, NewRow, Notice,
    PlayRow, PlayWrite, PlayerChange,
};
#[doc(hidden)]
pub use self::server_store::ServerStore;
pub use self::snapshot::{Hosting, PlayId, Snapshot};
#[doc(hidden)]
pub use self::sound::{FULL_VOLUME, Music, MusicTheme, Note, Speaker, Voice};
pub use self::store::StoreError;
#[doc(hidden)]
pub use self::store::{Append, Appended, Leaders, Listing, Store, WholePlay};
#[doc(hidden)]
pub use self::store_queue::{OpenedPlay, StoreAnswer, StoreJob, StoreQueue, StoreRequest};
pub use self::stored_play::SaveId;
#[doc(hidden)]
pub use self::stored_play::{ClockState, Line, PlayerId, Progress, Record, StoredPlay, Summary, Terms};
#[doc(hidden)]
pub use self::tally::{PlayKind, Tally};
#[doc(hidden)]
pub use self::transfer::{Exported, Imported};
#[doc(hidden)]
pub use self::workers::{Job, Lane, ServerTask, Workers};
