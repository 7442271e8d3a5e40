//! One player's own machine: its store fails, its date jumps, and its program is killed.

use huebox_core::log::{Assist, Step};
use huebox_core::ports::{Arcade, Command, Failure, Reply, Snapshot};
use huebox_core::{Play, Rng, Seat, Seed, Service, Skill};

use super::faults::Machine;
use super::{Tally, any_action, any_seed, any_setup, audit, one_in};

const TURNS: usize = 150;

/// What the player did in one play, which they know by its seed.
struct Diary {
    seed: Seed,
    steps: Vec<Step>,
    /// How many of them were made with no warning that they could not be saved.
    promised: usize,
}

pub(super) fn run(mut rng: Rng) -> Tally {
    let (machine, rng) = (Machine::new(&mut rng), &mut rng);
    let launch = || Service::new(machine.clone(), machine.clone(), machine.clone());
    let (mut service, mut diaries) = (launch(), Vec::<Diary>::new());
    let (mut open, mut is_warned) = (None::<Box<Snapshot>>, false);
    for _ in 0..TURNS {
        machine.carry_on(rng);
        if one_in(rng, 30) {
            machine.restart(rng);
            (service, open) = (launch(), None);
        }
        let (command, step) = match &open {
            Some(snapshot) => next(snapshot, rng),
            None => (opening(&mut service, rng), None),
        };
        is_warned &= open.is_some();
        let ticket = service.submit(command);
        let mut is_accepted = false;
        while let Some(update) = service.poll() {
            match update.reply {
                Reply::Play(snapshot) => {
                    is_accepted |= update.ticket == Some(ticket);
                    let is_new = open.replace(snapshot.clone()).is_none();
                    if is_new {
                        reopen(&mut diaries, &snapshot, &machine);
                    }
                }
                Reply::Done => open = None,
                Reply::Failed(Failure::CannotSave(_)) => is_warned = true,
                _ => {}
            }
        }
        if let Some((step, diary)) = step.filter(|_| is_accepted).zip(diaries.last_mut()) {
            diary.steps.push(step);
            diary.promised = if is_warned { diary.promised } else { diary.steps.len() };
            machine.tally().acknowledged += 1;
        }
        // A play that is closed unsaved is stored later, which only a restart makes certain not to happen.
        if open.is_none() && is_warned {
            service = launch();
        }
    }
    let stored = audit::replay_all(&machine);
    for diary in &diaries {
        let copies: Vec<_> = stored.iter().filter(|(_, play)| play.seed() == diary.seed).collect();
        assert!(copies.len() <= 1, "a play was stored twice");
        diary.check(&copies.first().map(|(_, play)| own_steps(play)).unwrap_or_default());
    }
    *machine.tally()
}

fn opening(service: &mut Service, rng: &mut Rng) -> Command {
    service.submit(Command::Overview);
    match service.poll().map(|update| update.reply) {
        Some(Reply::Overview(overview)) if !overview.waiting.is_empty() && !one_in(rng, 3) => {
            Command::Continue(rng.pick(&overview.waiting).unwrap().save)
        }
        _ => Command::Start { setup: any_setup(rng), seed: Some(any_seed(rng)), rival: Some(Skill::Good) },
    }
}

fn next(snapshot: &Snapshot, rng: &mut Rng) -> (Command, Option<Step>) {
    let (play, seat) = (snapshot.play, Seat::FIRST);
    let assist = *rng.pick(&[Assist::Hint, Assist::Undo, Assist::Redo]).unwrap();
    let legal = Play::new(snapshot.setup.clone(), snapshot.seed.unwrap()).legal(seat);
    match (rng.below(30), any_action(&snapshot.view, seat, &legal, rng)) {
        _ if snapshot.is_over() => (Command::Close(play), None),
        _ if !snapshot.running => (Command::Resume(play), None),
        (0, _) => (Command::Close(play), None),
        (1 | 2, _) => (Command::Leave { play, seat }, Some(Step::Leave)),
        (3, _) => (Command::Assist { play, seat, assist }, Some(Step::Assist(assist))),
        (4, _) | (_, None) => (Command::Pause(play), None),
        (_, Some(action)) => {
            (Command::Act { play, seat, action: action.clone(), seen_at: None }, Some(Step::Do(action)))
        }
    }
}

/// Makes the open play's diary the last. One that is continued goes on from what was stored.
fn reopen(diaries: &mut Vec<Diary>, snapshot: &Snapshot, machine: &Machine) {
    let seed = snapshot.seed.unwrap();
    let mut steps = Vec::new();
    if let Some(place) = diaries.iter().position(|diary| diary.seed == seed) {
        let store = machine.truth();
        let save = store.first(huebox_core::ports::Listing::Sharing { seed }).unwrap().unwrap().save;
        steps = own_steps(&huebox_core::log::replay(store.load(save).unwrap().log().as_bytes()).unwrap());
        diaries.remove(place).check(&steps);
    }
    diaries.push(Diary { seed, promised: steps.len(), steps });
}

fn own_steps(play: &Play) -> Vec<Step> {
    play.entries().iter().filter(|entry| entry.seat == Seat::FIRST).map(|entry| entry.step.clone()).collect()
}

impl Diary {
    fn check(&self, stored: &[Step]) {
        let is_sound = (self.promised..=self.steps.len()).contains(&stored.len())
            && self.steps.iter().zip(stored).all(|(made, stored)| super::is_logged_as(made, stored));
        assert!(is_sound, "of {:?}, {} were promised, and the store has {stored:?}", self.steps, self.promised);
    }
}
