//! Counts a timed play in, and then asks for it.

use huebox_core::Setup;
use huebox_core::ports::Command;

use super::state::Client;
use crate::count_in::CountIn;
use crate::event::{Cue, Event};
use crate::games;
use crate::screen::{Screen, ScreenKind};

impl Client {
    pub fn count_in(&self) -> Option<&CountIn> {
        self.count_in.as_ref()
    }

    /// Sends a command that opens a play with a setup, after a count if that is a new play against the clock.
    pub(super) fn count_in_and_request(&mut self, setup: &Setup, command: Command) {
        let is_new = match command {
            Command::Daily(_) => !self.has_unfinished_daily(setup),
            Command::Start { .. } | Command::PastDaily(..) => true,
            _ => false,
        };
        if !is_new || !games::profile(setup.game()).is_timed(setup) {
            self.request_play(command);
            return;
        }
        let is_left_behind = |screen: &Screen| matches!(screen, Screen::Play | Screen::Watch | Screen::CountIn(_));
        let mut stack: Vec<Screen> = self.stack.iter().take_while(|screen| !is_left_behind(screen)).cloned().collect();
        stack.push(Screen::CountIn(setup.clone()));
        self.navigate(stack);
        self.count_in =
            Some(CountIn { since: self.now(), announced: CountIn::FROM, command: Some(command), is_unattended: false });
        self.emit(Event::Cue(Cue::CountIn));
    }

    /// Returns whether the game's latest unfinished play is a try at this daily puzzle. `unfinished` lists no daily
    /// puzzles, which tells the two apart.
    fn has_unfinished_daily(&self, setup: &Setup) -> bool {
        let waiting = self.overview.waiting(setup.game());
        waiting.is_some_and(|waiting| waiting.setup == *setup && !self.overview.unfinished.contains(waiting))
    }

    /// Moves the count on, and asks for the play once it is over.
    pub(super) fn run_count_in(&mut self) {
        let now = self.now();
        let Some(count_in) = self.count_in.as_mut().filter(|count_in| count_in.number(now) != count_in.announced)
        else {
            return;
        };
        count_in.announced = count_in.number(now);
        self.has_changed = true;
        if count_in.announced > 0 {
            self.emit(Event::Cue(Cue::CountIn));
        } else if let Some(command) = count_in.command.take() {
            self.request_play(command);
        }
    }

    /// Leaves the count, since the play that it was for could not be opened.
    pub(super) fn abandon_count_in(&mut self) {
        if self.is_on(ScreenKind::CountIn) {
            let mut stack = self.stack.clone();
            stack.pop();
            self.navigate(stack);
        }
    }
}
