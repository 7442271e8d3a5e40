//! One episode as Python holds it, which a search can copy and step with no environment round it.

use std::sync::Arc;

use huebox_core::agents::{AgentStanding, Episode, Task};
use huebox_core::log;
use numpy::{PyArray1, PyArray3, PyArrayMethods};
use pyo3::prelude::*;

use crate::arguments::{python_error, seed_of, value_error, whole_number};

/// What `__reduce__` returns: a function, and the text to call it with.
pub(crate) type Pickled<'py> = (Bound<'py, PyAny>, (String,));

/// An episode as it stands. An environment's `get_state` gives one.
///
/// A method that takes a `seat` answers for the first unless it is told. Only PettingZoo's states have a second.
#[pyclass(module = "huebox_gym")]
pub(crate) struct State {
    /// Copies share this until one of them steps, so a copy that is only kept or looked at costs next to nothing.
    episode: Arc<Episode>,
}

#[pymethods]
impl State {
    /// Returns an exact copy, in which the same actions lead to the same results.
    fn copy(&self) -> Self {
        Self { episode: Arc::clone(&self.episode) }
    }

    /// Returns a copy in which all that the agent has not been shown is dealt afresh from `seed`.
    fn redealt(&self, seed: &Bound<'_, PyAny>) -> PyResult<Self> {
        let mut episode = self.to_episode();
        episode.redeal(seed_of(seed)?);
        Ok(Self::of(episode))
    }

    /// Takes an action, or one for each of two seats, and returns the first seat's reward.
    #[pyo3(signature = (action, second_action=None))]
    fn step(&mut self, action: &Bound<'_, PyAny>, second_action: Option<&Bound<'_, PyAny>>) -> PyResult<f64> {
        let first = self.action_of(action)?;
        let second = second_action.map(|action| self.action_of(action)).transpose()?;
        let episode = Arc::make_mut(&mut self.episode);
        let stepped = match second {
            Some(second) => episode.step(&[first, second]),
            None => episode.step(&[first]),
        };
        stepped.map_err(python_error)?;
        self.reward(0)
    }

    /// Returns a new array of planes, rows and columns.
    #[pyo3(signature = (seat=0))]
    fn observation<'py>(&self, py: Python<'py>, seat: i64) -> PyResult<Bound<'py, PyArray3<u8>>> {
        let spaces = self.task().spaces();
        let observation = PyArray3::zeros(py, [spaces.planes.len(), spaces.rows, spaces.columns], false);
        self.episode.observe(self.agent_in(seat)?, observation.readwrite().as_slice_mut()?);
        Ok(observation)
    }

    /// Returns a new array with 1 for each action that is allowed, and 0 for the others.
    #[pyo3(signature = (seat=0))]
    fn action_mask<'py>(&self, py: Python<'py>, seat: i64) -> PyResult<Bound<'py, PyArray1<i8>>> {
        Ok(PyArray1::from_slice(py, bytemuck::cast_slice(&self.mask_of(seat)?)))
    }

    /// Returns the actions that are allowed, from the lowest up.
    #[pyo3(signature = (seat=0))]
    fn legal_actions(&self, seat: i64) -> PyResult<Vec<usize>> {
        let mask = self.mask_of(seat)?;
        Ok((0..mask.len()).filter(|action| mask[*action] == 1).collect())
    }

    /// Returns what the last step earned.
    #[pyo3(signature = (seat=0))]
    fn reward(&self, seat: i64) -> PyResult<f64> {
        Ok(self.standing(seat)?.reward as f64)
    }

    /// Returns the game's own score so far, whatever the reward.
    #[pyo3(signature = (seat=0))]
    fn score(&self, seat: i64) -> PyResult<u64> {
        Ok(self.standing(seat)?.score)
    }

    /// Returns "playing", "won", "lost", or "ended" for an end that has no winner.
    #[pyo3(signature = (seat=0))]
    fn status(&self, seat: i64) -> PyResult<&'static str> {
        Ok(self.standing(seat)?.status.name())
    }

    /// Returns whether the mask forbade the last action, which then did nothing.
    #[pyo3(signature = (seat=0))]
    fn was_masked(&self, seat: i64) -> PyResult<bool> {
        Ok(self.standing(seat)?.was_masked)
    }

    /// Returns the game's view, as `huebox replay --json` gives it.
    fn view<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        py.import("json")?.call_method1("loads", (self.episode.view_as_json(),))
    }

    /// Returns the episode's move log, which `huebox watch` shows.
    fn export_log(&self) -> PyResult<String> {
        Ok(log::export(&self.episode.to_play().map_err(python_error)?))
    }

    /// Whether the rules have ended the episode.
    #[getter]
    fn terminated(&self) -> bool {
        self.episode.standings()[0].status.is_over()
    }

    /// Whether the episode has used up its steps before the rules ended it.
    #[getter]
    fn truncated(&self) -> bool {
        self.episode.standings()[0].is_truncated
    }

    /// Whether the episode is terminated or truncated, and so takes no more steps.
    #[getter]
    fn is_over(&self) -> bool {
        self.episode.is_over()
    }

    /// How many steps have been taken.
    #[getter]
    fn steps(&self) -> usize {
        self.episode.steps()
    }

    /// The names of an observation's planes, in order.
    #[getter]
    fn planes(&self) -> Vec<&str> {
        self.task().spaces().planes.iter().map(|plane| plane.name.as_str()).collect()
    }

    #[getter]
    fn _game(&self) -> String {
        self.task().setup().game().to_string()
    }

    fn _next_episode(&self) -> Self {
        Self::of(self.episode.next())
    }

    fn _replace_with(&mut self, other: &Self) -> PyResult<()> {
        other.take_the_place_of(Arc::make_mut(&mut self.episode))
    }

    /// A notebook calls this to show a picture.
    fn _repr_png_<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        this.py().import("huebox_gym._pictures")?.call_method1("as_png", (this,))
    }

    fn __str__(&self) -> String {
        self.episode.view_as_text()
    }

    fn __repr__(&self) -> String {
        format!("<State of {}, after {} steps>", self.episode.task(), self.episode.steps())
    }

    fn __copy__(&self) -> Self {
        self.copy()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.copy()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Pickled<'py>> {
        pickled(py, "load_state", &self.episode)
    }
}

