//! Kromatika's rules for a whole play: which stage is open, and how the story goes from one to the next.

use super::action::{Action, ClockSetting};
use super::config::{Config, Destination};
use super::duel::{Coin, Duel, Terms};
use super::lands::{Boss, Land};
use super::rejection::Rejection;
use super::room::Room;
use super::story::Story;
use super::version::Version;
use super::view::Event;
use crate::games::events::Events;
use crate::model::{Hue, Millis, Outcome, Rng, Seed, Status};

/// A game of Kromatika: one room, one duel, or the story that joins many of them.
#[derive(Clone, Debug, PartialEq)]
pub struct Kromatika {
    config: Config,
    /// The source of each room's and each duel's own seed.
    rng: Rng,
    /// How far the story has come. The other modes have none.
    pub(super) story: Option<Story>,
    pub(super) stage: Stage,
    moves: u32,
    pub(super) time: Millis,
    /// In a play that is not ranked, a room tells what each of its things is called.
    pub(super) is_assisted: bool,
}

/// Where the player is now.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Stage {
    Map,
    Room(Room),
    Duel(Box<Duel>),
}

impl Stage {
    /// Returns how the room or the duel stands. The map has no status.
    pub(super) fn status(&self) -> Option<Status> {
        match self {
            Self::Map => None,
            Self::Room(room) => Some(room.status),
            Self::Duel(duel) => Some(duel.status),
        }
    }

    pub(super) fn score(&self) -> u64 {
        match self {
            Self::Map => 0,
            Self::Room(room) => room.score(),
            Self::Duel(duel) => duel.score(),
        }
    }

    /// Returns whether it is a room or a duel that is not over.
    pub(super) fn is_being_played(&self) -> bool {
        self.status() == Some(Status::Playing)
    }
}

impl Kromatika {
    pub(super) fn deal(config: Config, seed: Seed) -> Self {
        let has_a_clock_to_set = config.version == Version::Two && !config.relaxed;
        let story = Story { clock: has_a_clock_to_set.then_some(ClockSetting::On), ..Story::default() };
        let mut game = Self {
            config,
            rng: Rng::new(seed),
            story: (config.start == Destination::Map).then_some(story),
            stage: Stage::Map,
            moves: 0,
            time: Millis::ZERO,
            is_assisted: false,
        };
        game.stage = game.deal_stage(config.start);
        game
    }

    pub(super) fn act(&mut self, action: &Action, events: &mut Events<Event>) -> Result<(), Rejection> {
        match *action {
            Action::Pick(ref pick) => match action.clock() {
                Some(clock) => self.set_clock(clock, events)?,
                None => {
                    let room = self.room_being_played()?;
                    events.wrapping(Event::Room, |events| room.pick(pick, events));
                }
            },
            Action::Hint => {
                let room = self.room_being_played()?;
                events.wrapping(Event::Room, |events| room.hint(events))?;
            }
            Action::Flip(cell) => {
                let duel = self.duel_being_played()?;
                events.wrapping(Event::Duel, |events| duel.flip(cell, events))?;
            }
            Action::Call(coin) => {
                let duel = self.duel_being_played()?;
                events.wrapping(Event::Duel, |events| duel.call(coin, events))?;
            }
            Action::Enter { land, room } => self.enter(land, room, events)?,
            Action::Challenge { boss, colour } => self.challenge(boss, colour, events)?,
            Action::Map if self.can_go_to_map() => self.travel(Destination::Map, events),
            Action::Map => return Err(Rejection::NotHere),
        }
        self.moves = self.moves.saturating_add(1);
        self.count_any_win();
        Ok(())
    }

    /// Adds every legal action but a room's picks, which are too many.
    pub(super) fn add_legal_actions(&self, actions: &mut Vec<Action>) {
        match &self.stage {
            Stage::Room(room) if self.stage.is_being_played() => {
                if room.hints_left > 0 {
                    actions.push(Action::Hint);
                }
            }
            Stage::Duel(duel) if self.stage.is_being_played() => {
                if duel.awaits_the_toss() {
                    actions.extend([Action::Call(Coin::Heads), Action::Call(Coin::Tails)]);
                } else {
                    actions.extend(duel.cards_to_turn().map(Action::Flip));
                }
            }
            _ => {
                if let Some(story) = &self.story {
                    story.add_ways_on(actions);
                }
            }
        }
        if self.can_go_to_map() {
            actions.push(Action::Map);
        }
    }

