//! Workers that run a server's tasks and jobs one at a time, on the thread that steps them.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::pin::pin;
use std::sync::{Arc, Mutex, Weak};
use std::task::{Context, Poll, Wake, Waker};

use huebox_core::Millis;
use huebox_core::ports::{Clock, Job, Lane, ServerTask, Workers};

/// A clock that moves only when told to. Its clones are the same clock, on any thread.
#[derive(Clone, Default)]
pub struct SharedClock(Arc<Mutex<Readings>>);

#[derive(Default)]
struct Readings {
    now: Millis,
    date: Millis,
}

impl SharedClock {
    /// Moves the clock and its date forward.
    pub fn pass(&self, time: Millis) {
        let mut readings = self.0.lock().unwrap();
        readings.now += time;
        readings.date += time;
    }

    pub fn set_date(&self, date: Millis) {
        self.0.lock().unwrap().date = date;
    }
}

impl Clock for SharedClock {
    fn now(&self) -> Millis {
        self.0.lock().unwrap().now
    }

    fn date(&self) -> Millis {
        self.0.lock().unwrap().date
    }
}

pub struct SteppedWorkers {
    clock: SharedClock,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    /// The tasks that have not ended, by their numbers. One that is being polled is not among them.
    tasks: BTreeMap<u64, ServerTask>,
    tasks_started: u64,
    /// When each delayed task may begin, with its number.
    timers: BTreeSet<(Millis, u64)>,
    ready: VecDeque<Step>,
    /// The lanes whose jobs are kept waiting.
    held_lanes: Vec<Lane>,
    /// How many jobs each lane has been given.
    jobs_given: BTreeMap<Lane, u64>,
    is_stopped: bool,
}

enum Step {
    Poll(u64),
    Run(Lane, Job),
}

struct TaskWaker {
    state: Weak<Mutex<State>>,
    task: u64,
}

impl Wake for TaskWaker {
    fn wake(self: Arc<Self>) {
        if let Some(state) = self.state.upgrade() {
            state.lock().unwrap().ready.push_back(Step::Poll(self.task));
        }
    }
}

impl SteppedWorkers {
    pub fn new(clock: SharedClock) -> Arc<Self> {
        Arc::new(Self { clock, state: Arc::default() })
    }

    /// Takes the step that `choose` picks, given how many are ready. It returns false if none is.
    pub fn step(&self, choose: impl FnOnce(usize) -> usize) -> bool {
        let mut state = self.state.lock().unwrap();
        while let Some(&(at, task)) = state.timers.first()
            && at <= self.clock.now()
        {
            state.timers.pop_first();
            state.ready.push_back(Step::Poll(task));
        }
        let is_held = |step: &Step| matches!(step, Step::Run(lane, _) if state.held_lanes.contains(lane));
        let free: Vec<usize> = (0..state.ready.len()).filter(|index| !is_held(&state.ready[*index])).collect();
        if free.is_empty() {
            return false;
        }
        let step = state.ready.remove(free[choose(free.len())]).unwrap();
        drop(state);
        match step {
            Step::Run(_, job) => job(),
            Step::Poll(task) => self.poll(task),
        }
        true
    }

    /// Takes every step that is ready, in order, until none is.
    pub fn settle(&self) {
        while self.step(|_| 0) {}
    }

    /// Steps until a future is done, and until all that it has set off is done too. It returns `None` if the future is
    /// left waiting.
    pub fn try_to_finish<T>(&self, future: impl Future<Output = T>) -> Option<T> {
        let mut future = pin!(future);
        loop {
            if let Poll::Ready(output) = future.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
                self.settle();
                return Some(output);
            }
            if !self.step(|_| 0) {
                return None;
            }
        }
    }

    /// Returns when the next delayed task may begin.
    pub fn next_timer(&self) -> Option<Millis> {
        self.state.lock().unwrap().timers.first().map(|(at, _)| *at)
    }

    /// Keeps the jobs of some lanes waiting, as if their threads were busy, and lets all the others run.
    pub fn hold(&self, lanes: &[Lane]) {
        self.state.lock().unwrap().held_lanes = lanes.to_vec();
    }

    /// Returns how many jobs a lane has been given so far.
    pub fn jobs_given(&self, lane: Lane) -> u64 {
        self.state.lock().unwrap().jobs_given.get(&lane).copied().unwrap_or(0)
    }

    /// Drops all work, and any that comes later, as a killed server does.
    pub fn stop(&self) {
        let stopped = State { is_stopped: true, ..State::default() };
        let dropped = std::mem::replace(&mut *self.state.lock().unwrap(), stopped);
        drop(dropped);
    }

    fn poll(&self, number: u64) {
        let Some(mut task) = self.state.lock().unwrap().tasks.remove(&number) else { return };
        let waker = Waker::from(Arc::new(TaskWaker { state: Arc::downgrade(&self.state), task: number }));
        if task.as_mut().poll(&mut Context::from_waker(&waker)).is_pending() {
            self.state.lock().unwrap().tasks.insert(number, task);
        }
    }
}

impl Workers for SteppedWorkers {
    fn start(&self, delay: Millis, task: ServerTask) {
        let mut state = self.state.lock().unwrap();
        if !state.is_stopped {
            state.tasks_started += 1;
            let number = state.tasks_started;
            state.tasks.insert(number, task);
            state.timers.insert((self.clock.now() + delay, number));
        }
    }

    fn run(&self, lane: Lane, job: Job) {
        let mut state = self.state.lock().unwrap();
        if !state.is_stopped {
            *state.jobs_given.entry(lane).or_default() += 1;
            state.ready.push_back(Step::Run(lane, job));
        }
    }

    fn cores(&self) -> usize {
        1
    }
}
