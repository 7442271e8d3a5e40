//! Measures how often bots with short, fair and perfect memories win Kromatika's duels: `cargo xtask balance`.

use std::error::Error;
use std::ops::RangeInclusive;

use huebox_core::games::kromatika::{Kromatika, KromatikaBot};
use huebox_core::{Bot, Events, Game, GameId, Rng, Seat, Seed, Setup, Status};

const SEEDS: u64 = 4000;
const MODES: [&str; 2] = ["duel", "duel-turns"];
const BOSSES: [&str; 8] = ["violet", "green", "red", "orange", "yellow", "blue", "indigo", "final"];

/// How many cards each of the three bots remembers.
const NO_MEMORY: usize = 0;
const FAIR_MEMORY: usize = 5;
const PERFECT_MEMORY: usize = 25;
/// The bot with the fair memory may win this many more duels in a hundred against a boss than against the one before.
const MOST_EASIER: u64 = 3;

fn main() -> Result<(), Box<dyn Error>> {
    println!("| rules | cards remembered | {} |", BOSSES.join(" | "));
    println!("|---|---|{}", "---|".repeat(BOSSES.len()));
    let mut out_of_balance = Vec::new();
    for mode in MODES {
        for memory in [NO_MEMORY, FAIR_MEMORY, PERFECT_MEMORY] {
            print!("| `{mode}` | {memory} |");
            let mut percent_before = 100;
            for boss in BOSSES {
                let setup = Setup::new(GameId::Kromatika).with_mode(mode)?.with("boss", boss)?;
                let percent = percent_won(&setup, memory);
                print!(" {percent}% |");
                let is_too_much_easier = memory == FAIR_MEMORY && percent > percent_before + MOST_EASIER;
                if is_too_much_easier || !balanced_percents(mode, boss, memory).contains(&percent) {
                    out_of_balance.push(format!("{mode} {boss} with {memory}"));
                }
                percent_before = percent;
            }
            println!();
        }
    }
    if !out_of_balance.is_empty() {
        return Err(format!("out of balance: {}", out_of_balance.join(", ")).into());
    }
    Ok(())
}

/// Returns how many duels in a hundred a bot should win.
fn balanced_percents(mode: &str, boss: &str, memory: usize) -> RangeInclusive<u64> {
    match (memory, boss) {
        (NO_MEMORY, _) => 0..=4,
        (FAIR_MEMORY, "violet") => 80..=90,
        (FAIR_MEMORY, "final") => 35..=50,
        (FAIR_MEMORY, _) => 35..=90,
        _ if mode == "duel" => 80..=100,
        _ => 0..=100,
    }
}

/// Returns how many duels in a hundred a bot wins, to the nearest whole number.
fn percent_won(setup: &Setup, memory: usize) -> u64 {
    let wins = (0..SEEDS).filter(|seed| bot_wins(setup, memory, *seed)).count() as u64;
    (wins * 100 + SEEDS / 2) / SEEDS
}

fn bot_wins(setup: &Setup, memory: usize, seed: u64) -> bool {
    let seat = Seat::FIRST;
    let mut game = Kromatika::start(setup.into(), Seed(seed));
    let mut bot = KromatikaBot::remembering(memory, Rng::new(Seed(!seed)));
    while !game.outcome(seat).status.is_over() {
        let action = bot.choose(&game.view(seat)).expect("a bot always has a card to turn");
        let mut events = Events::recorded();
        game.apply(seat, &action, &mut events).expect("a bot makes legal moves");
        for event in events.seen_by(seat) {
            bot.notice(event);
        }
    }
    game.outcome(seat).status == Status::Won
}
