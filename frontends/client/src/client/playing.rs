//! Runs the open play: sends the player's actions and assists, shows its snapshots, and pauses, ends and closes it.

use huebox_core::log::{self, Assist};
use huebox_core::ports::{Command, Snapshot};
use huebox_core::{Action, Ranking, Seat, Setup};

use super::state::Client;
use crate::backends::Purpose;
use crate::event::Event;
use crate::games::{self, Outbox};
use crate::host_request::HostRequest;
use crate::question::Question;
use crate::screen::{Screen, ScreenKind};

impl Client {
    /// Returns whether the board takes the player's moves just now.
    pub fn is_playing(&self) -> bool {
        let is_live = self.play.as_ref().is_some_and(|play| !play.is_over() && !play.snapshot.is_watched);
        self.is_on(ScreenKind::Play) && is_live && !self.is_lesson_done() && self.question.is_none()
    }

    pub(super) fn is_playing_locally(&self) -> bool {
        self.is_playing() && self.snapshot().is_some_and(|snapshot| snapshot.hosting.is_none())
    }

    /// Returns whether going elsewhere would cut short a play, the count before one, or a match.
    pub(super) fn is_in_a_play_or_match(&self) -> bool {
        let has_unfinished_play = self.play.as_ref().is_some_and(|play| !play.is_over());
        has_unfinished_play || self.count_in.is_some() || self.joined_match.is_some()
    }

    /// Sends the actions that a board has made, and shows its remark. A new action clears the last remark.
    pub fn take_from_board(&mut self, outbox: Outbox) {
        let now = self.now();
        let Some(shown) = self.shown_play_mut() else {
            return;
        };
        if !outbox.actions.is_empty() {
            shown.remark = None;
        }
        if let Some(remark) = outbox.remark {
            shown.set_remark(remark, now);
            self.has_changed = true;
        }
        for (seat, action) in outbox.actions {
            self.ask_to_act(seat, action);
        }
        if let Some(warning) = outbox.unranking {
            self.ask_player(Question::Unrank(warning));
        }
    }

    /// Sends an action, but asks first if its game warns of it. In a play that is only watched, it does nothing.
    fn ask_to_act(&mut self, seat: Seat, action: Action) {
        let Some(snapshot) = self.snapshot().filter(|snapshot| !snapshot.is_watched) else {
            return;
        };
        match games::profile(snapshot.setup.game()).warning_before(snapshot, &action) {
            Some(warning) => self.ask_player(Question::Action { seat, action, warning }),
            None => self.act(seat, action),
        }
    }

    /// Sends an action with the time that the player saw, so that a slow frame or network does not change a result.
    pub(super) fn act(&mut self, seat: Seat, action: Action) {
        if let Some(play) = &self.play {
            let seen_at = Some(play.time(self.now()));
            self.ask_arcade(Command::Act { play: play.snapshot.play, seat, action, seen_at }, Purpose::Action);
        }
    }

    /// Gives a hint, an undo or a redo, but asks first if that would take the play off the tables.
    pub(crate) fn ask_to_assist(&mut self, assist: Assist) {
        let is_ranked = |snapshot: &Snapshot| !snapshot.assisted && snapshot.setup.mode().ranking != Ranking::Match;
        if self.lesson.is_none() && self.snapshot().is_some_and(is_ranked) {
            self.ask_player(Question::Assist(assist));
        } else {
            self.assist(assist);
        }
    }

    pub(super) fn assist(&mut self, assist: Assist) {
        if let Some(play) = &self.play {
            self.send_command(Command::Assist { play: play.snapshot.play, seat: Seat::FIRST, assist });
        }
    }

    /// Takes the open play off the tables, by logging a pause. A server logs only a real pause, so there the clock is
    /// stopped and started again.
    pub(super) fn unrank(&mut self) {
        if self.snapshot().is_some_and(|snapshot| snapshot.hosting.is_some()) {
            self.stop_clock();
            self.resume_clock();
        } else {
            self.assist(Assist::Pause);
        }
    }

    /// Pauses, but asks first if a server would stop ranking the play.
    pub(crate) fn ask_to_pause(&mut self) {
        if !self.is_playing() {
            return;
        }
        if self.play.as_ref().is_some_and(|play| play.is_ranked_by_server()) {
            self.ask_player(Question::PauseRankedPlay);
        } else {
            self.pause();
        }
    }

