//! The services under faults. A seed fixes the players, their calls and every fault, so it repeats any failure.

mod audit;
mod faults;
mod local;
mod server;

use std::ops::AddAssign;

use huebox_core::games::klink::KlinkBot;
use huebox_core::games::kromatika::KromatikaBot;
use huebox_core::games::switch::SwitchBot;
use huebox_core::log::Step;
use huebox_core::{Action, Bot, Rng, Seat, Seed, Setup, Skill, View};

use crate::any_seed;

/// What a run went through, so that a test can see that it was no empty one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub plays: u64,
    pub ranked: u64,
    pub in_matches: u64,
    pub acknowledged: u64,
    pub dropped: u64,
    pub repeated: u64,
    pub store_failures: u64,
    pub restarts: u64,
    pub clock_jumps: u64,
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.plays += other.plays;
        self.ranked += other.ranked;
        self.in_matches += other.in_matches;
        self.acknowledged += other.acknowledged;
        self.dropped += other.dropped;
        self.repeated += other.repeated;
        self.store_failures += other.store_failures;
        self.restarts += other.restarts;
        self.clock_jumps += other.clock_jumps;
    }
}

/// Runs one server and one player's own machine, and panics if a promise is broken.
pub fn run(seed: u64) -> Tally {
    let mut tally = server::run(Rng::new(Seed(seed)));
    tally += local::run(Rng::new(Seed(!seed)));
    tally
}

/// The rules fill in what a pick in one of Kromatika's rooms found, so a log may hold more than was sent.
fn is_logged_as(made: &Step, logged: &Step) -> bool {
    use huebox_core::games::kromatika::Action::Pick;
    match (made, logged) {
        (Step::Do(Action::Kromatika(Pick(made))), Step::Do(Action::Kromatika(Pick(logged)))) => {
            made.point == logged.point
        }
        _ => made == logged,
    }
}

fn one_in(rng: &mut Rng, odds: u32) -> bool {
    rng.below(odds) == 0
}

/// Any mode, now and then with an option changed.
fn any_setup(rng: &mut Rng) -> Setup {
    let setup = rng.pick(&Setup::every_mode().collect::<Vec<_>>()).unwrap().clone();
    let names: Vec<_> = setup.options().map(|(option, _)| option.name).collect();
    let changed = rng.pick(&names).and_then(|name| setup.stepped(name, one_in(rng, 2)));
    changed.filter(|_| one_in(rng, 3)).unwrap_or(setup)
}

/// A bot chooses in the games that chance would never score in.
fn any_action(view: &View, seat: Seat, legal: &[Action], rng: &mut Rng) -> Option<Action> {
    let own = Rng::new(any_seed(rng));
    let chosen = match view {
        View::Klink(view) => KlinkBot::new(Skill::Good, seat, own).choose(view).map(Action::Klink),
        View::Switch(view) => SwitchBot::new(Skill::Best, seat, own).choose(view).map(Action::Switch),
        View::Kromatika(view) => KromatikaBot::new(Skill::Best, seat, own).choose(view).map(Action::Kromatika),
        _ => None,
    };
    chosen.or_else(|| rng.pick(legal).cloned())
}