impl State {
    pub(crate) fn of(episode: Episode) -> Self {
        Self { episode: Arc::new(episode) }
    }

    pub(crate) fn to_episode(&self) -> Episode {
        Episode::clone(&self.episode)
    }

    /// Puts a copy of this state in the place of an environment's episode, unless that is of another task.
    pub(crate) fn take_the_place_of(&self, episode: &mut Episode) -> PyResult<()> {
        let own_task = self.task();
        let other_task = episode.task();
        if own_task != other_task {
            return Err(value_error(format_args!("the state is of {own_task}, and the environment of {other_task}")));
        }
        episode.replace_with(self.to_episode());
        Ok(())
    }

    fn task(&self) -> &Arc<Task> {
        self.episode.task()
    }

    fn action_of(&self, value: &Bound<'_, PyAny>) -> PyResult<u8> {
        self.task().check_action(whole_number("action", value)?).map_err(python_error)
    }

    fn agent_in(&self, seat: i64) -> PyResult<usize> {
        let agent = usize::try_from(seat).ok().filter(|agent| *agent < self.task().spaces().agents);
        agent.ok_or_else(|| value_error(format_args!("no agent has the seat {seat}")))
    }

    fn standing(&self, seat: i64) -> PyResult<AgentStanding> {
        Ok(self.episode.standings()[self.agent_in(seat)?])
    }

    fn mask_of(&self, seat: i64) -> PyResult<Vec<u8>> {
        let mut mask = vec![0; self.task().spaces().actions];
        self.episode.mask(self.agent_in(seat)?, &mut mask);
        Ok(mask)
    }
}

/// Reads a saved episode. Every pickle of a state names this function, so its name never changes.
#[pyfunction]
pub(crate) fn load_state(text: &str) -> PyResult<State> {
    Episode::load(text).map(State::of).map_err(python_error)
}

/// Saves an episode, for one of this module's functions to load.
pub(crate) fn pickled<'py>(py: Python<'py>, loader: &str, episode: &Episode) -> PyResult<Pickled<'py>> {
    let load = py.import("huebox_gym._native")?.getattr(loader)?;
    Ok((load, (episode.save(),)))
}
