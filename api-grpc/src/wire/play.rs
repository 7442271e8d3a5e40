//! Plays, standings and matches.

use huebox_core::hall::Answer;
use huebox_core::ports::{Daily, Entrant, Hosting, Lobby, Overview, PlayId, Snapshot, Stage, Standing};
use huebox_core::{Seat, View};

use super::{Decoded, Wire, ensure, field, known_rows, switch};
use crate::proto as pb;

enumeration!(Stage => MatchStage { Gathering, CountingDown, Playing, Finished });
message!(open Standing => Standing { play_id = save, setup, outcome, name, date_ms = date, has_inhuman_pace });
message!(open Daily => Daily { setup, result, streak });
message!(open Entrant => Entrant { name, is_you, is_ready, has_left, outcome, place });
message!(open Lobby => Match { code, setup, stage, time_left_ms = time_left, entrants, play_id = play });

impl Wire<pb::GetProgressResponse> for Overview {
    fn encode(&self) -> pb::GetProgressResponse {
        pb::GetProgressResponse {
            waiting: self.waiting.encode(),
            latest: self.latest.encode(),
            bests: self.bests.encode(),
            dailies: self.dailies.encode(),
            today: self.today.encode(),
            unfinished: self.unfinished.encode(),
        }
    }

    fn decode(wire: pb::GetProgressResponse) -> Decoded<Self> {
        let mut overview = Self::default();
        overview.waiting = known_rows(wire.waiting);
        overview.latest = known_rows(wire.latest);
        overview.bests = known_rows(wire.bests);
        overview.dailies = known_rows(wire.dailies);
        overview.today = field("today", wire.today)?;
        overview.unfinished = known_rows(wire.unfinished);
        Ok(overview)
    }
}

impl From<&Answer> for pb::Play {
    fn from(Answer { seat, snapshot, legal, .. }: &Answer) -> Self {
        let hosting = snapshot.hosting.clone().unwrap_or_default();
        Self {
            id: snapshot.play.0.cast_signed(),
            setup: snapshot.setup.encode(),
            seed: snapshot.seed.encode(),
            seat: seat.encode(),
            at_ms: snapshot.at.encode(),
            running: snapshot.running,
            view: snapshot.view.encode(),
            events: snapshot.events.encode(),
            outcomes: snapshot.outcomes.encode(),
            legal: legal.encode(),
            hint: snapshot.hint.encode(),
            can_undo: snapshot.can_undo,
            can_redo: snapshot.can_redo,
            assisted: snapshot.assisted,
            best: snapshot.best.encode(),
            is_record: snapshot.is_record,
            is_daily: snapshot.is_daily,
            in_match: hosting.in_match,
            is_watched: snapshot.is_watched,
            spectator_code: hosting.spectator_code,
            names: hosting.names,
            rival: snapshot.rival.encode(),
            events_skipped: snapshot.has_gap,
        }
    }
}

/// The play with its viewer in the first seat, as an arcade gives it.
pub(crate) fn snapshot(wire: pb::Play) -> Decoded<Snapshot> {
    let mut snapshot =
        Snapshot::new(field("setup", wire.setup)?, field("view", wire.view)?, field("outcomes", wire.outcomes)?);
    let (own, seats): (Seat, _) = (field("seat", wire.seat)?, snapshot.setup.mode().seats);
    ensure(snapshot.outcomes.len() == usize::from(seats) && own.0 < seats)?;
    let told = wire.events.len();
    snapshot.events = known_rows(wire.events);
    // A newer server may tell of things that this build has no name for.
    snapshot.has_gap = snapshot.events.len() < told;
    (snapshot.play, snapshot.seed) = (PlayId(wire.id.cast_unsigned()), field("seed", wire.seed)?);
    (snapshot.at, snapshot.rival) = (field("at_ms", wire.at_ms)?, field("rival", wire.rival)?);
    (snapshot.hint, snapshot.best) = (field("hint", wire.hint)?, field("best", wire.best)?);
    (snapshot.running, snapshot.can_undo, snapshot.can_redo) = (wire.running, wire.can_undo, wire.can_redo);
    (snapshot.assisted, snapshot.is_record) = (wire.assisted, wire.is_record);
    (snapshot.is_daily, snapshot.is_watched) = (wire.is_daily, wire.is_watched);
    let mut hosting = Hosting::default();
    (hosting.spectator_code, hosting.in_match, hosting.names) = (wire.spectator_code, wire.in_match, wire.names);
    if let View::Switch(view) = &mut snapshot.view {
        switch::face(own, view, &mut snapshot.events);
    }
    snapshot.outcomes.rotate_left(own.0.into());
    if hosting.names.len() == snapshot.outcomes.len() {
        hosting.names.rotate_left(own.0.into());
    }
    snapshot.hosting = Some(hosting);
    Ok(snapshot)
}
