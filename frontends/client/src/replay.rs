//! A replay that is being watched: where it has come to, and whether it is playing.

use huebox_core::ports::Snapshot;
use huebox_core::{Millis, Play, ReplayCursor};
use huebox_text::text;

use crate::open_play::OpenPlay;
use crate::paced_clock::REAL_SPEED;

/// The slowest and the fastest speed, in halves of the real one. Each speed is twice the one below it.
const SLOWEST: u64 = 1;
const FASTEST: u64 = 16;

pub struct Replay {
    cursor: ReplayCursor,
    /// The moment of the recording that is on the screen.
    pub(crate) shown: OpenPlay,
    /// Where it last started playing. `None` while it is paused.
    started: Option<Start>,
    speed: u64,
}

#[derive(Clone, Copy)]
struct Start {
    client_time: Millis,
    play_time: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReplayControl {
    PlayOrPause,
    StepBack,
    StepOn,
    /// Goes to a fraction of the recording's length, from 0 to 1.
    Seek(f32),
    Faster,
    Slower,
    /// Goes faster, and from the fastest speed round to the slowest.
    NextSpeed,
}

/// How a replay has come to another moment.
pub(crate) enum Movement {
    /// It played on to this snapshot, whose events the board should act out.
    Played(Snapshot),
    /// It jumped, so the board must be made anew.
    Jumped(Snapshot),
}

impl Replay {
    /// Starts playing a recording from its deal.
    pub(crate) fn new(recorded: Play, now: Millis) -> Self {
        let mut cursor = ReplayCursor::new(recorded);
        let shown = OpenPlay::new(cursor.seek(Millis::ZERO), now);
        let started = Some(Start { client_time: now, play_time: Millis::ZERO });
        Self { cursor, shown, started, speed: REAL_SPEED }
    }

    pub fn is_playing(&self) -> bool {
        self.started.is_some()
    }

    pub fn length(&self) -> Millis {
        self.cursor.length()
    }

    /// Returns the time of play that is being shown.
    pub fn time(&self, now: Millis) -> Millis {
        let time = match self.started {
            Some(start) => start.play_time + (now - start.client_time),
            None => self.cursor.shown().now(),
        };
        time.min(self.length())
    }

    /// Returns how much of the recording has been shown, from 0 to 1.
    pub fn fraction_shown(&self, now: Millis) -> f32 {
        self.time(now).0 as f32 / self.length().0.max(1) as f32
    }

    /// Words the speed, such as "2×".
    pub(crate) fn speed_label(&self) -> String {
        match self.speed {
            SLOWEST => text!("watch-half-speed"),
            speed => text!("watch-times-speed", times = speed / REAL_SPEED),
        }
    }

    /// Returns the speed that the client's clock should run at.
    pub(crate) fn clock_speed(&self) -> u64 {
        if self.is_playing() { self.speed } else { REAL_SPEED }
    }

    pub(crate) fn recorded(&self) -> &Play {
        self.cursor.recorded()
    }

    /// Returns the play as it stands at the moment shown.
    pub(crate) fn play_so_far(&self, now: Millis) -> Play {
        let mut cursor = self.cursor.clone();
        cursor.seek(self.time(now));
        cursor.shown().clone()
    }

    /// Returns the client's time at which something next happens, while it is playing.
    pub(crate) fn next_due(&self) -> Option<Millis> {
        let start = self.started?;
        let happenings = [self.cursor.next_entry(), self.cursor.shown().next_due(), Some(self.length())];
        let soonest = happenings.into_iter().flatten().min()?;
        Some(start.client_time + (soonest - start.play_time))
    }

    /// Plays on to the present, if anything has come due or the board does not yet know that it is playing.
    pub(crate) fn catch_up(&mut self, now: Millis) -> Option<Movement> {
        let next_due = self.next_due()?;
        let is_due = next_due <= now || !self.shown.snapshot.running;
        if !is_due {
            return None;
        }
        let snapshot = self.seek(self.time(now));
        Some(Movement::Played(snapshot))
    }

    /// Carries out a control. If that pauses the replay or moves it to another moment, it returns how.
    pub(crate) fn control(&mut self, control: ReplayControl, now: Millis) -> Option<Movement> {
        match control {
            ReplayControl::PlayOrPause if self.is_playing() => return Some(self.pause(now)),
            ReplayControl::PlayOrPause => return self.play(now),
            ReplayControl::StepOn => return Some(self.step_on()),
            ReplayControl::StepBack => return Some(self.step_back(now)),
            ReplayControl::Seek(fraction) => return Some(self.jump_to_fraction(fraction, now)),
            ReplayControl::NextSpeed if self.speed == FASTEST => self.speed = SLOWEST,
            ReplayControl::Faster | ReplayControl::NextSpeed => self.speed = (self.speed * 2).min(FASTEST),
            ReplayControl::Slower => self.speed = (self.speed / 2).max(SLOWEST),
        }
        None
    }

    fn pause(&mut self, now: Millis) -> Movement {
        let time = self.time(now);
        self.started = None;
        Movement::Played(self.seek(time))
    }

    /// Plays on, or from the start if it is at the end.
    fn play(&mut self, now: Millis) -> Option<Movement> {
        let mut movement = None;
        if self.cursor.is_finished() {
            movement = Some(self.jump(Millis::ZERO));
        }
        self.started = Some(Start { client_time: now, play_time: self.cursor.shown().now() });
        movement
    }

    fn step_on(&mut self) -> Movement {
        self.started = None;
        let next = self.cursor.next_entry().unwrap_or(self.length());
        Movement::Played(self.seek(next))
    }

    fn step_back(&mut self, now: Millis) -> Movement {
        self.cursor.seek(self.time(now));
        self.started = None;
        self.jump(self.cursor.previous_entry().unwrap_or_default())
    }

    fn jump_to_fraction(&mut self, fraction: f32, now: Millis) -> Movement {
        let fraction = f64::from(fraction.clamp(0.0, 1.0));
        let to = Millis((self.length().0 as f64 * fraction) as u64);
        if self.is_playing() {
            self.started = Some(Start { client_time: now, play_time: to });
        }
        self.jump(to)
    }

    fn jump(&mut self, to: Millis) -> Movement {
        let mut snapshot = self.seek(to);
        snapshot.events.clear();
        Movement::Jumped(snapshot)
    }

    /// Moves the cursor to a time of play, and returns the snapshot there. At the end of the recording it also pauses.
    fn seek(&mut self, to: Millis) -> Snapshot {
        let mut snapshot = self.cursor.seek(to);
        if self.cursor.is_finished() {
            self.started = None;
        }
        snapshot.running = self.is_playing();
        snapshot
    }
}
