//! Many episodes of one task, which are stepped together without the GIL, on one thread or several.

use std::{mem, process};

use huebox_core::Status;
use huebox_core::agents::{AgentError, AgentStanding, Episode, Spaces};
use numpy::{PyArray1, PyArray2, PyArray4, PyArrayMethods, PyReadonlyArray1};
use pyo3::exceptions::{PyIndexError, PyRuntimeError};
use pyo3::prelude::*;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::arguments::{seed_of, value_error};
use crate::state::State;

/// Each thread gets about this many shares of the episodes, so that one with slow deals keeps no other waiting long.
const SHARES_PER_THREAD: usize = 4;

/// The episodes all have one task, with one agent. `HueboxVectorEnv` sees to that.
#[pyclass(module = "huebox_gym._native")]
pub(crate) struct Batch {
    episodes: Vec<Episode>,
    spaces: Spaces,
    /// With one thread there is no pool, and the caller's own thread does the work.
    pool: Option<ThreadPool>,
    /// The process that started the pool. A fork of it has none of the pool's threads.
    process_id: u32,
}

/// How each episode of a batch stands, as new arrays with a row for each.
#[pyclass(frozen, get_all, module = "huebox_gym._native")]
pub(crate) struct Report {
    observations: Py<PyArray4<u8>>,
    masks: Py<PyArray2<i8>>,
    rewards: Py<PyArray1<f64>>,
    terminated: Py<PyArray1<bool>>,
    truncated: Py<PyArray1<bool>>,
    scores: Py<PyArray1<i64>>,
    won: Py<PyArray1<bool>>,
    was_masked: Py<PyArray1<bool>>,
}

/// Some neighbouring episodes, with their rows of the arrays.
struct Share<'a> {
    first_index: usize,
    episodes: &'a mut [Episode],
    observations: &'a mut [u8],
    masks: &'a mut [u8],
    standings: &'a mut [AgentStanding],
}

#[pymethods]
impl Batch {
    /// Starts with a copy of each state.
    #[new]
    fn new(states: Vec<PyRef<'_, State>>, threads: usize) -> PyResult<Self> {
        let episodes: Vec<Episode> = states.iter().map(|state| state.to_episode()).collect();
        let first = episodes.first().ok_or_else(|| value_error("a batch needs at least one state"))?;
        let spaces = first.task().spaces().clone();
        let pool = if threads > 1 { Some(start_pool(threads)?) } else { None };
        Ok(Self { episodes, spaces, pool, process_id: process::id() })
    }

    /// Deals each chosen episode anew: from its seed, or as the next of its run if that is `None`.
    fn reset(
        &mut self,
        py: Python<'_>,
        chosen: PyReadonlyArray1<'_, bool>,
        seeds: Vec<Option<Bound<'_, PyAny>>>,
    ) -> PyResult<Report> {
        self.check_length("reset_mask", chosen.len()?)?;
        self.check_length("seed", seeds.len())?;
        let chosen = chosen.as_array().to_vec();
        let seeds = seeds.iter().map(|seed| seed.as_ref().map(seed_of).transpose()).collect::<PyResult<Vec<_>>>()?;
        self.change_each(py, |index, episode| match seeds[index] {
            _ if !chosen[index] => {}
            Some(seed) => *episode = episode.deal_another(seed),
            None => *episode = episode.next(),
        })
    }

    /// Takes an action in each episode. With `restarts`, one that is over becomes the next. If any cannot take its
    /// action, none does.
    fn step(&mut self, py: Python<'_>, actions: PyReadonlyArray1<'_, i64>, restarts: bool) -> PyResult<Report> {
        self.check_length("actions", actions.len()?)?;
        let mut checked_actions = Vec::with_capacity(self.episodes.len());
        for (index, (episode, &number)) in self.episodes.iter().zip(actions.as_array()).enumerate() {
            if !restarts && episode.is_over() {
                return Err(PyRuntimeError::new_err(format!("environment {index}: {}", AgentError::Over)));
            }
            match episode.task().check_action(number) {
                Ok(action) => checked_actions.push(action),
                Err(error) => return Err(value_error(format_args!("actions[{index}]: {error}"))),
            }
        }
        self.change_each(py, |index, episode| {
            episode.step_or_restart(&[checked_actions[index]]).expect("the action has been checked");
        })
    }

    /// Returns a row for each episode, with 1 for each action that is allowed.
    fn masks<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<i8>>> {
        let actions = self.spaces.actions;
        let mut masks: Vec<i8> = vec![0; self.episodes.len() * actions];
        for (episode, mask) in self.episodes.iter().zip(masks.chunks_mut(actions)) {
            episode.mask(0, bytemuck::cast_slice_mut(mask));
        }
        PyArray1::from_vec(py, masks).reshape([self.episodes.len(), actions])
    }

