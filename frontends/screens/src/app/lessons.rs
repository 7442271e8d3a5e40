//! Gives lessons, each in an arcade of its own that stores nothing.

use huebox_core::doubles::{CountingEntropy, MemoryStore};
use huebox_core::log::Assist;
use huebox_core::ports::{Command, Voice};
use huebox_core::{Event, GameId, Service};

use super::App;
use crate::lesson::{Class, Lesson};
use crate::screens::{Choice, Screen};

impl App {
    /// Gives whether a lesson has begun, and the choice must wait for it.
    pub(super) fn teach_first(&mut self, choice: &Choice) -> bool {
        let setup = match choice {
            Choice::Start(setup, _) => setup.clone(),
            Choice::Daily(game) => self.world.overview.today.setup(*game),
            _ => return false,
        };
        let Some(lesson) = Lesson::due(&setup, &self.world.settings) else { return false };
        self.begin_lesson(setup.game(), lesson, Some(choice.clone()));
        true
    }

    pub(super) fn begin_lesson(&mut self, game: GameId, lesson: &'static Lesson, then: Option<Choice>) {
        if self.world.setup.game() != game {
            self.world.setup = self.world.overview.last_setup(game);
        }
        self.go(&[Screen::Setup]);
        self.drain();
        self.asked.clear();
        self.venues.practice =
            Some(Box::new(Service::new(self.clock.clone(), CountingEntropy(0), MemoryStore::default())));
        self.world.class = Some(Class::new(game, lesson, then));
        self.practise();
    }

    /// Deals the lesson's play, or deals it again.
    pub(super) fn practise(&mut self) {
        let Some(class) = &self.world.class else { return };
        self.open(Command::Start { setup: class.setup(), seed: Some(class.lesson.seed), rival: None });
        self.drain();
        self.point_the_way();
    }

    pub(super) fn coach(&mut self, events: &[Event]) {
        let Some(class) = self.world.class.as_mut().filter(|_| !events.is_empty()) else { return };
        if class.notice(events) {
            self.sounds.tune(Voice::Chime, &[7, 10], 90, 45);
            if class.step().is_none() {
                self.effects.confetti(self.world.screen.at(0.5, 0.2), self.world.screen.size.min_element() * 0.5);
                self.let_go();
                self.show_focus();
            }
        }
        self.point_the_way();
    }

    fn point_the_way(&mut self) {
        if self.world.class.as_ref().and_then(Class::step).is_some_and(|step| step.hinted) {
            self.choose(Choice::Assist(Assist::Hint));
        }
    }

    pub(super) fn end_lesson(&mut self) {
        let Some(class) = &mut self.world.class else { return };
        let (then, mut settings) = (class.then.take(), self.world.settings.clone());
        settings.taught.insert(class.lesson.name.to_owned());
        self.remember(settings);
        self.go(&[Screen::Setup]);
        then.into_iter().for_each(|choice| self.choose(*choice));
    }

    pub(super) fn leave_class(&mut self) {
        if self.world.class.take().is_some() {
            self.venues.practice = None;
            self.asked.clear();
            self.submit(Command::Overview);
        }
    }
}
