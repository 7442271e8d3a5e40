//! What each of Kromatika's own buttons stands for.

use huebox_core::Hue;
use huebox_core::games::kromatika::{Action, Boss, Land};

#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    /// Asks the rules for something, such as a hint or the way into a room.
    Act(Action),
    /// Turns the story's clock off, and enters a room again.
    EnterUntimed {
        land: Land,
        room: u8,
    },
    /// Asks to be told what every thing in a room is called, which leaves the play unranked.
    NameThings,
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
