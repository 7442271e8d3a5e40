//! Which face a duellist wears.

use huebox_core::Status;
use huebox_core::games::kromatika::duel::{Side, View};

use super::sides::of_side;

/// A side looks hurt at this many HP or fewer, and looks to be winning when it leads by this many.
const LOW_HP: u8 = 30;
const CLEAR_LEAD: u8 = 35;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Hurt,
    Winning,
    Beaten,
}

impl Mood {
    /// Returns how a side looks between blows.
    pub fn at_rest(duel: &View, side: Side) -> Self {
        let hp = *of_side(&duel.hp, side);
        let lead = hp.saturating_sub(*of_side(&duel.hp, side.other()));
        match (duel.status, side) {
            (Status::Won, Side::Player) | (Status::Lost, Side::Boss) => Self::Winning,
            (Status::Won, Side::Boss) | (Status::Lost, Side::Player) => Self::Beaten,
            _ if hp <= LOW_HP => Self::Hurt,
            _ if lead >= CLEAR_LEAD => Self::Winning,
            _ => Self::Calm,
        }
    }
}
