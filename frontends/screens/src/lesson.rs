//! A lesson: a practice play, with steps that the player finishes by making moves.

use huebox_core::{Event, GameId, Seed, Setup};

use crate::games;

#[derive(Debug)]
pub(crate) struct Lesson {
    /// How the settings remember it.
    pub(crate) name: &'static str,
    pub(crate) title: &'static str,
    /// The modes before whose first play it is given. Empty means all of them.
    pub(crate) before: &'static [&'static str],
    /// The practice play.
    pub(crate) mode: &'static str,
    pub(crate) options: &'static [(&'static str, &'static str)],
    pub(crate) seed: Seed,
    pub(crate) steps: &'static [Step],
    pub(crate) farewell: &'static str,
}

#[derive(Debug)]
pub(crate) struct Step {
    pub(crate) says: &'static str,
    /// Whether the board shows a good move all the while.
    pub(crate) hinted: bool,
    /// How many events that it waits for.
    pub(crate) times: u8,
    pub(crate) waits_for: fn(&Event) -> bool,
}

/// A step that waits for one of a game's events.
macro_rules! step {
    ($says:literal, hinted: $hinted:literal, $times:literal times $game:ident($event:pat $(if $guard:expr)?)) => {
        $crate::lesson::Step {
            says: $says,
            hinted: $hinted,
            times: $times,
            waits_for: |event| matches!(event, huebox_core::Event::$game($event) $(if $guard)?),
        }
    };
}
pub(crate) use step;

/// A lesson being taken.
pub(crate) struct Class {
    pub(crate) game: GameId,
    pub(crate) lesson: &'static Lesson,
    pub(crate) steps_done: usize,
    seen: u8,
    /// What the player had asked for, and gets afterwards.
    pub(crate) then: Option<Box<crate::screens::Choice>>,
}

impl Lesson {
    /// The first lesson that a setup calls for and the player has not had.
    pub(crate) fn due(setup: &Setup, settings: &crate::Settings) -> Option<&'static Self> {
        let applies = |lesson: &&Self| lesson.before.is_empty() || lesson.before.contains(&setup.mode().name);
        games::face(setup.game()).lessons.iter().filter(applies).find(|lesson| !settings.taught.contains(lesson.name))
    }
}

impl Class {
    pub(crate) fn new(game: GameId, lesson: &'static Lesson, then: Option<crate::screens::Choice>) -> Self {
        Self { game, lesson, steps_done: 0, seen: 0, then: then.map(Box::new) }
    }

    pub(crate) fn setup(&self) -> Setup {
        let setup = Setup::new(self.game).with_mode(self.lesson.mode);
        setup.and_then(|setup| setup.with_all(self.lesson.options.iter().copied())).expect("a lesson's setup is valid")
    }

    /// `None` when all are done.
    pub(crate) fn step(&self) -> Option<&'static Step> {
        self.lesson.steps.get(self.steps_done)
    }

    /// One move finishes one step at most, so that each is read. Gives whether it did.
    pub(crate) fn notice(&mut self, events: &[Event]) -> bool {
        let Some(step) = self.step().filter(|step| events.iter().any(step.waits_for)) else { return false };
        self.seen += 1;
        if self.seen == step.times {
            (self.steps_done, self.seen) = (self.steps_done + 1, 0);
        }
        self.seen == 0
    }
}
