//! Episodes of one task in numbered slots, whose observations are packed into bytes for a client.

use std::sync::Arc;

use super::batch::Batch;
use super::denial::Denial;
use crate::model::{Seed, Setup};
use crate::play::agents::{AgentError, AgentStanding, Episode, EpisodeTerms, Spaces, Task, check_range};
use crate::play::log;

/// An episode keeps a byte for each action, so this bounds the memory that a stream can take.
const MOST_STEPS: u64 = 10_000;
/// Each log is made by playing its episode again.
const MOST_LOGS: usize = 16;

/// A stream's episodes. It has none until an order starts some.
#[derive(Default)]
pub struct PackedBatch {
    episodes: Vec<Episode>,
    auto_resets: bool,
}

/// What one message asks for, in the order that it is done.
#[derive(Default)]
pub struct PackedOrder {
    pub start: Option<PackedStart>,
    /// Each slot to deal anew, with its seed unless it takes the next of its run.
    pub resets: Vec<(u32, Option<Seed>)>,
    pub copies: Vec<SlotCopy>,
    /// The slots to step and report on. With none, it is every slot.
    pub slots: Vec<u32>,
    /// One for each agent of each of those slots, or none to take no step.
    pub actions: Vec<u8>,
    pub export_logs: Vec<u32>,
}

pub struct PackedStart {
    pub setup: Setup,
    pub terms: EpisodeTerms,
    pub slots: u32,
    pub seed: Seed,
    pub auto_resets: bool,
}

pub struct SlotCopy {
    pub source: u32,
    pub target: u32,
    pub redeal: Option<Seed>,
}

/// What came of an order. The observations, masks and standings have a row for each agent of each slot asked for.
#[derive(Default)]
pub struct PackedAnswer {
    /// The spaces, if the order had a start.
    pub spaces: Option<Spaces>,
    pub observations: Vec<u8>,
    pub masks: Vec<u8>,
    pub standings: Vec<AgentStanding>,
    pub logs: Vec<Result<String, AgentError>>,
}

impl PackedBatch {
    /// Carries an order out. One that is denied changes nothing, unless it stopped halfway for being no longer wanted.
    pub fn take(&mut self, mut order: PackedOrder, is_wanted: &dyn Fn() -> bool) -> Result<PackedAnswer, Denial> {
        let go_on = || if is_wanted() { Ok(()) } else { Err(Denial::Interrupted) };
        let (task, slot_count) = self.task_for(order.start.as_ref())?;
        if order.slots.is_empty() {
            order.slots = (0..slot_count).collect();
        }
        order.check(&task, slot_count)?;

        let mut answer = PackedAnswer::default();
        if let Some(start) = order.start {
            self.auto_resets = start.auto_resets;
            self.episodes.clear();
            for slot in 0..start.slots {
                go_on()?;
                self.episodes.push(Episode::new(Arc::clone(&task), Seed(start.seed.0.wrapping_add(slot.into()))));
            }
            answer.spaces = Some(task.spaces().clone());
        }
        for (slot, seed) in order.resets {
            go_on()?;
            let episode = &mut self.episodes[slot as usize];
            *episode = seed.map_or_else(|| episode.next(), |seed| episode.deal_another(seed));
        }
        for SlotCopy { source, target, redeal } in order.copies {
            go_on()?;
            let mut copy = self.episodes[source as usize].clone();
            if let Some(seed) = redeal {
                copy.redeal_unsaved(seed);
            }
            self.episodes[target as usize].replace_with(copy);
        }
        let mut actions_of_each = order.actions.chunks(task.spaces().agents);
        for slot in order.slots {
            go_on()?;
            let episode = &mut self.episodes[slot as usize];
            let mut has_stepped = false;
            if let Some(actions) = actions_of_each.next()
                && (self.auto_resets || !episode.is_over())
            {
                episode.step_or_restart(actions).map_err(invalid)?;
                has_stepped = true;
            }
            answer.report(episode, has_stepped);
        }
        for slot in order.export_logs {
            go_on()?;
            answer.logs.push(self.episodes[slot as usize].to_play().map(|play| log::export(&play)));
        }
        Ok(answer)
    }

