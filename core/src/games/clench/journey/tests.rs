//! Tunnels, bridges, springs, pairs, runs and waiting trains, on tracks worked out on paper.
//!
//! The first train leaves after 3 seconds, and a tile takes 1.

use crate::games::clench::{Action, Clench, Event};
use crate::games::game::Game;
use crate::games::levels::testing::{act, picture, start, wait_until};
use crate::games::{self, GameId, Seat, Skill};
use crate::model::{Cell, Millis, Seed, Setup, Status};
use crate::play::autoplay;

const FORK: &str = "@-.-+-R\n    |\n    B";

fn level(fields: &str, track: &str) -> Clench {
    start(&format!("tile time: 1000\nstars: 10 20\n{fields}\n{}", picture("track", track)), 1)
}

fn toggle(game: &mut Clench, row: u8, col: u8) -> Vec<Event> {
    act(game, Action::Toggle(Cell::new(row, col))).unwrap()
}

/// Returns the cell of each arrival among some events, with whether it was right.
fn arrivals(events: &[Event]) -> Vec<([u8; 2], bool)> {
    let arrival = |event: &Event| match *event {
        Event::Arrived { cell, right, .. } => Some((cell.into(), right)),
        _ => None,
    };
    events.iter().filter_map(arrival).collect()
}

#[test]
fn no_view_shows_a_train_between_the_ends_of_a_tunnel() {
    let mut game = level("trains: 1\ngaps: 1000", "@-t-t-t-.-R");
    let mut seen = Vec::new();
    for millis in [3999, 4000, 5999, 6000] {
        let last_event = wait_until(&mut game, millis).pop();
        seen.push((game.view(Seat::FIRST).trains.len(), last_event));
    }
    let colour = game.view(Seat::FIRST).trains[0].colour;
    let emerged = Event::Emerged { cell: Cell::new(0, 3), colour };
    assert_eq!(
        seen,
        [(1, Some(Event::Left { colour })), (0, Some(Event::Hid(Cell::new(0, 1)))), (0, None), (1, Some(emerged))]
    );
}

#[test]
fn two_depots_take_turns_and_their_trains_go_straight_on_at_a_bridge() {
    let mut game = level("trains: 2\ngaps: 1000", "    @\n    |\n@-.-x-R\n    |\n    B");
    let depots = game.view(Seat::FIRST).depots();
    let departures = depots.iter().map(|depot| (depot.cell, depot.next_train.unwrap().eta));
    assert_eq!(Vec::from_iter(departures), [(Cell::new(0, 2), Millis(3000)), (Cell::new(1, 0), Millis(4000))]);
    assert_eq!(arrivals(&wait_until(&mut game, 9000)), [([2, 2], true), ([1, 3], true)]);
    assert_eq!(game.outcome(Seat::FIRST).status, Status::Won);
}

#[test]
fn a_spring_goes_back_once_a_train_has_passed() {
    let mut game = level("trains: 2\ngaps: 1000\nfirst: B R", &FORK.replace('+', "s"));
    toggle(&mut game, 0, 2);
    assert_eq!(wait_until(&mut game, 4999).len(), 2);
    assert_eq!(wait_until(&mut game, 5000), [Event::Sprang(Cell::new(0, 2))]);
    assert_eq!(arrivals(&wait_until(&mut game, 9000)), [([1, 2], true), ([0, 3], true)]);
}

#[test]
fn a_pair_moves_together_and_counts_as_one_move() {
    let mut game = level("trains: 1\ngaps: 1000", "@-1-+-1-R\n  | | |\n  B G Y");
    assert_eq!(toggle(&mut game, 0, 3), [Event::Toggled(Cell::new(0, 1)), Event::Toggled(Cell::new(0, 3))]);
    let view = game.view(Seat::FIRST);
    let onward = [1, 2, 3].map(|col| view.tile(Cell::new(0, col)).unwrap().onward().unwrap());
    assert_eq!(onward, [Cell::new(1, 1), Cell::new(0, 3), Cell::new(1, 3)]);
    assert_eq!(game.outcome(Seat::FIRST).moves, 1);
}

#[test]
fn a_run_multiplies_the_points_and_a_miss_ends_it() {
    let colours = format!("{}B R", "R ".repeat(16));
    let mut game = level(&format!("trains: 18\ngaps: 1000\nfirst: {colours}"), FORK);
    let events = wait_until(&mut game, 60_000);
    let points =
        events.iter().filter_map(|event| if let Event::Scored { points, .. } = event { Some(*points) } else { None });
    assert_eq!(Vec::from_iter(points), [10, 10, 10, 20, 20, 20, 30, 30, 30, 40, 40, 40, 50, 50, 50, 50, 10]);
    assert_eq!((game.outcome(Seat::FIRST).status, game.outcome(Seat::FIRST).score), (Status::Won, 510));
}

#[test]
fn the_last_life_loses() {
    let mut game = level("trains: 3\ngaps: 1000\nfirst: B B R\nlives: 2", FORK);
    wait_until(&mut game, 60_000);
    assert_eq!((game.outcome(Seat::FIRST).status, game.outcome(Seat::FIRST).time), (Status::Lost, Millis(7000)));
}

#[test]
fn everything_waits_for_a_guided_train_and_for_no_other() {
    let mut game = level("trains: 2\ngaps: 2000\nfirst: B R\nguide: 1", FORK);
    assert_eq!(wait_until(&mut game, 100_000).pop(), Some(Event::Held(Cell::new(0, 2))));
    let view = game.view(Seat::FIRST);
    assert_eq!((view.trains[0].eta, view.next_train.unwrap().eta), (Millis(1000), Millis(1000)));
    assert_eq!(view.train_after(view.trains[0], Millis(5000)), view.trains[0]);

    toggle(&mut game, 0, 2);
    assert_eq!(game.next_due(), Some(Millis(101_000)));
    assert_eq!(arrivals(&wait_until(&mut game, 200_000)), [([1, 2], true), ([1, 2], false)]);
}

#[test]
fn every_level_is_played_perfectly_with_100_ms_between_toggles() {
    for setup in Setup::every_level(GameId::Clench) {
        for seed in 0..5 {
            let play = autoplay(setup.clone(), Seed(seed), Skill::Best);
            let games::View::Clench(view) = play.view(Seat::FIRST) else { panic!("not Color Clench") };
            assert_eq!((Some(view.right), play.stars()), (view.goal, Some(3)), "{setup}, seed {seed}");
            assert!(play.entries().windows(2).all(|pair| pair[1].at - pair[0].at >= Millis(100)));
        }
    }
}
