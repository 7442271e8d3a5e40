//! Streams: who is told what, as it happens.

use super::denial::ensure_known;
use super::inbox::Inbox;
use super::table::{Moment, Table};
use super::{Answer, Denial, Hall};
use crate::games::{Knowledge, Seat};
use crate::play::share;
use crate::ports::{Listing, Lobby, PlayerId, SaveId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct WatchId(u64);

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Subject {
    /// One of the player's own.
    Play(SaveId),
    /// The same, over a stream that also carries the player's requests and their answers.
    Attended(SaveId),
    /// Anyone's play, by its spectator code, for a watcher who knows this much.
    Spectated(String, Knowledge),
    /// The match that the player is in.
    Match,
    /// A stream that needs no news, and only counts against the limit.
    Nothing,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum News {
    Play(Answer),
    Match(Lobby),
    /// There will be no more. A client that wants more opens another stream.
    Cut(Denial),
}

pub(super) struct Watch {
    pub(super) player: PlayerId,
    /// The play, and the watcher's seat if they have one.
    play: Option<(SaveId, Option<Seat>)>,
    is_attending: bool,
}

impl Hall {
    /// Its first news is how things stand.
    pub fn watch(&mut self, player: PlayerId, subject: Subject) -> Result<WatchId, Denial> {
        if self.players.get(player)?.streams >= self.limits.streams {
            return Err(Denial::Limit(self.limits.streams as u64, "streams for a player"));
        }
        self.watches_made += 1;
        let id = WatchId(self.watches_made);
        let play = match &subject {
            Subject::Play(play) | Subject::Attended(play) => {
                Some((*play, Some(self.load(*play)?.seat_of(player, None)?)))
            }
            Subject::Spectated(code, known) => Some((self.spectated(code, known)?, None)),
            Subject::Match => self.watch_match(player, id).map(|()| None)?,
            Subject::Nothing => None,
        };
        self.players.get(player)?.streams += 1;
        self.watches.insert(id, Watch { player, play, is_attending: matches!(subject, Subject::Attended(_)) });
        if let Some((play, _)) = play {
            self.load(play)?.watches.push(id);
            self.wake(play);
        }
        Ok(id)
    }

    pub fn unwatch(&mut self, id: WatchId) {
        let Some(Watch { player, play, .. }) = self.watches.remove(&id) else { return };
        if let Ok(presence) = self.players.get(player) {
            (presence.streams, presence.seen) = (presence.streams - 1, self.clock.now());
        }
        if let Some(table) = play.and_then(|(play, _)| self.tables.get_mut(&play)) {
            table.watches.retain(|other| *other != id);
        }
    }

    pub fn take_news(&mut self) -> Vec<(WatchId, News)> {
        std::mem::take(&mut self.news)
    }

    fn spectated(&mut self, code: &str, known: &Knowledge) -> Result<SaveId, Denial> {
        let found = self.store.first(Listing::Coded { code: &share::tidy(code) })?;
        let play = found.ok_or_else(|| Denial::NotFound("play with that spectator code".to_owned()))?.save;
        let Table { record, live, .. } = self.load(play)?;
        ensure_known(known, live.play.setup())?;
        let has_rivals_elsewhere = record.shares_its_seed() && record.guest.is_none();
        if has_rivals_elsewhere && self.tables.get(&play).is_some_and(|table| self.is_secret(table)) {
            return Err(Denial::NotNow(
                "the boards of a race or a daily puzzle are hidden until it is over for everyone",
            ));
        }
        Ok(play)
    }

    /// Whether a seat is being played over a stream.
    pub(super) fn is_attended(&self, play: SaveId, seat: Seat) -> bool {
        let ids = self.tables.get(&play).map_or(&[][..], |table| &table.watches);
        let mut watches = ids.iter().filter_map(|id| self.watches.get(id));
        watches.any(|watch| watch.is_attending && watch.play == Some((play, Some(seat))))
    }

    /// Tells the watchers of a moment, and keeps its events for the players, but for one who is `answered` now.
    pub(super) fn announce(&mut self, play: SaveId, moment: &Moment, answered: Option<Seat>) {
        self.note_change(play, Some(moment));
        let players = self.tables.get(&play).map_or(0, |table| table.inboxes.len());
        for seat in (0..players as u8).map(Seat) {
            let is_attended = self.is_attended(play, seat);
            let Some(table) = self.tables.get_mut(&play) else { return };
            let inbox = &mut table.inboxes[usize::from(seat.0)];
            if is_attended {
                *inbox = Inbox::default();
            } else if Some(seat) != answered {
                inbox.add(moment.events(seat));
            }
        }
        for id in self.tables.get(&play).map(|table| table.watches.clone()).unwrap_or_default() {
            let seat = self.watches.get(&id).and_then(|watch| watch.play?.1);
            let answer = self.answer(play, moment, seat.unwrap_or_default(), seat.is_some());
            self.news.extend(answer.map(|answer| (id, News::Play(answer))));
        }
    }

    /// Forgets a play that the store knows better.
    pub(super) fn drop_table(&mut self, play: SaveId) {
        for id in self.tables.remove(&play).map(|table| table.watches).unwrap_or_default() {
            self.news.push((id, News::Cut(crate::ports::StoreError::Stale.into())));
        }
    }
}
