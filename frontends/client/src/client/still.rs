//! A client that only shows one moment of a play, for a picture of it.

use huebox_core::ports::{Clock, Snapshot};
use huebox_core::{MemoryStore, Millis, Seed, Service};

use super::state::Client;
use crate::event::Event;
use crate::lesson::FixedSeed;
use crate::open_play::OpenPlay;
use crate::screen::Screen;
use crate::settings::Settings;

/// A clock that stands at a time by which every animation that began at zero is over.
struct StoppedClock;

impl Clock for StoppedClock {
    fn now(&self) -> Millis {
        Millis::seconds(10)
    }

    fn date(&self) -> Millis {
        Millis::ZERO
    }
}

impl Client {
    /// Makes a client that is on the play screen with a snapshot, and whose time stands still.
    pub fn showing(snapshot: Snapshot, settings: Settings) -> Self {
        let arcade = Service::new(StoppedClock, FixedSeed(Seed(0)), MemoryStore::default());
        let mut client = Self::new(arcade, StoppedClock, settings);
        client.screen_since = Millis::ZERO;
        client.stack.push(Screen::Play);
        client.emit(Event::NewBoard { snapshot: Box::new(snapshot.clone()), deals_itself_out: false });
        client.play = Some(OpenPlay::new(snapshot, client.now()));
        client
    }
}
