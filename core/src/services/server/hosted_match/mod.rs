//! One match on a server: its members, how far it has come, and who is winning.

mod edits;
mod rounds;
mod seats;
mod standings;
mod state;
mod telling;

pub(super) use self::edits::Edit;
pub(super) use self::rounds::{BotsRace, ensure_matches};
pub(super) use self::seats::Seating;
pub(super) use self::state::{HostedMatch, MembersOutcome};
pub(super) use self::telling::Reviewed;
