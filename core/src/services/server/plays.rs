//! Starting, changing and exporting a player's plays.

use std::collections::btree_map::Entry;

use super::denial::ensure_known;
use super::inbox::Delivery;
use super::table::{Changed, Moment, Table};
use super::{Denial, Hall};
use crate::games::{Action, GameId, Knowledge, Seat, Setup, Skill};
use crate::model::{Millis, Seed};
use crate::play::log::{self, Assist};
use crate::play::{Play, Refusal};
use crate::ports::{ClockState, Listing, PlayerId, Record, SaveId, Snapshot, StoreError, Terms};
use crate::services::dailies::{DailyPuzzle, LastTry};
use crate::services::saving::{self, Saved};
use crate::services::snapshots::best_before;

const SPECTATOR_CODE_LENGTH: usize = 10;

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Change {
    /// Only brings the play up to the present.
    Look,
    /// On the server's clock, `at` is the time that the player saw. A manual clock is advanced to it.
    Act {
        action: Action,
        at: Option<Millis>,
    },
    Assist(Assist),
    Pause,
    Resume,
    Leave,
    /// Moves a manual clock to a time.
    Advance(Millis),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub play: SaveId,
    /// The player's own unless given.
    pub seat: Option<Seat>,
    /// A request whose id this seat has had accepted before changes nothing, and is denied unless it is the same.
    pub action_id: Option<u64>,
    pub change: Change,
}

impl Request {
    /// In the player's own seat, with no id.
    pub fn new(play: SaveId, change: Change) -> Self {
        Self { play, seat: None, action_id: None, change }
    }
}

/// A play as one seat sees it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Answer {
    pub seat: Seat,
    pub snapshot: Box<Snapshot>,
    pub legal: Vec<Action>,
    /// Why the rules turned the request down, if they did.
    pub refusal: Option<Refusal>,
    /// Whether the request was a retry of one that had been carried out.
    pub is_repeat: bool,
}

impl Hall {
    /// Only a play on the server's clock and the server's seed is ranked.
    pub fn start(
        &mut self,
        player: PlayerId,
        setup: Setup,
        seed: Option<Seed>,
        rival: Option<Skill>,
        is_manual: bool,
    ) -> Result<Answer, Denial> {
        self.check_room_for_a_play(player)?;
        let terms = match (is_manual, seed) {
            (true, Some(_)) => Terms::Manual,
            (true, None) => Terms::ManualSecret,
            (false, Some(_)) => Terms::Seeded,
            (false, None) => Terms::Ranked,
        };
        let play = Play::new(setup, seed.unwrap_or_else(|| self.entropy.seed()));
        let record = Record { player, terms, ..saving::record(&play, rival) };
        let save = self.seat_players(play, record)?;
        self.look(player, save)
    }

    /// Only the first try is ranked. While a try is unfinished it is given again, so that none can be used to scout
    /// for another. It ends with the day, when its seed stops being a secret.
    pub fn start_daily(&mut self, player: PlayerId, game: GameId, known: &Knowledge) -> Result<Answer, Denial> {
        let today = self.today();
        let puzzle = DailyPuzzle::new(player, game, today, known);
        let last_try = puzzle.last_try(&*self.store)?;
        if let LastTry::Unfinished(save) = last_try {
            // Its time may have run out since it was stored.
            let answer = self.look(player, save)?;
            if !answer.snapshot.is_over() {
                ensure_known(known, &answer.snapshot.setup)?;
                return Ok(answer);
            }
        }
        self.check_room_for_a_play(player)?;
        ensure_known(known, puzzle.setup())?;
        let proposed = self.entropy.seed();
        let play = Play::new(puzzle.setup().clone(), self.store.daily_seed(game.info().name, today, proposed)?);
        let terms = if last_try == LastTry::NotTried { Terms::Ranked } else { Terms::Retry };
        let deadline = Some(today.end() - self.clock.date());
        let record = Record { terms, deadline, ..puzzle.record_of_try(&play) };
        let save = self.seat_players(play, record)?;
        self.look(player, save)
    }

