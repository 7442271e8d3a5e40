//! An in-memory double for each port. Clones of a double share its state, so a test can keep one to look at.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::convert::Infallible;
use std::rc::Rc;

use crate::ports::{
    Arcade, Clock, Command, Entropy, Frame, Note, Progress, Record, Renderer, SaveId, Speaker, Store, StoreError,
    StoredPlay, Summary, Ticket, Update,
};
use crate::{Millis, Seed};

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
#[derive(Debug, Default)]
pub struct FrameRecorder(pub Option<Frame>);

impl Renderer for FrameRecorder {
    type Error = Infallible;

    fn draw(&mut self, frame: &Frame) -> Result<(), Infallible> {
        self.0 = Some(frame.clone());
        Ok(())
    }
}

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

#[derive(Clone, Debug, Default)]
pub struct MemoryStore {
    /// In the order that they were last stored.
    plays: Rc<RefCell<Vec<StoredPlay>>>,
    fault: Rc<RefCell<Option<String>>>,
}

impl MemoryStore {
    /// Makes every write fail with a reason, or with `None` work again.
    pub fn fail_writes(&self, reason: Option<&str>) {
        self.fault.replace(reason.map(str::to_owned));
    }

    fn writable(&self) -> Result<(), StoreError> {
        self.fault.borrow().clone().map_or(Ok(()), |reason| Err(StoreError::Unavailable(reason)))
    }

    fn summaries(&self, keep: impl Fn(&Summary) -> bool) -> Vec<Summary> {
        self.plays.borrow().iter().map(|play| &play.summary).filter(|summary| keep(summary)).cloned().collect()
    }
}

impl Store for MemoryStore {
    fn create(&mut self, record: &Record, progress: &Progress) -> Result<SaveId, StoreError> {
        self.writable()?;
        let mut plays = self.plays.borrow_mut();
        let save = SaveId(plays.len() as i64 + 1);
        let summary = Summary { save, record: record.clone(), progress: *progress };
        plays.push(StoredPlay { summary, lines: Vec::new() });
        Ok(save)
    }

    fn append(
        &mut self,
        save: SaveId,
        position: usize,
        lines: &[String],
        progress: &Progress,
    ) -> Result<(), StoreError> {
        self.writable()?;
        let mut plays = self.plays.borrow_mut();
        let index = plays.iter().rposition(|play| play.summary.save == save).ok_or(StoreError::Missing)?;
        if plays[index].lines.len() != position || plays[index].summary.progress.outcome.status.is_over() {
            return Err(StoreError::Stale);
        }
        let mut play = plays.remove(index);
        play.lines.extend_from_slice(lines);
        play.summary.progress = *progress;
        plays.push(play);
        Ok(())
    }

    fn load(&self, save: SaveId) -> Result<StoredPlay, StoreError> {
        self.plays.borrow().iter().find(|play| play.summary.save == save).cloned().ok_or(StoreError::Missing)
    }

    fn latest(&self, game: &str) -> Result<Option<Summary>, StoreError> {
        Ok(self.summaries(|summary| summary.record.game == game).pop())
    }

    fn waiting(&self, game: &str) -> Result<Option<Summary>, StoreError> {
        let plays = self.plays.borrow();
        let waits = |play: &&StoredPlay| {
            play.summary.record.game == game
                && !play.summary.progress.outcome.status.is_over()
                && !play.lines.is_empty()
        };
        Ok(plays.iter().rfind(waits).map(|play| play.summary.clone()))
    }

    fn best(&self, table: &str, seed: Option<Seed>) -> Result<Option<Summary>, StoreError> {
        let ranked = self.summaries(|Summary { record, progress, .. }| {
            record.table == table && progress.rank.is_some() && seed.is_none_or(|seed| seed == record.seed)
        });
        Ok(ranked.into_iter().min_by_key(|summary| (summary.progress.rank, summary.save)))
    }

    fn bests(&self) -> Result<Vec<Summary>, StoreError> {
        let tables: BTreeSet<String> =
            self.summaries(|_| true).into_iter().map(|summary| summary.record.table).collect();
        tables.iter().filter_map(|table| self.best(table, None).transpose()).collect()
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
