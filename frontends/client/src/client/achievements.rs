//! Keeps the player's lifetime figures and badges, and notices the badges that a play has just earned.

use huebox_core::ports::{Command, Lifetime, MedalCounts};
use huebox_core::{Challenge, Makeup, log};

use super::state::Client;
use crate::backends::Purpose;
use crate::screen::Screen;

impl Client {
    /// Returns what the player has done on this machine, once that has been read.
    pub fn lifetime(&self) -> Option<&Lifetime> {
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

    /// Asks for the log of the play that has ended, from which its result is explained.
    pub(super) fn ask_for_makeup(&mut self) {
        if let Some(play) = &self.play
            && play.snapshot.seed.is_some()
            && !play.snapshot.is_watched
            && play.snapshot.outcomes.len() == 1
        {
            self.ask_arcade(Command::Export(play.snapshot.play), Purpose::Makeup);
        }
    }

    pub(super) fn take_makeup(&mut self, log: &str) {
        if let Some(play) = &mut self.play {
            play.makeup = log::replay(log.as_bytes()).map_or_else(|_| Makeup::default(), |played| played.makeup());
        }
    }

    /// Starts the deal of a share code, against any result that the code holds.
    pub(crate) fn take_challenge(&mut self, challenge: Challenge) {
        let deal = challenge.deal.clone();
        self.challenge = Some(challenge);
        self.start_play(deal.setup, Some(deal.seed));
    }

    /// Returns the measure of the result to beat, if the play that is shown has the deal of the last challenge.
    pub fn to_beat(&self) -> Option<u64> {
        let challenge = self.challenge.as_ref()?;
        let snapshot = self.snapshot().filter(|snapshot| !snapshot.is_watched)?;
        let is_its_deal = snapshot.seed == Some(challenge.deal.seed) && snapshot.setup == challenge.deal.setup;
        challenge.to_beat.filter(|_| is_its_deal)
    }
}
