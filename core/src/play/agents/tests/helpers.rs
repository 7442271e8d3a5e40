//! What the tests of episodes share.

use std::sync::Arc;

use crate::games::{GameId, Skill};
use crate::model::{Rng, Seed, Setup};
use crate::play::agents::{Episode, EpisodeTerms, Task};

/// Returns every mode that has an encoding under each of its rules, every level, and the options at their extremes.
pub(super) fn every_setup() -> Vec<Setup> {
    let mut setups = Vec::new();
    for setup in Setup::every_mode().filter(|setup| !["story", "room", "journey"].contains(&setup.mode().name)) {
        setups.extend(setup.mode().rules_versions.iter().map(|rules| setup.clone().with_rules(*rules).unwrap()));
    }
    setups.extend(GameId::ALL.iter().flat_map(|game| Setup::every_level(*game)));
    setups.extend(every_duel());
    setups.extend([
        Setup::of(GameId::Match3, "moves", &[("size", "10"), ("colours", "8"), ("stuck", "end")]),
        Setup::of(GameId::Match3, "target", &[("size", "6"), ("colours", "4"), ("goal", "1")]),
        Setup::of(GameId::Switch, "dice", &[("size", "4"), ("elements", "true")]),
        Setup::of(GameId::Klink, "stew", &[("size", "7"), ("length", "9")]),
        Setup::of(GameId::Klink, "zen", &[("size", "3"), ("length", "9")]),
        Setup::of(GameId::Clench, "survival", &[("size", "14"), ("speed", "1"), ("traffic", "5")]),
    ]);
    setups
}

/// Returns a duel with each boss, under both kinds of rules.
pub(super) fn every_duel() -> Vec<Setup> {
    let mut setups = Vec::new();
    for boss in ["violet", "green", "red", "orange", "yellow", "blue", "indigo", "final"] {
        setups.push(Setup::of(GameId::Kromatika, "duel", &[("boss", boss)]));
        setups.push(Setup::of(GameId::Kromatika, "duel-turns", &[("boss", boss), ("first", "boss")]));
    }
    setups
}

pub(super) fn deal(setup: &Setup, terms: EpisodeTerms, seed: u64) -> Episode {
    Episode::new(Arc::new(Task::new(setup.clone(), terms).unwrap()), Seed(seed))
}

/// Deals an episode for one agent, with a rival in any second seat.
pub(super) fn deal_for_one(setup: &Setup, seed: u64) -> Episode {
    let rival = (setup.mode().seats > 1).then_some(Skill::Good);
    deal(setup, EpisodeTerms { rival, ..EpisodeTerms::default() }, seed)
}

pub(super) fn observation(episode: &Episode, agent: usize) -> Vec<u8> {
    // It starts dirty, as a reused buffer would.
    let mut bytes = vec![u8::MAX; episode.task().spaces().observation_size()];
    episode.observe(agent, &mut bytes);
    bytes
}

/// Returns one plane of the first agent's observation.
pub(super) fn plane(episode: &Episode, name: &str) -> Vec<u8> {
    let spaces = episode.task().spaces();
    let place = spaces.planes.iter().position(|plane| plane.name == name).expect(name);
    observation(episode, 0).chunks(spaces.rows * spaces.columns).nth(place).unwrap().to_vec()
}

pub(super) fn allowed(episode: &Episode, agent: usize) -> Vec<u8> {
    let mut mask = vec![u8::MAX; episode.task().spaces().actions];
    episode.mask(agent, &mut mask);
    (0..).zip(mask).filter(|(_, is_allowed)| *is_allowed != 0).map(|(action, _)| action).collect()
}

/// Takes up to so many steps of one agent's allowed actions, and returns the observation after each.
pub(super) fn play_at_random(episode: &mut Episode, steps: usize, seed: u64) -> Vec<Vec<u8>> {
    let mut rng = Rng::new(Seed(seed));
    let mut observations = Vec::new();
    while observations.len() < steps && !episode.is_over() {
        episode.step(&[*rng.pick(&allowed(episode, 0)).unwrap()]).unwrap();
        observations.push(observation(episode, 0));
    }
    observations
}
