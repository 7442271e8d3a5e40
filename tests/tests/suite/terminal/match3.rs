//! Match 3 in the terminal: the steps of a cascade, and swaps that wait on a slow arcade.

use huebox_client::{Client, Opening};
use huebox_core::doubles::{CountingEntropy, ManualClock, MemoryStore, SlowArcade};
use huebox_core::games::match3::Action::Swap;
use huebox_core::ports::Command;
use huebox_core::{Action, Cell, Millis, Play, Seat, Seed, Service};
use huebox_terminal::{App, Colours};
use huebox_tests::{Typist, experienced, setup};

use super::common::{SEED, SMALL, moves, playing};

const SETUP: &str = "match3 moves";

/// Starts a play in an arcade that is a tenth of a second away.
fn playing_far_away() -> Typist {
    let clock = ManualClock::default();
    let service = Service::new(clock.clone(), CountingEntropy(1), MemoryStore::default());
    let arcade = SlowArcade::new(service, clock.clone(), Millis(100));
    let mut client = Client::new(arcade, clock.clone(), experienced());
    client.open(Opening::Play(Command::Start { setup: setup(SETUP), seed: Some(Seed(SEED)), rival: None }));
    let mut typist = Typist { app: App::new(client, Colours::Used), clock, ..Typist::new(SMALL) };
    wait_for_replies(&mut typist);
    typist
}

fn wait_for_replies(typist: &mut Typist) {
    for _ in 0..20 {
        typist.wait(100);
    }
}

#[test]
fn a_match_bursts_and_then_its_holes_are_filled() {
    let mut typist = playing(SETUP, 1);
    assert!(!typist.screen().contains('✦'));
    typist.wait(150);
    assert!(typist.screen().matches('✦').count() >= 3, "{}", typist.screen());
    typist.wait(5000);
    assert!(!typist.screen().contains('✦'));
}

#[test]
fn a_swap_that_waits_behind_a_refused_one_is_still_made() {
    let legal = Play::new(setup(SETUP), Seed(SEED)).legal(Seat::FIRST);
    let Action::Match3(Swap(good_cells)) = legal[0] else {
        panic!("the play is not of Match 3");
    };
    let far_from_good = Cell::all(7).filter(|cell| cell.distance(good_cells[0]) > 3);
    let mut swaps = far_from_good.map(|cell| Action::Match3(Swap([cell, Cell::new(cell.row, cell.col + 1)])));
    let useless = swaps.find(|swap| !legal.contains(swap)).unwrap();

    let mut typist = playing_far_away();
    typist.act(Seat::FIRST, &useless);
    typist.act(Seat::FIRST, &legal[0]);
    wait_for_replies(&mut typist);
    assert_eq!(moves(&typist), 1);
}
