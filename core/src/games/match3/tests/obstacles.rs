//! Frost, crates, keys, chains, ink and the finale, on boards worked out on paper.
//!
//! Each board has two reds at the left of a row and a third above the cell beside them, so one swap lines up three.

use crate::games::Seat;
use crate::games::game::Game;
use crate::games::levels::testing::{act, picture, start};
use crate::games::match3::{Action, Event, Goal, Hit, LevelView, Match3, Obstacle, Rejection, Target};
use crate::model::{Cell, Hue, Status};

fn level(goals: &str, moves: u32, board: &str) -> Match3 {
    start(&format!("colours: 6\nmoves: {moves}\ngoals: {goals}\nstars: 100 200\n{}", picture("board", board)), 1)
}

fn swap(game: &mut Match3, a: [u8; 2], b: [u8; 2]) -> Result<Vec<Event>, Rejection> {
    act(game, Action::Swap([a.into(), b.into()]))
}

fn level_view(game: &Match3) -> LevelView {
    game.view(Seat::FIRST).level.unwrap()
}

fn first_hits(events: &[Event]) -> Vec<(Obstacle, [u8; 2], u8)> {
    let Event::Hit(hits) = &events[2] else { panic!("{events:?}") };
    hits.iter().map(|&Hit { cell, obstacle, layers_left }| (obstacle, cell.into(), layers_left)).collect()
}

/// Returns the paths of the things that were on the board already, in the first fall.
fn first_falls(events: &[Event]) -> Vec<Vec<[u8; 2]>> {
    let falls = events.iter().find_map(|event| if let Event::Fell(falls) = event { Some(falls) } else { None });
    let old = falls.unwrap().iter().filter(|fall| fall.new_tile.is_none());
    let mut paths: Vec<Vec<[u8; 2]>> = old.map(|fall| fall.path.iter().map(|cell| (*cell).into()).collect()).collect();
    paths.sort();
    paths
}

#[test]
fn a_match_takes_one_layer_of_the_frost_under_it_and_none_beside_it() {
    let mut game = level("frost, red 10", 9, "G  B   R Y\nR~ R~~ V G~");
    let events = swap(&mut game, [0, 2], [1, 2]).unwrap();
    assert_eq!(first_hits(&events), [(Obstacle::Frost, [1, 0], 0), (Obstacle::Frost, [1, 1], 1)]);
    // Three tiles score 1 each, and two hits 3 each.
    assert!(matches!(events[1], Event::Cleared { points: 9, .. }));
    let goals = vec![Goal { target: Target::Frost, left: 2 }, Goal { target: Target::Colour(Hue::Red), left: 7 }];
    assert_eq!(events[3], Event::Counted(goals));
}

#[test]
fn a_match_hits_each_crate_beside_it_once_and_spares_the_frost_under_it() {
    let mut game = level("crates", 9, "G   B  R  x\nR   R  V  xx\nxxx x~ G  x");
    let events = swap(&mut game, [0, 2], [1, 2]).unwrap();
    let hits = [(Obstacle::Crate, [1, 3], 1), (Obstacle::Crate, [2, 0], 2), (Obstacle::Crate, [2, 1], 0)];
    assert_eq!(first_hits(&events), hits);
    assert_eq!(
        swap(&mut level("crates", 9, "G B R x\nR R V G"), [0, 2], [0, 3]),
        Err(Rejection::Fixed(Cell::new(0, 3)))
    );
}

#[test]
fn a_crate_blocks_a_fall_and_tiles_slide_in_under_it_from_the_side() {
    let mut game = level("crates", 9, "xxx G B Y\nxxx V R O\nR   R Y G");
    let events = swap(&mut game, [1, 2], [2, 2]).unwrap();
    // Column 1 falls by one. Its green then slides under the crates, and leaves the violet where it fell.
    let paths = [vec![[0, 1], [1, 1], [2, 0]], vec![[0, 2], [1, 2]], vec![[1, 1], [2, 1]], vec![[1, 2], [2, 2]]];
    assert_eq!(first_falls(&events), paths);
}

#[test]
fn a_cell_that_nothing_can_reach_stays_empty() {
    let mut game = level("crates", 9, "xxx xxx R Y B\nR   R   V G O\n_   _   B O Y");
    swap(&mut game, [0, 2], [1, 2]).unwrap();
    let view = game.view(Seat::FIRST);
    assert!(view.board[1][0].is_empty());
    assert!(!view.board[1][1].is_empty());
}