    /// Returns how the story stands, or outside the story, how its one room or duel does.
    pub(super) fn to_outcome(&self) -> Outcome {
        let mut outcome = Outcome { moves: self.moves, time: self.time, ..Outcome::DEALT };
        if let Some(story) = &self.story {
            outcome.score = story.score;
            if story.is_beaten(Boss::Final) {
                outcome.status = Status::Won;
            }
        } else if let Some(status) = self.stage.status() {
            outcome.score = self.stage.score();
            outcome.status = status;
        }
        outcome
    }

    /// Sets the story's clock. Turning it off also frees the room that is being searched, for good.
    fn set_clock(&mut self, clock: ClockSetting, events: &mut Events<Event>) -> Result<(), Rejection> {
        let story = self.story.as_mut().ok_or(Rejection::NotHere)?;
        if story.clock.is_none_or(|present| present == clock) {
            return Err(Rejection::NotHere);
        }
        story.clock = Some(clock);
        if clock == ClockSetting::Off
            && let Ok(room) = self.room_being_played()
        {
            room.remove_time_limit();
        }
        events.tell(|| Event::ClockSet(clock));
        Ok(())
    }

    fn room_being_played(&mut self) -> Result<&mut Room, Rejection> {
        match &mut self.stage {
            Stage::Room(room) if !room.status.is_over() => Ok(room),
            _ => Err(Rejection::NotHere),
        }
    }

    fn duel_being_played(&mut self) -> Result<&mut Duel, Rejection> {
        match &mut self.stage {
            Stage::Duel(duel) if !duel.status.is_over() => Ok(duel),
            _ => Err(Rejection::NotHere),
        }
    }

    /// Returns the story, unless there is none, or a room or a duel must be finished or left first.
    fn story_between_stages(&self) -> Result<&Story, Rejection> {
        match &self.story {
            Some(story) if !self.stage.is_being_played() => Ok(story),
            _ => Err(Rejection::NotHere),
        }
    }

    fn can_go_to_map(&self) -> bool {
        self.story.is_some() && self.stage != Stage::Map
    }

    fn enter(&mut self, land: Land, number: u8, events: &mut Events<Event>) -> Result<(), Rejection> {
        let story = self.story_between_stages()?;
        if !story.is_open(land, number) {
            return Err(Rejection::Locked);
        }
        self.travel(Destination::Room { land, number }, events);
        Ok(())
    }

    fn challenge(&mut self, boss: Boss, colour: Option<Hue>, events: &mut Events<Event>) -> Result<(), Rejection> {
        let story = self.story_between_stages()?;
        if !story.can_challenge(boss) {
            return Err(Rejection::Locked);
        }
        if !story.colours_against(boss).any(|allowed| allowed == colour) {
            return Err(Rejection::BadColour);
        }
        self.travel(Destination::Duel { boss, colour }, events);
        Ok(())
    }

    fn travel(&mut self, to: Destination, events: &mut Events<Event>) {
        self.stage = self.deal_stage(to);
        events.tell(|| Event::Travelled);
    }

    fn deal_stage(&mut self, destination: Destination) -> Stage {
        let Config { version, relaxed, turns, first, .. } = self.config;
        let is_clock_off = self.story.as_ref().is_some_and(|story| story.clock == Some(ClockSetting::Off));
        match destination {
            Destination::Map => Stage::Map,
            Destination::Room { land, number } => {
                let mut room = Room::new(version, land, number, self.rng.seed(), self.time);
                if relaxed || is_clock_off {
                    room.remove_time_limit();
                }
                Stage::Room(room)
            }
            Destination::Duel { boss, colour } => {
                let duel = Duel::new(Terms { version, boss, colour, turns, first }, self.rng.seed());
                Stage::Duel(Box::new(duel))
            }
        }
    }

    /// Moves the story on if its room or duel has been won.
    fn count_any_win(&mut self) {
        let Some(story) = &mut self.story else { return };
        match &self.stage {
            Stage::Room(room) if room.status == Status::Won => {
                story.win_room(room.land, room.number, room.score());
                if let Some(stars) = room.stars() {
                    story.keep_stars(room.land, room.number, stars);
                }
            }
            Stage::Duel(duel) if duel.status == Status::Won => story.win_duel(duel.terms.boss, duel.score()),
            _ => {}
        }
    }
}
