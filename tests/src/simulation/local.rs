//! One player's own machine: its store fails, its date jumps, and its program is killed. Now and then they
//! export their plays to another machine.

use huebox_core::log::{self, Assist, Step};
use huebox_core::ports::{Arcade, Command, Failure, Listing, Reply, Snapshot};
use huebox_core::{Play, Rng, Seat, Seed, Service, Skill};

use super::archive::Archive;
use super::audit::{self, is_logged_as};
use super::chance::{any_action, any_setup, one_in};
use super::counts::Counts;
use super::machine::Machine;
use super::progress;
use crate::any_seed;

/// How many commands the player gives in one run.
const TURNS: usize = 150;
/// They export their plays after one turn in this many.
const EXPORT_ODDS: u32 = 30;

/// Runs one player at random, and panics if a step that was answered with no warning is not in the store.
pub(super) fn run(mut rng: Rng) -> Counts {
    let machine = Machine::new(&mut rng);
    let mut archive = Archive::new(&mut rng);
    let mut player = LocalPlayer {
        service: launch(&machine),
        machine,
        rng,
        open_play: None,
        is_warned: false,
        histories: Vec::new(),
    };
    for _ in 0..TURNS {
        player.take_turn();
        if one_in(&mut player.rng, EXPORT_ODDS) {
            archive.copy_from(&player.machine, &mut player.rng);
        }
    }
    player.check_the_store();
    archive.check_against(&player.machine);
    *player.machine.counts()
}

fn launch(machine: &Machine) -> Service {
    Service::new(machine.clone(), machine.clone(), machine.clone())
}

struct LocalPlayer {
    machine: Machine,
    service: Service,
    rng: Rng,
    /// The latest snapshot of the play that is open.
    open_play: Option<Box<Snapshot>>,
    /// Whether the service has said that the latest play cannot be saved.
    is_warned: bool,
    /// One for each play so far, with the latest play's last.
    histories: Vec<History>,
}

/// What the player did in one play, which they know by its seed.
struct History {
    seed: Seed,
    steps: Vec<Step>,
    /// How many of the steps were made with no warning that they could not be saved.
    promised: usize,
}

impl LocalPlayer {
    fn take_turn(&mut self) {
        self.machine.carry_on(&mut self.rng);
        if one_in(&mut self.rng, 30) {
            self.machine.restart(&mut self.rng);
            self.service = launch(&self.machine);
            self.open_play = None;
        }
        let command = match &self.open_play {
            Some(snapshot) => command_in_play(snapshot, &mut self.rng),
            None => {
                self.is_warned = false;
                self.command_to_open_a_play()
            }
        };
        let step = step_logged_by(&command);
        let was_accepted = self.submit(command);
        if let Some(step) = step
            && was_accepted
        {
            self.note_step(step);
        }
        // The service would go on trying to store a play that was closed unsaved. A new one leaves the store as it is.
        if self.open_play.is_none() && self.is_warned {
            self.service = launch(&self.machine);
        }
    }

    /// Asks for the overview, and returns a command that mostly continues an unfinished play, or else starts one.
    fn command_to_open_a_play(&mut self) -> Command {
        let rng = &mut self.rng;
        self.service.submit(Command::Overview);
        if let Some(update) = self.service.poll()
            && let Reply::Overview(overview) = update.reply
            && !overview.unfinished.is_empty()
            && !one_in(rng, 3)
        {
            return Command::Continue(rng.pick(&overview.unfinished).unwrap().save);
        }
        Command::Start { setup: any_setup(rng), seed: Some(any_seed(rng)), rival: Some(Skill::Good) }
    }

    /// Submits a command and notes what each update says. It returns whether the command was answered with a snapshot.
    fn submit(&mut self, command: Command) -> bool {
        let ticket = self.service.submit(command);
        let mut was_accepted = false;
        while let Some(update) = self.service.poll() {
            match update.reply {
                Reply::Play(snapshot) => {
                    if update.ticket == Some(ticket) {
                        was_accepted = true;
                    }
                    if self.open_play.is_none() {
                        self.begin_history(snapshot.seed.unwrap());
                    }
                    self.open_play = Some(snapshot);
                }
                Reply::Done => self.open_play = None,
                Reply::Failed(Failure::CannotSave(_)) => self.is_warned = true,
                _ => {}
            }
        }
        was_accepted
    }

