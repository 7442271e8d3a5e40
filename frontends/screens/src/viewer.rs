//! A replay being watched: where it has come to, and whether it is playing.

use huebox_core::ports::Snapshot;
use huebox_core::{Millis, Play, Reel};

use crate::table::Table;

/// In halves of the real speed.
const SPEEDS: [u64; 5] = [1, 2, 4, 8, 16];

pub(crate) struct Viewer {
    pub(crate) reel: Reel,
    pub(crate) table: Table,
    /// While it plays: the clock's time and the play's, when it last started.
    started: Option<(Millis, Millis)>,
    speed: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Transport {
    PlayOrPause,
    Step {
        forward: bool,
    },
    Seek(Millis),
    Faster,
    Slower,
    /// Faster, and from the fastest round to the slowest.
    NextSpeed,
}

impl Viewer {
    /// It starts playing.
    pub(crate) fn new(recorded: Play, now: Millis) -> Option<Self> {
        let mut reel = Reel::new(recorded);
        let table = Table::new(reel.seek(Millis::ZERO), now)?;
        Some(Self { reel, table, started: Some((now, Millis::ZERO)), speed: 1 })
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.started.is_some()
    }

    pub(crate) fn speed_in_halves(&self) -> u64 {
        SPEEDS[self.speed]
    }

    pub(crate) fn time(&self, now: Millis) -> Millis {
        self.started.map_or(self.reel.shown().now(), |(clock, play)| play + (now - clock)).min(self.reel.length())
    }

    /// Gives what the board should act out, if anything has come due.
    pub(crate) fn catch_up(&mut self, now: Millis) -> Option<Snapshot> {
        let (time, _) = (self.time(now), self.started?);
        let due = [self.reel.next_entry(), self.reel.shown().next_due(), Some(self.reel.length())];
        (!self.table.snapshot.running || due.into_iter().flatten().any(|due| due <= time)).then(|| self.seek(time))
    }

    /// Gives what the board should act out. A jump deals a new board instead.
    pub(crate) fn work(&mut self, transport: Transport, now: Millis) -> Option<Snapshot> {
        let time = self.time(now);
        match transport {
            Transport::PlayOrPause if self.started.take().is_some() => return Some(self.seek(time)),
            Transport::PlayOrPause => {
                if self.reel.is_finished() {
                    self.jump(Millis::ZERO, now);
                }
                self.started = Some((now, self.reel.shown().now()));
            }
            Transport::Step { forward } => {
                self.started = None;
                if forward {
                    return Some(self.seek(self.reel.next_entry().unwrap_or(self.reel.length())));
                }
                self.reel.seek(time);
                self.jump(self.reel.previous_entry().unwrap_or_default(), now);
            }
            Transport::Seek(to) => {
                self.started = self.started.map(|_| (now, to));
                self.jump(to, now);
            }
            Transport::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Transport::Slower => self.speed = self.speed.saturating_sub(1),
            Transport::NextSpeed => self.speed = (self.speed + 1) % SPEEDS.len(),
        }
        None
    }

    fn seek(&mut self, to: Millis) -> Snapshot {
        let mut snapshot = self.reel.seek(to);
        self.started.take_if(|_| self.reel.is_finished());
        snapshot.running = self.is_playing();
        snapshot
    }

    fn jump(&mut self, to: Millis, now: Millis) {
        let mut snapshot = self.seek(to);
        snapshot.events.clear();
        // Dealt long ago, so that scrubbing does not start the deal's animation over and over.
        if let Some(table) = Table::new(snapshot, now - Millis::seconds(10)) {
            self.table = table.received_at(now);
        }
    }
}
