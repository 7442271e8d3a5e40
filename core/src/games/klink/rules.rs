//! Klink It's rules outside the journey: traces, skips, the score and the clock.

use super::action::{Action, Rejection};
use super::config::{Config, Mode};
use super::deal::deal;
use super::scoring::{SKIP_COSTS, WRONG_COSTS, points_for_a_find};
use super::step::check_trace;
use super::view::{Event, Solution, View};
use crate::games::events::Events;
use crate::model::{Cell, Millis, Outcome, Rng, Seed, Status};

const CLASSIC_TIME: Millis = Millis::seconds(60);
/// In `classic`, how many right traces earn a [`TIME_BONUS`]. Later ones earn none.
const TIME_BONUSES: u32 = 60;
const TIME_BONUS: Millis = Millis::seconds(1);

/// In `stew`, this many guests must be fed.
const GUESTS: u32 = 40;
/// How long the first guest waits for each shape, and the least that any guest does.
const FIRST_PATIENCE: Millis = Millis::seconds(4);
const LEAST_PATIENCE: Millis = Millis(800);
/// Each guest waits this share of the time that the one before did.
const PATIENCE_KEPT_PERCENT: u64 = 94;

/// A play in any mode but the journey.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct FreePlay {
    pub(super) config: Config,
    pub(super) rng: Rng,
    /// The puzzle to solve now, with the path that a hint gives.
    pub(super) dealt: Solution,
    /// The puzzle that was just skipped, or that time ran out on.
    missed: Option<Solution>,
    pub(super) solved: u32,
    streak: u32,
    pub(super) deadline: Option<Millis>,
    pub(super) outcome: Outcome,
}

impl FreePlay {
    pub(super) fn deal(config: Config, seed: Seed) -> Self {
        let mut rng = Rng::new(seed);
        let dealt = deal(config.size, config.length, &mut rng);
        let mut game =
            Self { config, rng, dealt, missed: None, solved: 0, streak: 0, deadline: None, outcome: Outcome::DEALT };
        game.deadline = game.time_allowed();
        game
    }

    pub(super) fn pass_time(&mut self, to: Millis, events: &mut Events<Event>) {
        self.outcome.time = to;
        self.check_clock(events);
    }

    pub(super) fn apply(&mut self, action: &Action, events: &mut Events<Event>) -> Result<(), Rejection> {
        match action {
            Action::Trace(path) => self.trace(path, events)?,
            Action::Skip => self.skip(events),
        }
        self.outcome.moves = self.outcome.moves.saturating_add(1);
        Ok(())
    }

    fn trace(&mut self, path: &[Cell], events: &mut Events<Event>) -> Result<(), Rejection> {
        check_trace(path, self.config.length, self.config.size, &[])?;
        if self.dealt.puzzle.is_spelt_by(path) {
            self.reward(path, events);
        } else {
            events.tell(|| Event::Wrong { path: path.to_vec(), cost: self.deadline.map(|_| WRONG_COSTS) });
            self.penalise(WRONG_COSTS, events);
        }
        Ok(())
    }

    fn skip(&mut self, events: &mut Events<Event>) {
        events.tell(|| Event::Skipped { cost: self.deadline.map(|_| SKIP_COSTS) });
        self.penalise(SKIP_COSTS, events);
        if !self.outcome.status.is_over() {
            self.missed = Some(self.deal_next());
        }
    }

    /// Ends the game if its time has run out.
    fn check_clock(&mut self, events: &mut Events<Event>) {
        if self.deadline.is_some_and(|due| due <= self.outcome.time) {
            self.outcome.status = if self.config.mode == Mode::Stew { Status::Lost } else { Status::Ended };
            self.missed = Some(self.dealt.clone());
            events.tell(|| Event::TimeUp);
        }
    }

    pub(super) fn to_view(&self) -> View {
        View {
            puzzle: self.dealt.puzzle.clone(),
            score: self.outcome.score,
            solved: self.solved,
            streak: self.streak,
            time_left: self.deadline.map(|due| due - self.outcome.time),
            time_allowed: self.time_allowed(),
            guests: (self.config.mode == Mode::Stew).then_some(GUESTS),
            missed: self.missed.clone(),
            level: None,
        }
    }

    /// Scores a right trace and gives the time that it earns. Then it deals the next puzzle, unless the game is won.
    fn reward(&mut self, path: &[Cell], events: &mut Events<Event>) {
        let points = points_for_a_find(path.len(), self.streak);
        self.outcome.score += u64::from(points);
        self.solved += 1;
        self.streak += 1;
        self.missed = None;
        events.tell(|| Event::Right { path: path.to_vec(), points });

        match self.config.mode {
            Mode::Stew if self.solved == GUESTS => {
                self.outcome.status = Status::Won;
                return;
            }
            Mode::Stew => self.deadline = Some(self.outcome.time + self.guests_patience()),
            Mode::Classic if self.solved <= TIME_BONUSES => self.deadline = self.deadline.map(|due| due + TIME_BONUS),
            Mode::Classic | Mode::Zen => {}
        }
        self.deal_next();
    }

    /// Ends the streak and takes time off the clock, which may end the game.
    fn penalise(&mut self, cost: Millis, events: &mut Events<Event>) {
        self.streak = 0;
        self.deadline = self.deadline.map(|due| due - cost);
        self.check_clock(events);
    }

    /// Returns what the present clock started from: the play's in `classic`, and the guest's in `stew`.
    fn time_allowed(&self) -> Option<Millis> {
        match self.config.mode {
            Mode::Classic => Some(CLASSIC_TIME),
            Mode::Stew => Some(self.guests_patience()),
            Mode::Zen => None,
        }
    }

    /// Returns how long the present guest waits in all.
    fn guests_patience(&self) -> Millis {
        // It is worked out in nanoseconds, so that forty roundings lose less than a millisecond.
        const NANOS_PER_MILLI: u64 = 1_000_000;
        let mut nanos = FIRST_PATIENCE.0 * NANOS_PER_MILLI;
        for _ in 0..self.solved {
            nanos = nanos * PATIENCE_KEPT_PERCENT / 100;
        }
        let per_shape = Millis(nanos / NANOS_PER_MILLI).max(LEAST_PATIENCE);
        Millis(per_shape.0 * u64::from(self.config.length))
    }

    /// Deals a new puzzle, and returns the one that it replaces.
    fn deal_next(&mut self) -> Solution {
        let next = deal(self.config.size, self.config.length, &mut self.rng);
        std::mem::replace(&mut self.dealt, next)
    }
}

/// Returns how long a round of a match may last.
pub(super) fn match_time(config: &Config) -> Millis {
    /// A level's clock gives up to 150 s, and waits for the first find.
    const FOR_A_LEVEL: Millis = Millis::seconds(240);
    /// All forty guests together wait 64.5 s for each shape of their orders.
    const FOR_A_SHAPE_OF_STEW: Millis = Millis::seconds(65);

    match config.mode {
        _ if config.level.is_some() => FOR_A_LEVEL,
        Mode::Stew => Millis(FOR_A_SHAPE_OF_STEW.0 * u64::from(config.length)),
        Mode::Classic | Mode::Zen => CLASSIC_TIME + Millis(TIME_BONUS.0 * u64::from(TIME_BONUSES)),
    }
}
