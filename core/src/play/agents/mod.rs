//! Episodes for learning agents: a game as observations, masks, numbered actions and rewards.
//!
//! The Python package and the gRPC server both step these, so the two have one encoding. `docs/agents.md` describes it.

mod encoded_game;
mod episode;
mod error;
mod rival;
mod saving;
mod standing;
mod task;
mod terms;
#[cfg(test)]
mod tests;

pub use self::episode::Episode;
pub use self::error::AgentError;
pub(crate) use self::error::check_range;
pub use self::standing::AgentStanding;
pub use self::task::{Spaces, Task};
pub use self::terms::EpisodeTerms;
pub use crate::games::encoding::{PlaneInfo, Reward};
