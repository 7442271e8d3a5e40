//! How fast the rules run on one core, as multiples of a reference: the time to sort 100 random numbers.
//!
//! A word after the command runs only the benchmarks whose names hold it.

#![expect(clippy::disallowed_types, reason = "a benchmark reads the clock")]

use std::hint::black_box;
use std::time::Instant;

use huebox_core::games::clench::Clench;
use huebox_core::games::match3::Match3;
use huebox_core::games::switch::{Solver, Switch};
use huebox_core::{Events, Game, GameId, Rng, Seat, Seed, Setup, Skill, autoplay, log};

struct Benchmark {
    name: &'static str,
    /// Returns the seconds that the thing takes once.
    measure: fn() -> f64,
    /// The most that it may take, as a multiple of the reference.
    aim: f64,
}

const BENCHMARKS: [Benchmark; 6] = [
    Benchmark { name: "rules: a random step of Match 3", measure: match3_step, aim: 1.4 },
    Benchmark { name: "rules: verifying a Match 3 log", measure: verifying, aim: 400.0 },
    Benchmark { name: "rules: a random step of Switch", measure: switch_step, aim: 0.05 },
    Benchmark { name: "rules: setting up Switch's solver", measure: setting_up_solver, aim: 28_000.0 },
    Benchmark { name: "rules: a best 3×3 solution", measure: best_solution, aim: 1.4 },
    Benchmark { name: "rules: a slow deal of Color Clench", measure: slow_deal, aim: 1400.0 },
];
/// A benchmark and the reference take turns this many times, so that a slow spell falls on both alike.
const TURNS: usize = 9;
const NUMBERS_TO_SORT: usize = 100;
const LISTS_TO_SORT: usize = 20_000;
const STEPS: usize = 500_000;
const REPLAYS: usize = 1000;
const SOLVERS: usize = 5;
/// With this many boards, the solver's tables do not stay in the nearest caches, as in real use.
const BOARDS_TO_SOLVE: usize = 100_000;
const DEALS: u64 = 2000;

fn main() {
    // Cargo adds flags of its own, such as `--bench`.
    let filter = std::env::args().skip(1).find(|word| !word.starts_with("--")).unwrap_or_default();
    for Benchmark { name, measure, aim } in BENCHMARKS {
        if !name.contains(&filter) {
            continue;
        }
        let mut references = Vec::new();
        let mut times = Vec::new();
        for _ in 0..TURNS {
            references.push(reference());
            times.push(measure());
        }
        let reference = percentile(references, 50);
        let time = percentile(times, 50);
        let ratio = time / reference;
        let mark = if ratio <= aim { "" } else { "  MISSED" };
        println!("{name}: {:.0} ns, {ratio:.3} times {:.0} ns; aim: {aim}{mark}", time * 1e9, reference * 1e9);
    }
}

fn percentile(mut times: Vec<f64>, percent: usize) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() * percent / 100]
}

/// Does some work many times, and returns the mean of its seconds. The work is told which time it is, from 0.
fn mean_seconds<T>(times: usize, mut work: impl FnMut(usize) -> T) -> f64 {
    let began = Instant::now();
    for number in 0..times {
        black_box(work(number));
    }
    began.elapsed().as_secs_f64() / times as f64
}

fn reference() -> f64 {
    let mut rng = Rng::new(Seed(1));
    let mut lists: Vec<[u32; NUMBERS_TO_SORT]> = Vec::new();
    for _ in 0..LISTS_TO_SORT {
        lists.push(std::array::from_fn(|_| rng.below(u32::MAX)));
    }
    mean_seconds(LISTS_TO_SORT, |number| black_box(&mut lists[number]).sort_unstable())
}

fn setup(game: GameId, mode: &str) -> Setup {
    Setup::new(game).with_mode(mode).unwrap()
}

fn match3_step() -> f64 {
    random_step::<Match3>(&setup(GameId::Match3, "endless"))
}

fn switch_step() -> f64 {
    random_step::<Switch>(&setup(GameId::Switch, "classic"))
}

/// Times one step of a game: listing the legal actions, picking one at random and applying it. A game that ends is
/// dealt again.
fn random_step<G: Game>(setup: &Setup) -> f64 {
    let mut rng = Rng::new(Seed(1));
    let mut legal = Vec::new();
    let mut deals = 0;
    let mut game = G::start(setup.into(), Seed(deals));
    mean_seconds(STEPS, |_| {
        legal.clear();
        game.legal(Seat::FIRST, &mut legal);
        game.apply(Seat::FIRST, rng.pick(&legal).unwrap(), &mut Events::ignored()).unwrap();
        if game.outcome(Seat::FIRST).status.is_over() {
            deals += 1;
            game = G::start(setup.into(), Seed(deals));
        }
    })
}

fn verifying() -> f64 {
    let text = log::export(&autoplay(setup(GameId::Match3, "moves"), Seed(1), Skill::Good));
    mean_seconds(REPLAYS, |_| log::replay(black_box(text.as_bytes())).unwrap())
}

fn setting_up_solver() -> f64 {
    mean_seconds(SOLVERS, |_| Solver::default())
}

fn best_solution() -> f64 {
    let solver = Solver::default();
    let boards = solvable_boards(&solver);
    mean_seconds(boards.len(), |number| {
        let (board, blank) = boards[number];
        solver.solve(board, blank)
    })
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

/// Returns the 99th percentile of deals of the biggest track, which is the slowest to deal.
fn slow_deal() -> f64 {
    let biggest = &Setup::new(GameId::Clench).with("size", "14").unwrap();
    let mut times = Vec::new();
    for seed in 0..DEALS {
        times.push(mean_seconds(1, |_| Clench::start(biggest.into(), Seed(seed))));
    }
    percentile(times, 99)
}
