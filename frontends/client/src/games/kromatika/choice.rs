//! What each of Kromatika's own buttons stands for.

use huebox_core::Hue;
use huebox_core::games::kromatika::{Action, Boss};

#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    /// Asks the rules for something, such as a hint or the way into a room.
    Act(Action),
    NextPage,
    SkipScene,
    /// Opens the panel of this boss's place on the map.
    OpenPlace(Boss),
    ClosePlace,
    /// Chooses the colour to take into the duel of the open place.
    TakeColour(Option<Hue>),
    OpenBook,
    CloseBook,
}
