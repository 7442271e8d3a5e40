//! Picks out a side of a duel: in an array that holds the player's value and then the boss's, or in a message.

use huebox_core::games::kromatika::duel::Side;

pub fn of_side<T>(pair: &[T; 2], side: Side) -> &T {
    let [of_player, of_boss] = pair;
    match side {
        Side::Player => of_player,
        Side::Boss => of_boss,
    }
}

pub fn of_side_mut<T>(pair: &mut [T; 2], side: Side) -> &mut T {
    let [of_player, of_boss] = pair;
    match side {
        Side::Player => of_player,
        Side::Boss => of_boss,
    }
}

/// Returns the word by which a message chooses its form for a side.
pub(super) fn selector(side: Side) -> &'static str {
    match side {
        Side::Player => "player",
        Side::Boss => "boss",
    }
}
