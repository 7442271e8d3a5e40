//! What a server remembers of each play that is in use: its copy of it, its watchers and its alarm.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use super::denial::Denial;
use super::hosted_play::HostedPlay;
use super::locking::lock;
use super::news::Watch;
use crate::games::Seat;
use crate::model::Millis;
use crate::ports::{PlayerId, Record, SaveId};

/// How many slots a pass over all of them looks at before it lets other calls in.
const SLOTS_AT_ONCE: usize = 1024;

#[derive(Default)]
pub(super) struct Slots(Mutex<BTreeMap<SaveId, Slot>>);

pub(super) struct Slot {
    pub(super) seats: Seats,
    /// The play, unless it has not been loaded, or a call has it for its turn.
    pub(super) hosted: Option<Box<HostedPlay>>,
    /// The streams that are told of all that happens in it.
    pub(super) watches: Arc<Vec<Watch>>,
    /// The highest revision that another server is known to have given it.
    pub(super) revision_elsewhere: u64,
    /// Whether it has been discarded since it was loaded, or one of its players has been renamed, banned or deleted.
    pub(super) must_reload: bool,
    /// Whether a task has been started to bring it up to date, and has not yet had its turn.
    pub(super) is_waking: bool,
    /// Whether this server has claimed it, and has yet to tell the store when it is next due.
    pub(super) is_claimed: bool,
    /// When it next needs attention, by the clock.
    pub(super) alarm: Option<Millis>,
    /// When the soonest timer that has been started for it ends. That may be before the alarm.
    pub(super) timer: Option<Millis>,
    /// When it was last asked for, by the clock.
    pub(super) last_used: Millis,
}

/// Who has a play's seats.
#[derive(Clone, Copy)]
pub(super) struct Seats {
    pub(super) first: PlayerId,
    pub(super) guest: Option<PlayerId>,
}

impl Seats {
    pub(super) fn of(record: &Record) -> Self {
        Self { first: record.player, guest: record.guest }
    }

    /// Returns a player's own seat, or a denial if they have none.
    pub(super) fn seat_of(self, player: PlayerId) -> Result<Seat, Denial> {
        if player == self.first {
            Ok(Seat::FIRST)
        } else if Some(player) == self.guest {
            Ok(Seat(1))
        } else {
            Err(Denial::NotYours)
        }
    }

    /// Returns the seat that a request is for. A player who is alone in a play with two seats may ask for either.
    pub(super) fn acting_seat(self, own: Seat, asked: Option<Seat>) -> Result<Seat, Denial> {
        let seat = asked.unwrap_or(own);
        if seat != own && self.guest.is_some() { Err(Denial::NotYours) } else { Ok(seat) }
    }

    /// Returns the player whose other work the play's work must wait for. A play that two share waits for neither's.
    pub(super) fn sole_player(self) -> Option<PlayerId> {
        if self.guest.is_none() { Some(self.first) } else { None }
    }
}

impl Slots {
    /// Does something with a play's slot, if it has one. That must take no more than a moment.
    pub(super) fn with<T>(&self, play: SaveId, work: impl FnOnce(&mut Slot) -> T) -> Option<T> {
        lock(&self.0).get_mut(&play).map(work)
    }

    /// Does the same as [`with`](Self::with), after making the slot if there is none.
    pub(super) fn with_new<T>(&self, play: SaveId, seats: Seats, work: impl FnOnce(&mut Slot) -> T) -> T {
        work(lock(&self.0).entry(play).or_insert_with(|| Slot::new(seats)))
    }

    /// Visits every slot, and takes out those for which `is_kept` returns false. Other calls go on meanwhile.
    pub(super) fn sift(&self, mut is_kept: impl FnMut(SaveId, &mut Slot) -> bool) -> Vec<Slot> {
        let mut removed = Vec::new();
        let mut next = Some(SaveId(i64::MIN));
        while let Some(first) = next {
            let mut slots = lock(&self.0);
            next = slots.range(first..).nth(SLOTS_AT_ONCE).map(|(play, _)| *play);
            let end = next.unwrap_or(SaveId(i64::MAX));
            removed.extend(slots.extract_if(first..end, |play, slot| !is_kept(*play, slot)).map(|(_, slot)| slot));
        }
        removed
    }

    pub(super) fn count(&self) -> usize {
        lock(&self.0).len()
    }
}

impl Slot {
    fn new(seats: Seats) -> Self {
        Self {
            seats,
            hosted: None,
            watches: Arc::default(),
            revision_elsewhere: 0,
            must_reload: false,
            is_waking: false,
            is_claimed: false,
            alarm: None,
            timer: None,
            last_used: Millis::ZERO,
        }
    }

    /// Returns whether another server is known to have stored something that the copy lacks.
    pub(super) fn is_behind(&self) -> bool {
        self.hosted.as_ref().is_some_and(|hosted| hosted.revision < self.revision_elsewhere)
    }
}
