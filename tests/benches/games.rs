//! How fast the rules run, on one core.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use huebox_core::games::match3::Match3;
use huebox_core::{Events, Game, Rng, Seat, Seed, Skill, autoplay, log};
use huebox_tests::setup;

/// One step lists the legal actions, picks one at random and applies it. A game that ends is dealt again.
fn random_steps<G: Game>(criterion: &mut Criterion, words: &str) {
    let (setup, mut rng, mut legal, mut deals) = (setup(words), Rng::new(Seed(1)), Vec::new(), 0);
    let mut game = G::start((&setup).into(), Seed(deals));
    criterion.bench_function(&format!("random step: {words}"), |bencher| {
        bencher.iter(|| {
            legal.clear();
            game.legal(Seat::FIRST, &mut legal);
            game.apply(Seat::FIRST, rng.pick(&legal).unwrap(), &mut Events::ignored()).unwrap();
            if game.outcome(Seat::FIRST).status.is_over() {
                deals += 1;
                game = G::start((&setup).into(), Seed(deals));
            }
        });
    });
}

fn match3(criterion: &mut Criterion) {
    random_steps::<Match3>(criterion, "match3 endless");
    let text = log::export(&autoplay(setup("match3 moves"), Seed(1), Skill::Good));
    criterion.bench_function("verify a log: match3 moves", |bencher| {
        bencher.iter(|| log::replay(black_box(text.as_bytes())).unwrap())
    });
}

criterion_group!(benches, match3);
criterion_main!(benches);
