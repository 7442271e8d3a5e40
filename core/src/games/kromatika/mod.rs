//! Kromatika: seek-and-find rooms and memory duels, alone or joined into a story.

mod bot;
pub mod duel;
mod lands;
pub mod room;
mod story;
#[cfg(test)]
mod tests;
mod view;

use serde::{Deserialize, Serialize};

pub use self::bot::KromatikaBot;
use self::duel::{Coin, Duel, Side, Terms};
pub use self::lands::{Boss, Land};
use self::room::{Pick, Room};
pub use self::story::Story;
pub use self::view::{Event, StageView, View};
use crate::games::game::{Events, Game, Seat};
use crate::games::setup::Setup;
use crate::model::{Cell, GameInfo, Hue, Millis, ModeInfo, OptionInfo, Outcome, Ranking, Rng, Seed, Status};

#[derive(Clone, Debug, PartialEq)]
pub struct Kromatika {
    config: Config,
    /// Gives each room and duel a seed of its own.
    rng: Rng,
    story: Option<Story>,
    stage: Stage,
    moves: u32,
    time: Millis,
}

#[derive(Clone, Debug, PartialEq)]
enum Stage {
    Map,
    Room(Room),
    Duel(Box<Duel>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Config {
    opening: Opening,
    relaxed: bool,
    /// Whether duels are under turn rules, and who starts them if there is no toss.
    turns: bool,
    first: Option<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Opening {
    Map,
    Room(Land, u8),
    Duel(Boss, Option<Hue>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Action {
    Pick(Pick),
    Hint,
    Flip(Cell),
    Call(Coin),
    /// Rooms are numbered from 1.
    Enter {
        land: Land,
        room: u8,
    },
    Challenge {
        boss: Boss,
        colour: Option<Hue>,
    },
    Map,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Rejection {
    #[error("that cannot be done here")]
    NotHere,
    #[error("there are no hints left")]
    NoHints,
    #[error("{0} is off the table")]
    OffTable(Cell),
    #[error("that card is matched already")]
    Matched,
    #[error("a turn is two different cards")]
    SameCard,
    #[error("call the coin first")]
    CallFirst,
    #[error("the way there is not open yet")]
    Locked,
    #[error("the colour must be one that is won, and not this boss's own")]
    BadColour,
}

const fn mode(name: &'static str, title: &'static str, about: &'static str) -> ModeInfo {
    ModeInfo { hints: false, ..ModeInfo::solo(name, title, Ranking::Score, about) }
}

impl From<&Setup> for Config {
    fn from(setup: &Setup) -> Self {
        let opening = match setup.mode().name {
            "story" => Opening::Map,
            "room" => Opening::Room(Land::ALL[setup.choice("land")], setup.number("room") as u8),
            _ => Opening::Duel(
                Boss::ALL[setup.choice("boss")],
                setup.choice("colour").checked_sub(1).map(|land| Land::ALL[land].hue()),
            ),
        };
        Self {
            opening,
            relaxed: setup.flag("relaxed"),
            turns: setup.mode().name == "duel-turns" || setup.choice("duels") == 1,
            first: [None, Some(Side::Player), Some(Side::Boss)][setup.choice("first")],
        }
    }
}

impl Game for Kromatika {
    const INFO: GameInfo = GameInfo {
        name: "kromatika",
        title: "Kromatika",
        rules: 1,
        help: &[
            (
                "The story",
                "Each of seven lands has three rooms to search and a boss to duel. Each boss gives back a colour.",
            ),
            (
                "Rooms",
                "Find everything on the list in four minutes. Four misses in a hurry cost 10 seconds, and each hint costs 50 points.",
            ),
            (
                "Duels",
                "Turn two cards. A pair deals 10 damage and casts its spell. The Wild Card matches nothing. At 0 HP a side has lost.",
            ),
            (
                "Bosses",
                "Under boss rules a mismatch costs you 10 HP, and the boss casts if it shows their colour or the Wild Card. By turns, it is free.",
            ),
        ],
        daily: ("room", &["land", "room"]),
        quickest_action: Millis(60),
        modes: &[
            ModeInfo { races: false, ..mode("story", "Story", "Win back seven colours, and find the way home.") },
            mode("room", "One room", "Find everything on the list."),
            mode("duel", "Duel", "Match pairs to cast spells. Every miss hurts."),
            mode("duel-turns", "Duel by turns", "Take turns with a boss who remembers."),
        ],
        options: &[
            OptionInfo::words(
                "land",
                "Land",
                &["wisteria", "chartreuse", "cinnabar", "marigold", "saffron", "cerulean", "woad"],
            )
            .only_in(&["room"]),
            OptionInfo::range("room", "Room", [1, Land::ROOMS as u32], 1).only_in(&["room"]),
            OptionInfo::flag("relaxed", "No time limit", false).only_in(&["story", "room"]),
            OptionInfo::words("duels", "Duel rules", &["boss", "turns"]).only_in(&["story"]),
            OptionInfo::words(
                "boss",
                "Boss",
                &["violet", "green", "red", "orange", "yellow", "blue", "indigo", "final"],
            )
            .only_in(&["duel", "duel-turns"]),
            OptionInfo::words(
                "colour",
                "Your colour",
                &["none", "violet", "green", "red", "orange", "yellow", "blue", "indigo"],
            )
            .only_in(&["duel", "duel-turns"]),
            OptionInfo::words("first", "First turn", &["toss", "player", "boss"]).only_in(&["duel-turns"]),
        ],
    };

    type Config = Config;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Rejection = Rejection;
    type Bot = KromatikaBot;

    fn conflict(config: &Config) -> Option<&'static str> {
        matches!(config.opening, Opening::Duel(boss, Some(colour)) if boss.land().map(Land::hue) == Some(colour))
            .then_some("the option colour cannot be the boss's own colour")
    }

    fn start(config: Config, seed: Seed) -> Self {
        let mut game =
            Self { config, rng: Rng::new(seed), story: None, stage: Stage::Map, moves: 0, time: Millis::ZERO };
        game.story = (config.opening == Opening::Map).then(Story::default);
        game.open(config.opening);
        game
    }

    fn next_due(&self) -> Option<Millis> {
        if let Stage::Room(room) = &self.stage { room.next_due() } else { None }
    }

    fn advance(&mut self, to: Millis, events: &mut Events<Event>) {
        self.time = to;
        if let Stage::Room(room) = &mut self.stage {
            events.wrapping(Event::Room, |events| room.advance(to, events));
        }
    }

    fn complete(&self, _seat: Seat, action: Action) -> Action {
        match (&self.stage, action) {
            (Stage::Room(room), Action::Pick(pick)) => Action::Pick(room.complete(pick)),
            (_, action) => action,
        }
    }

    fn is_logged_as(asked: &Action, logged: &Action) -> bool {
        match (asked, logged) {
            (Action::Pick(asked), Action::Pick(logged)) => asked.point == logged.point,
            _ => asked == logged,
        }
    }

    fn doubt(action: &Action, json: &str) -> Option<String> {
        if let Action::Pick(pick) = action { pick.doubt(json) } else { None }
    }

    fn apply(&mut self, _seat: Seat, action: &Action, events: &mut Events<Event>) -> Result<(), Rejection> {
        let is_live = self.stage_outcome().is_some_and(|(status, _)| !status.is_over());
        match (&mut self.stage, action, &self.story) {
            (Stage::Room(room), Action::Pick(pick), _) if is_live => {
                events.wrapping(Event::Room, |events| room.pick(pick, events))
            }
            (Stage::Room(room), Action::Hint, _) if is_live => {
                events.wrapping(Event::Room, |events| room.hint(events))?
            }
            (Stage::Duel(duel), Action::Flip(cell), _) if is_live => {
                events.wrapping(Event::Duel, |events| duel.flip(*cell, events))?
            }
            (Stage::Duel(duel), Action::Call(coin), _) if is_live => {
                events.wrapping(Event::Duel, |events| duel.call(*coin, events))?
            }
            (Stage::Room(_) | Stage::Duel(_), Action::Map, Some(_)) => self.travel(Opening::Map, events),
            (_, &Action::Enter { land, room }, Some(story)) if !is_live => {
                story.is_open(land, room).then_some(()).ok_or(Rejection::Locked)?;
                self.travel(Opening::Room(land, room), events);
            }
            (_, &Action::Challenge { boss, colour }, Some(story)) if !is_live => {
                story.can_challenge(boss).then_some(()).ok_or(Rejection::Locked)?;
                story.colours_against(boss).any(|won| won == colour).then_some(()).ok_or(Rejection::BadColour)?;
                self.travel(Opening::Duel(boss, colour), events);
            }
            _ => return Err(Rejection::NotHere),
        }
        self.moves = self.moves.saturating_add(1);
        if let (Some((Status::Won, score)), Some(story)) = (self.stage_outcome(), &mut self.story) {
            match &self.stage {
                Stage::Room(room) => story.win_room(room.land, room.number, score),
                Stage::Duel(duel) => story.win_duel(duel.terms.boss, score),
                Stage::Map => {}
            }
        }
        Ok(())
    }

    fn legal(&self, _seat: Seat, actions: &mut Vec<Action>) {
        match (&self.stage, self.stage_outcome()) {
            (Stage::Room(room), Some((Status::Playing, _))) => actions.extend((room.hints > 0).then_some(Action::Hint)),
            (Stage::Duel(duel), Some((Status::Playing, _))) => duel.legal(actions),
            _ => actions.extend(self.story.iter().flat_map(Story::ways)),
        }
        actions.extend((self.story.is_some() && self.stage != Stage::Map).then_some(Action::Map));
    }

    /// Its only hints are its rooms' own, which are actions.
    fn hint(&self, _seat: Seat) -> Option<Action> {
        None
    }

    fn view(&self, _seat: Seat) -> View {
        let stage = match &self.stage {
            Stage::Map => StageView::Map,
            Stage::Room(room) => StageView::Room(room.view()),
            Stage::Duel(duel) => StageView::Duel(duel.view()),
        };
        View { story: self.story.clone(), stage }
    }

    fn outcome(&self, _seat: Seat) -> Outcome {
        let of_story = self
            .story
            .as_ref()
            .map(|story| (if story.is_beaten(Boss::Final) { Status::Won } else { Status::Playing }, story.score));
        let (status, score) = of_story.or_else(|| self.stage_outcome()).unwrap_or((Status::Playing, 0));
        Outcome { status, score, moves: self.moves, time: self.time }
    }
}

impl Kromatika {
    fn stage_outcome(&self) -> Option<(Status, u64)> {
        match &self.stage {
            Stage::Map => None,
            Stage::Room(room) => Some((room.status, room.score())),
            Stage::Duel(duel) => Some((duel.status, duel.score())),
        }
    }

    fn travel(&mut self, to: Opening, events: &mut Events<Event>) {
        self.open(to);
        events.tell(|| Event::Travelled);
    }

    fn open(&mut self, opening: Opening) {
        let Config { relaxed, turns, first, .. } = self.config;
        self.stage = match opening {
            Opening::Map => Stage::Map,
            Opening::Room(land, number) => Stage::Room(Room::new(land, number, relaxed, self.rng.seed(), self.time)),
            Opening::Duel(boss, colour) => {
                Stage::Duel(Box::new(Duel::new(Terms { boss, colour, turns, first }, self.rng.seed())))
            }
        };
    }
}
