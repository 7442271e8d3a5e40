//! Keeps the online screens up to date: the lists that a server does not stream, and the times that count down.

use huebox_core::Millis;
use huebox_core::ports::Command;

use super::state::Client;
use crate::backends::Purpose;
use crate::games::FigureValue;
use crate::screen::{Screen, ScreenKind};

const REFRESH_EVERY: Millis = Millis::seconds(3);

impl Client {
    /// Returns the command that brings the screen's list up to date, if it has one and the server can be asked now.
    pub(super) fn list_to_refresh(&self) -> Option<Command> {
        let is_up = self.connection.as_ref()?.is_reachable == Some(true);
        if !is_up || self.intent.is_some() || self.backends.online()?.awaits(&Purpose::Refresh) {
            return None;
        }
        match self.screen() {
            Screen::Online(_) => Some(Command::OpenMatches),
            Screen::Devices(_) => Some(Command::Profile),
            _ => None,
        }
    }

    pub(super) fn refresh_list_if_due(&mut self) {
        let now = self.now();
        if self.refresh_at <= now
            && let Some(command) = self.list_to_refresh()
            && let Some(online) = self.backends.online_mut()
        {
            self.refresh_at = now + REFRESH_EVERY;
            online.ask(command, Purpose::Refresh);
        }
    }

    /// Has the screen drawn again whenever one of its countdowns comes to another second.
    pub(super) fn tick_countdowns(&mut self) {
        let now = self.now();
        if self.tick_at.is_some_and(|due| due <= now) {
            self.has_changed = true;
        }
        let changes = self.countdowns(now).into_iter().filter_map(|left| FigureValue::Countdown(left).changes_in());
        self.tick_at = changes.min().map(|wait| now + wait);
    }

    /// Returns the time that is left on each countdown that the screen shows.
    fn countdowns(&self, now: Millis) -> Vec<Millis> {
        let mut times = Vec::new();
        if let Some(joined) = &self.joined_match {
            times.extend(joined.lobby.entrants.iter().filter_map(|entrant| joined.time_to_return(entrant, now)));
            times.extend(joined.time_left(now));
            if self.is_on(ScreenKind::Lobby) {
                times.extend(joined.bot_offered_in(now));
            }
        }
        if let Screen::Devices(state) = self.screen() {
            times.extend(state.code.as_ref().map(|shown| shown.expires - now));
        }
        times
    }
}
