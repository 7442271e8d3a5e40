//! What an episode has beside its game's setup: its pace, its limit, its reward and its rival.

use super::error::{AgentError, check_range};
use crate::games::Skill;
use crate::games::encoding::{Encoding, Reward};
use crate::model::{Millis, Setup};

/// The longest tick, and the most steps. An episode with both still lasts less than a play may.
const LONGEST_TICK: Millis = Millis::seconds(30);
const MOST_STEPS: u32 = 100_000;

/// What a caller asks for. Where it says nothing, the game's encoding decides.
#[derive(Clone, Copy, Debug, Default)]
pub struct EpisodeTerms {
    /// The time that passes after each step's action.
    pub tick: Option<Millis>,
    /// The steps after which an episode is truncated.
    pub max_steps: Option<u64>,
    pub reward: Option<Reward>,
    /// A bot for the second seat. With none, each seat has an agent.
    pub rival: Option<Skill>,
}

/// Terms that have been checked, with nothing left open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct SettledTerms {
    pub(super) tick: Millis,
    pub(super) max_steps: u32,
    pub(super) reward: Reward,
    pub(super) rival: Option<Skill>,
}

impl EpisodeTerms {
    pub(super) fn settle<E: Encoding>(self, setup: &Setup) -> Result<SettledTerms, AgentError> {
        let tick = self.tick.unwrap_or(E::TICK);
        let max_steps = self.max_steps.unwrap_or(E::MAX_STEPS.into());
        check_range("tick", tick.0, LONGEST_TICK.0)?;
        check_range("max_steps", max_steps, MOST_STEPS.into())?;
        if self.rival.is_some() && setup.mode().seats == 1 {
            return Err(AgentError::NoSeatForRival(setup.mode().name));
        }
        let reward = self.reward.unwrap_or(E::REWARD);
        Ok(SettledTerms { tick, max_steps: max_steps as u32, reward, rival: self.rival })
    }
}

impl SettledTerms {
    /// Returns how many seats have an agent. Those are the first ones.
    pub(super) fn agents(self, setup: &Setup) -> u8 {
        setup.mode().seats - u8::from(self.rival.is_some())
    }
}
