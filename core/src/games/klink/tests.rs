//! Klink It's rules against known counts, sums done on paper, and a search of its own.

use super::rules::FreePlay;
use super::*;
use crate::games::Events;
use crate::games::GameId;
use crate::model::{Cell, Rng, Setup, Status};
use crate::model::{Millis, Seed};

fn start(mode: &str, options: &[(&str, &str)]) -> FreePlay {
    FreePlay::deal((&Setup::of(GameId::Klink, mode, options)).into(), Seed(1))
}

fn act(game: &mut FreePlay, action: Action) -> Result<(), Rejection> {
    game.apply(&action, &mut Events::ignored())
}

fn solve(game: &mut FreePlay) {
    act(game, Action::Trace(game.dealt.path.clone())).unwrap();
}

/// Traces a path that is wrong from its first cell.
fn blunder(game: &mut FreePlay) {
    let wrong = &mut |path: &[Cell]| path.len() > 1 || !game.dealt.puzzle.is_spelt_by(path);
    let path = deal::walk(game.config.size, game.config.length, None, wrong).unwrap();
    act(game, Action::Trace(path)).unwrap();
}

fn millis_left(game: &FreePlay) -> Option<u64> {
    game.to_view().time_left.map(|left| left.0)
}

/// Returns whether a path can go on through a cell, and spell the rest of a target. It shares no code with the dealer.
fn can_spell(grid: &[Vec<Shape>], path: &mut Vec<(usize, usize)>, (row, col): (usize, usize), rest: &[Shape]) -> bool {
    let is_on_grid = row < grid.len() && col < grid.len();
    if !is_on_grid || grid[row][col] != rest[0] || path.contains(&(row, col)) {
        return false;
    }
    if rest.len() == 1 {
        return true;
    }
    path.push((row, col));
    let around = [(row + 1, col), (row.wrapping_sub(1), col), (row, col + 1), (row, col.wrapping_sub(1))];
    let found = around.into_iter().any(|next| can_spell(grid, path, next, &rest[1..]));
    path.pop();
    found
}

#[test]
fn every_deal_can_be_solved_and_no_target_is_one_shape() {
    for size in 3..=7 {
        for seed in 0..10_000 {
            for length in [3 + (seed % 6) as u8, 9] {
                let Puzzle { grid, target } = deal::deal(size, length, &mut Rng::new(Seed(seed))).puzzle;
                let solves =
                    |start: Cell| can_spell(&grid, &mut Vec::new(), (start.row.into(), start.col.into()), &target);
                assert!(Cell::all(size).any(solves), "{size} {length} {seed}");
                assert_eq!(target.len(), usize::from(length));
                assert!(target.iter().any(|shape| *shape != target[0]));
            }
        }
    }
}

#[test]
fn the_dealer_is_bounded_on_the_biggest_grid() {
    let mut longest = 0;
    for seed in 0..10_000 {
        let mut steps = 0;
        let path = deal::walk(7, 9, Some(&mut Rng::new(Seed(seed))), &mut |_| {
            steps += 1;
            true
        });
        assert_eq!(path.unwrap().len(), 9);
        longest = longest.max(steps);
    }
    assert!((10..40).contains(&longest), "the longest walk took {longest} steps");
}

#[test]
fn the_small_grid_has_the_known_numbers_of_paths() {
    let mut counts = [0; 9];
    let too_long = deal::walk(3, 10, None, &mut |path| {
        counts[path.len() - 1] += 1;
        true
    });
    assert_eq!(too_long, None);
    assert_eq!(counts, [9, 24, 44, 80, 104, 128, 112, 112, 40]);

    // The rules accept the same ones, out of every sequence of cells.
    for (length, expected) in [(3, 44), (4, 80), (5, 104)] {
        let game = start("zen", &[("length", &length.to_string())]);
        let accepted = every_sequence_of_cells(length)
            .into_iter()
            .filter(|path| step::check_trace(path, game.config.length, game.config.size, &[]).is_ok());
        assert_eq!(accepted.count(), expected);
    }
}

fn every_sequence_of_cells(length: usize) -> Vec<Vec<Cell>> {
    if length == 0 {
        return vec![Vec::new()];
    }
    let mut sequences = Vec::new();
    for shorter in every_sequence_of_cells(length - 1) {
        for cell in Cell::all(3) {
            sequences.push([shorter.as_slice(), &[cell]].concat());
        }
    }
    sequences
}

