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

fn setup(game: GameId, mode: &str) -> Setup {
    Setup::new(game).with_mode(mode).unwrap()
}

/// One step lists the legal actions, picks one at random and applies it. A game that ends is dealt again.
fn random_steps<G: Game>(criterion: &mut Criterion, setup: &Setup) {
    let (mut rng, mut legal, mut deals) = (Rng::new(Seed(1)), Vec::new(), 0);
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
    // Enough boards that their paths through the tables do not stay in the nearest caches.
    let (solver, mut rng) = (Solver::default(), Rng::new(Seed(1)));
    let shuffled = std::iter::repeat_with(|| {
        let mut board = [0, 1, 2, 3, 4, 5, 6, 7, 8];
        board.sort_by_cached_key(|_| rng.below(u32::MAX));
        (board, rng.below(9) as u8)
    });
    let boards: Vec<_> =
        shuffled.filter(|(board, blank)| solver.distance(*board, *blank).is_some()).take(100_000).collect();
    let mut boards = boards.iter().cycle();
    criterion.bench_function("best solution: switch", |bencher| {
        bencher.iter(|| boards.next().and_then(|(board, blank)| solver.solve(*board, *blank)));
    });
}

fn clench(criterion: &mut Criterion) {
    let (mut times, mut seed) = (BTreeMap::<u8, Vec<Duration>>::new(), 0);
    let setups: Vec<_> =
        (3..=14).map(|size| (size, Setup::new(GameId::Clench).with("size", &size.to_string()).unwrap())).collect();
    criterion.bench_function("deal every size: clench", |bencher| {
        bencher.iter(|| {
            seed += 1;
            for (size, setup) in &setups {
                let start = Instant::now();
                black_box(Clench::start(setup.into(), Seed(seed)));
                times.entry(*size).or_default().push(start.elapsed());
            }
        });
    });
    // criterion gives no percentiles.
    for (size, mut times) in times {
        times.sort();
        println!("size {size}: {:?} at the 99th percentile of {} deals", times[times.len() * 99 / 100], times.len());
    }
}

criterion_group!(benches, match3, switch, clench);
criterion_main!(benches);
