//! Tells a play's watchers and players what has happened in it. All of that must have been stored.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::changing::Changed;
use super::state::HostedPlay;
use crate::games::{Event, Seat};
use crate::model::Millis;
use crate::ports::{Hosting, PlayId, Snapshot, Terms};
use crate::services::server::inbox::{Delivery, Inbox};
use crate::services::server::news::{News, Watch, WatchId};
use crate::services::server::prediction::Prediction;
use crate::services::server::requests::Answer;
use crate::services::snapshots::SnapshotSource;

/// Who is to be told, besides the watchers.
#[derive(Default)]
pub(in crate::services::server) struct Telling {
    /// Whether the watchers are told even if there is no event.
    pub(in crate::services::server) is_news: bool,
    /// A stream that has just been opened. It is told how the play stands, even if the others are not.
    pub(in crate::services::server) newcomer: Option<WatchId>,
    pub(in crate::services::server) reply: Option<AnswerSource>,
}

/// What the answer to a player's request is made from.
pub(in crate::services::server) struct AnswerSource {
    /// The player's own seat.
    pub(in crate::services::server) seat: Seat,
    pub(in crate::services::server) action_id: Option<u64>,
    pub(in crate::services::server) changed: Changed,
    /// The stream that the request came over. The answer tells it everything, so it gets no news as well.
    pub(in crate::services::server) stream: Option<WatchId>,
}

/// What came of telling.
pub(in crate::services::server) struct Told {
    pub(in crate::services::server) answer: Option<Answer>,
    /// Whether the stream that gets the answer has missed some events.
    pub(in crate::services::server) skipped: bool,
    /// When the play next needs attention, by the clock.
    pub(in crate::services::server) alarm: Option<Millis>,
}

impl HostedPlay {
    /// Sends news to the watchers, and makes the answer to a request if there was one. With nobody to tell, the events
    /// wait for the next call.
    pub(in crate::services::server) fn tell(&mut self, watches: &[Watch], telling: Telling, clock: Millis) -> Told {
        let skipped = std::mem::take(&mut self.have_watchers_missed_events);
        if watches.is_empty() && telling.reply.is_none() {
            return Told { answer: None, skipped, alarm: self.next_alarm(None, clock) };
        }
        let happened = self.live.take_events();
        let prediction = self.predictor.predict(&self.live.play, happened, self.present(clock));

        self.tell_watchers(watches, &telling, &prediction, skipped);
        self.fill_inboxes(watches, &prediction, telling.reply.as_ref().map(|reply| reply.seat));
        let answer = telling.reply.map(|reply| self.reply(watches, reply, &prediction));
        let shown = if watches.is_empty() { None } else { Some(&prediction) };
        Told { answer, skipped, alarm: self.next_alarm(shown, clock) }
    }

    fn tell_watchers(&self, watches: &[Watch], telling: &Telling, prediction: &Prediction, skipped: bool) {
        let is_news = telling.is_news || skipped || prediction.has_events();
        let answered_stream = telling.reply.as_ref().and_then(|reply| reply.stream);
        // All who watch from one seat share one answer, and so do all the spectators.
        let mut answers: BTreeMap<Option<Seat>, Arc<Answer>> = BTreeMap::new();
        for watch in watches {
            let is_newcomer = telling.newcomer == Some(watch.id);
            if (is_news || is_newcomer) && answered_stream != Some(watch.id) {
                let answer = answers.entry(watch.seat).or_insert_with(|| {
                    let events = prediction.events_for(watch.seat.unwrap_or(Seat::FIRST)).collect();
                    Arc::new(self.answer(prediction, watch.seat, events))
                });
                watch.outlet.send(News::Play { answer: Arc::clone(answer), skipped: skipped && !is_newcomer });
            }
        }
    }

    /// Keeps a prediction's events for each player who is told of them neither by a stream nor by this reply.
    fn fill_inboxes(&mut self, watches: &[Watch], prediction: &Prediction, replied_to: Option<Seat>) {
        for (seat, inbox) in (0..).map(Seat).zip(&mut self.inboxes) {
            if is_attended(watches, seat) {
                // The player's stream tells them everything, so nothing may be told again in a reply.
                *inbox = Inbox::default();
            } else if Some(seat) != replied_to {
                inbox.add(prediction.events_for(seat));
            }
        }
    }

    fn reply(&mut self, watches: &[Watch], reply: AnswerSource, prediction: &Prediction) -> Answer {
        let delivery = self.events_for_reply(watches, &reply, prediction);
        let mut answer = self.answer(prediction, Some(reply.seat), delivery.events);
        answer.snapshot.has_gap = delivery.has_gap;
        answer.is_repeat = matches!(reply.changed, Changed::Repeated { .. });
        match reply.changed {
            Changed::Done { hint } | Changed::Repeated { hint } => answer.snapshot.hint = hint,
            Changed::Refused(refusal) => answer.refusal = Some(refusal),
        }
        answer
    }

    /// Returns all that has happened since a seat's last reply, and for a retry, what its first reply told.
    fn events_for_reply(&mut self, watches: &[Watch], reply: &AnswerSource, prediction: &Prediction) -> Delivery {
        let latest = prediction.events_for(reply.seat);
        let is_retry = matches!(reply.changed, Changed::Repeated { .. });
        // A stream that a seat is played over has told it everything already, or has given it a fresh view. Its client
        // would act a retry's events out a second time.
        if is_attended(watches, reply.seat) {
            return Delivery { events: latest.collect(), has_gap: is_retry };
        }

        let inbox = &mut self.inboxes[usize::from(reply.seat.0)];
        if is_retry && let Some(id) = reply.action_id {
            inbox.put_back(id);
        }
        // An action that is refused does not use its id up.
        let used_id = if matches!(reply.changed, Changed::Refused(_)) { None } else { reply.action_id };
        inbox.deliver(latest, used_id)
    }

    /// Returns the play as the player in a seat sees it, or with no seat, as a spectator does.
    fn answer(&self, prediction: &Prediction, own_seat: Option<Seat>, events: Vec<Event>) -> Answer {
        let record = &self.record;
        let seat = own_seat.unwrap_or(Seat::FIRST);

        let mut hosting = Hosting {
            spectator_code: String::new(),
            in_match: record.terms == Terms::Match,
            names: vec![record.name.clone()],
        };
        hosting.names.extend(self.guest_name.clone());
        if own_seat.is_some() {
            hosting.spectator_code = record.code.clone().unwrap_or_default();
        }

        let source = SnapshotSource { live: &self.live, shown: &prediction.play, record, best: self.best };
        let common = if own_seat.is_some() { source.for_player(seat) } else { source.for_spectator(seat) };
        let snapshot = Box::new(Snapshot {
            play: PlayId(self.saved.save.0.cast_unsigned()),
            seed: if self.is_seed_told { Some(record.seed) } else { None },
            events,
            hosting: Some(hosting),
            ..common
        });
        Answer { seat, snapshot, legal: prediction.play.legal(seat), refusal: None, is_repeat: false }
    }
}

/// Returns whether a seat is being played over a stream.
fn is_attended(watches: &[Watch], seat: Seat) -> bool {
    watches.iter().any(|watch| watch.is_attending && watch.seat == Some(seat))
}
