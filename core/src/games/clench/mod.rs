//! Color Clench: set the junctions so that each train reaches the station of its own colour.

mod action;
mod bot;
mod config;
mod prediction;
mod rules;
#[cfg(test)]
mod tests;
mod track;
mod view;

pub use self::action::{Action, Rejection};
pub use self::bot::ClenchBot;
pub use self::config::Config;
pub use self::rules::Clench;
pub use self::view::{Advice, Departure, Event, Tile, Train, View};
use super::events::{Events, Seat};
use super::game::Game;
use crate::model::{DailyInfo, GameInfo, Millis, ModeInfo, OptionInfo, Outcome, Ranking, Seed};

impl Game for Clench {
    const INFO: GameInfo = GameInfo {
        name: "clench",
        title: "Color Clench",
        rules: 1,
        help: &[
            (
                "The goal",
                "Bring each train to the station with its colour and its shape. Each one home scores a point.",
            ),
            (
                "Junctions",
                "A train takes the branch that is open as it reaches the middle of a junction. You can switch until then.",
            ),
            ("Classic", "Trains leave for two minutes. The next one shows in the tunnel while it waits."),
            ("Survival", "Trains come ever faster. The third miss ends it, and 300 trains win."),
        ],
        daily: DailyInfo { mode: "classic", rotating_options: &[] },
        quickest_action: Millis(50),
        modes: &[
            ModeInfo::solo("classic", "Classic", Ranking::Score, "Two minutes of trains. Bring them all home."),
            ModeInfo::solo(
                "survival",
                "Survival",
                Ranking::Score,
                "They come ever faster, and the third miss ends it.",
            ),
        ],
        options: &[
            OptionInfo::range("size", "Stations", 3..=14, 5),
            OptionInfo::range("speed", "Speed", 1..=5, 2),
            OptionInfo::range("traffic", "Traffic", 1..=5, 2),
        ],
    };

    type Config = Config;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Rejection = Rejection;
    type Bot = ClenchBot;

    fn start(config: Config, seed: Seed) -> Self {
        Self::deal(config, seed)
    }

    fn next_due(&self) -> Option<Millis> {
        let arrivals = self.trains.iter().map(|train| train.arrives);
        let departure = self.waiting.map(|train| train.leaves);
        arrivals.chain(departure).min()
    }

    fn advance(&mut self, to: Millis, events: &mut Events<Event>) {
        self.run_trains(to, events);
    }

    fn apply(&mut self, _seat: Seat, action: &Action, events: &mut Events<Event>) -> Result<(), Rejection> {
        let Action::Toggle(cell) = *action;
        self.toggle(cell, events)
    }

    fn legal(&self, _seat: Seat, actions: &mut Vec<Action>) {
        let junctions = self.tiles.iter().filter(|tile| tile.is_junction());
        actions.extend(junctions.map(|tile| Action::Toggle(tile.cell)));
    }

    fn hint(&self, seat: Seat) -> Option<Action> {
        bot::most_urgent(&self.view(seat))
    }

    fn view(&self, _seat: Seat) -> View {
        self.to_view()
    }

    fn outcome(&self, _seat: Seat) -> Outcome {
        self.outcome
    }
}
