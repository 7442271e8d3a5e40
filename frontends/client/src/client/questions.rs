//! Puts a question to the player, and carries out the answer.

use super::state::Client;
use crate::event::Event;
use crate::question::Question;

impl Client {
    pub(crate) fn question(&self) -> Option<&Question> {
        self.question.as_ref()
    }

    /// Returns whether a question lies over the screen, and has all of the player's input.
    pub fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    /// Returns whether the play's clock has been stopped for the question, so that its board must be covered.
    pub fn is_paused_for_question(&self) -> bool {
        self.is_paused_for_question
    }

    /// Puts a question on top of the screen.
    ///
    /// A local play is paused while the player reads. A server's runs on, since a pause would cost it its rank.
    pub(super) fn ask_player(&mut self, question: Question) {
        if self.is_playing_locally() {
            self.stop_clock();
            self.is_paused_for_question = true;
        }
        self.question = Some(question);
        self.press_guard.guard_against_double();
        self.emit(Event::ScreenChanged);
    }

    pub(crate) fn confirm_question(&mut self) {
        let Some(question) = self.close_question() else {
            return;
        };
        match question {
            Question::Leave(seat) => self.leave(seat),
            Question::Restart => self.restart(),
            Question::ReplaceUnfinished { start, unfinished } => self.replace_unfinished(&unfinished, start),
            Question::Assist(assist) => self.assist(assist),
            Question::Unrank(_) => self.unrank(),
            Question::PauseRankedPlay => self.pause(),
            Question::PutAwayRankedPlay(stack) | Question::ForfeitMatch(stack) | Question::StopHosting(stack) => {
                self.navigate(stack)
            }
            Question::UnlinkDevice(id) => self.unlink_device(id),
            Question::Action { seat, action, .. } => self.act(seat, action),
        }
    }

    pub(crate) fn cancel_question(&mut self) {
        if let Some(Question::Action { .. }) = self.close_question() {
            self.emit(Event::ActionDropped);
        }
    }

    /// Takes the question off the screen and returns it. A play that was paused for it goes on.
    fn close_question(&mut self) -> Option<Question> {
        let question = self.question.take()?;
        if self.is_paused_for_question {
            self.is_paused_for_question = false;
            self.resume_clock();
        }
        self.press_guard.guard_against_double();
        self.emit(Event::ScreenChanged);
        Some(question)
    }
}
