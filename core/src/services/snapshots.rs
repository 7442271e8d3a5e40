//! Builds the part of a snapshot that is the same on a player's machine and on a server.

use super::live::LivePlay;
use crate::games::Seat;
use crate::model::Ranking;
use crate::play::Play;
use crate::play::log::Step;
use crate::ports::{Listing, Progress, Record, Snapshot, Store};

/// What a service knows of a play that it is about to show.
pub(crate) struct SnapshotSource<'a> {
    pub(crate) live: &'a LivePlay,
    /// The play whose board is shown. That is the live one, or on a server a copy that has run ahead of it.
    pub(crate) shown: &'a Play,
    pub(crate) record: &'a Record,
    /// The player's [best before this play](best_before).
    pub(crate) best: Option<Progress>,
}

impl SnapshotSource<'_> {
    /// Returns the snapshot for the player in a seat. The caller adds the play's id and the events.
    pub(crate) fn for_player(&self, seat: Seat) -> Snapshot {
        Snapshot {
            best: self.best.map(|best| best.outcome),
            is_record: self.beats_the_best(seat),
            ..self.for_anyone(seat)
        }
    }

    /// Returns the snapshot for somebody who watches a seat. The caller adds the play's id and the events.
    pub(crate) fn for_spectator(&self, seat: Seat) -> Snapshot {
        Snapshot { is_watched: true, ..self.for_anyone(seat) }
    }

    fn for_anyone(&self, seat: Seat) -> Snapshot {
        Snapshot {
            rival: self.record.rival,
            running: self.live.is_running() && !self.record.terms.is_manual(),
            can_undo: self.live.play.can_undo(),
            can_redo: self.live.play.can_redo(),
            is_daily: self.record.day.is_some(),
            ..Snapshot::from_seat(self.shown, seat)
        }
    }

    fn beats_the_best(&self, seat: Seat) -> bool {
        if !self.record.terms.can_be_ranked() || self.was_given_up() {
            return false;
        }
        let Some(rank) = self.live.play.rank(seat) else { return false };
        match self.best.and_then(|best| best.rank) {
            Some(best_rank) => rank < best_rank,
            None => true,
        }
    }

    /// Returns whether the play was left before its end. In a mode with no end, leaving is the way to finish.
    fn was_given_up(&self) -> bool {
        let play = &self.live.play;
        let was_left = play.entries().last().is_some_and(|entry| entry.step == Step::Leave);
        was_left && play.setup().mode().ranking != Ranking::Personal
    }
}

/// Returns the player's best result on a play's table. A play can do without it, so a failing store gives `None`.
pub(crate) fn best_before(store: &dyn Store, record: &Record) -> Option<Progress> {
    let ranked = Listing::Ranked { player: record.player, table: &record.table, seed: None };
    let best = store.first(ranked).unwrap_or_default()?;
    Some(best.progress)
}