    fn get(&self, index: i64) -> PyResult<State> {
        Ok(State::of(self.episodes[self.place_of(index)?].clone()))
    }

    fn set(&mut self, index: i64, state: &State) -> PyResult<()> {
        let place = self.place_of(index)?;
        state.take_the_place_of(&mut self.episodes[place])
    }

    /// Pickle and `copy.deepcopy` make a batch again from these.
    fn __getnewargs__(&self) -> (Vec<State>, usize) {
        (self.episodes.iter().cloned().map(State::of).collect(), self.threads())
    }
}

impl Batch {
    fn threads(&self) -> usize {
        self.pool.as_ref().map_or(1, ThreadPool::current_num_threads)
    }

    fn check_length(&self, name: &str, length: usize) -> PyResult<()> {
        let count = self.episodes.len();
        if length != count {
            return Err(value_error(format_args!("{name} has {length} entries, for {count} environments")));
        }
        Ok(())
    }

    fn place_of(&self, index: i64) -> PyResult<usize> {
        let count = self.episodes.len();
        let place = usize::try_from(index).ok().filter(|place| *place < count);
        place.ok_or_else(|| PyIndexError::new_err(format!("index is from 0 to {}, not {index}", count - 1)))
    }

    fn restart_pool_after_a_fork(&mut self) -> PyResult<()> {
        if let Some(pool) = &mut self.pool
            && self.process_id != process::id()
        {
            let new_pool = start_pool(pool.current_num_threads())?;
            // Dropping the old one would take locks that its lost threads may hold.
            mem::forget(mem::replace(pool, new_pool));
            self.process_id = process::id();
        }
        Ok(())
    }

    /// Changes each episode without the GIL, and draws it while it is still in the processor's cache.
    fn change_each(&mut self, py: Python<'_>, change: impl Fn(usize, &mut Episode) + Sync) -> PyResult<Report> {
        self.restart_pool_after_a_fork()?;
        let count = self.episodes.len();
        let share_size = count.div_ceil(SHARES_PER_THREAD * self.threads());
        let Self { episodes, spaces, pool, .. } = self;
        let observation_size = spaces.observation_size();
        let mut observations = vec![0; count * observation_size];
        let mut masks: Vec<i8> = vec![0; count * spaces.actions];
        let mut standings = vec![AgentStanding::default(); count];

        let arrays = observations
            .chunks_mut(share_size * observation_size)
            .zip(bytemuck::cast_slice_mut(&mut masks).chunks_mut(share_size * spaces.actions))
            .zip(standings.chunks_mut(share_size));
        let mut shares = Vec::new();
        for (episodes, ((observations, masks), standings)) in episodes.chunks_mut(share_size).zip(arrays) {
            shares.push(Share { first_index: shares.len() * share_size, episodes, observations, masks, standings });
        }
        py.detach(|| match pool {
            Some(pool) => pool.install(|| shares.into_par_iter().for_each(|share| share.work(spaces, &change))),
            None => {
                for share in shares {
                    share.work(spaces, &change);
                }
            }
        });

        let observation_shape = [count, spaces.planes.len(), spaces.rows, spaces.columns];
        Ok(Report {
            observations: PyArray1::from_vec(py, observations).reshape(observation_shape)?.unbind(),
            masks: PyArray1::from_vec(py, masks).reshape([count, spaces.actions])?.unbind(),
            rewards: column(py, &standings, |standing| standing.reward as f64),
            terminated: column(py, &standings, |standing| standing.status.is_over()),
            truncated: column(py, &standings, |standing| standing.is_truncated),
            scores: column(py, &standings, |standing| standing.score.cast_signed()),
            won: column(py, &standings, |standing| standing.status == Status::Won),
            was_masked: column(py, &standings, |standing| standing.was_masked),
        })
    }
}

impl Share<'_> {
    fn work(self, spaces: &Spaces, change: &impl Fn(usize, &mut Episode)) {
        let rows = self.observations.chunks_mut(spaces.observation_size()).zip(self.masks.chunks_mut(spaces.actions));
        for (offset, (episode, (observation, mask))) in self.episodes.iter_mut().zip(rows).enumerate() {
            change(self.first_index + offset, episode);
            episode.observe(0, observation);
            episode.mask(0, mask);
            self.standings[offset] = episode.standings()[0];
        }
    }
}

fn start_pool(threads: usize) -> PyResult<ThreadPool> {
    let started = ThreadPoolBuilder::new().num_threads(threads).build();
    started.map_err(|error| PyRuntimeError::new_err(format!("no threads could start: {error}")))
}

/// Makes an array of one figure from each standing.
fn column<T: numpy::Element>(
    py: Python<'_>,
    standings: &[AgentStanding],
    figure: fn(&AgentStanding) -> T,
) -> Py<PyArray1<T>> {
    PyArray1::from_iter(py, standings.iter().map(figure)).unbind()
}
