//! A server's copy of one play.
//!
//! Two kinds of time meet here. `clock` is a reading of the server's clock, and `present` is the time of play that it
//! comes to. The play itself stays a little behind the present, and its players are shown a prediction.

mod changing;
mod state;
mod storing;
mod telling;

pub(super) use self::changing::{Changed, SeatedChange};
pub(super) use self::state::HostedPlay;
pub(super) use self::storing::{first_due, outcome_from_text};
pub(super) use self::telling::{AnswerSource, Telling, Told};
