//! Moves the client on as time passes, and says how long it may sleep.

use huebox_core::Millis;
use huebox_core::ports::Command;

use super::state::Client;
use crate::screen::ScreenKind;

impl Client {
    /// Catches up with the arcades and the clock. A frontend calls it whenever it wakes, and then takes the events.
    pub fn catch_up(&mut self) {
        if self.timekeeper.was_suspended(self.clock.real()) {
            self.wake_from_suspension();
        }
        // Answers come in order, so a play's moves would wait behind an overview. Closing the play asks for one anyway.
        if self.play.is_none() && self.timekeeper.should_ask_for_dailies(self.clock.real(), self.overview.today) {
            self.refresh_overview();
        }
        self.run_count_in();
        self.handle_replies();
        self.give_up_waiting_if_due();
        self.go_offline_after_one_match();
        self.go_offline_after_a_failed_try();
        self.refresh_list_if_due();
        self.tick_countdowns();
        self.run_replay();
        if self.notices.show_next_warning(self.now()) {
            self.has_changed = true;
        }
    }

    /// Returns how much real time a frontend may sleep for, if no input comes and no arcade wakes it.
    ///
    /// `redraw_at` is the client's time at which the frontend itself next has something to draw.
    pub fn idle_for(&self, redraw_at: Option<Millis>) -> Option<Millis> {
        let replay_due = self.replay.as_ref().and_then(|replay| replay.next_due());
        let next_beat = self.count_in.as_ref().and_then(|count_in| count_in.next_beat(self.now()));
        let mut waits = Vec::new();
        let of_the_play = [redraw_at, self.result_due_at, replay_due, next_beat, self.notices.next_due()];
        let of_the_server = [self.tick_at, self.gives_up_waiting_at(), self.list_to_refresh().map(|_| self.refresh_at)];
        for due in of_the_play.into_iter().chain(of_the_server).flatten() {
            waits.push(self.clock.real_time_until(due));
        }
        if self.is_on(ScreenKind::Daily) || self.is_on(ScreenKind::Home) {
            waits.push(self.timekeeper.until_new_dailies(self.clock.real(), self.overview.today));
        }
        waits.extend(self.backends.idle_for());
        waits.into_iter().min()
    }

    /// Pauses a local play, or asks a server how its play stands.
    ///
    /// A server's play has run on. To resume it changes nothing, but is answered with a snapshot.
    fn wake_from_suspension(&mut self) {
        self.look_away();
        if let Some(play) = &self.play
            && self.is_on(ScreenKind::Play)
            && play.snapshot.hosting.is_some()
            && play.snapshot.running
            && !play.snapshot.is_watched
        {
            self.send_command(Command::Resume(play.snapshot.play));
        }
    }
}
