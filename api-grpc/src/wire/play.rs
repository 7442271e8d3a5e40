//! Translates a play. The server encodes its answer to one seat, and the client decodes that as a snapshot.

use huebox_core::Seat;
use huebox_core::ports::{Hosting, PlayId, Snapshot};
use huebox_core::server::Answer;

use super::codec::{Wire, decode_or_unspecified, encode_or_unspecified, field, known_rows, required};
use super::games;
use super::malformed::{Decoded, ensure};
use crate::proto as pb;

pub(crate) fn encode_play(answer: &Answer) -> pb::Play {
    let snapshot = &answer.snapshot;
    let hosting = snapshot.hosting.clone().unwrap_or_default();
    pb::Play {
        id: snapshot.play.0.cast_signed(),
        setup: Some(snapshot.setup.encode()),
        seed: snapshot.seed.encode(),
        seat: answer.seat.encode(),
        at_ms: snapshot.at.encode(),
        running: snapshot.running,
        view: Some(snapshot.view.encode()),
        events: snapshot.events.encode(),
        outcomes: snapshot.outcomes.encode(),
        legal: answer.legal.encode(),
        hint: snapshot.hint.encode(),
        can_undo: snapshot.can_undo,
        can_redo: snapshot.can_redo,
        assisted: snapshot.assisted,
        stars: snapshot.stars().encode(),
        best: snapshot.best.encode(),
        is_record: snapshot.is_record,
        is_daily: snapshot.is_daily,
        in_match: hosting.in_match,
        is_watched: snapshot.is_watched,
        spectator_code: hosting.spectator_code,
        names: hosting.names,
        rival: encode_or_unspecified(snapshot.rival),
        events_skipped: snapshot.has_gap,
    }
}

/// Decodes a play as an arcade gives it, with its viewer in the first seat.
///
/// A snapshot has no use for `legal`. Nor is `events_skipped` read, since a stream tells of a gap in its own way.
pub(crate) fn decode_play(proto: pb::Play) -> Decoded<Snapshot> {
    let setup = required("setup", proto.setup)?;
    let view = required("view", proto.view)?;
    let outcomes = field("outcomes", proto.outcomes)?;
    let mut snapshot = Snapshot::new(setup, view, outcomes);

    let own_seat: Seat = field("seat", proto.seat)?;
    let seat_count = snapshot.setup.mode().seats;
    ensure(snapshot.outcomes.len() == usize::from(seat_count))?;
    ensure(own_seat.0 < seat_count)?;

    // A newer server may send events that this build has no name for.
    let events_sent = proto.events.len();
    snapshot.events = known_rows(proto.events);
    snapshot.has_gap = snapshot.events.len() < events_sent;

    snapshot.play = PlayId(proto.id.cast_unsigned());
    snapshot.seed = field("seed", proto.seed)?;
    snapshot.at = field("at_ms", proto.at_ms)?;
    snapshot.rival = decode_or_unspecified("rival", proto.rival)?;
    snapshot.hint = field("hint", proto.hint)?;
    snapshot.best = field("best", proto.best)?;
    snapshot.running = proto.running;
    snapshot.can_undo = proto.can_undo;
    snapshot.can_redo = proto.can_redo;
    snapshot.assisted = proto.assisted;
    snapshot.is_record = proto.is_record;
    snapshot.is_daily = proto.is_daily;
    snapshot.is_watched = proto.is_watched;

    let mut hosting = Hosting::default();
    hosting.spectator_code = proto.spectator_code;
    hosting.in_match = proto.in_match;
    hosting.names = proto.names;
    snapshot.hosting = Some(hosting);

    put_seat_first(own_seat, &mut snapshot);
    Ok(snapshot)
}

/// Renumbers the seats, so that a frontend can always take the first for its player's.
fn put_seat_first(own: Seat, snapshot: &mut Snapshot) {
    let shift = usize::from(own.0);
    games::put_seat_first(own, &mut snapshot.view, &mut snapshot.events);
    snapshot.outcomes.rotate_left(shift);
    // Against a bot there is only the player's name, and they have the first seat already.
    if let Some(hosting) = &mut snapshot.hosting
        && hosting.names.len() == snapshot.outcomes.len()
    {
        hosting.names.rotate_left(shift);
    }
}

#[cfg(test)]
mod tests {
    use huebox_core::{Play, Seed, Setup};

    use super::*;
    use crate::wire::field_names::assert_fields;

    /// `ghost` and `past_day` are left out on purpose: only a local arcade has them.
    #[test]
    fn every_field_is_translated() {
        assert_fields(
            &Snapshot::of(&Play::new(Setup::default(), Seed(1))),
            "play setup seed rival at running view events has_gap outcomes hint can_undo can_redo assisted best \
             is_record ghost is_daily past_day is_watched hosting",
        );
        assert_fields(&Hosting::default(), "spectator_code in_match names");
    }
}