    /// Pauses a local play, because the player is not there. On a server a pause costs the play its rank, so that is
    /// left to the player.
    pub fn look_away(&mut self) {
        if let Some(count_in) = &mut self.count_in {
            count_in.is_unattended = true;
        }
        if self.is_playing_locally() {
            self.pause();
        }
    }

    pub(super) fn pause(&mut self) {
        self.stop_clock();
        self.push(Screen::Pause);
    }

    /// Stops the open play's clock. A match cannot be stopped, so its pause screen only covers the board.
    pub(super) fn stop_clock(&mut self) {
        if let Some(play) = &self.play
            && !play.snapshot.in_match()
        {
            self.send_command(Command::Pause(play.snapshot.play));
        }
    }

    pub(super) fn resume_clock(&mut self) {
        if let Some(play) = &self.play {
            self.send_command(Command::Resume(play.snapshot.play));
        }
    }

    pub(crate) fn ask_to_leave(&mut self, seat: Seat) {
        self.ask_player(Question::Leave(seat));
    }

    /// Ends the open play for a seat, as giving up does. The play stays open, so that its result comes up.
    pub(super) fn leave(&mut self, seat: Seat) {
        if let Some(play) = &self.play {
            self.send_command(Command::Leave { play: play.snapshot.play, seat });
        }
    }

    pub(crate) fn ask_to_restart(&mut self) {
        if self.play.as_ref().is_some_and(|play| play.has_progress()) {
            self.ask_player(Question::Restart);
        } else {
            self.restart();
        }
    }

    /// Ends the open play, and starts the same deal again. A server ranks only the deals that it chooses, so there it
    /// is a new one.
    pub(super) fn restart(&mut self) {
        let Some(play) = &self.play else {
            return;
        };
        let snapshot = &play.snapshot;
        let seed = if snapshot.hosting.is_some() { None } else { snapshot.seed };
        let setup = snapshot.setup.clone();
        let start = Command::Start { setup: setup.clone(), seed, rival: snapshot.rival };
        let screens_under = self.screens_under(snapshot);
        // A play in which nothing was done is never offered to be continued, and needs no result.
        if play.has_progress() {
            self.leave(Seat::FIRST);
        }
        self.navigate(screens_under);
        self.count_in_and_request(&setup, start);
    }

    /// Has the host keep the log of the replay, or else of the open play.
    pub(crate) fn save_log(&mut self) {
        if let Some(replay) = &self.replay {
            let recorded = replay.recorded();
            self.ask_host(HostRequest::SaveLog { name: log_name(recorded.setup()), log: log::export(recorded) });
        } else if let Some(play) = &self.play {
            let purpose = Purpose::SaveLog(log_name(&play.snapshot.setup));
            self.ask_arcade(Command::Export(play.snapshot.play), purpose);
        }
    }

    /// Puts the shown play's next snapshot in place of its last, and tells the board.
    pub(super) fn show_snapshot(&mut self, snapshot: Snapshot) {
        let now = self.now();
        let Some(shown) = self.shown_play_mut() else {
            return;
        };
        let event = if snapshot.has_gap {
            Event::NewBoard { snapshot: Box::new(snapshot.clone()), deals_itself_out: false }
        } else {
            let sentences = games::profile(snapshot.setup.game()).narrate(&shown.snapshot, &snapshot);
            shown.narrate(&sentences);
            Event::PlayChanged(Box::new(snapshot.clone()))
        };
        shown.replace_snapshot(snapshot, now);
        self.emit(event);
    }

    /// Puts the open play away. One that is not over can be continued later.
    ///
    /// If anything happened in it, the host is given its log, unless it was a lesson's or was only watched.
    pub(super) fn close_play(&mut self) {
        let Some(play) = self.play.take() else {
            return;
        };
        self.play_ended_at = None;
        self.result_due_at = None;
        self.backends.current_mut().forget(&Purpose::Action);
        self.backends.current_mut().forget(&Purpose::Makeup);

        let snapshot = play.snapshot;
        let has_log = snapshot.outcomes.iter().any(|outcome| outcome.moves > 0 || outcome.status.is_over());
        if has_log && self.lesson.is_none() && !snapshot.is_watched {
            match snapshot.seed {
                Some(_) => self.ask_arcade(Command::Export(snapshot.play), Purpose::ClosingLog),
                None => self.ask_host(HostRequest::PlayClosedWithSecretSeed),
            }
        }
        self.send_command(Command::Close(snapshot.play));
    }
}

fn log_name(setup: &Setup) -> String {
    format!("{}-{}", setup.game(), setup.mode().name)
}
