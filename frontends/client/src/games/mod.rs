//! What every frontend knows of each game: its profile, and the model that turns input into its actions.

pub mod clench;
pub mod klink;
pub mod kromatika;
pub mod match3;
pub mod switch;

mod board_parts;
mod direction;
mod figure;
mod profile;
mod seats;
mod wasd;

use huebox_core::GameId;

pub use self::board_parts::{GameButton, GameChoice, Outbox};
pub use self::direction::{direction_between, direction_of};
pub use self::figure::{Figure, FigureValue};
pub use self::profile::{CellGrid, GameProfile, Preset, Suggestion, Verdict, Warning};
pub(crate) use self::seats::USUAL_RIVAL;
pub use self::seats::ladder_rival;

/// The games' profiles, in the order of the core's list of games. Its length makes a forgotten game a compile error.
const PROFILES: [&dyn GameProfile; GameId::ALL.len()] =
    [&klink::Profile, &switch::Profile, &clench::Profile, &kromatika::Profile, &match3::Profile];

pub fn profile(game: GameId) -> &'static dyn GameProfile {
    PROFILES[game as usize]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_game_has_its_own_profile_with_a_lesson() {
        for &game in GameId::ALL {
            let lessons = profile(game).lessons();
            assert!(!lessons.is_empty());
            assert!(lessons.iter().all(|lesson| lesson.game == game && lesson.setup().game() == game));
        }
    }
}
