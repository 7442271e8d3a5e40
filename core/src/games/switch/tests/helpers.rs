//! What Switch's tests share.

use crate::games::game::Game;
use crate::games::switch::{BoardView, Switch};
use crate::games::{GameId, Seat};
use crate::model::{Seed, Setup};

pub(super) fn start(mode: &str, options: &[(&str, &str)], seed: u64) -> Switch {
    Switch::start((&Setup::of(GameId::Switch, mode, options)).into(), Seed(seed))
}

/// Returns the first seat's board.
pub(super) fn board(game: &Switch) -> BoardView {
    game.view(Seat::FIRST).seats.remove(0)
}
