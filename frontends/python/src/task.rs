//! A task as Python holds it: an environment's keywords, checked, from which its episodes are dealt.

use std::sync::Arc;

use huebox_core::agents::{self, Episode, EpisodeTerms};
use huebox_core::{GameId, Millis, Seed, Setup, SetupError, Skill};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arguments::{python_error, seed_of, value_error, whole_number};
use crate::state::{Pickled, State, pickled};

/// The skill of the rival in `versus`, unless the option `rival` names one from the ladder.
const USUAL_RIVAL: Skill = Skill::Good;
const OTHER_KEYWORDS: &str = "an environment also takes mode, tick, max_steps, reward and render_mode";

#[pyclass(frozen, module = "huebox_gym._native")]
pub(crate) struct Task(pub(crate) Arc<agents::Task>);

#[pymethods]
impl Task {
    /// `keywords` has the mode, the terms and the game's options. One that is `None` keeps its default.
    #[new]
    fn new(game: &str, rules: u32, has_bot: bool, keywords: &Bound<'_, PyDict>) -> PyResult<Self> {
        let game: GameId = game.parse().map_err(value_error)?;
        let mut setup = Setup::new(game).with_rules(rules).map_err(value_error)?;
        let mut terms = EpisodeTerms::default();
        let mut options = Vec::new();
        for (name, value) in keywords {
            let name = name.to_string();
            match name.as_str() {
                "mode" | "tick" | "max_steps" | "reward" if value.is_none() => {}
                _ if value.is_none() && game.info().options.iter().any(|option| option.name == name) => {}
                "mode" => setup = setup.with_mode(&value.to_string()).map_err(value_error)?,
                "tick" => terms.tick = Some(Millis(whole_number("tick", &value)?)),
                "max_steps" => terms.max_steps = Some(whole_number("max_steps", &value)?),
                "reward" => terms.reward = Some(value.to_string().parse().map_err(value_error)?),
                _ => options.push((name, value.to_string())),
            }
        }
        let setup = with_options(setup, &options)?;
        if has_bot && setup.mode().seats > 1 {
            terms.rival = Some(USUAL_RIVAL);
        }
        let task = agents::Task::new(setup, terms).map_err(python_error)?;
        Ok(Self(Arc::new(task)))
    }

    /// The name of each plane, and the most that it can hold.
    #[getter]
    fn planes(&self) -> Vec<(&str, u8)> {
        self.0.spaces().planes.iter().map(|plane| (plane.name.as_str(), plane.most)).collect()
    }

    #[getter]
    fn shape(&self) -> (usize, usize, usize) {
        let spaces = self.0.spaces();
        (spaces.planes.len(), spaces.rows, spaces.columns)
    }

    #[getter]
    fn actions(&self) -> usize {
        self.0.spaces().actions
    }

    #[getter]
    fn max_steps(&self) -> u32 {
        self.0.max_steps()
    }

    #[getter]
    fn tick(&self) -> u64 {
        self.0.tick().0
    }

    fn deal(&self, seed: &Bound<'_, PyAny>) -> PyResult<State> {
        Ok(State::of(Episode::new(Arc::clone(&self.0), seed_of(seed)?)))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Pickled<'py>> {
        pickled(py, "load_task", &Episode::new(Arc::clone(&self.0), Seed(0)))
    }
}

/// Reads the task of a saved episode.
#[pyfunction]
pub(crate) fn load_task(text: &str) -> PyResult<Task> {
    let episode = Episode::load(text).map_err(python_error)?;
    Ok(Task(Arc::clone(episode.task())))
}

/// Sets a game's options. One that would do nothing in this mode is an error, since a long run could go by unnoticed.
fn with_options(setup: Setup, options: &[(String, String)]) -> PyResult<Setup> {
    let options = options.iter().map(|(name, text)| (name.as_str(), text.as_str()));
    let setup = setup.with_all(options.clone()).map_err(|error| match error {
        SetupError::UnknownOption(..) => value_error(format_args!("{error}; {OTHER_KEYWORDS}")),
        _ => value_error(error),
    })?;
    for (name, text) in options {
        if let Some(reason) = setup.why_ignored(name, text) {
            return Err(value_error(reason));
        }
    }
    Ok(setup)
}
