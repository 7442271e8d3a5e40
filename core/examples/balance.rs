//! Measures how often bots with short, fair and perfect memories win Kromatika's duels: `cargo xtask balance`.

use std::error::Error;

use huebox_core::games::kromatika::{Kromatika, KromatikaBot};
use huebox_core::{Bot, Events, Game, GameId, Rng, Seat, Seed, Setup, Status};

const SEEDS: u64 = 2000;
const BOSSES: [&str; 8] = ["violet", "green", "red", "orange", "yellow", "blue", "indigo", "final"];

fn wins(setup: &Setup, cards: usize, seed: u64) -> bool {
    let (mut game, seat) = (Kromatika::start(setup.into(), Seed(seed)), Seat::FIRST);
    let mut bot = KromatikaBot::remembering(cards, Rng::new(Seed(!seed)));
    while let Some(action) = bot.choose(&game.view(seat)).filter(|_| !game.outcome(seat).status.is_over()) {
        let mut events = Events::recorded();
        game.apply(seat, &action, &mut events).expect("a bot makes legal moves");
        events.seen_by(seat).for_each(|event| bot.notice(event));
    }
    game.outcome(seat).status == Status::Won
}

/// The least and the most wins in a hundred that are in balance.
fn band(mode: &str, boss: &str, cards: usize) -> [u64; 2] {
    match (cards, boss) {
        (0, _) => [0, 4],
        (5, "violet") => [65, 85],
        (5, "final") => [30, 50],
        (5, _) => [30, 85],
        _ => [if mode == "duel" { 80 } else { 0 }, 100],
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("| rules | cards remembered | {} |\n|---|---|{}", BOSSES.join(" | "), "---|".repeat(8));
    let mut misses = Vec::new();
    for (mode, cards) in ["duel", "duel-turns"].into_iter().flat_map(|mode| [0, 5, 25].map(|cards| (mode, cards))) {
        print!("| `{mode}` | {cards} |");
        for boss in BOSSES {
            let setup = Setup::new(GameId::Kromatika).with_mode(mode)?.with("boss", boss)?;
            let percent =
                ((0..SEEDS).filter(|seed| wins(&setup, cards, *seed)).count() as u64 * 100 + SEEDS / 2) / SEEDS;
            print!(" {percent}% |");
            let [least, most] = band(mode, boss, cards);
            misses.extend((!(least..=most).contains(&percent)).then(|| format!("{mode} {boss} with {cards}")));
        }
        println!();
    }
    if misses.is_empty() { Ok(()) } else { Err(format!("out of balance: {}", misses.join(", ")).into()) }
}
