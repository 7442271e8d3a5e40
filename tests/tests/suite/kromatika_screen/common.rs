//! What the tests of Kromatika's window share.

use huebox_core::games::kromatika::{self, KromatikaBot, StageView, duel, room};
use huebox_core::{Action, Bot, Rng, Seat, Seed, View};
use huebox_tests::{Device, Player};

pub(super) fn view(player: &Player) -> kromatika::View {
    let View::Kromatika(view) = &player.snapshot().view else { panic!("not Kromatika") };
    kromatika::View::clone(view)
}

#[track_caller]
pub(super) fn room(player: &Player) -> room::View {
    let StageView::Room(room) = view(player).stage else { panic!("not in a room") };
    room
}

#[track_caller]
pub(super) fn duel(player: &Player) -> duel::View {
    let StageView::Duel(duel) = view(player).stage else { panic!("not in a duel") };
    duel
}

pub(super) fn act(player: &mut Player, action: kromatika::Action) {
    player.act(Seat::FIRST, &Action::Kromatika(action), Device::Pointer);
}

/// Returns a bot that finds every thing in a room, but remembers no card in a duel.
pub(super) fn forgetful_bot(seed: u64) -> KromatikaBot {
    KromatikaBot::remembering(0, Rng::new(Seed(seed)))
}

/// Makes a bot's next move by pointer, and returns it.
pub(super) fn make_move_of(bot: &mut KromatikaBot, player: &mut Player) -> kromatika::Action {
    let action = bot.choose(&view(player)).unwrap();
    act(player, action.clone());
    action
}