#[test]
fn a_key_leaves_when_it_falls_onto_a_door_and_no_blast_destroys_it() {
    let mut game = level("keys, red 99", 9, "k B R Y\nR R V G");
    let events = swap(&mut game, [0, 2], [1, 2]).unwrap();
    assert!(events.contains(&Event::Unlocked { cells: vec![Cell::new(1, 0)], points: 25 }));
    assert_eq!(level_view(&game).goals[0].left, 0);

    let mut game = level("keys", 9, "G B  R Y\nR R- V k\nB G  Y O");
    let events = swap(&mut game, [0, 2], [1, 2]).unwrap();
    assert!(matches!(&events[1], Event::Cleared { cells, .. } if cells.len() == 3));
    assert_eq!(level_view(&game).keys, [Cell::new(1, 3)]);
}

#[test]
fn a_key_can_be_swapped_for_a_match_but_not_with_a_prism() {
    let board = "G B R Y\nR R k @\nB G Y O";
    assert_eq!(swap(&mut level("keys", 9, board), [1, 2], [1, 3]), Err(Rejection::NoMatch));
    let events = swap(&mut level("keys", 9, board), [0, 2], [1, 2]).unwrap();
    assert!(first_falls(&events).contains(&vec![[0, 2], [1, 2]]));
}

#[test]
fn a_chained_tile_cannot_move_and_a_match_breaks_only_its_chain() {
    let board = "G   B R Y\nR-& R V G\nB   G Y O";
    assert_eq!(swap(&mut level("chains", 9, board), [0, 0], [1, 0]), Err(Rejection::Fixed(Cell::new(1, 0))));
    let events = swap(&mut level("chains, red 9", 9, board), [0, 2], [1, 2]).unwrap();
    let cells = vec![Cell::new(1, 1), Cell::new(1, 2)];
    assert_eq!(events[1], Event::Cleared { step: 1, points: 2 + 3, cells, blasts: Vec::new(), made: Vec::new() });
    assert_eq!(first_hits(&events), [(Obstacle::Chain, [1, 0], 0)]);
}

#[test]
fn ink_spreads_to_a_tile_beside_it_unless_the_move_hit_some() {
    let rows = "G B R Y O\nR R V G B\nINK\nY O B O G\nG Y G B V\nB V Y %  _";
    let mut game = level("ink", 9, &rows.replace("INK", "V G O V Y"));
    let events = swap(&mut game, [0, 2], [1, 2]).unwrap();
    let swallowed = [Cell::new(4, 3), Cell::new(5, 2)].map(Event::Inked);
    assert_eq!(events.iter().filter(|event| swallowed.contains(event)).count(), 1);
    assert_eq!(level_view(&game).goals[0].left, 2);

    let mut game = level("ink", 9, &rows.replace("INK", "% G O V Y"));
    let events = swap(&mut game, [0, 2], [1, 2]).unwrap();
    assert_eq!(first_hits(&events), [(Obstacle::Ink, [2, 0], 0)]);
    assert_eq!(level_view(&game).ink, [Cell::new(5, 3)]);
}

#[test]
fn spare_moves_score_and_go_off_as_stripes() {
    let mut game = level("red 3", 4, "G B R Y\nR R V G\nB G Y O");
    let events = swap(&mut game, [0, 2], [1, 2]).unwrap();
    assert!(events.contains(&Event::Finale { spare_moves: 3, points: 90 }));
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Charged { .. })).count(), 3);
    let points = events.iter().map(|event| match event {
        Event::Cleared { points, .. } | Event::Finale { points, .. } => u64::from(*points),
        _ => 0,
    });
    let outcome = game.outcome(Seat::FIRST);
    assert_eq!((outcome.status, outcome.moves, outcome.score), (Status::Won, 1, points.sum()));
}

#[test]
fn the_last_move_can_still_win_and_otherwise_loses() {
    for (goal, status) in [("red 3", Status::Won), ("red 99", Status::Lost)] {
        let mut game = level(goal, 1, "G B R Y\nR R V G");
        swap(&mut game, [0, 2], [1, 2]).unwrap();
        assert_eq!(game.outcome(Seat::FIRST).status, status);
    }
}
