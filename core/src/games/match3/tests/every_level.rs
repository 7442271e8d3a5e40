//! Every level of the journey, played at random beside the plain implementation.

use std::collections::BTreeSet;

use super::plain_level::PlainLevel;
use crate::games::match3::journey::{LEVEL_COUNT, LEVELS, LevelPlay};
use crate::games::match3::{Event, Obstacle};
use crate::games::{Events, Seat};
use crate::model::{Cell, Rng, Seed, Status};

const SEEDS: u64 = 6;

fn swap(play: &mut LevelPlay, pair: [Cell; 2]) -> Vec<Event> {
    let mut events = Events::recorded();
    play.swap(pair, &mut events).unwrap();
    events.seen_by(Seat::FIRST).cloned().collect()
}

/// Names what an event shows the comparison to have met.
fn things_met(event: &Event) -> Vec<&'static str> {
    let name = |obstacle| match obstacle {
        Obstacle::Frost => "frost",
        Obstacle::Crate => "a crate",
        Obstacle::Chain => "a chain",
        Obstacle::Ink => "ink",
    };
    match event {
        Event::Hit(hits) => hits.iter().map(|hit| name(hit.obstacle)).collect(),
        Event::Fell(falls) if falls.iter().any(|fall| fall.path[0].col != fall.path.last().unwrap().col) => {
            vec!["a slide"]
        }
        Event::Unlocked { .. } => vec!["a key"],
        Event::Inked(_) => vec!["spreading"],
        Event::Charged { .. } => vec!["a charge"],
        _ => Vec::new(),
    }
}

#[test]
fn each_move_agrees_with_the_plain_implementation_and_leaves_a_still_board_with_a_move() {
    let mut met = BTreeSet::new();
    for number in 1..=LEVEL_COUNT as u32 {
        for seed in 0..SEEDS {
            let mut play = LevelPlay::deal(LEVELS.get(number).unwrap(), Seed(seed));
            let mut chooser = Rng::new(Seed(seed + 1000));
            while play.outcome.status == Status::Playing {
                let mut plain = PlainLevel::of(&play.to_view());
                let moves: Vec<[Cell; 2]> = play.movers.swaps().collect();
                assert!(!plain.has_match() && !moves.is_empty(), "level {number}, seed {seed}");
                assert_eq!(BTreeSet::from_iter(moves.clone()), plain.moves(), "level {number}, seed {seed}");

                let pair = *chooser.pick(&moves).unwrap();
                plain.play(pair, &mut play.rng.clone());
                let events = swap(&mut play, pair);
                let was_shuffled = events.iter().any(|event| matches!(event, Event::Shuffled(_) | Event::Dealt(_)));
                if was_shuffled {
                    assert!(plain.moves().is_empty(), "level {number}, seed {seed}");
                    met.insert("a shuffle");
                } else if play.outcome.status == Status::Playing {
                    assert_eq!(PlainLevel::of(&play.to_view()), plain, "level {number}, seed {seed}");
                    met.extend(events.iter().flat_map(things_met));
                }
            }
        }
    }
    let all = ["a chain", "a charge", "a crate", "a key", "a shuffle", "a slide", "frost", "ink", "spreading"];
    assert_eq!(Vec::from_iter(met), all);
}

#[test]
fn a_level_is_lost_only_for_want_of_moves() {
    for number in 1..=LEVEL_COUNT as u32 {
        for seed in 0..150 {
            let mut play = LevelPlay::deal(LEVELS.get(number).unwrap(), Seed(seed));
            let mut chooser = Rng::new(Seed(seed + 1000));
            while play.outcome.status == Status::Playing {
                let moves: Vec<[Cell; 2]> = play.movers.swaps().collect();
                play.swap(*chooser.pick(&moves).unwrap(), &mut Events::ignored()).unwrap();
            }
            let is_won = play.outcome.status == Status::Won;
            assert!(is_won || play.to_view().moves_left == Some(0), "level {number}, seed {seed}");
        }
    }
}

/// Each tip of the first five levels names what its guided swap does, so that must be so on every seed.
#[test]
fn the_first_levels_guides_do_what_their_tips_say() {
    for seed in 0..100 {
        let first_steps = (1..=5).map(|number| {
            let mut play = LevelPlay::deal(LEVELS.get(number).unwrap(), Seed(seed));
            let guide = play.to_view().level.unwrap().guide.unwrap();
            let events = swap(&mut play, guide);
            let Event::Cleared { cells, blasts, made, .. } = &events[1] else { panic!("{events:?}") };
            let made: String = made.iter().map(|(_, tile)| tile.to_string().replace(char::is_alphabetic, "")).collect();
            if blasts.is_empty() { format!("{} {}", cells.len(), made.replace('|', "-")) } else { "a blast".to_owned() }
        });
        assert_eq!(Vec::from_iter(first_steps), ["3 ", "4 -", "5 *", "5 @", "a blast"], "seed {seed}");
    }
}
