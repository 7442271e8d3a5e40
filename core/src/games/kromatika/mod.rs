//! Kromatika: seek-and-find rooms and memory duels, alone or joined into a story.

mod action;
mod bot;
mod config;
pub mod duel;
mod encoding;
mod lands;
mod makeup;
mod rejection;
pub mod room;
mod rules;
mod story;
#[cfg(test)]
mod tests;
mod version;
mod view;

pub use self::action::{Action, ClockSetting};
pub use self::bot::KromatikaBot;
pub use self::config::Config;
use self::config::Destination;
pub(crate) use self::encoding::DuelEncoding;
pub use self::lands::{Boss, Land};
pub(crate) use self::makeup::makeup;
pub use self::rejection::Rejection;
pub use self::rules::Kromatika;
use self::rules::Stage;
pub use self::story::Story;
pub use self::view::{Event, StageView, View};
use super::events::{Events, Seat};
use super::game::Game;
use crate::model::{DailyInfo, GameInfo, Millis, ModeInfo, OptionInfo, Outcome, Ranking, Seed};

/// Makes a mode that is ranked by score, and has no hint assist.
const fn mode(name: &'static str, title: &'static str, about: &'static str) -> ModeInfo {
    let solo = ModeInfo::solo(name, title, Ranking::Score, about);
    ModeInfo { hints: false, has_hidden_answers: true, rules_versions: &[1, 2], ..solo }
}

impl Game for Kromatika {
    // A room is laid out when it is first seen, and again whenever a cover opens.
    const HAS_SLOW_STEPS: bool = true;

    const INFO: GameInfo = GameInfo {
        name: "kromatika",
        title: "Kromatika",
        rules: 2,
        help: &[
            (
                "The story",
                "Each of seven lands has three rooms to search and a boss to duel. Each boss gives back a colour.",
            ),
            (
                "Rooms",
                "Find everything on the list before the time is up. Four misses in a hurry cost 10 seconds, and each hint costs 50 points.",
            ),
            (
                "Duels",
                "Turn two cards. A pair deals 10 damage and casts its spell. The Wild Card matches nothing. At 0 HP a side has lost.",
            ),
            (
                "Bosses",
                "Under boss rules a mismatch costs you 10 to 16 HP, and the boss casts if it shows their colour or the Wild Card. By turns, it is free.",
            ),
        ],
        daily: DailyInfo { mode: "room", rotating_options: &["land", "room"] },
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
            OptionInfo::range("room", "Room", 1..=Land::ROOMS as u32, 1).only_in(&["room"]),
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
        if let Destination::Duel { boss, colour: Some(colour) } = config.start
            && boss.land().map(Land::hue) == Some(colour)
        {
            return Some("the option colour cannot be the boss's own colour");
        }
        None
    }

    fn match_time(config: &Config) -> Option<Millis> {
        const WITH_NO_CLOCK: Millis = Millis::seconds(10 * 60);

        match config.start {
            Destination::Room { land, .. } if !config.relaxed => Some(room::time_limit(config.version, land)),
            _ => Some(WITH_NO_CLOCK),
        }
    }

    fn start(config: Config, seed: Seed) -> Self {
        Self::deal(config, seed)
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
        if action.clock().is_some() {
            return action;
        }
        match (&self.stage, action) {
            (Stage::Room(room), Action::Pick(pick)) => Action::Pick(room.hit_test(&pick)),
            (_, action) => action,
        }
    }

    /// Compares two picks by their points alone, since the hit test may have changed the rest.
    fn is_logged_as(asked: &Action, logged: &Action) -> bool {
        let is_either_of_the_clock = asked.clock().is_some() || logged.clock().is_some();
        match (asked, logged) {
            (Action::Pick(asked), Action::Pick(logged)) if !is_either_of_the_clock => asked.point == logged.point,
            _ => asked == logged,
        }
    }

    fn log_warning(action: &Action, json: &str) -> Option<String> {
        match action {
            Action::Pick(pick) if action.clock().is_none() => pick.log_warning(json),
            _ => None,
        }
    }

    fn note_assist(&mut self) {
        self.is_assisted = true;
    }

    fn apply(&mut self, _seat: Seat, action: &Action, events: &mut Events<Event>) -> Result<(), Rejection> {
        self.act(action, events)
    }

    fn legal(&self, _seat: Seat, actions: &mut Vec<Action>) {
        self.add_legal_actions(actions);
    }

    /// Kromatika has no hint assist. A room's hints are actions, which cost points.
    fn hint(&self, _seat: Seat) -> Option<Action> {
        None
    }

    fn view(&self, _seat: Seat) -> View {
        let stage = match &self.stage {
            Stage::Map => StageView::Map,
            Stage::Room(room) => StageView::Room(room.view(self.is_assisted)),
            Stage::Duel(duel) => StageView::Duel(duel.view()),
        };
        View { story: self.story.clone(), stage }
    }

    fn outcome(&self, _seat: Seat) -> Outcome {
        self.to_outcome()
    }
}
