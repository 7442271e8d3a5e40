//! Klink It's rules against known counts, sums done on paper, and a search of its own.

use super::*;
use crate::games::registry::GameId;

fn start(mode: &str, options: &[(&str, &str)]) -> Klink {
    Klink::start((&Setup::of(GameId::Klink, mode, options)).into(), Seed(1))
}

fn act(game: &mut Klink, action: Action) -> Result<(), Rejection> {
    game.apply(Seat::FIRST, &action, &mut Events::ignored())
}

fn solve(game: &mut Klink) {
    act(game, game.hint(Seat::FIRST).unwrap()).unwrap();
}

fn blunder(game: &mut Klink) {
    let wrong = &mut |path: &[Cell]| path.len() > 1 || !game.dealt.puzzle.is_spelt_by(path);
    let path = deal::walk(game.config.size, game.config.length, None, wrong).unwrap();
    act(game, Action::Trace(path)).unwrap();
}

fn left(game: &Klink) -> Option<u64> {
    game.view(Seat::FIRST).time_left.map(|left| left.0)
}

/// Whether the rest of a target can be spelt from a place. It shares no code with the dealer.
fn spells(grid: &mut [Vec<Option<Shape>>], row: usize, col: usize, target: &[Shape]) -> bool {
    let Some(here) =
        grid.get_mut(row).and_then(|row| row.get_mut(col)).and_then(|cell| cell.take_if(|shape| *shape == target[0]))
    else {
        return false;
    };
    let around = [(row + 1, col), (row.wrapping_sub(1), col), (row, col + 1), (row, col.wrapping_sub(1))];
    let found = target.len() == 1 || around.iter().any(|&(row, col)| spells(grid, row, col, &target[1..]));
    grid[row][col] = Some(here);
    found
}

#[test]
fn every_deal_can_be_solved_and_no_target_is_one_shape() {
    for size in 3..=7 {
        for seed in 0..10_000 {
            for length in [3 + (seed % 6) as u8, 9] {
                let Puzzle { grid, target } = deal::deal(size, length, &mut Rng::new(Seed(seed))).puzzle;
                let mut grid: Vec<Vec<_>> = grid.into_iter().map(|row| row.into_iter().map(Some).collect()).collect();
                let side = usize::from(size);
                assert!(
                    (0..side * side).any(|at| spells(&mut grid, at / side, at % side, &target)),
                    "{size} {length} {seed}"
                );
                assert!(target.len() == usize::from(length) && target.iter().any(|shape| *shape != target[0]));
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
    let none = deal::walk(3, 10, None, &mut |path| {
        counts[path.len() - 1] += 1;
        true
    });
    assert_eq!((none, counts), (None, [9, 24, 44, 80, 104, 128, 112, 112, 40]));

    // The rules accept the same ones, out of every sequence of cells.
    for (length, expected) in [(3_u32, 44), (4, 80), (5, 104)] {
        let game = start("zen", &[("length", &length.to_string())]);
        let path = |number: u32| {
            (0..length)
                .map(|place| (number / 9_u32.pow(place) % 9) as u8)
                .map(|at| Cell::new(at / 3, at % 3))
                .collect::<Vec<_>>()
        };
        assert_eq!((0..9_u32.pow(length)).filter(|number| game.check_form(&path(*number)).is_ok()).count(), expected);
    }
}

#[test]
fn any_path_that_spells_the_target_is_right() {
    use Shape::{Circle, Star};
    let mut game = start("zen", &[]);
    let puzzle = Puzzle { grid: vec![vec![Star, Circle, Star]; 3], target: vec![Star, Circle, Star] };
    game.dealt = Solution { puzzle, path: (0..3).map(|col| Cell::new(0, col)).collect() };
    act(&mut game, Action::Trace((0..3).rev().map(|col| Cell::new(2, col)).collect())).unwrap();
    assert_eq!((game.solved, game.outcome.score), (1, 30));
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
    let gain = |game: &mut Klink| {
        let before = game.outcome.score;
        solve(game);
        game.outcome.score - before
    };
    assert_eq!([(); 13].map(|()| gain(&mut game)), [40, 45, 50, 55, 60, 65, 70, 75, 80, 85, 90, 90, 90]);
    blunder(&mut game);
    assert_eq!([gain(&mut game), gain(&mut game)], [40, 45]);
    act(&mut game, Action::Skip).unwrap();
    assert_eq!((gain(&mut game), left(&game)), (40, None));
}

#[test]
fn the_classic_clock_gains_sixty_seconds_at_most_and_pays_for_mistakes() {
    let mut game = start("classic", &[]);
    blunder(&mut game);
    assert_eq!(left(&game), Some(58_000));
    let skipped = game.dealt.clone();
    act(&mut game, Action::Skip).unwrap();
    assert_eq!((left(&game), game.view(Seat::FIRST).missed), (Some(53_000), Some(skipped)));
    (0..70).for_each(|_| solve(&mut game));
    assert_eq!((left(&game), game.view(Seat::FIRST).missed), (Some(113_000), None));
    game.advance(Millis(111_000), &mut Events::ignored());
    blunder(&mut game);
    assert_eq!((game.outcome.status, game.view(Seat::FIRST).missed), (Status::Ended, Some(game.dealt.clone())));
}

#[test]
fn each_guest_waits_six_percent_less_and_the_fortieth_wins() {
    let mut game = start("stew", &[("length", "5")]);
    let waits = [(); 40].map(|()| {
        let wait = left(&game).unwrap() / 5;
        assert_eq!(game.outcome.status, Status::Playing);
        solve(&mut game);
        wait
    });
    // 4000 × 0.94^n, for n of 0, 1, 2, 10 and 26, and then the floor.
    assert_eq!([0, 1, 2, 10, 26, 27, 39].map(|guest| waits[guest]), [4000, 3760, 3534, 2154, 800, 800, 800]);
    assert_eq!(game.outcome.status, Status::Won);
}

#[test]
fn a_skip_leaves_the_same_guest_waiting_and_a_late_order_loses() {
    let mut game = start("stew", &[]);
    game.advance(Millis(1000), &mut Events::ignored());
    act(&mut game, Action::Skip).unwrap();
    assert_eq!((game.solved, game.next_due()), (0, Some(Millis(7000))));
    game.advance(Millis(7000), &mut Events::ignored());
    assert_eq!(game.outcome.status, Status::Lost);
}