    pub fn look(&mut self, player: PlayerId, play: SaveId) -> Result<Answer, Denial> {
        self.change(player, Request::new(play, Change::Look))
    }

    pub fn change(&mut self, player: PlayerId, request: Request) -> Result<Answer, Denial> {
        let (now, Request { play, seat, action_id, change }) = (self.clock.now(), request);
        let table = self.load(play)?;
        let (seat, own) = (table.seat_of(player, seat)?, table.seat_of(player, None)?);
        table.settle(now);
        let changed = match table.change(seat, change, action_id, now) {
            Ok(changed) => changed,
            Err(denial) => {
                self.wake(play);
                return Err(denial);
            }
        };
        let moment = table.moment(now);
        let delivery = self.events_for_reply(play, &moment, own, &changed, action_id)?;
        self.announce(play, &moment, Some(own));
        let mut answer = self.answer(play, &moment, own, true).ok_or(StoreError::Missing)?;
        answer.snapshot.events = delivery.events;
        answer.snapshot.has_gap = delivery.has_gap;
        answer.is_repeat = matches!(changed, Changed::Repeated(_));
        match changed {
            Changed::Done(hint) | Changed::Repeated(hint) => answer.snapshot.hint = hint,
            Changed::Refused(refusal) => answer.refusal = Some(refusal),
        }
        Ok(answer)
    }

    /// All that has happened since a seat's last reply, and for a retry, what its first reply told.
    fn events_for_reply(
        &mut self,
        play: SaveId,
        moment: &Moment,
        seat: Seat,
        changed: &Changed,
        action_id: Option<u64>,
    ) -> Result<Delivery, StoreError> {
        // A stream that a seat is played over has told it everything already, or has given it a fresh view. Its client
        // would act a retry's events out a second time.
        if self.is_attended(play, seat) {
            let has_gap = matches!(changed, Changed::Repeated(_));
            return Ok(Delivery { events: moment.events(seat).collect(), has_gap });
        }
        self.answered.push((play, seat));
        let inbox = &mut self.tables.get_mut(&play).ok_or(StoreError::Missing)?.inboxes[usize::from(seat.0)];
        if let (Changed::Repeated(_), Some(id)) = (changed, action_id) {
            inbox.put_back(id);
        }
        let used_id = action_id.filter(|_| !matches!(changed, Changed::Refused(_)));
        Ok(inbox.deliver(moment.events(seat), used_id))
    }

    /// The log of one of the player's own plays, or of anyone's ranked play.
    pub fn export(&mut self, player: PlayerId, play: SaveId) -> Result<String, Denial> {
        let table = self.load(play)?;
        if !(table.record.terms.is_ranked() && table.live.play.rank(Seat::FIRST).is_some()) {
            table.seat_of(player, None)?;
        }
        self.wake(play);
        match self.tables.get(&play).filter(|table| !self.is_secret(table)) {
            Some(table) => Ok(log::export(&table.live.play)),
            None => Err(Denial::NotNow(
                "the log holds a seed that is secret until every play on it has ended, or a daily puzzle's day has",
            )),
        }
    }

    fn check_room_for_a_play(&self, player: PlayerId) -> Result<(), Denial> {
        let most = self.limits.plays;
        match self.store.list(Listing::Open { player }, most.saturating_sub(1)..most)?.is_empty() {
            true => Ok(()),
            false => Err(Denial::Limit(most as u64, "unfinished plays for a player")),
        }
    }

