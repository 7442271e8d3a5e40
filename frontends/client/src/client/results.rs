//! Brings up the result of a play that is over.

use huebox_core::ports::Command;
use huebox_core::{Makeup, Medal, Millis, Status, log};

use super::state::Client;
use crate::backends::Purpose;
use crate::event::{Cue, Event};
use crate::open_play::beats_an_earlier_best;
use crate::screen::{Screen, ScreenKind};

/// How long the last move is left in sight before the result covers it.
const LAST_MOVE_STAYS: Millis = Millis(500);

impl Client {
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
        let is_worth_a_cheer = beats_an_earlier_best(&play.snapshot) || play.snapshot.medal() >= Some(Medal::Gold);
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

    /// Asks for the log of the play that has ended, from which its result is explained.
    fn ask_for_makeup(&mut self) {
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
}
