//! Moves the client on as time passes, and says how long it may sleep.

use huebox_core::ports::Command;
use huebox_core::{Medal, Millis, Status};

use super::state::Client;
use crate::backends::Purpose;
use crate::event::{Cue, Event};
use crate::screen::{Screen, ScreenKind};

/// How long the last move is left in sight before the result covers it.
const LAST_MOVE_STAYS: Millis = Millis(500);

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
        self.go_offline_after_visit();
        self.refresh_list_if_due();
        self.tick_countdowns();
        self.run_replay();
        if self.notices.show_next_warning(self.now()) {
            self.has_changed = true;
        }
    }

    /// Brings up the result of a play that is over, soon after its board has shown all that happened.
    ///
    /// `board_settles_at` is when the board will have done that, or `None` if it cannot tell yet. A lesson's play has
    /// no result, and is dealt again if the lesson has steps left.
    pub fn show_result_when_due(&mut self, board_settles_at: Option<Millis>) {
        self.result_due_at = None;
        let is_over = self.play.as_ref().is_some_and(|play| play.is_over());
        if !is_over || self.is_lesson_done() {
            return;
        }
        let now = self.now();
        let ended = *self.play_ended_at.get_or_insert(now);
        let due = match (self.screen(), board_settles_at) {
            (Screen::Play, Some(settles_at)) => settles_at.max(ended) + LAST_MOVE_STAYS,
            (Screen::Pause, _) => now,
            _ => return,
        };
        if now < due {
            self.result_due_at = Some(due);
        } else if self.lesson.is_some() {
            self.deal_lesson();
        } else {
            self.show_result();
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

    fn show_result(&mut self) {
        // A rival's result is not the player's own, and the lobby has everyone's.
        if self.round().is_some() && self.snapshot().is_some_and(|snapshot| snapshot.is_watched) {
            self.return_to_lobby();
            self.guard_against_surprise();
            return;
        }
        let Some(play) = &mut self.play else {
            return;
        };
        play.remark = None;
        // A first result is a record whatever it is, so that alone earns no cheer.
        let beats_an_earlier_best = play.snapshot.is_record && play.snapshot.best.is_some();
        let is_worth_a_cheer = beats_an_earlier_best || play.snapshot.medal() >= Some(Medal::Gold);
        let cue = match play.outcome().status {
            Status::Won => Cue::Triumph,
            _ if is_worth_a_cheer => Cue::Triumph,
            Status::Lost => Cue::Defeat,
            _ => Cue::PlainResult,
        };
        // The result tells of the losses at a level and of the record against a rival, which now count this play.
        let setup = &play.snapshot.setup;
        if setup.level().is_some() || setup.rival().is_some() {
            self.backends.local.ask(Command::Overview, Purpose::Overview);
        }
        self.ask_for_lifetime();
        self.ask_for_makeup();
        let was_paused = self.is_on(ScreenKind::Pause);

        let mut stack = self.stack.clone();
        if was_paused {
            stack.pop();
        }
        stack.push(Screen::Result);
        self.navigate(stack);
        self.guard_against_surprise();
        self.emit(Event::Cue(cue));
    }
}
