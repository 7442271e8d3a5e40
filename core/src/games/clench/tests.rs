//! Color Clench's tracks, timetables and junctions, and what a frontend predicts of them.

use std::collections::{BTreeMap, BTreeSet};

use super::rules::FreePlay;
use super::*;
use crate::games::{self, GameId, Skill};
use crate::games::{Events, Seat};
use crate::model::{Cell, Setup, Status};
use crate::model::{Millis, Seed};
use crate::play::{Play, autoplay};

#[derive(Clone, Copy, Debug)]
struct Levels {
    size: usize,
    speed: usize,
    traffic: usize,
}

const USUAL: Levels = Levels { size: 5, speed: 2, traffic: 2 };

fn setup(mode: &str, levels: Levels) -> Setup {
    let size = levels.size.to_string();
    let speed = levels.speed.to_string();
    let traffic = levels.traffic.to_string();
    Setup::of(GameId::Clench, mode, &[("size", &size), ("speed", &speed), ("traffic", &traffic)])
}

fn view(play: &Play) -> View {
    let games::View::Clench(view) = play.view(Seat::FIRST) else { panic!("not Color Clench") };
    *view
}

#[test]
fn every_track_is_a_tree_with_its_stations_and_room_between_its_junctions() {
    for size in 3..=14 {
        for seed in 0..2000 {
            let view = view(&Play::new(setup("classic", Levels { size, ..USUAL }), Seed(seed)));
            assert_is_a_tree(&view);
            assert_junctions_have_room(&view);
            let stations: Vec<_> = view.tiles.iter().filter_map(|tile| tile.station).collect();
            assert_eq!(stations.len(), size, "seed {seed}");
            assert_eq!(BTreeSet::from_iter(stations).len(), size, "no two have one colour, on seed {seed}");
        }
    }
}

fn assert_is_a_tree(view: &View) {
    let mut unvisited: BTreeMap<Cell, &Tile> = view.tiles.iter().map(|tile| (tile.cell, tile)).collect();
    assert_eq!(unvisited.len(), view.tiles.len(), "no two tiles overlap");
    let mut to_visit = vec![view.root];
    while let Some(cell) = to_visit.pop() {
        let tile = unvisited.remove(&cell).expect("each tile is reached once");
        assert!(cell.row < view.rows && cell.col < view.columns);
        assert!(tile.next.iter().all(|next| next.touches(cell)));
        assert_eq!(tile.station.is_some(), tile.next.is_empty());
        to_visit.extend(&tile.next);
    }
    assert!(unvisited.is_empty());
}

fn assert_junctions_have_room(view: &View) {
    let junctions: Vec<Cell> = view.junctions().collect();
    for (index, junction) in junctions.iter().enumerate() {
        assert!(junction.distance(view.root) > 2);
        for other in &junctions[..index] {
            assert!(other.row.abs_diff(junction.row) >= 2 || other.col.abs_diff(junction.col) >= 2);
        }
    }
}

#[test]
fn a_bot_with_100_ms_between_toggles_gets_every_train_home_at_every_difficulty() {
    let mut seed = 0;
    for size in 3..=14 {
        for speed in 1..=5 {
            for (traffic, fewest_trains) in [(1, 24), (2, 32), (3, 42), (4, 56), (5, 70)] {
                let levels = Levels { size, speed, traffic };
                let play = autoplay(setup("classic", levels), Seed(seed), Skill::Best);
                let view = view(&play);
                assert_eq!(play.outcome(Seat::FIRST).status, Status::Ended, "{levels:?}");
                assert_eq!(view.right, view.sent, "{levels:?}");
                assert_eq!(view.advice, Some(Advice::Harder), "{levels:?}");
                assert!(view.sent >= fewest_trains, "{levels:?}");
                assert!(play.entries().windows(2).all(|pair| pair[1].at - pair[0].at >= Millis(100)));
                seed += 1;
            }
        }
    }
}

/// Returns when each train leaves, whatever becomes of the others.
fn timetable(mode: &str, traffic: usize) -> Vec<u64> {
    let setup = setup(mode, Levels { traffic, ..USUAL });
    let mut game = FreePlay::deal((&setup).into(), Seed(traffic as u64));
    let mut times = Vec::new();
    while let Some(waiting) = game.waiting {
        game.trains.clear();
        game.run_trains(waiting.leaves, &mut Events::ignored());
        times.push(waiting.leaves.0);
    }
    times
}

