//! A lesson: a practice play, with steps that the player finishes by making moves.

use huebox_core::ports::Entropy;
use huebox_core::{Event, GameId, Seed, Setup};
use huebox_text::text;

/// A practice play with a fixed deal, and the steps to take in it.
///
/// Its words are the messages `lesson-NAME-title`, `lesson-NAME-STEP` for each step, and `lesson-NAME-farewell`.
/// A step that is done differently with a keyboard also has `lesson-NAME-STEP-keys`.
#[derive(Debug)]
pub struct Lesson {
    /// The name by which the settings remember it.
    pub name: &'static str,
    pub game: GameId,
    /// The modes before whose first play it is given. Empty means all but the journey, whose first levels teach.
    pub(crate) before_modes: &'static [&'static str],
    /// The level of the journey that teaches the same, so that a player who has won it is spared the lesson.
    pub level: Option<u32>,
    /// The mode of the practice play.
    pub mode: &'static str,
    pub options: &'static [(&'static str, &'static str)],
    pub seed: Seed,
    pub steps: &'static [Step],
}

#[derive(Debug)]
pub struct Step {
    pub name: &'static str,
    /// Whether the board shows a good move all the while.
    pub is_hinted: bool,
    /// How many moves it takes, counting only those with an event that `is_done_by` accepts.
    pub(crate) times: u8,
    /// Says whether an event is one that the step asks for.
    pub is_done_by: fn(&Event) -> bool,
}

/// A lesson that is being taken.
pub struct ActiveLesson {
    pub lesson: &'static Lesson,
    pub steps_done: usize,
    /// How many of the present step's moves have been made.
    moves_made: u8,
}

/// Gives the same seed every time, so that a lesson is always dealt alike.
pub(crate) struct FixedSeed(pub(crate) Seed);

impl Entropy for FixedSeed {
    fn seed(&mut self) -> Seed {
        self.0
    }
}

impl Lesson {
    pub fn title(&self) -> String {
        text!(&format!("lesson-{}-title", self.name))
    }

    pub(crate) fn comes_before(&self, setup: &Setup) -> bool {
        let is_before_any_mode = self.before_modes.is_empty() && !setup.mode().is_journey();
        is_before_any_mode || self.before_modes.contains(&setup.mode().name)
    }

    pub(crate) fn setup(&self) -> Setup {
        let setup = Setup::new(self.game).with_mode(self.mode);
        let setup = setup.and_then(|setup| setup.with_all(self.options.iter().copied()));
        setup.expect("a lesson's setup is written in the source, and the tests take every lesson")
    }
}

impl ActiveLesson {
    pub(crate) fn new(lesson: &'static Lesson) -> Self {
        Self { lesson, steps_done: 0, moves_made: 0 }
    }

    /// Returns the present step, or `None` when all are done.
    pub fn step(&self) -> Option<&'static Step> {
        self.lesson.steps.get(self.steps_done)
    }

    pub fn is_done(&self) -> bool {
        self.step().is_none()
    }

    /// Says what to do now, or says farewell.
    pub fn instruction(&self) -> String {
        let part = self.step().map_or("farewell", |step| step.name);
        text!(&format!("lesson-{}-{part}", self.lesson.name))
    }

    /// Says what to do now to a player who is using the keyboard.
    pub fn instruction_for_keys(&self) -> String {
        let key = self.step().map(|step| format!("lesson-{}-{}-keys", self.lesson.name, step.name));
        match key {
            Some(key) if huebox_text::has_message(&key) => text!(&key),
            _ => self.instruction(),
        }
    }

    /// Takes in the events of one move, and returns whether it finished a step. A move finishes one step at most, so
    /// that each is read.
    pub(crate) fn note_events(&mut self, events: &[Event]) -> bool {
        let Some(step) = self.step() else {
            return false;
        };
        if events.iter().any(step.is_done_by) {
            self.moves_made += 1;
        }
        if self.moves_made < step.times {
            return false;
        }
        self.steps_done += 1;
        self.moves_made = 0;
        true
    }
}
