//! What must hold for every registered mode, over seeded random play.

use huebox_core::log::{self, Assist, Step};
use huebox_core::{
    Action, Event, Events, Millis, Play, Ranking, Rng, Seat, Seed, Setup, Skill, Value, Values, autoplay,
};

const SEEDS: u64 = 6;
const STEPS: usize = 120;

#[derive(Default)]
struct Tally {
    accepted: u32,
    rejected: u32,
}

#[test]
fn every_mode_conforms() {
    for default in Setup::every_mode() {
        let mut tally = Tally::default();
        for seed in 0..SEEDS {
            let mut rng = Rng::new(Seed(seed));
            let setup = if seed == 0 { default.clone() } else { varied(&default, &mut rng) };
            eprintln!("{setup}, seed {seed}");
            check(setup, Seed(seed), &mut rng, &mut tally);
        }
        assert!(tally.accepted >= 20 && tally.rejected > 0, "{default} was hardly tested");
    }
}

#[test]
fn bots_finish_every_mode_and_only_leave_those_with_no_end() {
    for setup in Setup::every_mode() {
        for skill in Skill::ALL {
            let play = autoplay(setup.clone(), Seed(3), skill);
            let left = play.entries().iter().any(|entry| entry.step == Step::Leave);
            assert!(play.is_over(), "{setup}");
            assert!(
                skill == Skill::Random || left == (setup.mode().ranking == Ranking::Personal),
                "{setup}, {skill:?}"
            );
            assert_eq!(
                log::replay(log::export(&play).as_bytes()).unwrap().outcome(Seat::FIRST),
                play.outcome(Seat::FIRST)
            );
        }
    }
}

fn varied(setup: &Setup, rng: &mut Rng) -> Setup {
    setup.options().fold(setup.clone(), |varied, (option, _)| {
        let value = match option.values {
            Values::Flag => Value::Flag(rng.below(2) == 0),
            Values::Range { min, max } => Value::Number(min + rng.below(max - min + 1)),
            Values::Words(words) => Value::Word(rng.pick(words).unwrap()),
        };
        varied.clone().with(option.name, &value.to_string()).unwrap_or(varied)
    })
}

/// Plays at random, beside a twin that keeps being stopped and resumed from its log.
fn check(setup: Setup, seed: Seed, rng: &mut Rng, tally: &mut Tally) {
    // Actions that fitted other moments, and so are often wrong now.
    let mut strays: Vec<Action> = Vec::new();
    for entry in autoplay(setup.clone(), Seed(seed.0 + 100), Skill::Good).entries() {
        strays.extend(if let Step::Do(action) = &entry.step { Some(action.clone()) } else { None });
    }
    let (mut live, mut twin) = (Play::new(setup.clone(), seed), Play::new(setup.clone(), seed));
    for _ in 0..STEPS {
        let to = next_time(&live, rng);
        assert_eq!(advance(&mut live, to, None), advance(&mut twin, to, Some(rng)), "one step of time against many");
        assert_eq!(live, twin);

        let seat = Seat(rng.below(setup.mode().seats.into()) as u8);
        let legal = live.legal(seat);
        for action in &legal {
            live.clone().act(seat, action.clone(), &mut Events::ignored()).expect("a listed action is accepted");
        }
        let hint = live.clone().assist(seat, Assist::Hint, &mut Events::ignored()).ok().flatten();
        if let Some(hint) = &hint {
            live.clone().act(seat, hint.clone(), &mut Events::ignored()).expect("a hint is accepted");
        }
        let step = match rng.below(20) {
            0 => Some(Step::Assist(*rng.pick(&[Assist::Hint, Assist::Pause]).unwrap())),
            1..=3 => Some(Step::Assist(*rng.pick(&[Assist::Undo, Assist::Undo, Assist::Redo]).unwrap())),
            4..=8 => rng.pick(&strays).cloned().map(Step::Do),
            9..=13 if hint.is_some() => hint.map(Step::Do),
            _ => rng.pick(&legal).cloned().map(Step::Do),
        };
        if let Some(step) = step {
            let (before, mut events) = (live.clone(), Events::recorded());
            let result = live.take(seat, step.clone(), &mut events);
            assert_eq!(twin.take(seat, step.clone(), &mut Events::ignored()), result);
            if result.is_err() {
                assert_eq!(live, before, "a rejected step changes nothing");
                assert_eq!(events.seen_by(seat).count(), 0);
            }
            tally.accepted += u32::from(result.is_ok() && matches!(step, Step::Do(_)));
            tally.rejected += u32::from(result.is_err());
        }
        if live.is_over() {
            break;
        }
        if rng.below(4) == 0 {
            twin = log::replay(log::export(&twin).as_bytes()).unwrap();
        }
        assert_eq!(live, twin, "stopping and resuming changes nothing");
    }
    let mut replayed = log::replay(log::export(&live).as_bytes()).unwrap();
    replayed.advance(live.now(), &mut Events::ignored()).unwrap();
    assert_eq!(replayed, live, "a replay equals the live play");
    assert!(
        live.seats().all(|seat| (replayed.view(seat), replayed.outcome(seat)) == (live.view(seat), live.outcome(seat)))
    );
}

/// Often the same millisecond, or right beside the next thing due, where mistakes hide.
fn next_time(play: &Play, rng: &mut Rng) -> Millis {
    let due = play.next_due();
    assert!(due.is_none_or(|due| due > play.now()), "what is due lies ahead");
    match (rng.below(10), due.filter(|due| *due < play.now() + Millis::seconds(25))) {
        (0, _) => play.now(),
        (1, Some(due)) => due + Millis(1) - Millis(rng.below(3).into()),
        _ => play.now() + Millis(rng.below(1500).into()),
    }
}

/// In one step, or with `rng` in several.
fn advance(play: &mut Play, to: Millis, rng: Option<&mut Rng>) -> Vec<Event> {
    let mut events = Events::recorded();
    if let Some(rng) = rng {
        for _ in 0..4 {
            let part = Millis(rng.below((to - play.now()).0 as u32).into());
            play.advance(play.now() + part, &mut events).unwrap();
        }
    }
    play.advance(to, &mut events).unwrap();
    events.seen_by(Seat::FIRST).cloned().collect()
}

#[test]
fn undo_goes_back_through_every_earlier_view_and_redo_returns() {
    for setup in Setup::every_mode().filter(|setup| setup.mode().undo) {
        let (mut play, mut rng, seat) = (Play::new(setup, Seed(1)), Rng::new(Seed(1)), Seat::FIRST);
        let unheard = &mut Events::ignored();
        let mut views = vec![play.view(seat)];
        for _ in 0..40 {
            play.act(seat, rng.pick(&play.legal(seat)).unwrap().clone(), unheard).unwrap();
            views.push(play.view(seat));
        }
        for (assist, expected) in (views.iter().rev().skip(1).map(|view| (Assist::Undo, view)))
            .chain(views[1..].iter().map(|view| (Assist::Redo, view)))
        {
            play.assist(seat, assist, unheard).unwrap();
            assert_eq!(play.view(seat), *expected);
        }
        assert!(!play.can_redo());
        play.assist(seat, Assist::Undo, unheard).unwrap();
        play.act(seat, play.legal(seat)[0].clone(), unheard).unwrap();
        assert!(!play.can_redo(), "a new move drops what was undone");
        play.leave(seat).unwrap();
        assert_eq!(play.rank(seat), None, "an assisted play is not ranked");
    }
}
