//! An in-memory double for each port. Clones of a double share its state, so a test can keep one to look at.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::convert::Infallible;
use std::rc::Rc;

pub use super::memory_store::MemoryStore;
use crate::model::{Millis, Seed};
use crate::ports::{Arcade, Clock, Command, Entropy, Frame, Note, Renderer, Speaker, Ticket, Update};

/// A clock that moves only when told to.
#[derive(Clone, Debug, Default)]
pub struct ManualClock(Rc<Cell<Millis>>);

impl ManualClock {
    pub fn pass(&self, time: Millis) {
        self.0.set(self.0.get() + time);
    }
}

impl Clock for ManualClock {
    fn now(&self) -> Millis {
        self.0.get()
    }

    fn date(&self) -> Millis {
        self.0.get()
    }
}

/// Gives this seed, and then each next number.
#[derive(Debug)]
pub struct CountingEntropy(pub u64);

impl Entropy for CountingEntropy {
    fn seed(&mut self) -> Seed {
        let seed = Seed(self.0);
        self.0 = self.0.wrapping_add(1);
        seed
    }
}

/// Keeps the last frame.
#[doc(hidden)]
#[derive(Debug, Default)]
pub struct FrameRecorder(pub Option<Frame>);

impl Renderer for FrameRecorder {
    type Error = Infallible;

    fn draw(&mut self, frame: &Frame) -> Result<(), Infallible> {
        self.0 = Some(frame.clone());
        Ok(())
    }
}

#[doc(hidden)]
#[derive(Clone, Debug, Default)]
pub struct NoteRecorder(Rc<RefCell<Vec<Note>>>);

impl NoteRecorder {
    /// The notes played since the last call.
    pub fn take(&self) -> Vec<Note> {
        self.0.take()
    }
}

impl Speaker for NoteRecorder {
    fn play(&mut self, note: Note) {
        self.0.borrow_mut().push(note);
    }
}

/// An arcade at the far end of a slow network: commands and updates each take `delay` to cross.
pub struct SlowArcade<A> {
    far: A,
    clock: ManualClock,
    delay: Millis,
    outbound: VecDeque<(Millis, Ticket, Command)>,
    inbound: VecDeque<(Millis, Update)>,
    /// The far end's tickets, and ours for the same commands.
    tickets: BTreeMap<Ticket, Ticket>,
    issued: u64,
}

impl<A: Arcade> SlowArcade<A> {
    pub fn new(far: A, clock: ManualClock, delay: Millis) -> Self {
        Self {
            far,
            clock,
            delay,
            outbound: VecDeque::new(),
            inbound: VecDeque::new(),
            tickets: BTreeMap::new(),
            issued: 0,
        }
    }
}

impl<A: Arcade> Arcade for SlowArcade<A> {
    fn submit(&mut self, command: Command) -> Ticket {
        self.issued += 1;
        self.outbound.push_back((self.clock.now() + self.delay, Ticket(self.issued), command));
        Ticket(self.issued)
    }

    fn poll(&mut self) -> Option<Update> {
        let now = self.clock.now();
        while let Some((_, ours, command)) = self.outbound.pop_front_if(|(arrives, ..)| *arrives <= now) {
            self.tickets.insert(self.far.submit(command), ours);
        }
        while let Some(Update { ticket, reply }) = self.far.poll() {
            let ticket = ticket.and_then(|theirs| self.tickets.remove(&theirs));
            self.inbound.push_back((now + self.delay, Update { ticket, reply }));
        }
        self.inbound.pop_front_if(|(arrives, _)| *arrives <= now).map(|(_, update)| update)
    }

    fn idle_for(&self) -> Option<Millis> {
        let arrivals = [self.outbound.front().map(|sent| sent.0), self.inbound.front().map(|sent| sent.0)];
        arrivals.into_iter().flatten().map(|arrives| arrives - self.clock.now()).chain(self.far.idle_for()).min()
    }
}