    /// Begins the history of a play that has just been opened. A continued play's goes on from what was stored.
    fn begin_history(&mut self, seed: Seed) {
        let mut steps = Vec::new();
        if let Some(place) = self.histories.iter().position(|history| history.seed == seed) {
            let store = self.machine.store_without_faults();
            let save = store.first(Listing::Sharing { seed }).unwrap().unwrap().save;
            let text = store.load(save).unwrap().log();
            steps = own_steps(&log::replay(text.as_bytes()).unwrap());
            let earlier = self.histories.remove(place);
            earlier.check(&steps);
        }
        self.histories.push(History { seed, promised: steps.len(), steps });
    }

    fn note_step(&mut self, step: Step) {
        let history = self.histories.last_mut().expect("a step was accepted in an open play");
        history.steps.push(step);
        if !self.is_warned {
            history.promised = history.steps.len();
        }
        self.machine.counts().acknowledged += 1;
    }

    fn check_the_store(&self) {
        let stored = audit::replay_all(&self.machine);
        audit::count(&self.machine, &stored);
        progress::check(&self.machine, &stored);
        for history in &self.histories {
            let copies: Vec<&Play> =
                stored.iter().map(|(_, play)| play).filter(|play| play.seed() == history.seed).collect();
            match copies[..] {
                [] => history.check(&[]),
                [play] => history.check(&own_steps(play)),
                _ => panic!("a play was stored twice"),
            }
        }
    }
}

impl History {
    /// Checks that the store has the first of these steps, in order, and at least as many as were promised.
    fn check(&self, stored: &[Step]) {
        let has_enough = (self.promised..=self.steps.len()).contains(&stored.len());
        let are_the_same = self.steps.iter().zip(stored).all(|(made, stored)| is_logged_as(made, stored));
        assert!(
            has_enough && are_the_same,
            "of {:?}, {} were promised, and the store has {stored:?}",
            self.steps,
            self.promised
        );
    }
}

/// Chooses what to do in an open play, which is mostly to make a move.
fn command_in_play(snapshot: &Snapshot, rng: &mut Rng) -> Command {
    let play = snapshot.play;
    let seat = Seat::FIRST;
    if snapshot.is_over() {
        return Command::Close(play);
    }
    if !snapshot.running {
        return Command::Resume(play);
    }
    match rng.below(30) {
        0 => Command::Close(play),
        1 | 2 => Command::Leave { play, seat },
        3 => Command::Assist { play, seat, assist: *rng.pick(&[Assist::Hint, Assist::Undo, Assist::Redo]).unwrap() },
        4 => Command::Pause(play),
        _ => {
            // Some of these are refused by now, which is worth trying too.
            let legal_at_the_deal = Play::new(snapshot.setup.clone(), snapshot.seed.unwrap()).legal(seat);
            match any_action(&snapshot.view, seat, &legal_at_the_deal, rng) {
                Some(action) => Command::Act { play, seat, action, seen_at: None },
                None => Command::Pause(play),
            }
        }
    }
}

/// Returns the step that a command adds to the log if it is accepted.
fn step_logged_by(command: &Command) -> Option<Step> {
    match command {
        Command::Act { action, .. } => Some(Step::Do(action.clone())),
        Command::Assist { assist, .. } => Some(Step::Assist(*assist)),
        Command::Leave { .. } => Some(Step::Leave),
        _ => None,
    }
}

/// Returns the steps of the first seat, leaving out a bot's.
fn own_steps(play: &Play) -> Vec<Step> {
    let own = play.entries().iter().filter(|entry| entry.seat == Seat::FIRST);
    own.map(|entry| entry.step.clone()).collect()
}
