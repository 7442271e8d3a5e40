//! Keeps the player's lifetime figures and badges, and notices the badges that a play has just earned.

use huebox_core::ports::{Command, Lifetime, MedalCounts};

use super::state::Client;
use crate::backends::Purpose;
use crate::screen::Screen;

impl Client {
    /// Returns what the player has done on this machine, once that has been read.
    pub(crate) fn lifetime(&self) -> Option<&Lifetime> {
        self.lifetime.as_ref()
    }

    pub(super) fn ask_for_lifetime(&mut self) {
        self.backends.local.ask(Command::Lifetime, Purpose::Lifetime);
    }

    pub(super) fn take_lifetime(&mut self, lifetime: Lifetime) {
        if let (Some(before), Some(play)) = (&self.lifetime, &mut self.play)
            && play.is_over()
        {
            let pairs = lifetime.badges.iter().zip(&before.badges);
            let newly_earned = pairs.filter(|(now, before)| now.is_earned() && !before.is_earned());
            play.new_badges.extend(newly_earned.map(|(now, _)| now.name));
        }
        self.lifetime = Some(lifetime);
        self.has_changed = true;
    }

    /// Opens the badges screen, and has the medals counted for it.
    pub(crate) fn show_badges(&mut self) {
        self.push(Screen::Badges);
        self.backends.local.ask(Command::MedalCounts, Purpose::MedalCounts);
    }

    /// Returns how many of each medal the player had when the badges screen was last opened.
    pub(crate) fn medal_counts(&self) -> MedalCounts {
        self.medal_counts
    }

    pub(super) fn take_medal_counts(&mut self, counts: MedalCounts) {
        self.medal_counts = counts;
        self.has_changed = true;
    }
}
