//! What a player of Kromatika sees and is told.

use std::fmt;

use serde::Serialize;

use super::action::ClockSetting;
use super::story::Story;
use super::{duel, room};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// How far the story has come. The other modes have none.
    pub story: Option<Story>,
    #[serde(flatten)]
    pub stage: StageView,
}

/// Where the player is. In the story, a room or a duel that is over stays in view until the player moves on.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(tag = "stage", rename_all = "lowercase")]
pub enum StageView {
    #[default]
    Map,
    Room(room::View),
    Duel(duel::View),
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// The story went to the map, or to a newly dealt room or duel.
    Travelled,
    Room(room::Event),
    Duel(duel::Event),
    /// The story's clock was turned off or on.
    ClockSet(ClockSetting),
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(story) = &self.story {
            writeln!(f, "rooms won {}, bosses beaten {}", story.rooms_won, story.bosses_beaten)?;
            if !story.stars.is_empty() {
                writeln!(f, "stars {:?}", story.stars)?;
            }
        }
        match &self.stage {
            StageView::Map => writeln!(f, "on the map"),
            StageView::Room(room) => room.fmt(f),
            StageView::Duel(duel) => duel.fmt(f),
        }
    }
}