    /// Stores a new play, and starts its clock.
    pub(super) fn seat_players(&mut self, play: Play, record: Record) -> Result<SaveId, Denial> {
        let (name, code) = (self.players.get(record.player)?.name.clone(), Some(self.letters(SPECTATOR_CODE_LENGTH)));
        let (record, date) = (Record { name, code, ..record }, self.clock.date());
        let clock_state = match play.next_due().or(record.deadline).is_some() || record.rival.is_some() {
            _ if record.terms.is_manual() => ClockState::Stopped,
            true => ClockState::Ticking,
            false => ClockState::Running,
        };
        let saved = Saved::create(&mut *self.store, &record, date, clock_state)?;
        let (save, mut table) = (saved.save, Table::new(play, record, saved, &[], self.clock.now(), date));
        table.best = best_before(&*self.store, &table.record);
        self.tables.insert(save, table);
        self.wake(save);
        Ok(save)
    }

    pub(super) fn load(&mut self, play: SaveId) -> Result<&mut Table, Denial> {
        let (now, today) = (self.clock.now(), self.today());
        let table = match self.tables.entry(play) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let stored = self.store.load(play).map_err(|error| match error {
                    StoreError::Missing => Denial::NotFound(format!("play {}", play.0)),
                    error => error.into(),
                })?;
                let (replayed, saved) = saving::replay(&stored)?;
                let mut table =
                    Table::new(replayed, stored.summary.record, saved, &stored.lines, now, self.clock.date());
                table.best = best_before(&*self.store, &table.record);
                entry.insert(table)
            }
        };
        table.used = now;
        // A pause holds a daily puzzle's deadline back, but not the end of its day.
        if table.record.day.is_some_and(|day| day < today) {
            table.settle(now);
            let _ = table.live.play.leave(Seat::FIRST);
        }
        Ok(table)
    }

    /// Brings a play up to the present. With nobody watching, its events wait for its player's next call.
    pub(super) fn wake(&mut self, play: SaveId) {
        let now = self.clock.now();
        let Some(table) = self.tables.get_mut(&play) else { return };
        table.settle(now);
        match (!table.watches.is_empty()).then(|| table.moment(now)) {
            Some(moment) => self.announce(play, &moment, None),
            None => self.note_change(play, None),
        }
    }

    /// Sees that a play will be stored, and woken when it next needs to be.
    pub(super) fn note_change(&mut self, play: SaveId, moment: Option<&Moment>) {
        let Some(table) = self.tables.get_mut(&play) else { return };
        if table.is_ahead_of_store() {
            self.unsaved.insert(play);
        }
        let alarm = table.next_alarm(moment, self.clock.now());
        if let Some(old) = std::mem::replace(&mut table.alarm, alarm) {
            self.alarms.remove(&(old, play));
        }
        self.alarms.extend(alarm.map(|alarm| (alarm, play)));
    }

    pub(super) fn answer(&self, play: SaveId, moment: &Moment, seat: Seat, is_seated: bool) -> Option<Answer> {
        let table = self.tables.get(&play)?;
        let names =
            [table.record.name.clone()].into_iter().chain(table.record.guest.map(|guest| self.players.name(guest)));
        let mut snapshot = table.snapshot(moment, seat, is_seated, names.collect());
        snapshot.seed = (!self.is_secret(table)).then_some(table.record.seed);
        Some(Answer { seat, snapshot, legal: moment.legal(seat), refusal: None, is_repeat: false })
    }

    /// Whether a play's seed must still be kept from everyone.
    pub(super) fn is_secret(&self, table: &Table) -> bool {
        let is_over = |save| self.tables.get(&save).is_some_and(|table| table.live.play.is_over());
        match table.record.day {
            _ if !table.record.terms.is_secret() => false,
            _ if !table.live.play.is_over() => true,
            Some(day) => day >= self.today(),
            None if table.record.terms != Terms::Match => false,
            None => {
                self.store.list(Listing::Sharing { seed: table.record.seed }, 0..usize::MAX).ok().is_none_or(|open| {
                    open.iter().any(|other| other.record.terms == Terms::Match && !is_over(other.save))
                })
            }
        }
    }
}
