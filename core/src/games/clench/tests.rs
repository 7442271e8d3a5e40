//! Color Clench's tracks, timetables and junctions.

use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::games::bot::Skill;
use crate::games::registry::GameId;
use crate::play::{Play, autoplay};

fn setup(mode: &str, [size, speed, traffic]: [u32; 3]) -> Setup {
    Setup::of(
        GameId::Clench,
        mode,
        &[("size", &size.to_string()), ("speed", &speed.to_string()), ("traffic", &traffic.to_string())],
    )
}

fn view(play: &Play) -> View {
    let crate::games::registry::View::Clench(view) = play.view(Seat::FIRST) else { panic!("not Color Clench") };
    *view
}

#[test]
fn every_track_is_a_tree_with_its_stations_and_room_between_its_junctions() {
    for size in 3..=14 {
        for seed in 0..2000 {
            let view = view(&Play::new(setup("classic", [size, 2, 2]), Seed(seed)));
            let mut unvisited: BTreeMap<Cell, &Tile> = view.tiles.iter().map(|tile| (tile.cell, tile)).collect();
            assert_eq!(unvisited.len(), view.tiles.len(), "no two tiles overlap");
            let (mut stack, mut stations, mut junctions) = (vec![view.root], Vec::new(), Vec::<Cell>::new());
            while let Some(cell) = stack.pop() {
                let tile = unvisited.remove(&cell).expect("each tile is reached once");
                assert!(
                    cell.row < view.rows && cell.col < view.columns && tile.next.iter().all(|next| next.touches(cell))
                );
                assert_eq!(tile.station.is_some(), tile.next.is_empty());
                if tile.is_junction() {
                    assert!(
                        cell.distance(view.root) > 2
                            && junctions.iter().all(|other| other
                                .row
                                .abs_diff(cell.row)
                                .max(other.col.abs_diff(cell.col))
                                >= 2)
                    );
                    junctions.push(cell);
                }
                stations.extend(tile.station);
                stack.extend(&tile.next);
            }
            assert!(unvisited.is_empty());
            assert_eq!(
                [stations.len(), stations.iter().collect::<BTreeSet<_>>().len()],
                [size as usize; 2],
                "size {size}, seed {seed}"
            );
        }
    }
}

#[test]
fn a_bot_with_100_ms_between_toggles_gets_every_train_home_at_every_difficulty() {
    for (seed, levels) in (0..).zip(
        (3..=14).flat_map(|size| (1..=5).flat_map(move |speed| (1..=5).map(move |traffic| [size, speed, traffic]))),
    ) {
        let play = autoplay(setup("classic", levels), Seed(seed), Skill::Best);
        let view = view(&play);
        assert_eq!(
            (play.outcome(Seat::FIRST).status, view.right, view.advice),
            (Status::Ended, view.sent, Some(Advice::Harder)),
            "{levels:?}"
        );
        assert!(view.sent >= [24, 32, 42, 56, 70][levels[2] as usize - 1]);
        assert!(play.entries().windows(2).all(|pair| pair[1].at - pair[0].at >= Millis(100)));
    }
}

/// When each train leaves, whatever becomes of the others.
fn timetable(mode: &str, traffic: u32) -> Vec<u64> {
    let mut game = Clench::start((&setup(mode, [5, 2, traffic])).into(), Seed(traffic.into()));
    let mut times = Vec::new();
    while let Some((leaves, _)) = game.next {
        game.trains.clear();
        game.advance(leaves, &mut Events::ignored());
        times.push(leaves.0);
    }
    times
}

#[test]
fn trains_leave_at_least_700_ms_apart_for_two_minutes_or_ever_closer() {
    for traffic in 1..=5 {
        let gaps = |times: &[u64]| times.windows(2).map(|pair| pair[1] - pair[0]).collect::<Vec<_>>();
        let (classic, survival) = (timetable("classic", traffic), timetable("survival", traffic));
        assert!(gaps(&classic).iter().chain(&gaps(&survival)).all(|gap| *gap >= 700));
        assert!((113_000..=120_000).contains(classic.last().unwrap()));
        assert!(
            survival.len() == 300
                && gaps(&survival).is_sorted_by(|a, b| a >= b)
                && gaps(&survival)[298] * 2 < gaps(&survival)[0]
        );
    }
}

#[test]
fn survival_is_lost_on_the_third_miss_and_won_with_300_trains() {
    let (lost, won) = (
        autoplay(setup("survival", [8, 2, 2]), Seed(1), Skill::Random),
        autoplay(setup("survival", [14, 5, 5]), Seed(1), Skill::Best),
    );
    assert_eq!((lost.outcome(Seat::FIRST).status, view(&lost).missed), (Status::Lost, 3));
    assert_eq!((won.outcome(Seat::FIRST).status, won.outcome(Seat::FIRST).score), (Status::Won, 300));
}

#[test]
fn a_toggle_counts_only_before_the_millisecond_that_the_train_reaches_the_junction() {
    let dealt = Play::new(setup("classic", [5, 2, 2]), Seed(1));
    let tiles = view(&dealt).tiles;
    // The line from the root does not branch before it, so its place in the list is its distance.
    let (steps, junction) = (0..).zip(&tiles).find(|(_, tile)| tile.is_junction()).unwrap();
    let reaches = 1500 + steps * 850;
    for (at, diverted) in [(reaches - 1, true), (reaches, false), (reaches + 1, false)] {
        let (mut play, unheard) = (dealt.clone(), &mut Events::ignored());
        play.advance(Millis(at), unheard).unwrap();
        play.act(Seat::FIRST, crate::games::registry::Action::Clench(Action::Toggle(junction.cell)), unheard).unwrap();
        play.advance(Millis(reaches + 10), unheard).unwrap();
        let to = junction.next[usize::from(junction.open ^ u8::from(diverted))];
        assert_eq!((view(&play).trains[0].to, view(&play).trains[0].eta), (to, Millis(840)), "at {at}");
    }
}
