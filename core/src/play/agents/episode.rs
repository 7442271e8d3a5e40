//! An episode of a task, from its deal until the rules end it or its steps run out.

use std::sync::Arc;

use super::encoded_game::AnyEncodedGame;
use super::error::AgentError;
use super::standing::{AgentStanding, MOST_AGENTS};
use super::task::Task;
use crate::games::Events;
use crate::model::{Rng, Seed};
use crate::play::playing::Play;
use crate::play::refusal::Refusal;

/// The next episode's seed is drawn from this stream of the last one's, from which no game or bot draws.
const NEXT_SEED_STREAM: u64 = 1 << 62;

/// An agent is known by the number of its seat, and a method that takes one panics if the task has no such agent.
pub struct Episode {
    task: Arc<Task>,
    game: Box<dyn AnyEncodedGame>,
    standings: [AgentStanding; MOST_AGENTS],
    steps: usize,
    pub(super) seed: Seed,
    /// What the next episode's seed is drawn from. It is this one's own seed, unless it has taken another's place.
    pub(super) run_seed: Seed,
    /// Each step's actions, one for each agent. With the seed and the redeals, they make the episode again.
    pub(super) actions: Vec<u8>,
    /// The seed of each redeal, with how many steps had been taken before it.
    pub(super) redeals: Vec<(usize, Seed)>,
}

impl Episode {
    /// Deals the game that a play with the same setup and seed has.
    pub fn new(task: Arc<Task>, seed: Seed) -> Self {
        let game = (task.deal)(seed);
        Self {
            task,
            game,
            standings: Default::default(),
            steps: 0,
            seed,
            run_seed: seed,
            actions: Vec::new(),
            redeals: Vec::new(),
        }
    }

    /// Deals another episode of the same task.
    pub fn deal_another(&self, seed: Seed) -> Self {
        Self::new(Arc::clone(&self.task), seed)
    }

    /// Deals the episode that follows this one. A run of episodes so depends on its first seed alone.
    pub fn next(&self) -> Self {
        self.deal_another(Rng::stream(self.run_seed, NEXT_SEED_STREAM).seed())
    }

    /// Puts another episode in this one's place. The episodes that follow stay those of this run, so that places which
    /// are given the same episode are not dealt the same ones for ever after.
    pub fn replace_with(&mut self, other: Self) {
        *self = Self { run_seed: self.run_seed, ..other };
    }

    pub fn task(&self) -> &Arc<Task> {
        &self.task
    }

    pub fn steps(&self) -> usize {
        self.steps
    }

    /// Returns how each agent stands.
    pub fn standings(&self) -> &[AgentStanding] {
        &self.standings[..self.task.spaces().agents]
    }

    /// Returns whether the rules have ended it, or it has been truncated.
    pub fn is_over(&self) -> bool {
        self.standings[0].status.is_over() || self.standings[0].is_truncated
    }

    /// Takes an action for each agent, and lets a tick pass. An action that the mask forbids does nothing, and the
    /// tick passes all the same. A step that fails changes nothing.
    pub fn step(&mut self, actions: &[u8]) -> Result<(), AgentError> {
        let agents = self.task.spaces().agents;
        if actions.len() != agents {
            return Err(AgentError::WrongActionCount { needed: agents, given: actions.len() });
        }
        for &action in actions {
            self.task.check_action(action.into())?;
        }
        if self.is_over() {
            return Err(AgentError::Over);
        }

        // Two agents may finish in the same step. They take turns to go first, and the seed says who begins.
        let turn = self.seed.0.wrapping_add(self.steps as u64);
        let first_agent = if agents > 1 && turn % 2 == 1 { 1 } else { 0 };
        self.game.step(actions, first_agent, &mut self.standings[..agents]);
        self.actions.extend(actions.iter().copied());
        self.steps += 1;
        if self.steps == self.task.max_steps() as usize {
            for standing in &mut self.standings {
                standing.is_truncated = !standing.status.is_over();
            }
        }
        Ok(())
    }

    /// Does as Gymnasium's auto-reset does: an episode that is over passes over the actions, and becomes the next one.
    pub fn step_or_restart(&mut self, actions: &[u8]) -> Result<(), AgentError> {
        if self.is_over() {
            *self = self.next();
            return Ok(());
        }
        self.step(actions)
    }

    /// Draws an agent's observation, in as many bytes as the task's spaces say.
    pub fn observe(&self, agent: usize, observation: &mut [u8]) {
        self.game.observe(agent, observation);
    }

    /// Writes a byte for each action, which is 1 if it is allowed. Once the rules have ended the episode, none is.
    pub fn mask(&self, agent: usize, mask: &mut [u8]) {
        self.game.mask(agent, mask);
    }

    /// Returns the view that the first agent's observation is drawn from, as `huebox replay --json` gives one.
    pub fn view_as_json(&self) -> String {
        self.game.view_as_json()
    }

    /// Returns how the first agent stands, and its board as text.
    pub fn view_as_text(&self) -> String {
        let AgentStanding { status, score, .. } = self.standings[0];
        format!("step {}: {status}, score {score}\n{}", self.steps(), self.game.view_as_text())
    }

    /// Draws afresh all that the agents have not been shown, and the rival's choices. What they see stays as it is.
    pub fn redeal(&mut self, seed: Seed) {
        self.game.redeal(&self.task.setup, seed);
        // A redeal leaves nothing of one that came just before it.
        self.redeals.pop_if(|(earlier_steps, _)| *earlier_steps == self.steps);
        self.redeals.push((self.steps, seed));
    }

    /// Redeals an episode that will never be saved, and so need not grow with each redeal.
    pub(crate) fn redeal_unsaved(&mut self, seed: Seed) {
        self.redeals.clear();
        self.redeal(seed);
    }

    /// Returns the episode as a play, which has a log.
    pub fn to_play(&self) -> Result<Play, AgentError> {
        if !self.redeals.is_empty() {
            return Err(AgentError::Redealt);
        }
        let mut again = self.deal_another(self.seed);
        again.game.start_recording();
        for actions in self.actions.chunks(self.task.spaces().agents) {
            again.step(actions)?;
        }
        Ok(again.replay_recording().expect("a play takes the actions that its game has taken"))
    }

    fn replay_recording(&self) -> Result<Play, Refusal> {
        let mut play = Play::new(self.task.setup.clone(), self.seed);
        let unheard = &mut Events::ignored();
        for entry in self.game.recorded() {
            play.advance(entry.at, unheard)?;
            play.take(entry.seat, entry.step.clone(), unheard)?;
        }
        play.advance(self.game.now(), unheard)?;
        Ok(play)
    }
}

impl Clone for Episode {
    fn clone(&self) -> Self {
        Self {
            task: Arc::clone(&self.task),
            game: self.game.copy(),
            actions: self.actions.clone(),
            redeals: self.redeals.clone(),
            ..*self
        }
    }
}
