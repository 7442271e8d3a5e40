//! Prints the table of baselines in `docs/agents.md`: what random actions and the games' own bots score.

use std::sync::Arc;

use huebox_core::agents::{Episode, EpisodeTerms, Task};
use huebox_core::{GameId, Rng, Seat, Seed, Setup, Skill, Status, autoplay};

/// Each figure is the mean over the seeds from 0 up to this.
const DEALS: u64 = 200;

/// The game, the mode and any level of each row.
const ROWS: [(GameId, &str, Option<u32>); 15] = [
    (GameId::Match3, "moves", None),
    (GameId::Match3, "timed", None),
    (GameId::Match3, "journey", Some(30)),
    (GameId::Switch, "classic", None),
    (GameId::Switch, "elements", None),
    (GameId::Switch, "dice", None),
    (GameId::Switch, "journey", Some(20)),
    (GameId::Klink, "classic", None),
    (GameId::Klink, "stew", None),
    (GameId::Klink, "journey", Some(20)),
    (GameId::Clench, "classic", None),
    (GameId::Clench, "survival", None),
    (GameId::Clench, "journey", Some(20)),
    (GameId::Kromatika, "duel", None),
    (GameId::Kromatika, "duel-turns", None),
];

fn main() {
    println!("| game | mode | random actions | `good` bot | `best` bot |");
    println!("|---|---|---|---|---|");
    for (game, mode, level) in ROWS {
        let setup = match level {
            Some(level) => Setup::of_level(game, level).unwrap(),
            None => Setup::new(game).with_mode(mode).unwrap(),
        };
        let task = Arc::new(Task::new(setup.clone(), EpisodeTerms::default()).unwrap());
        let random = summary(|seed| play_at_random(&task, seed));
        let [good, best] = [Skill::Good, Skill::Best].map(|skill| {
            summary(|seed| {
                let outcome = autoplay(setup.clone(), seed, skill).outcome(Seat::FIRST);
                (outcome.score, outcome.status)
            })
        });
        let mode = level.map_or_else(|| format!("`{mode}`"), |level| format!("level {level}"));
        println!("| {} | {mode} | {random} | {good} | {best} |", game.info().title);
    }
}

/// Plays an episode with an even chance for each action that the mask allows.
fn play_at_random(task: &Arc<Task>, seed: Seed) -> (u64, Status) {
    let mut episode = Episode::new(Arc::clone(task), seed);
    // The deal draws from the seed itself.
    let mut rng = Rng::new(Seed(!seed.0));
    let mut mask = vec![0; task.spaces().actions];
    while !episode.is_over() {
        episode.mask(0, &mut mask);
        let allowed: Vec<usize> = (0..mask.len()).filter(|action| mask[*action] == 1).collect();
        episode.step(&[*rng.pick(&allowed).unwrap() as u8]).unwrap();
    }
    let standing = episode.standings()[0];
    (standing.score, standing.status)
}

/// Returns the mean score, and the share of wins in a mode that has winners and losers.
fn summary(play: impl Fn(Seed) -> (u64, Status)) -> String {
    let results: Vec<(u64, Status)> = (0..DEALS).map(Seed).map(play).collect();
    let total: u64 = results.iter().map(|(score, _)| score).sum();
    let mean = (total + DEALS / 2) / DEALS;
    let count = |wanted: Status| results.iter().filter(|(_, status)| *status == wanted).count() as u64;
    if count(Status::Ended) == DEALS {
        return mean.to_string();
    }
    format!("{mean} ({}%)", (100 * count(Status::Won) + DEALS / 2) / DEALS)
}
