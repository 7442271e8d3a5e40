//! Measures the bots' results with every setup, and prints the table of medals: `cargo xtask medals`.

use std::error::Error;

use huebox_core::{GameId, Outcome, Ranking, Seat, Seed, Setup, Skill, Status, autoplay};

const SEEDS: u64 = 16;
/// Bronze, silver and gold take these percentages of the good bot's upper quartile. For a time or a count of moves,
/// the quartile is these percentages of the mark.
const PERCENTAGES: [u64; 3] = [30, 60, 90];
/// The prism is never more than this many times as hard as that quartile.
const HARDEST_PRISM: u64 = 2;

/// These options have no rows of their own. The goal scales the marks, and the next three hardly change a result. A
/// relaxed room is held to the marks of a timed one, or any win in it would earn the prism.
const IGNORED_OPTIONS: [&str; 5] = ["goal", "stuck", "colour", "first", "relaxed"];

const HEADING: &str = "\
# What each medal takes. `cargo xtask medals` writes this file, and docs/playing.md gives the method.
# A line has a setup, whether the play must be won or only have ended, and the marks for bronze, silver, gold and prism.
# A mark is a score, a count of moves or a time in milliseconds, as the mode is ranked.";

fn main() -> Result<(), Box<dyn Error>> {
    println!("{HEADING}");
    for usual in Setup::every_mode() {
        let mode = usual.mode();
        if mode.is_journey() || mode.ranking == Ranking::Match {
            continue;
        }
        for rules in 1..=mode.rules() {
            for setup in with_every_option(usual.clone().with_rules(rules)?) {
                println!("{}: {}", key(&setup), marks(&setup));
            }
        }
    }
    Ok(())
}

fn bears_on_the_result(setup: &Setup, option: &str) -> bool {
    // Color Clench's classic mode sends as many trains at any speed and on any track.
    let is_clench_classic = setup.game() == GameId::Clench && setup.mode().name == "classic";
    if is_clench_classic { option == "traffic" } else { !IGNORED_OPTIONS.contains(&option) }
}

/// Returns a setup with each combination of the options that bear on its result.
fn with_every_option(usual: Setup) -> Vec<Setup> {
    let mut setups = vec![usual.clone()];
    for (option, _) in usual.options().filter(|(option, _)| bears_on_the_result(&usual, option.name)) {
        setups = setups.iter().flat_map(|setup| with_every_value(setup, option.name)).collect();
    }
    setups
}

fn with_every_value(setup: &Setup, option: &str) -> Vec<Setup> {
    let mut setups = vec![setup.clone()];
    for is_forward in [false, true] {
        let mut last = setup.clone();
        while let Some(next) = last.stepped(option, is_forward).filter(|next| !setups.contains(next)) {
            setups.push(next.clone());
            last = next;
        }
    }
    setups.sort_by_key(key);
    setups
}

fn key(setup: &Setup) -> String {
    let mut key = format!("{} {} rules={}", setup.game(), setup.mode().name, setup.rules());
    for (option, value) in setup.options().filter(|(option, _)| bears_on_the_result(setup, option.name)) {
        key += &format!(" {}={value}", option.name);
    }
    key
}

fn marks(setup: &Setup) -> String {
    let ranking = setup.mode().ranking;
    // The other games' modes that can be lost are meant to be played until they are.
    let needs_a_win = matches!(setup.game(), GameId::Switch | GameId::Kromatika) || ranking == Ranking::Moves;
    let measures = |skill| {
        let counted = outcomes(setup, skill).filter(|outcome| !needs_a_win || outcome.status == Status::Won);
        let mut measures: Vec<u64> = counted.map(|outcome| outcome.measure(ranking).max(1)).collect();
        measures.sort_unstable();
        if ranking.is_better(0, 1) {
            measures.reverse();
        }
        measures
    };
    let best = measures(Skill::Best);
    let good = Some(measures(Skill::Good)).filter(|good| !good.is_empty()).unwrap_or_else(|| best.clone());
    let quartile = good[good.len() * 3 / 4];
    let halfway_to_the_best = quartile.midpoint(best.last().copied().unwrap_or(quartile));

    let [bronze, silver, gold, prism] = if ranking.is_better(0, 1) {
        let [bronze, silver, gold] = PERCENTAGES.map(|percent| (quartile * 100).div_ceil(percent));
        [bronze, silver, gold, halfway_to_the_best.clamp(quartile.div_ceil(HARDEST_PRISM), quartile)]
    } else {
        let [bronze, silver, gold] = PERCENTAGES.map(|percent| (quartile * percent).div_ceil(100));
        [bronze, silver, gold, halfway_to_the_best.clamp(quartile, quartile * HARDEST_PRISM)]
    };
    let [bronze, silver, gold, prism] = [bronze, silver, gold, prism].map(rounded);
    format!("{} {bronze} {silver} {gold} {prism}", if needs_a_win { "won" } else { "ended" })
}

fn outcomes(setup: &Setup, skill: Skill) -> impl Iterator<Item = Outcome> {
    (0..SEEDS).map(move |seed| autoplay(setup.clone(), Seed(seed), skill).outcome(Seat::FIRST))
}

/// Rounds a mark down to two significant figures, which is all that so few seeds can tell.
fn rounded(mark: u64) -> u64 {
    let unit = 10_u64.pow(mark.ilog10().saturating_sub(1));
    mark / unit * unit
}
