//! Writes an episode as text and reads it back, which is how Python pickles one.
//!
//! The text holds no state of a game. It is the task, the seed and the actions, and reading it plays them again.

use std::collections::BTreeMap;
use std::error::Error;
use std::sync::Arc;

use data_encoding::BASE64;
use serde::{Deserialize, Serialize};

use super::episode::Episode;
use super::error::AgentError;
use super::task::Task;
use super::terms::EpisodeTerms;
use crate::model::{Millis, Seed, Setup};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct SavedEpisode {
    huebox_episode: u32,
    game: String,
    mode: String,
    rules: u32,
    options: BTreeMap<String, String>,
    tick: Millis,
    max_steps: u64,
    reward: String,
    rival: Option<String>,
    seed: Seed,
    run_seed: Seed,
    /// A byte for each agent in each step, in Base64.
    actions: String,
    redeals: Vec<(usize, Seed)>,
}

/// What every version of the format has.
#[derive(Deserialize)]
struct Version {
    huebox_episode: u32,
}

impl Episode {
    pub fn save(&self) -> String {
        let Task { setup, terms, .. } = &**self.task();
        let saved = SavedEpisode {
            huebox_episode: FORMAT,
            game: setup.game().to_string(),
            mode: setup.mode().name.to_owned(),
            rules: setup.rules(),
            options: setup.options().map(|(option, value)| (option.name.to_owned(), value.to_string())).collect(),
            tick: terms.tick,
            max_steps: terms.max_steps.into(),
            reward: terms.reward.name().to_owned(),
            rival: terms.rival.map(|skill| skill.name().to_owned()),
            seed: self.seed,
            run_seed: self.run_seed,
            actions: BASE64.encode(&self.actions),
            redeals: self.redeals.clone(),
        };
        serde_json::to_string(&saved).expect("a saved episode has only string keys")
    }

    pub fn load(text: &str) -> Result<Self, AgentError> {
        read(text).map_err(|error| AgentError::Unreadable(error.to_string()))
    }
}

fn read(text: &str) -> Result<Episode, Box<dyn Error>> {
    let Version { huebox_episode } = serde_json::from_str(text)?;
    if huebox_episode != FORMAT {
        return Err(format!("it has format {huebox_episode}, not {FORMAT}").into());
    }
    let saved: SavedEpisode = serde_json::from_str(text)?;
    let task = Arc::new(task_of(&saved)?);
    let actions = BASE64.decode(saved.actions.as_bytes())?;
    let mut steps = actions.chunks(task.spaces().agents);

    let mut episode = Episode::new(task, saved.seed);
    episode.run_seed = saved.run_seed;
    for (steps_before, seed) in saved.redeals {
        while episode.steps() < steps_before {
            episode.step(steps.next().ok_or("a redeal comes after the last step")?)?;
        }
        episode.redeal(seed);
    }
    for actions in steps {
        episode.step(actions)?;
    }
    Ok(episode)
}

fn task_of(saved: &SavedEpisode) -> Result<Task, Box<dyn Error>> {
    let options = saved.options.iter().map(|(name, value)| (name.as_str(), value.as_str()));
    let setup = Setup::new(saved.game.parse()?).with_rules(saved.rules)?.with_mode(&saved.mode)?.with_all(options)?;
    let terms = EpisodeTerms {
        tick: Some(saved.tick),
        max_steps: Some(saved.max_steps),
        reward: Some(saved.reward.parse()?),
        rival: saved.rival.as_deref().map(str::parse).transpose()?,
    };
    Ok(Task::new(setup, terms)?)
}
