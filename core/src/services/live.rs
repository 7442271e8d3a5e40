//! A play that runs on a clock, with its rival bots and the events that have not been passed on yet.
//!
//! Two kinds of time meet here. `clock` is a reading of the `Clock` port, and the time of play is how long the play
//! has run, without its pauses.

use crate::games::{Action, Event, Events, Seat, Skill};
use crate::model::Millis;
use crate::play::log::{self, Assist, LogError, MAX_TIME};
use crate::play::{Play, Refusal, SeatedBot};

/// A play that can be paused and resumed, and whose bots move as time passes.
pub(crate) struct LivePlay {
    pub(crate) play: Play,
    /// When the play last started running, or `None` while it is paused.
    resumed: Option<Resumed>,
    bots: Vec<SeatedBot>,
    events: Events<Event>,
}

/// One instant in both kinds of time.
#[derive(Clone, Copy)]
struct Resumed {
    clock: Millis,
    time_of_play: Millis,
}

impl LivePlay {
    /// Returns the play paused. If there is a rival, a bot of that skill takes every seat but the first.
    pub(crate) fn new(play: Play, rival: Option<Skill>) -> Self {
        let mut bots = Vec::new();
        if let Some(skill) = rival {
            for seat in play.seats().skip(1) {
                bots.push(SeatedBot::new(&play, seat, skill));
            }
        }
        Self { play, resumed: None, bots, events: Events::recorded() }
    }

    /// Seats the bots anew, to go on from their last moves in the log.
    pub(crate) fn take_up_bots(&mut self, rival: Option<Skill>) {
        let Some(skill) = rival else { return };
        self.bots = self.play.seats().skip(1).map(|seat| SeatedBot::taking_up(&self.play, seat, skill)).collect();
    }

    /// Does what the next line of the log says, which somebody else has written. No bot moves meanwhile.
    pub(crate) fn follow_line(&mut self, line: &str) -> Result<(), LogError> {
        log::follow_line(&mut self.play, line, &mut self.events)
    }

    /// Lets time pass to where somebody else has brought the play, unless it is further already. No bot moves meanwhile.
    pub(crate) fn follow_time(&mut self, to: Millis) {
        let _ = self.play.advance(to, &mut self.events);
    }

    /// Returns the events that have not been taken yet.
    pub(crate) fn untaken_events(&self) -> &Events<Event> {
        &self.events
    }

    pub(crate) fn is_running(&self) -> bool {
        self.resumed.is_some() && !self.play.is_over()
    }

    pub(crate) fn pause(&mut self) {
        self.resumed = None;
    }

    /// Starts the play's clock, unless it is running already.
    ///
    /// `ahead` is how long the play has run on while it was only in the store.
    pub(crate) fn resume(&mut self, clock: Millis, ahead: Millis) {
        if self.resumed.is_none() {
            self.resumed = Some(Resumed { clock, time_of_play: self.play.now() + ahead });
        }
    }

    /// Takes a person's action.
    pub(crate) fn act(&mut self, seat: Seat, action: Action) -> Result<(), Refusal> {
        self.check_may_act(seat)?;
        self.play.act(seat, action, &mut self.events)
    }

    /// Uses an assist for a person. A hint returns the action to take.
    pub(crate) fn assist(&mut self, seat: Seat, assist: Assist) -> Result<Option<Action>, Refusal> {
        self.check_may_act(seat)?;
        self.play.assist(seat, assist, &mut self.events)
    }

    fn check_may_act(&self, seat: Seat) -> Result<(), Refusal> {
        if self.play.is_over() {
            return Err(Refusal::Over);
        }
        if self.resumed.is_none() {
            return Err(Refusal::Paused);
        }
        let belongs_to_a_bot = !self.bots.is_empty() && seat != Seat::FIRST;
        if belongs_to_a_bot {
            return Err(Refusal::NoSuchSeat(seat));
        }
        Ok(())
    }

    /// Returns the time of play at a reading of the clock, or `None` if the play's time is not passing.
    pub(crate) fn present(&self, clock: Millis) -> Option<Millis> {
        let resumed = self.resumed?;
        if self.play.is_over() || self.play.now() >= MAX_TIME {
            return None;
        }
        let present = resumed.time_of_play + (clock - resumed.clock);
        Some(present.clamp(self.play.now(), MAX_TIME))
    }

    /// Returns the next time of play at which a bot moves, or something happens by itself.
    pub(crate) fn next_due(&self) -> Option<Millis> {
        if self.play.is_over() {
            return None;
        }
        let bots_turns = self.bots.iter().map(|bot| bot.wakes);
        bots_turns.chain(self.play.next_due()).min()
    }

    /// Lets time pass, and the bots play. A time in the past, or over the limit, is refused.
    pub(crate) fn run_to(&mut self, to: Millis) -> Result<(), Refusal> {
        if to <= MAX_TIME {
            self.let_bots_play_until(to);
        }
        self.play.advance(to, &mut self.events)
    }

    fn let_bots_play_until(&mut self, to: Millis) {
        while !self.play.is_over() {
            match self.bots.iter_mut().min_by_key(|bot| bot.wakes) {
                Some(bot) if bot.wakes <= to => bot.take_turn(&mut self.play, &mut self.events),
                _ => break,
            }
        }
    }

    /// Takes the events since the last call. The bots are first shown any that they have not seen.
    pub(crate) fn take_events(&mut self) -> Events<Event> {
        let events = std::mem::replace(&mut self.events, Events::recorded());
        for bot in &mut self.bots {
            bot.finish_batch(&events);
        }
        events
    }
}
