//! Color Clench: set the junctions so that each train reaches the station of its own colour.

mod bot;
mod grow;
mod prediction;
#[cfg(test)]
mod tests;
mod view;

use serde::{Deserialize, Serialize};

pub use self::bot::ClenchBot;
pub use self::view::{Advice, Departure, Event, Tile, Train, View};
use crate::games::game::{Events, Game, Seat};
use crate::games::setup::Setup;
use crate::model::{Cell, GameInfo, Mark, Millis, ModeInfo, OptionInfo, Outcome, Ranking, Rng, Seed, Status};

/// By `speed`: milliseconds from the centre of one tile to the next.
const TILE_TIMES: [u64; 5] = [1050, 850, 690, 560, 450];
/// By `traffic`: the usual milliseconds between trains. All trains go at one speed, so they reach a junction as far
/// apart as they left, which is never under 700 ms.
const GAPS: [u32; 5] = [5000, 3700, 2800, 2100, 1600];
const FIRST_TRAIN: u32 = 1500;
const CLASSIC_TIME: Millis = Millis::seconds(120);
/// What the gap between trains shrinks towards in `survival`.
const LEAST_GAP: u32 = 700;
const SURVIVAL_TRAINS: u32 = 300;
const LIVES: u32 = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Clench {
    config: Config,
    rng: Rng,
    /// Breadth first, from the root.
    tiles: Vec<Tile>,
    /// In the order that they left.
    trains: Vec<Running>,
    /// When the next train leaves, and its colour.
    next: Option<(Millis, Mark)>,
    sent: u32,
    missed: u32,
    outcome: Outcome,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Running {
    colour: Mark,
    from: Cell,
    to: Cell,
    arrives: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Config {
    survival: bool,
    stations: u8,
    tile_time: Millis,
    gap: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Toggle(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Rejection {
    #[error("there is no junction at {0}")]
    NoJunction(Cell),
}

impl From<&Setup> for Config {
    fn from(setup: &Setup) -> Self {
        let level = |name| (setup.number(name) as usize).clamp(1, 5) - 1;
        Self {
            survival: setup.mode().name == "survival",
            stations: (setup.number("size") as u8).clamp(3, 14),
            tile_time: Millis(TILE_TIMES[level("speed")]),
            gap: GAPS[level("traffic")],
        }
    }
}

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
        daily: ("classic", &[]),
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
            OptionInfo::range("size", "Stations", [3, 14], 5),
            OptionInfo::range("speed", "Speed", [1, 5], 2),
            OptionInfo::range("traffic", "Traffic", [1, 5], 2),
        ],
    };

    type Config = Config;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Rejection = Rejection;
    type Bot = ClenchBot;

    fn start(config: Config, seed: Seed) -> Self {
        let mut rng = Rng::new(seed);
        let tiles = grow::track(config.stations, &mut rng);
        let next = Some((Millis(FIRST_TRAIN.into()), Mark::nth(rng.below(config.stations.into()) as usize)));
        Self { config, rng, tiles, trains: Vec::new(), next, sent: 0, missed: 0, outcome: Outcome::DEALT }
    }

    fn next_due(&self) -> Option<Millis> {
        self.trains.iter().map(|train| train.arrives).chain(self.next.map(|(leaves, _)| leaves)).min()
    }

    fn advance(&mut self, to: Millis, events: &mut Events<Event>) {
        self.outcome.time = to;
        if let Some((_, colour)) = self.next.filter(|(leaves, _)| *leaves == to) {
            let root = self.tiles[0].cell;
            self.trains.push(Running { colour, from: root, to: root, arrives: to });
            self.sent += 1;
            self.next = self.schedule(colour);
            events.tell(|| Event::Left { colour });
        }
        let mut trains = std::mem::take(&mut self.trains);
        trains.retain_mut(|train| train.arrives > to || self.outcome.status.is_over() || self.run_on(train, events));
        self.trains = trains;
        if self.outcome.status == Status::Playing && self.trains.is_empty() && self.next.is_none() {
            self.outcome.status = if self.config.survival { Status::Won } else { Status::Ended };
        }
    }

    fn apply(&mut self, _seat: Seat, action: &Action, events: &mut Events<Event>) -> Result<(), Rejection> {
        let Action::Toggle(cell) = *action;
        let junction = self.tiles.iter_mut().find(|tile| tile.cell == cell && tile.is_junction());
        junction.ok_or(Rejection::NoJunction(cell))?.open ^= 1;
        self.outcome.moves = self.outcome.moves.saturating_add(1);
        events.tell(|| Event::Toggled(cell));
        Ok(())
    }

    fn legal(&self, _seat: Seat, actions: &mut Vec<Action>) {
        actions.extend(self.tiles.iter().filter(|tile| tile.is_junction()).map(|tile| Action::Toggle(tile.cell)));
    }

    fn hint(&self, seat: Seat) -> Option<Action> {
        bot::most_urgent(&self.view(seat))
    }

    fn view(&self, _seat: Seat) -> View {
        View::of(self)
    }

    fn outcome(&self, _seat: Seat) -> Outcome {
        self.outcome
    }
}

impl Clench {
    /// Takes a train through the centre of the tile that it has reached. Gives whether it is still on the track.
    fn run_on(&mut self, train: &mut Running, events: &mut Events<Event>) -> bool {
        let Some(tile) = self.tiles.iter().find(|tile| tile.cell == train.to) else { return false };
        if let Some(onward) = tile.onward() {
            *train = Running { from: train.to, to: onward, arrives: train.arrives + self.config.tile_time, ..*train };
            return true;
        }
        let right = tile.station == Some(train.colour);
        self.outcome.score += u64::from(right);
        self.missed += u32::from(!right);
        if self.config.survival && self.missed == LIVES {
            self.outcome.status = Status::Lost;
        }
        events.tell(|| Event::Arrived { cell: train.to, colour: train.colour, right });
        false
    }

    /// The train after the one that has just left, which never has the same colour.
    fn schedule(&mut self, last: Mark) -> Option<(Millis, Mark)> {
        let Config { survival, gap, stations, .. } = self.config;
        let leaves = match survival {
            true => self.outcome.time + Millis((LEAST_GAP + (gap - LEAST_GAP) * 30 / (29 + self.sent)).into()),
            // Each strays a little from an even beat, so that their number does not depend on luck.
            false => Millis((FIRST_TRAIN + self.sent * gap - self.rng.below(gap / 3)).into()),
        };
        let others: Vec<Mark> = (0..stations.into()).map(Mark::nth).filter(|colour| *colour != last).collect();
        let more = if survival {
            self.sent < SURVIVAL_TRAINS
        } else {
            Millis((FIRST_TRAIN + self.sent * gap).into()) <= CLASSIC_TIME
        };
        self.rng.pick(&others).filter(|_| more).map(|colour| (leaves, *colour))
    }
}
