//! Switch's deals, solver, hints, dice and scores, against known values and checks of their own.

use std::collections::BTreeSet;

use super::helpers::{apply, board, start};
use crate::games::switch::{Action, Die, Rejection, Solver};
use crate::games::{self, Events, GameId, Seat};
use crate::model::{Cell, Dir, Mark, Millis, Rng, Seed, Setup, Status};
use crate::play::Play;
use crate::play::log::Assist;

/// Follows hints to the end under rules 1, one every `pace` milliseconds.
fn follow_hints(mode: &str, options: &[(&str, &str)], seed: u64, pace: u64) -> Play {
    let mut play = Play::new(Setup::of(GameId::Switch, mode, options).with_rules(1).unwrap(), Seed(seed));
    let unheard = &mut Events::ignored();
    while !play.is_over() && play.entries().len() < 4000 {
        play.advance(play.now() + Millis(pace), unheard).unwrap();
        let hint = play.assist(Seat::FIRST, Assist::Hint, unheard).unwrap().unwrap();
        play.act(Seat::FIRST, hint, unheard).unwrap();
    }
    play
}

/// Reads a board as a snake winds through it, which no slide can make odd. It shares no code with the dealer.
fn snake_parity(rows: &[Vec<Option<Mark>>]) -> usize {
    let mut snake: Vec<Mark> = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let marks = row.iter().flatten().copied();
        if index % 2 == 0 {
            snake.extend(marks);
        } else {
            snake.extend(marks.rev());
        }
    }
    let mut swaps = 0;
    while let Some(at) = snake.windows(2).position(|pair| pair[0] > pair[1]) {
        snake.swap(at, at + 1);
        swaps += 1;
    }
    swaps % 2
}

#[test]
fn every_deal_can_be_solved_and_starts_with_ice_and_fire() {
    for size in ["3", "4"] {
        for seed in 0..10_000 {
            let board = board(&start("elements", &[("size", size)], seed));
            assert_eq!(snake_parity(&board.blocks), snake_parity(&board.bases), "size {size}, seed {seed}");
            let blocks = BTreeSet::from_iter(board.blocks.concat());
            let bases = BTreeSet::from_iter(board.bases.concat());
            assert_eq!(blocks, bases);
            assert_eq!(blocks.len(), board.blocks.len().pow(2), "no two blocks are alike");
            assert_eq!(board.par.is_some(), size == "3");
            assert!(board.par.is_none_or(|par| par >= 10));
            assert_eq!(board.ice.len(), 1);
            assert!(board.fire.is_some());
        }
    }
}

#[test]
fn the_solver_finds_the_known_arrangements_and_distances() {
    let solver = Solver::shared();
    for (blank, farthest, count) in [(0, 31, 2), (1, 31, 2), (4, 30, 148)] {
        let census = solver.census(blank);
        assert_eq!(census.iter().sum::<u32>(), 181_440);
        assert_eq!(census.len() - 1, farthest);
        assert_eq!(census[farthest], count);
    }
    assert_eq!(solver.census(0)[..13], [1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286, 396, 748]);
    let hardest = [8, 6, 7, 2, 5, 4, 3, 0, 1].map(|block| (block + 8) % 9);
    assert_eq!(solver.distance(hardest, 8), Some(31));
    assert_eq!(solver.solve(hardest, 8).unwrap().len(), 31);
    for impossible in [[1, 0, 2, 3, 4, 5, 6, 7, 8], [0; 9], [200; 9]] {
        assert_eq!(solver.distance(impossible, 8), None);
    }
}

#[test]
fn hints_win_a_small_board_in_exactly_par() {
    for seed in 0..500 {
        let par = board(&start("classic", &[], seed)).par.unwrap();
        let outcome = follow_hints("classic", &[], seed, 1500).outcome(Seat::FIRST);
        assert_eq!(outcome.status, Status::Won);
        assert_eq!(outcome.moves, u32::from(par));
        assert_eq!(outcome.score, 800 - 5 * u64::from(par) - u64::from(par) * 3 / 2);
    }
}

#[test]
fn hints_win_on_the_big_board_and_with_elements() {
    for (mode, size, pace) in [("classic", "4", 500), ("elements", "3", 500), ("elements", "4", 400)] {
        for seed in 0..100 {
            let outcome = follow_hints(mode, &[("size", size)], seed, pace).outcome(Seat::FIRST);
            assert_eq!(outcome.status, Status::Won, "{mode} {size} {seed}");
        }
    }
}

#[test]
fn a_slide_away_from_the_gap_is_rejected_and_not_counted() {
    let mut game = start("classic", &[], 1);
    let gap = board(&game).gap();
    let before = game.clone();
    let mut accepted = Vec::new();
    for from in Cell::all(4).chain([Cell::new(255, 0), Cell::new(0, 255)]) {
        for dir in Dir::ALL {
            let result = apply(&mut game.clone(), Seat::FIRST, Action::Slide { from, dir }, &mut Events::ignored());
            if result.is_ok() {
                accepted.push(from);
            }
        }
    }
    assert_eq!(accepted, Cell::all(3).filter(|cell| cell.touches(gap)).collect::<Vec<_>>());
    assert_eq!(
        apply(&mut game, Seat::FIRST, Action::Slide { from: gap, dir: Dir::Up }, &mut Events::ignored()),
        Err(Rejection::NoBlock)
    );
    assert_eq!(game, before);
}

#[test]
fn a_die_rolls_as_a_real_one_does() {
    let left = Die { top: 6, north: 5, east: 4 }.rolled(Dir::Left);
    assert_eq!(left.top, 4);
    assert_eq!(left.rolled(Dir::Down).top, 5);
    let mut rng = Rng::new(Seed(1));
    let thrown: BTreeSet<Die> = (0..1000).map(|_| Die::thrown(&mut rng)).collect();
    assert_eq!(thrown.len(), 24);
    for die in &thrown {
        for dir in Dir::ALL {
            assert!(thrown.contains(&die.rolled(dir)));
            assert_eq!(die.rolled(dir).rolled(dir.opposite()), *die);
        }
    }
}

#[test]
fn dice_score_their_top_faces() {
    let play = follow_hints("dice", &[], 3, 0);
    let games::View::Switch(view) = play.view(Seat::FIRST) else { panic!("not Switch") };
    let dice = Cell::all(3).filter_map(|cell| view.seats[0].die(cell));
    let tops: u64 = dice.map(|die| u64::from(die.top)).sum();
    assert!(tops > 8);
    assert_eq!(play.outcome(Seat::FIRST).score, 100 * tops - 5 * u64::from(view.seats[0].moves));
}

#[test]
fn a_trial_sums_three_boards_each_on_its_own_clock() {
    let outcome = follow_hints("trial", &[], 3, 1000).outcome(Seat::FIRST);
    assert_eq!(outcome.status, Status::Won);
    assert!(outcome.moves >= 30);
    assert_eq!(outcome.score, 3 * 800 - 6 * u64::from(outcome.moves));
}

#[test]
fn a_score_never_goes_below_zero() {
    let outcome = follow_hints("classic", &[], 3, 100_000).outcome(Seat::FIRST);
    assert_eq!(outcome.status, Status::Won);
    assert_eq!(outcome.score, 0);
}
