//! A task: a setup and its terms, from which any number of episodes are dealt.

use std::fmt;

use super::encoded_game::{AnyEncodedGame, EncodedGame};
use super::error::AgentError;
use super::terms::{EpisodeTerms, SettledTerms};
use crate::games::clench::ClenchEncoding;
use crate::games::encoding::{Encoding, PlaneInfo};
use crate::games::game::Game;
use crate::games::klink::KlinkEncoding;
use crate::games::kromatika::DuelEncoding;
use crate::games::match3::Match3Encoding;
use crate::games::switch::SwitchEncoding;
use crate::games::{Action, GameId};
use crate::model::{Millis, Seed, Setup};

pub struct Task {
    pub(super) setup: Setup,
    pub(super) terms: SettledTerms,
    spaces: Spaces,
    pub(super) deal: Box<dyn Fn(Seed) -> Box<dyn AnyEncodedGame> + Send + Sync>,
}

/// The shape of what each agent of a task sees and does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spaces {
    /// An observation has these planes one after another, each row by row.
    pub planes: Vec<PlaneInfo>,
    pub rows: usize,
    pub columns: usize,
    /// How many actions there are, and so how long a mask is.
    pub actions: usize,
    /// How many agents act in each step.
    pub agents: usize,
}

impl Task {
    pub fn new(setup: Setup, terms: EpisodeTerms) -> Result<Self, AgentError> {
        match (setup.game(), setup.mode().name) {
            (GameId::Klink, _) => Self::encoded_by::<KlinkEncoding>(setup, terms, Action::Klink),
            (GameId::Switch, _) => Self::encoded_by::<SwitchEncoding>(setup, terms, Action::Switch),
            (GameId::Clench, _) => Self::encoded_by::<ClenchEncoding>(setup, terms, Action::Clench),
            (GameId::Match3, _) => Self::encoded_by::<Match3Encoding>(setup, terms, Action::Match3),
            (GameId::Kromatika, "duel" | "duel-turns") => {
                Self::encoded_by::<DuelEncoding>(setup, terms, Action::Kromatika)
            }
            (game @ GameId::Kromatika, mode) => Err(AgentError::NoEncoding(game, mode)),
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn spaces(&self) -> &Spaces {
        &self.spaces
    }

    /// Returns the time that a step takes.
    pub fn tick(&self) -> Millis {
        self.terms.tick
    }

    /// Returns the steps after which an episode is truncated.
    pub fn max_steps(&self) -> u32 {
        self.terms.max_steps
    }

    /// Returns an action's number as a byte, unless there is no such action.
    #[inline]
    pub fn check_action(&self, number: i64) -> Result<u8, AgentError> {
        match u8::try_from(number) {
            Ok(action) if usize::from(action) < self.spaces.actions => Ok(action),
            _ => Err(AgentError::NoSuchAction { given: number, last: self.spaces.actions - 1 }),
        }
    }

    fn encoded_by<E: Encoding>(
        setup: Setup,
        terms: EpisodeTerms,
        into_action: fn(<E::Game as Game>::Action) -> Action,
    ) -> Result<Self, AgentError> {
        let terms = terms.settle::<E>(&setup)?;
        let any_deal = EncodedGame::<E>::deal(&setup, terms, Seed(0), into_action);
        let (planes, [rows, columns]) = any_deal.describe();
        let agents = terms.agents(&setup).into();
        let spaces = Spaces { planes, rows, columns, actions: any_deal.action_count(), agents };

        let setup_to_deal = setup.clone();
        let deal = move |seed| -> Box<dyn AnyEncodedGame> {
            Box::new(EncodedGame::<E>::deal(&setup_to_deal, terms, seed, into_action))
        };
        Ok(Self { setup, terms, spaces, deal: Box::new(deal) })
    }
}

impl Spaces {
    /// Returns how many bytes one agent's observation has.
    pub fn observation_size(&self) -> usize {
        self.planes.len() * self.rows * self.columns
    }
}

impl PartialEq for Task {
    fn eq(&self, other: &Self) -> bool {
        self.setup == other.setup && self.terms == other.terms
    }
}

/// Writes its setup and its terms, as in `klink zen length=3 size=3 tick=200 max_steps=2000 reward=score`.
impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let SettledTerms { tick, max_steps, reward, rival } = self.terms;
        write!(f, "{} tick={} max_steps={max_steps} reward={}", self.setup, tick.0, reward.name())?;
        if let Some(skill) = rival
            && self.setup.rival().is_none()
        {
            write!(f, " against a {} bot", skill.name())?;
        }
        Ok(())
    }
}
