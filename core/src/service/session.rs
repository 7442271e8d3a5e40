//! One open play: its clock, its rivals, its ghost, and the events that its player has yet to hear of.

use super::saving::{self, Saving};
use crate::bot::Seated;
use crate::log::{Assist, MAX_TIME};
use crate::ports::{Failure, PlayId, Progress, Snapshot, Store};
use crate::{Action, Event, Events, Millis, Play, Refusal, Seat, Skill};

pub(super) struct Session {
    id: PlayId,
    pub(super) play: Play,
    /// While the play runs: the clock's time and the play's, when it last started running.
    started: Option<(Millis, Millis)>,
    rival: Option<Skill>,
    bots: Vec<Seated>,
    ghost: Option<Ghost>,
    best: Option<Progress>,
    events: Events<Event>,
    /// Whether time has brought something about since the last snapshot.
    has_news: bool,
    saving: Saving,
}

/// An earlier run, replayed in step with the play.
struct Ghost {
    recorded: Play,
    shown: Play,
}

impl Session {
    pub(super) fn new(id: PlayId, play: Play, rival: Option<Skill>, saving: Saving, store: &dyn Store) -> Self {
        let rival = rival.filter(|_| play.setup().mode().seats > 1);
        let bots = play.seats().skip(1).filter_map(|seat| Some(Seated::new(&play, seat, rival?))).collect();
        // A play can do without its record and its ghost, and a broken store is reported on the first save.
        let best_on = |seed| store.best(&saving::table(play.setup()), seed).ok().flatten();
        let best = best_on(None).map(|summary| summary.progress);
        let ghost = play.setup().mode().ghost.then(|| best_on(Some(play.seed()))).flatten().and_then(|summary| {
            let (recorded, ..) = saving::load(store, summary.save).ok()?;
            Some(Ghost { shown: recorded.at(play.now()).ok()?, recorded })
        });
        Self { id, play, started: None, rival, bots, ghost, best, events: Events::recorded(), has_news: false, saving }
    }

    pub(super) fn pause(&mut self) {
        self.started = None;
    }

    pub(super) fn resume(&mut self, clock: Millis) {
        self.started.get_or_insert((clock, self.play.now()));
    }

    pub(super) fn act(&mut self, seat: Seat, action: Action) -> Result<(), Refusal> {
        self.admit(seat)?;
        self.play.act(seat, action, &mut self.events)
    }

    pub(super) fn assist(&mut self, seat: Seat, assist: Assist) -> Result<Option<Action>, Refusal> {
        self.admit(seat)?;
        self.play.assist(seat, assist, &mut self.events)
    }

    fn admit(&self, seat: Seat) -> Result<(), Refusal> {
        match self.started {
            None => Err(Refusal::Paused),
            Some(_) if self.rival.is_some() && seat != Seat::FIRST => Err(Refusal::NoSuchSeat(seat)),
            Some(_) => Ok(()),
        }
    }

    /// The play's time by the clock, if it is running.
    fn present(&self, clock: Millis) -> Option<Millis> {
        let (clock_then, play_then) = self.started.filter(|_| !self.play.is_over() && self.play.now() < MAX_TIME)?;
        Some((play_then + (clock - clock_then)).clamp(self.play.now(), MAX_TIME))
    }

    fn next_due(&self) -> Option<Millis> {
        let ghost = self.ghost.as_ref().and_then(|ghost| ghost.recorded.entries().get(ghost.shown.entries().len()));
        let bots = self.bots.iter().map(|bot| bot.wakes);
        bots.chain(self.play.next_due()).chain(ghost.map(|entry| entry.at)).min()
    }

    pub(super) fn idle_for(&self, clock: Millis) -> Option<Millis> {
        Some(self.next_due()? - self.present(clock)?)
    }

    /// Advances to the present, or to the earlier time at which the player acted.
    pub(super) fn catch_up(&mut self, clock: Millis, seen_at: Option<Millis>) {
        let Some(present) = self.present(clock) else { return };
        let to = seen_at.map_or(present, |seen| seen.clamp(self.play.now(), present));
        self.has_news |= self.next_due().is_some_and(|due| due <= to);
        while let Some(bot) = self.bots.iter_mut().filter(|bot| bot.wakes <= to).min_by_key(|bot| bot.wakes)
            && !self.play.is_over()
        {
            bot.take_turn(&mut self.play, &mut self.events);
        }
        // `to` is neither in the past nor over the limit, so neither of these is refused.
        let _ = self.play.advance(to, &mut self.events);
        if let Some(ghost) = &mut self.ghost {
            let _ = ghost.shown.follow(&ghost.recorded, to);
        }
    }

    pub(super) fn has_news(&self) -> bool {
        self.has_news
    }

    pub(super) fn snapshot(&mut self, hint: Option<Action>) -> Box<Snapshot> {
        let events = std::mem::replace(&mut self.events, Events::recorded());
        self.bots.iter_mut().for_each(|bot| bot.finish_batch(&events));
        self.has_news = false;
        let play = &self.play;
        let to_beat = self.best.and_then(|best| best.rank);
        Box::new(Snapshot {
            play: self.id,
            rival: self.rival,
            running: self.started.is_some() && !play.is_over(),
            events: events.seen_by(Seat::FIRST).cloned().collect(),
            hint,
            best: self.best.map(|best| best.outcome),
            is_record: play.rank(Seat::FIRST).is_some_and(|rank| to_beat.is_none_or(|best| rank < best)),
            ghost: self.ghost.as_ref().map(|ghost| ghost.shown.view(Seat::FIRST)),
            ..Snapshot::of(play)
        })
    }

    /// Gives a failure once, when saving stops working.
    pub(super) fn save(&mut self, store: &mut dyn Store, date: Millis) -> Option<Failure> {
        self.saving.save(store, &self.play, self.rival, date)
    }
}
