//! Prints the nanoseconds in a random step of Match 3: `steps COUNT MODE [OPTION=VALUE…]`.
//!
//! `cargo xtask bench-release` builds it against a released core too, so it uses only the first release's API.

#![expect(clippy::disallowed_types, reason = "a benchmark reads the clock")]

use std::error::Error;
use std::time::Instant;

use huebox_core::games::match3::Match3;
use huebox_core::{Events, Game, GameId, Rng, Seat, Seed, Setup};

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let [count, mode, options @ ..] = &words[..] else {
        return Err("usage: steps COUNT MODE [OPTION=VALUE…]".into());
    };
    let count: u32 = count.parse()?;
    let mut setup = Setup::new(GameId::Match3).with_mode(mode)?;
    for option in options {
        let (name, value) = option.split_once('=').ok_or("an option is written NAME=VALUE")?;
        setup = setup.with(name, value)?;
    }

    let began = Instant::now();
    take_steps(&setup, count)?;
    println!("{}", (began.elapsed() / count).as_nanos());
    Ok(())
}

/// A step lists the legal swaps, picks one at random and applies it. A game that ends is dealt again.
fn take_steps(setup: &Setup, count: u32) -> Result<(), Box<dyn Error>> {
    let mut rng = Rng::new(Seed(1));
    let mut legal = Vec::new();
    let mut deals = 0;
    let mut game = Match3::start(setup.into(), Seed(deals));
    for _ in 0..count {
        legal.clear();
        game.legal(Seat::FIRST, &mut legal);
        let swap = rng.pick(&legal).ok_or("there is no move")?;
        game.apply(Seat::FIRST, swap, &mut Events::ignored())?;
        if game.outcome(Seat::FIRST).status.is_over() {
            deals += 1;
            game = Match3::start(setup.into(), Seed(deals));
        }
    }
    Ok(())
}