    /// Returns the task and the number of slots that an order will find, once it has made any start.
    fn task_for(&self, start: Option<&PackedStart>) -> Result<(Arc<Task>, u32), Denial> {
        let Some(start) = start else {
            let first = self.episodes.first().ok_or(Denial::NotNow("there are no episodes: send a start first"))?;
            return Ok((Arc::clone(first.task()), self.episodes.len() as u32));
        };
        check_range("slots", start.slots.into(), Batch::SLOTS.into()).map_err(invalid)?;
        if let Some(max_steps) = start.terms.max_steps {
            check_range("max_steps", max_steps, MOST_STEPS).map_err(invalid)?;
        }
        let task = Task::new(start.setup.clone(), start.terms).map_err(invalid)?;
        Ok((Arc::new(task), start.slots))
    }
}

impl PackedOrder {
    fn check(&self, task: &Task, slot_count: u32) -> Result<(), Denial> {
        let most_slots = Batch::SLOTS as usize;
        for (count, most, what) in [
            (self.resets.len(), most_slots, "resets in a message"),
            (self.copies.len(), most_slots, "copies in a message"),
            (self.slots.len(), most_slots, "steps in a message"),
            (self.export_logs.len(), MOST_LOGS, "logs in a message"),
        ] {
            if count > most {
                return Err(Denial::Limit(most as u64, what));
            }
        }
        check_slots("resets", self.resets.iter().map(|(slot, _)| *slot), slot_count)?;
        check_slots("copies", self.copies.iter().flat_map(|copy| [copy.source, copy.target]), slot_count)?;
        check_slots("slots", self.slots.iter().copied(), slot_count)?;
        check_slots("export_logs", self.export_logs.iter().copied(), slot_count)?;

        let needed = self.slots.len() * task.spaces().agents;
        if !self.actions.is_empty() && self.actions.len() != needed {
            return Err(invalid(AgentError::WrongActionCount { needed, given: self.actions.len() }));
        }
        for (index, &action) in self.actions.iter().enumerate() {
            if let Err(error) = task.check_action(action.into()) {
                return Err(Denial::Invalid(format!("actions[{index}]: {error}")));
            }
        }
        Ok(())
    }
}

impl PackedAnswer {
    /// Adds a row for each agent of an episode.
    fn report(&mut self, episode: &Episode, has_stepped: bool) {
        let spaces = episode.task().spaces();
        for (agent, &standing) in episode.standings().iter().enumerate() {
            episode.observe(agent, new_row(&mut self.observations, spaces.observation_size()));
            episode.mask(agent, new_row(&mut self.masks, spaces.actions));
            let without_a_step = AgentStanding { reward: 0, was_masked: false, ..standing };
            self.standings.push(if has_stepped { standing } else { without_a_step });
        }
    }
}

fn new_row(rows: &mut Vec<u8>, size: usize) -> &mut [u8] {
    let start = rows.len();
    rows.resize(start + size, 0);
    &mut rows[start..]
}

fn check_slots(field: &str, mut slots: impl Iterator<Item = u32>, slot_count: u32) -> Result<(), Denial> {
    match slots.find(|slot| *slot >= slot_count) {
        Some(slot) => {
            Err(Denial::Invalid(format!("{field}: there is no slot {slot}; the slots are 0 to {}", slot_count - 1)))
        }
        None => Ok(()),
    }
}

fn invalid(error: AgentError) -> Denial {
    Denial::Invalid(error.to_string())
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;
    use crate::games::GameId;

    #[test]
    fn an_order_that_is_no_longer_wanted_stops_before_its_next_copy() {
        let setup = Setup::new(GameId::Klink);
        let start = PackedStart { setup, terms: EpisodeTerms::default(), slots: 2, seed: Seed(1), auto_resets: false };
        let mut batch = PackedBatch::default();
        batch.take(PackedOrder { start: Some(start), ..PackedOrder::default() }, &|| true).unwrap();

        let copies = (0..3).map(|_| SlotCopy { source: 0, target: 1, redeal: None }).collect();
        let times_asked = Cell::new(0);
        let is_wanted_twice = || {
            times_asked.set(times_asked.get() + 1);
            times_asked.get() <= 2
        };
        let answer = batch.take(PackedOrder { copies, slots: vec![0], ..PackedOrder::default() }, &is_wanted_twice);
        assert_eq!(answer.err(), Some(Denial::Interrupted));
    }
}
