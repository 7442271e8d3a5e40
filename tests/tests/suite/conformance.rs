//! What must hold for every registered mode and every level, over seeded random play.

use huebox_core::log::{self, Assist, Step};
use huebox_core::{
    Action, Event, Events, GameId, Millis, Play, Ranking, Rng, Seat, Seed, Setup, Skill, Value, Values, autoplay,
};

/// Each mode is played from this many seeds, for at most this many steps.
const SEEDS: u64 = 6;
const STEPS: usize = 120;

/// Counts what a mode's plays did, to show that they tested something.
#[derive(Default)]
struct Tally {
    accepted_actions: u32,
    rejected_steps: u32,
}

#[test]
fn every_mode_conforms() {
    for default in Setup::every_mode() {
        let mut tally = Tally::default();
        for seed in 0..SEEDS {
            let mut rng = Rng::new(Seed(seed));
            let setup = if seed == 0 { default.clone() } else { with_random_options(&default, &mut rng) };
            eprintln!("{setup}, seed {seed}");
            RandomPlay::new(setup, Seed(seed), rng).run(&mut tally);
        }
        assert!(tally.accepted_actions >= 20, "{default} was hardly tested");
        assert!(tally.rejected_steps > 0, "{default} was hardly tested");
    }
}

#[test]
fn every_level_conforms() {
    for &game in GameId::ALL {
        for (seed, level) in (0..).map(Seed).zip(Setup::every_level(game)) {
            eprintln!("{level}, seed {seed}");
            let mut tally = Tally::default();
            RandomPlay::new(level.clone(), seed, Rng::new(seed)).run(&mut tally);
            assert!(tally.accepted_actions > 0, "{level} was not tested");
        }
    }
}

#[test]
fn bots_finish_every_mode_and_only_leave_those_with_no_end() {
    for setup in Setup::every_mode() {
        for skill in Skill::ALL {
            let play = autoplay(setup.clone(), Seed(3), skill);
            assert!(play.is_over(), "{setup}");
            if skill != Skill::Random {
                let left = play.entries().iter().any(|entry| entry.step == Step::Leave);
                let has_no_end = setup.mode().ranking == Ranking::Personal;
                assert_eq!(left, has_no_end, "{setup}, {skill:?}");
            }
            assert_eq!(through_its_log(&play).outcome(Seat::FIRST), play.outcome(Seat::FIRST));
        }
    }
}

#[test]
fn undo_goes_back_through_every_earlier_view_and_redo_returns() {
    let seat = Seat::FIRST;
    let unheard = &mut Events::ignored();
    for setup in Setup::every_mode().filter(|setup| setup.mode().undo) {
        // A journey's first level would be over in a few moves.
        let last_level = Setup::every_level(setup.game()).last().filter(|_| setup.mode().is_journey());
        let mut play = Play::new(last_level.unwrap_or(setup), Seed(1));
        let mut rng = Rng::new(Seed(1));
        let mut views = vec![play.view(seat)];
        let move_count = if play.setup().mode().is_journey() { 20 } else { 40 };
        for _ in 0..move_count {
            let action = rng.pick(&play.legal(seat)).unwrap().clone();
            play.act(seat, action, unheard).unwrap();
            views.push(play.view(seat));
        }

        for earlier in views.iter().rev().skip(1) {
            play.assist(seat, Assist::Undo, unheard).unwrap();
            assert_eq!(play.view(seat), *earlier);
        }
        for later in views.iter().skip(1) {
            play.assist(seat, Assist::Redo, unheard).unwrap();
            assert_eq!(play.view(seat), *later);
        }
        assert!(!play.can_redo());

        play.assist(seat, Assist::Undo, unheard).unwrap();
        play.act(seat, play.legal(seat)[0].clone(), unheard).unwrap();
        assert!(!play.can_redo(), "a new move drops what was undone");
        play.leave(seat).unwrap();
        assert_eq!(play.rank(seat), None, "an assisted play is not ranked");
    }
}

fn with_random_options(default: &Setup, rng: &mut Rng) -> Setup {
    let mut setup = default.clone();
    for (option, _) in default.options() {
        let value = match option.values {
            Values::Flag => Value::Flag(rng.below(2) == 0),
            Values::Range { min, max } => Value::Number(min + rng.below(max - min + 1)),
            Values::Words(words) => Value::Word(rng.pick(words).unwrap()),
        };
        // A value may conflict with another option's.
        if let Ok(changed) = setup.clone().with(option.name, &value.to_string()) {
            setup = changed;
        }
    }
    setup
}

/// Exports a play, and reads it back.
fn through_its_log(play: &Play) -> Play {
    log::replay(log::export(play).as_bytes()).unwrap()
}

