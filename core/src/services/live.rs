//! A play on a clock, with its rival bots and the events that nobody has heard of yet.

use crate::games::{Action, Event, Events, Seat, Skill};
use crate::model::Millis;
use crate::play::log::{Assist, MAX_TIME};
use crate::play::{Play, Refusal, Seated};

pub(crate) struct Live {
    pub(crate) play: Play,
    /// While the play runs: the clock's time and the play's, when it last started running.
    started: Option<(Millis, Millis)>,
    bots: Vec<Seated>,
    events: Events<Event>,
}

impl Live {
    /// It starts paused. A rival takes every seat but the first.
    pub(crate) fn new(play: Play, rival: Option<Skill>) -> Self {
        let bots = play.seats().skip(1).filter_map(|seat| Some(Seated::new(&play, seat, rival?))).collect();
        Self { play, started: None, bots, events: Events::recorded() }
    }

    pub(crate) fn is_running(&self) -> bool {
        self.started.is_some() && !self.play.is_over()
    }

    pub(crate) fn pause(&mut self) {
        self.started = None;
    }

    /// `ahead` is how long its clock has run unseen.
    pub(crate) fn resume(&mut self, clock: Millis, ahead: Millis) {
        self.started.get_or_insert((clock, self.play.now() + ahead));
    }

    pub(crate) fn act(&mut self, seat: Seat, action: Action) -> Result<(), Refusal> {
        self.admit(seat)?;
        self.play.act(seat, action, &mut self.events)
    }

    pub(crate) fn assist(&mut self, seat: Seat, assist: Assist) -> Result<Option<Action>, Refusal> {
        self.admit(seat)?;
        self.play.assist(seat, assist, &mut self.events)
    }

    fn admit(&self, seat: Seat) -> Result<(), Refusal> {
        match self.started {
            _ if self.play.is_over() => Err(Refusal::Over),
            None => Err(Refusal::Paused),
            Some(_) if !self.bots.is_empty() && seat != Seat::FIRST => Err(Refusal::NoSuchSeat(seat)),
            Some(_) => Ok(()),
        }
    }

    /// The play's time by the clock, if it is running.
    pub(crate) fn present(&self, clock: Millis) -> Option<Millis> {
        let (clock_then, play_then) = self.started.filter(|_| !self.play.is_over() && self.play.now() < MAX_TIME)?;
        Some((play_then + (clock - clock_then)).clamp(self.play.now(), MAX_TIME))
    }

    pub(crate) fn next_due(&self) -> Option<Millis> {
        self.bots.iter().map(|bot| bot.wakes).chain(self.play.next_due()).min().filter(|_| !self.play.is_over())
    }

    /// Lets time pass, and the bots play. A time in the past, or over the limit, is refused.
    pub(crate) fn run_to(&mut self, to: Millis) -> Result<(), Refusal> {
        while let Some(bot) = self.bots.iter_mut().filter(|bot| bot.wakes <= to).min_by_key(|bot| bot.wakes)
            && !self.play.is_over()
            && to <= MAX_TIME
        {
            bot.take_turn(&mut self.play, &mut self.events);
        }
        self.play.advance(to, &mut self.events)
    }

    pub(crate) fn take_events(&mut self) -> Events<Event> {
        let events = std::mem::replace(&mut self.events, Events::recorded());
        self.bots.iter_mut().for_each(|bot| bot.finish_batch(&events));
        events
    }
}
