//! Stand-ins for the ports, for tests. Clones of a double share its state, so a test can keep one to look at.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::convert::Infallible;
use std::rc::Rc;

use super::arcade::{Arcade, Command, Ticket, Update};
use super::clock::Clock;
use super::entropy::Entropy;
use super::frame::{Frame, Renderer};
pub use super::memory_store::MemoryStore;
use super::sound::{Music, Note, Speaker};
use crate::model::{Millis, Seed};

/// A clock that moves only when told to.
#[derive(Clone, Debug, Default)]
pub struct ManualClock(Rc<Cell<Millis>>);

impl ManualClock {
    /// Moves the clock, and its date, forward.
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

/// A source of seeds that gives the number it holds, and then counts up.
#[derive(Debug)]
pub struct CountingEntropy(pub u64);

impl Entropy for CountingEntropy {
    fn seed(&mut self) -> Seed {
        let seed = Seed(self.0);
        self.0 = self.0.wrapping_add(1);
        seed
    }
}

/// A renderer that only keeps the last frame.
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

/// A speaker that only keeps the notes and the music that it is given.
#[doc(hidden)]
#[derive(Clone, Debug, Default)]
pub struct NoteRecorder {
    notes: Rc<RefCell<Vec<Note>>>,
    music: Rc<Cell<Option<Music>>>,
}

impl NoteRecorder {
    /// Returns the notes played since the last call.
    pub fn take(&self) -> Vec<Note> {
        self.notes.take()
    }

    /// Returns the music that it was last given.
    #[doc(hidden)]
    pub fn music(&self) -> Option<Music> {
        self.music.get()
    }
}

impl Speaker for NoteRecorder {
    fn play(&mut self, note: Note) {
        self.notes.borrow_mut().push(note);
    }

    fn set_music(&mut self, music: Option<Music>) {
        self.music.set(music);
    }
}

/// An arcade at the far end of a slow network: commands and updates each take `delay` to cross.
pub struct SlowArcade<A> {
    far: A,
    clock: ManualClock,
    delay: Millis,
    outbound: VecDeque<SentCommand>,
    inbound: VecDeque<SentUpdate>,
    /// For each of the far end's tickets, ours for the same command.
    tickets: BTreeMap<Ticket, Ticket>,
    issued: u64,
}

struct SentCommand {
    arrives: Millis,
    ticket: Ticket,
    command: Command,
}

struct SentUpdate {
    arrives: Millis,
    update: Update,
}

impl<A: Arcade> SlowArcade<A> {
    /// Puts an arcade behind a delay, which is measured on `clock`.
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
        let ticket = Ticket(self.issued);
        self.outbound.push_back(SentCommand { arrives: self.clock.now() + self.delay, ticket, command });
        ticket
    }

    fn poll(&mut self) -> Option<Update> {
        let now = self.clock.now();
        while let Some(sent) = self.outbound.pop_front_if(|sent| sent.arrives <= now) {
            let far_ticket = self.far.submit(sent.command);
            self.tickets.insert(far_ticket, sent.ticket);
        }
        while let Some(mut update) = self.far.poll() {
            if let Some(far_ticket) = update.ticket {
                update.ticket = self.tickets.remove(&far_ticket);
            }
            self.inbound.push_back(SentUpdate { arrives: now + self.delay, update });
        }
        let arrived = self.inbound.pop_front_if(|sent| sent.arrives <= now)?;
        Some(arrived.update)
    }

    fn idle_for(&self) -> Option<Millis> {
        let now = self.clock.now();
        let next_command = self.outbound.front().map(|sent| sent.arrives - now);
        let next_update = self.inbound.front().map(|sent| sent.arrives - now);
        [next_command, next_update, self.far.idle_for()].into_iter().flatten().min()
    }
}