/// A play that takes random steps, beside a twin that must stay equal to it.
struct RandomPlay {
    live: Play,
    /// It takes the same steps, but passes time in smaller pieces, and keeps being resumed from its log.
    twin: Play,
    /// Actions that fitted another deal, and so are often wrong in this one.
    stray_actions: Vec<Action>,
    rng: Rng,
}

impl RandomPlay {
    fn new(setup: Setup, seed: Seed, rng: Rng) -> Self {
        let other_play = autoplay(setup.clone(), Seed(seed.0 + 100), Skill::Good);
        let mut stray_actions = Vec::new();
        for entry in other_play.entries() {
            if let Step::Do(action) = &entry.step {
                stray_actions.push(action.clone());
            }
        }
        Self { live: Play::new(setup.clone(), seed), twin: Play::new(setup, seed), stray_actions, rng }
    }

    fn run(mut self, tally: &mut Tally) {
        for _ in 0..STEPS {
            self.pass_time();
            let seats = self.live.setup().mode().seats;
            let seat = Seat(self.rng.below(seats.into()) as u8);
            if let Some(step) = self.choose_step(seat) {
                self.take(seat, step, tally);
            }
            if self.live.is_over() {
                break;
            }
            if self.rng.below(4) == 0 {
                self.twin = through_its_log(&self.twin);
            }
            assert_eq!(self.live, self.twin, "stopping and resuming changes nothing");
        }
        self.check_replay();
    }

    fn pass_time(&mut self) {
        let to = self.next_time();
        let mut in_one_step = Events::recorded();
        self.live.advance(to, &mut in_one_step).unwrap();

        let mut in_many_steps = Events::recorded();
        for _ in 0..4 {
            let left = to - self.twin.now();
            let piece = Millis(self.rng.below(left.0 as u32).into());
            self.twin.advance(self.twin.now() + piece, &mut in_many_steps).unwrap();
        }
        self.twin.advance(to, &mut in_many_steps).unwrap();

        let listed = |events: &Events<Event>| events.seen_by(Seat::FIRST).cloned().collect::<Vec<_>>();
        assert_eq!(listed(&in_one_step), listed(&in_many_steps), "one step of time against many");
        assert_eq!(self.live, self.twin);
    }

    /// Returns a time to go on to. It is often this same millisecond, or right beside the next thing due, which is
    /// where mistakes hide.
    fn next_time(&mut self) -> Millis {
        let now = self.live.now();
        let due = self.live.next_due();
        assert!(due.is_none_or(|due| due > now), "what is due lies ahead");
        let due_soon = due.filter(|due| *due < now + Millis::seconds(25));
        match (self.rng.below(10), due_soon) {
            (0, _) => now,
            (1, Some(due)) => due + Millis(1) - Millis(self.rng.below(3).into()),
            _ => now + Millis(self.rng.below(1500).into()),
        }
    }

    /// Checks that each listed action and the hint would be accepted. Then picks one of them, an assist or a stray.
    fn choose_step(&mut self, seat: Seat) -> Option<Step> {
        let unheard = &mut Events::ignored();
        let legal = self.live.legal(seat);
        for action in &legal {
            self.live.clone().act(seat, action.clone(), unheard).expect("a listed action is accepted");
        }
        let hint = self.live.clone().assist(seat, Assist::Hint, unheard).ok().flatten();
        if let Some(hint) = &hint {
            self.live.clone().act(seat, hint.clone(), unheard).expect("a hint is accepted");
        }
        let rng = &mut self.rng;
        match rng.below(20) {
            0 => rng.pick(&[Assist::Hint, Assist::Pause]).copied().map(Step::Assist),
            1..=3 => rng.pick(&[Assist::Undo, Assist::Undo, Assist::Redo]).copied().map(Step::Assist),
            4..=8 => rng.pick(&self.stray_actions).cloned().map(Step::Do),
            9..=13 if hint.is_some() => hint.map(Step::Do),
            _ => rng.pick(&legal).cloned().map(Step::Do),
        }
    }

    fn take(&mut self, seat: Seat, step: Step, tally: &mut Tally) {
        let before = self.live.clone();
        let mut events = Events::recorded();
        let result = self.live.take(seat, step.clone(), &mut events);
        assert_eq!(self.twin.take(seat, step.clone(), &mut Events::ignored()), result);
        if result.is_err() {
            assert_eq!(self.live, before, "a rejected step changes nothing");
            assert_eq!(events.seen_by(seat).count(), 0);
            tally.rejected_steps += 1;
        } else if matches!(step, Step::Do(_)) {
            tally.accepted_actions += 1;
        }
    }

    fn check_replay(&self) {
        let mut replayed = through_its_log(&self.live);
        replayed.advance(self.live.now(), &mut Events::ignored()).unwrap();
        assert_eq!(replayed, self.live, "a replay equals the live play");
        for seat in self.live.seats() {
            assert_eq!(replayed.view(seat), self.live.view(seat));
            assert_eq!(replayed.outcome(seat), self.live.outcome(seat));
        }
    }
}
