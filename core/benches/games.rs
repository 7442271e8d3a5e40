//! How fast the rules run, on one core.

#![expect(clippy::disallowed_types, reason = "a benchmark reads the clock")]

use std::collections::BTreeMap;
use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::{Criterion, criterion_group, criterion_main};
use huebox_core::games::clench::Clench;
use huebox_core::games::match3::Match3;
use huebox_core::games::switch::{Solver, Switch};
use huebox_core::{Events, Game, GameId, Rng, Seat, Seed, Setup, Skill, autoplay, log};

/// How many boards the solver is given in turn. With this many, its tables do not stay in the nearest caches, as in
/// real use.
const BOARDS_TO_SOLVE: usize = 100_000;

fn setup(game: GameId, mode: &str) -> Setup {
    Setup::new(game).with_mode(mode).unwrap()
}

/// Times one step of a game: listing the legal actions, picking one at random and applying it. A game that ends is
/// dealt again.
fn random_steps<G: Game>(criterion: &mut Criterion, setup: &Setup) {
    let mut rng = Rng::new(Seed(1));
    let mut legal = Vec::new();
    let mut deals = 0;
    let mut game = G::start(setup.into(), Seed(deals));
    criterion.bench_function(&format!("random step: {setup}"), |bencher| {
        bencher.iter(|| {
            legal.clear();
            game.legal(Seat::FIRST, &mut legal);
            game.apply(Seat::FIRST, rng.pick(&legal).unwrap(), &mut Events::ignored()).unwrap();
            if game.outcome(Seat::FIRST).status.is_over() {
                deals += 1;
                game = G::start(setup.into(), Seed(deals));
            }
        });
    });
}

fn match3(criterion: &mut Criterion) {
    random_steps::<Match3>(criterion, &setup(GameId::Match3, "endless"));
    let text = log::export(&autoplay(setup(GameId::Match3, "moves"), Seed(1), Skill::Good));
    criterion.bench_function("verify a log: match3 moves", |bencher| {
        bencher.iter(|| log::replay(black_box(text.as_bytes())).unwrap())
    });
}

fn switch(criterion: &mut Criterion) {
    random_steps::<Switch>(criterion, &setup(GameId::Switch, "classic"));
    criterion.bench_function("set up the solver: switch", |bencher| bencher.iter(Solver::default));

    let solver = Solver::default();
    let boards = solvable_boards(&solver);
    let mut boards = boards.iter().cycle();
    criterion.bench_function("best solution: switch", |bencher| {
        bencher.iter(|| {
            let (board, blank) = boards.next().unwrap();
            solver.solve(*board, *blank)
        });
    });
}

/// Returns random boards, each with its blank base.
fn solvable_boards(solver: &Solver) -> Vec<([u8; 9], u8)> {
    let mut rng = Rng::new(Seed(1));
    let mut boards = Vec::new();
    while boards.len() < BOARDS_TO_SOLVE {
        let mut board = [0, 1, 2, 3, 4, 5, 6, 7, 8];
        // Sorting by random keys shuffles it.
        board.sort_by_cached_key(|_| rng.below(u32::MAX));
        let blank = rng.below(9) as u8;
        if solver.distance(board, blank).is_some() {
            boards.push((board, blank));
        }
    }
    boards
}

fn clench(criterion: &mut Criterion) {
    let with_size = |size: u8| Setup::new(GameId::Clench).with("size", &size.to_string()).unwrap();
    let setups: BTreeMap<u8, Setup> = (3..=14).map(|size| (size, with_size(size))).collect();
    let mut times_by_size: BTreeMap<u8, Vec<Duration>> = BTreeMap::new();
    let mut seed = 0;
    criterion.bench_function("deal every size: clench", |bencher| {
        bencher.iter(|| {
            seed += 1;
            for (size, setup) in &setups {
                let start = Instant::now();
                black_box(Clench::start(setup.into(), Seed(seed)));
                times_by_size.entry(*size).or_default().push(start.elapsed());
            }
        });
    });
    // criterion gives no percentiles.
    for (size, mut times) in times_by_size {
        times.sort();
        let slow_time = times[times.len() * 99 / 100];
        println!("size {size}: {slow_time:?} at the 99th percentile of {} deals", times.len());
    }
}

criterion_group!(benches, match3, switch, clench);
criterion_main!(benches);
