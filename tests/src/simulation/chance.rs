//! The random choices that simulated players make.

use huebox_core::games::klink::KlinkBot;
use huebox_core::games::kromatika::KromatikaBot;
use huebox_core::games::match3::Match3Bot;
use huebox_core::games::switch::SwitchBot;
use huebox_core::{Action, Bot, GameId, Rng, Seat, Setup, Skill, View};

use crate::any_seed;

pub(super) fn one_in(rng: &mut Rng, odds: u32) -> bool {
    rng.below(odds) == 0
}

/// Chooses any level of a journey, or more often any mode, now and then with one option changed.
pub(super) fn any_setup(rng: &mut Rng) -> Setup {
    if one_in(rng, 4) {
        let levels: Vec<Setup> = GameId::ALL.iter().flat_map(|game| Setup::every_level(*game)).collect();
        return rng.pick(&levels).unwrap().clone();
    }
    let modes: Vec<Setup> = Setup::every_mode().collect();
    let setup = rng.pick(&modes).unwrap().clone();
    let option_names: Vec<&str> = setup.options().map(|(option, _)| option.name).collect();
    if let Some(name) = rng.pick(&option_names) {
        let steps_forward = one_in(rng, 2);
        if let Some(changed) = setup.stepped(name, steps_forward)
            && one_in(rng, 3)
        {
            return changed;
        }
    }
    setup
}

/// Chooses any legal action. In the games that chance would never score in, a bot chooses.
pub(super) fn any_action(view: &View, seat: Seat, legal: &[Action], rng: &mut Rng) -> Option<Action> {
    let bots_rng = Rng::new(any_seed(rng));
    let bots_choice = match view {
        View::Klink(view) => KlinkBot::new(Skill::Good, seat, bots_rng).choose(view).map(Action::Klink),
        View::Switch(view) => SwitchBot::new(Skill::Best, seat, bots_rng).choose(view).map(Action::Switch),
        View::Kromatika(view) => KromatikaBot::new(Skill::Best, seat, bots_rng).choose(view).map(Action::Kromatika),
        View::Match3(view) => Match3Bot::new(Skill::Good, seat, bots_rng).choose(view).map(Action::Match3),
        _ => None,
    };
    if bots_choice.is_some() { bots_choice } else { rng.pick(legal).cloned() }
}