fn gaps(times: &[u64]) -> Vec<u64> {
    times.windows(2).map(|pair| pair[1] - pair[0]).collect()
}

#[test]
fn in_classic_trains_leave_at_least_700_ms_apart_for_two_minutes() {
    for traffic in 1..=5 {
        let times = timetable("classic", traffic);
        assert!(gaps(&times).iter().all(|gap| *gap >= 700));
        assert!((113_000..=120_000).contains(times.last().unwrap()));
    }
}

#[test]
fn in_survival_300_trains_leave_ever_closer_but_at_least_700_ms_apart() {
    for traffic in 1..=5 {
        let times = timetable("survival", traffic);
        assert_eq!(times.len(), 300);
        let gaps = gaps(&times);
        assert!(gaps.iter().all(|gap| *gap >= 700));
        assert!(gaps.is_sorted_by(|earlier, later| earlier >= later));
        assert!(gaps.last().unwrap() * 2 < gaps[0]);
    }
}

#[test]
fn survival_is_lost_on_the_third_miss_and_won_with_300_trains() {
    let lost = autoplay(setup("survival", Levels { size: 8, ..USUAL }), Seed(1), Skill::Random);
    assert_eq!(lost.outcome(Seat::FIRST).status, Status::Lost);
    assert_eq!(view(&lost).missed, 3);

    let won = autoplay(setup("survival", Levels { size: 14, speed: 5, traffic: 5 }), Seed(1), Skill::Best);
    assert_eq!(won.outcome(Seat::FIRST).status, Status::Won);
    assert_eq!(won.outcome(Seat::FIRST).score, 300);
}

#[test]
fn a_toggle_counts_only_before_the_millisecond_that_the_train_reaches_the_junction() {
    let dealt = Play::new(setup("classic", USUAL), Seed(1));
    let tiles = view(&dealt).tiles;
    // The line from the root does not branch before it, so its place in the list is its distance.
    let (steps, junction) = (0..).zip(&tiles).find(|(_, tile)| tile.is_junction()).unwrap();
    let reaches = 1500 + steps * 850;
    let open_branch = junction.onward().unwrap();
    let other_branch = junction.next[usize::from(1 - junction.open)];

    for (toggled_at, branch) in [(reaches - 1, other_branch), (reaches, open_branch), (reaches + 1, open_branch)] {
        let mut play = dealt.clone();
        let unheard = &mut Events::ignored();
        play.advance(Millis(toggled_at), unheard).unwrap();
        play.act(Seat::FIRST, games::Action::Clench(Action::Toggle(junction.cell)), unheard).unwrap();
        play.advance(Millis(reaches + 10), unheard).unwrap();
        let train = view(&play).trains[0];
        assert_eq!(train.to, branch, "at {toggled_at}");
        assert_eq!(train.eta, Millis(840), "at {toggled_at}");
    }
}

#[test]
fn the_predicted_branch_is_the_one_that_the_rules_open() {
    let mut play = Play::new(Setup::new(GameId::Clench), Seed(1));
    let dealt = view(&play);
    for cell in dealt.junctions() {
        for toggles in 1..=3 {
            play.act(Seat::FIRST, games::Action::Clench(Action::Toggle(cell)), &mut Events::ignored()).unwrap();
            assert_eq!(dealt.tile(cell).unwrap().onward_after(toggles), view(&play).tile(cell).unwrap().onward());
        }
    }
}

#[test]
fn a_predicted_train_runs_as_the_rules_run_it_and_stops_at_a_station() {
    let mut play = Play::new(Setup::new(GameId::Clench), Seed(1));
    let departure = play.next_due().unwrap();
    play.advance(departure, &mut Events::ignored()).unwrap();
    let first_view = view(&play);
    let train = first_view.trains[0];

    let mut passed = Millis::ZERO;
    let mut present = first_view.clone();
    while present.right + present.missed == 0 {
        assert_eq!(first_view.train_after(train, passed), present.trains[0]);
        passed += Millis(50);
        play.advance(departure + passed, &mut Events::ignored()).unwrap();
        present = view(&play);
    }
    let arrived = first_view.train_after(train, passed + Millis::seconds(5));
    assert!(first_view.tile(arrived.to).unwrap().station.is_some());
    assert_eq!(arrived.eta, Millis::ZERO);
}
