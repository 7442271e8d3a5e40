//! Gives lessons, each in an arcade of its own that stores nothing.

use huebox_core::log::Assist;
use huebox_core::ports::Command;
use huebox_core::{MemoryStore, Service, Setup};

use super::state::Client;
use crate::event::{Cue, Event};
use crate::games;
use crate::lesson::{ActiveLesson, FixedSeed, Lesson};
use crate::pending_start::PendingStart;
use crate::screen::Screen;

impl Client {
    /// Returns whether a lesson is open, and has no step left.
    pub fn is_lesson_done(&self) -> bool {
        self.lesson.as_ref().is_some_and(ActiveLesson::is_done)
    }

    /// Returns whether a play that the player asked for will start when the lesson ends.
    pub(crate) fn has_play_after_lesson(&self) -> bool {
        self.play_after_lesson.is_some()
    }

    /// Returns the first lesson that a setup calls for and the player has not had.
    pub(super) fn lesson_due_before(&self, setup: &Setup) -> Option<&'static Lesson> {
        let lessons = games::profile(setup.game()).lessons();
        lessons.iter().find(|lesson| lesson.comes_before(setup) && !self.has_learnt(lesson))
    }

    fn has_learnt(&self, lesson: &Lesson) -> bool {
        let journey = self.overview.career.journey(lesson.game);
        let has_won_its_level =
            lesson.level.zip(journey).is_some_and(|(level, journey)| journey.record(level).is_won());
        has_won_its_level || self.settings.taught.contains(lesson.name)
    }

    pub(crate) fn take_lesson(&mut self, lesson: &'static Lesson) {
        if !self.must_wait_for_art_of(lesson.game) {
            self.begin_lesson(lesson, None);
        }
    }

    /// Puts any open play away, and starts a lesson. `play_after` is the play to start when the lesson ends.
    pub(super) fn begin_lesson(&mut self, lesson: &'static Lesson, play_after: Option<PendingStart>) {
        if self.last_setup.game() != lesson.game {
            self.last_setup = self.last_free_setup(lesson.game);
        }
        self.navigate(vec![Screen::Setup(self.last_setup.clone())]);
        // Once the lesson's arcade is current, most answers from the present one would be dropped.
        self.handle_replies();

        let arcade = Service::new(self.clock.clone(), FixedSeed(lesson.seed), MemoryStore::default());
        self.backends.set_lesson(Some(Box::new(arcade)));
        self.lesson = Some(ActiveLesson::new(lesson));
        self.play_after_lesson = play_after;
        self.deal_lesson();
    }

    /// Deals the lesson's practice play, or deals it again if it has ended before the lesson.
    pub(super) fn deal_lesson(&mut self) {
        if let Some(active) = &self.lesson {
            self.request_play(Command::Start { setup: active.lesson.setup(), seed: None, rival: None });
            self.handle_replies();
        }
    }

    /// Moves the lesson on by the events of one move.
    pub(super) fn advance_lesson(&mut self, events: &[huebox_core::Event]) {
        let Some(active) = &mut self.lesson else {
            return;
        };
        if events.is_empty() {
            return;
        }
        let has_finished_step = active.note_events(events);
        if has_finished_step && active.is_done() {
            self.guard_against_surprise();
            self.emit(Event::Cue(Cue::LessonDone));
        } else if has_finished_step {
            self.emit(Event::Cue(Cue::LessonStepDone));
        }
        self.hint_for_lesson();
    }

    /// Has the board show a good move, if the lesson's step calls for that.
    pub(super) fn hint_for_lesson(&mut self) {
        if self.lesson.as_ref().and_then(ActiveLesson::step).is_some_and(|step| step.is_hinted) {
            self.assist(Assist::Hint);
        }
    }

    /// Counts the lesson as taught, whether it was finished or skipped, and goes on to the play that waited for it.
    pub(crate) fn end_lesson(&mut self) {
        let Some(active) = &self.lesson else {
            return;
        };
        let name = active.lesson.name.to_owned();
        self.change_settings(|settings| {
            settings.taught.insert(name);
        });
        let play_after = self.play_after_lesson.take();
        self.navigate(vec![Screen::Setup(self.last_setup.clone())]);
        if let Some(start) = play_after {
            self.start_after_lessons(start);
        }
    }

    /// Drops any lesson, with its arcade and the play that waited for it. It does not count as taught.
    pub(super) fn close_lesson(&mut self) {
        if self.lesson.take().is_some() {
            self.play_after_lesson = None;
            self.backends.set_lesson(None);
            self.refresh_overview();
        }
    }
}
