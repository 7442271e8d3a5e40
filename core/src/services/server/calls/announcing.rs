//! Tells a play's watchers and players what has happened in it, and sees that it is stored and woken in time.

use crate::games::Seat;
use crate::ports::{Hosting, PlayId, SaveId, Snapshot, Terms};
use crate::services::server::inbox::Inbox;
use crate::services::server::news::News;
use crate::services::server::prediction::Prediction;
use crate::services::server::requests::Answer;
use crate::services::server::state::{Alarm, GameServer};
use crate::services::snapshots::SnapshotSource;

impl GameServer {
    /// Brings a play up to the present, tells its watchers, and sets its next alarm. With nobody watching, its events
    /// wait for its player's next call.
    pub(super) fn wake(&mut self, play: SaveId) {
        let now = self.clock.now();
        let Some(hosted) = self.plays.get_mut(&play) else { return };
        hosted.settle(now);
        if hosted.watches.is_empty() {
            self.schedule(play, None);
        } else {
            let prediction = hosted.predict(now);
            self.announce(play, &prediction, None);
        }
    }

    /// Passes a prediction on to all who should hear of it. `replied_to` is a seat that gets its events in a reply.
    pub(super) fn announce(&mut self, play: SaveId, prediction: &Prediction, replied_to: Option<Seat>) {
        self.schedule(play, Some(prediction));
        self.fill_inboxes(play, prediction, replied_to);
        self.tell_watchers(play, prediction);
    }

    /// Sees that a play will be stored if it has changed, and woken when it next needs to be.
    fn schedule(&mut self, play: SaveId, prediction: Option<&Prediction>) {
        let Some(hosted) = self.plays.get_mut(&play) else { return };
        if hosted.is_ahead_of_store() {
            self.unsaved.insert(play);
        }
        if let Some(at) = hosted.alarm {
            self.alarms.remove(&Alarm { at, play });
        }
        hosted.alarm = hosted.next_alarm(prediction, self.clock.now());
        if let Some(at) = hosted.alarm {
            self.alarms.insert(Alarm { at, play });
        }
    }

    /// Keeps a prediction's events for each player who is told of them neither by a stream nor by this reply.
    fn fill_inboxes(&mut self, play: SaveId, prediction: &Prediction, replied_to: Option<Seat>) {
        let Some(hosted) = self.plays.get(&play) else { return };
        for seat in hosted.players_seats() {
            let is_attended = self.is_attended(play, seat);
            let Some(hosted) = self.plays.get_mut(&play) else { return };
            if is_attended {
                // The player's stream tells them everything, so nothing may be told again in a reply.
                *hosted.inbox(seat) = Inbox::default();
            } else if Some(seat) != replied_to {
                hosted.inbox(seat).add(prediction.events_for(seat));
            }
        }
    }

    fn tell_watchers(&mut self, play: SaveId, prediction: &Prediction) {
        let Some(hosted) = self.plays.get(&play) else { return };
        for id in &hosted.watches {
            let own_seat = self.watches.get(id).and_then(|watch| watch.seat);
            if let Some(answer) = self.answer(play, prediction, own_seat) {
                self.news.push((*id, News::Play(answer)));
            }
        }
    }

    /// Returns whether a seat is being played over a stream.
    pub(super) fn is_attended(&self, play: SaveId, seat: Seat) -> bool {
        let Some(hosted) = self.plays.get(&play) else { return false };
        let mut watches = hosted.watches.iter().filter_map(|id| self.watches.get(id));
        watches.any(|watch| watch.is_attending && watch.seat == Some(seat))
    }

    /// Returns a play as the player in a seat sees it, or with no seat, as a spectator does. It must be in memory.
    pub(super) fn answer(&self, play: SaveId, prediction: &Prediction, own_seat: Option<Seat>) -> Option<Answer> {
        let hosted = self.plays.get(&play)?;
        let record = &hosted.record;
        let seat = own_seat.unwrap_or(Seat::FIRST);

        let mut hosting = Hosting {
            spectator_code: String::new(),
            in_match: record.terms == Terms::Match,
            names: vec![record.name.clone()],
        };
        if let Some(guest) = record.guest {
            hosting.names.push(self.players.name(guest));
        }
        if own_seat.is_some() {
            hosting.spectator_code = record.code.clone().unwrap_or_default();
        }

        let source = SnapshotSource { live: &hosted.live, shown: &prediction.play, record, best: hosted.best };
        let common = if own_seat.is_some() { source.for_player(seat) } else { source.for_spectator(seat) };
        let snapshot = Box::new(Snapshot {
            play: PlayId(play.0.cast_unsigned()),
            seed: if self.is_secret(hosted) { None } else { Some(record.seed) },
            events: prediction.events_for(seat).collect(),
            hosting: Some(hosting),
            ..common
        });
        Some(Answer { seat, snapshot, legal: prediction.play.legal(seat), refusal: None, is_repeat: false })
    }
}