#[test]
fn any_path_that_spells_the_target_is_right() {
    use Shape::{Circle, Star};
    let mut game = start("zen", &[]);
    let puzzle = Puzzle { grid: vec![vec![Star, Circle, Star]; 3], target: vec![Star, Circle, Star] };
    game.dealt = Solution { puzzle, path: (0..3).map(|col| Cell::new(0, col)).collect() };
    act(&mut game, Action::Trace((0..3).rev().map(|col| Cell::new(2, col)).collect())).unwrap();
    assert_eq!(game.solved, 1);
    assert_eq!(game.outcome.score, 30);
}

#[test]
fn a_malformed_path_is_rejected_with_its_reason() {
    let mut game = start("classic", &[]);
    let mut trace =
        |cells: &[[u8; 2]]| act(&mut game, Action::Trace(cells.iter().map(|cell| Cell::from(*cell)).collect()));
    assert_eq!(trace(&[[0, 0], [0, 1]]), Err(Rejection::WrongLength(3)));
    assert_eq!(trace(&[[0, 1], [0, 2], [0, 3]]), Err(Rejection::OffGrid(Cell::new(0, 3))));
    assert_eq!(trace(&[[0, 0], [0, 1], [0, 0]]), Err(Rejection::Repeats(Cell::new(0, 0))));
    assert_eq!(trace(&[[0, 0], [0, 1], [1, 2]]), Err(Rejection::Jumps(Cell::new(1, 2))));
    assert_eq!(game, start("classic", &[]));
}

#[test]
fn a_streak_adds_five_a_time_up_to_fifty_and_a_mistake_ends_it() {
    let mut game = start("zen", &[("length", "4")]);
    for points in [40, 45, 50, 55, 60, 65, 70, 75, 80, 85, 90, 90, 90] {
        assert_eq!(points_for_solving(&mut game), points);
    }
    blunder(&mut game);
    assert_eq!(points_for_solving(&mut game), 40);
    assert_eq!(points_for_solving(&mut game), 45);
    act(&mut game, Action::Skip).unwrap();
    assert_eq!(points_for_solving(&mut game), 40);
    assert_eq!(millis_left(&game), None);
}

fn points_for_solving(game: &mut FreePlay) -> u64 {
    let before = game.outcome.score;
    solve(game);
    game.outcome.score - before
}

#[test]
fn the_classic_clock_gains_sixty_seconds_at_most_and_pays_for_mistakes() {
    let mut game = start("classic", &[]);
    blunder(&mut game);
    assert_eq!(millis_left(&game), Some(58_000));

    let skipped = game.dealt.clone();
    act(&mut game, Action::Skip).unwrap();
    assert_eq!(millis_left(&game), Some(53_000));
    assert_eq!(game.to_view().missed, Some(skipped));

    for _ in 0..70 {
        solve(&mut game);
    }
    assert_eq!(millis_left(&game), Some(113_000));
    assert_eq!(game.to_view().missed, None);

    game.pass_time(Millis(111_000), &mut Events::ignored());
    blunder(&mut game);
    assert_eq!(game.outcome.status, Status::Ended);
    assert_eq!(game.to_view().missed, Some(game.dealt.clone()));
}

#[test]
fn each_guest_waits_six_percent_less_and_the_fortieth_wins() {
    let mut game = start("stew", &[("length", "5")]);
    let mut waits_per_shape = Vec::new();
    for _ in 0..40 {
        assert_eq!(game.outcome.status, Status::Playing);
        waits_per_shape.push(millis_left(&game).unwrap() / 5);
        solve(&mut game);
    }
    // Guest n waits 4000 × 0.94^n, until that reaches the floor.
    for (guest, wait) in [(0, 4000), (1, 3760), (2, 3534), (10, 2154), (26, 800), (27, 800), (39, 800)] {
        assert_eq!(waits_per_shape[guest], wait, "guest {guest}");
    }
    assert_eq!(game.outcome.status, Status::Won);
}

#[test]
fn a_skip_leaves_the_same_guest_waiting_and_a_late_order_loses() {
    let mut game = start("stew", &[]);
    game.pass_time(Millis(1000), &mut Events::ignored());
    act(&mut game, Action::Skip).unwrap();
    assert_eq!(game.solved, 0);
    assert_eq!(game.deadline, Some(Millis(7000)));
    game.pass_time(Millis(7000), &mut Events::ignored());
    assert_eq!(game.outcome.status, Status::Lost);
}
