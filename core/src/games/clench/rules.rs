//! Color Clench's rules outside the journey: when trains leave, how they run, and how a game ends.

use super::action::Rejection;
use super::config::Config;
use super::tile::Tile;
use super::track;
use super::view::{Advice, Departure, Event, Train, View};
use crate::games::events::Events;
use crate::model::{Cell, Mark, Millis, Outcome, Rng, Seed, Status};

/// The millisecond at which the first train leaves.
const FIRST_TRAIN: u32 = 1500;

const CLASSIC_TIME: Millis = Millis::seconds(120);
/// After `classic`, a player who brought home this share of the trains is advised to try a harder level.
const HARDER_FROM_PERCENT: u32 = 90;
/// From this share the advice is to stay at the level, and below it to try an easier one.
const SAME_FROM_PERCENT: u32 = 60;

const SURVIVAL_TRAINS: u32 = 300;
const LIVES: u32 = 3;
/// In `survival`, the gap between trains shrinks towards this many milliseconds.
const LEAST_GAP: u32 = 700;
/// This many trains after the first, the gap has shrunk halfway there.
const TRAINS_TO_HALVE: u32 = 30;

/// A play on a track that the seed lays, in any mode but the journey.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct FreePlay {
    config: Config,
    pub(super) rng: Rng,
    /// The track, breadth first from the root.
    pub(super) tiles: Vec<Tile>,
    /// The trains on the track, in the order that they left.
    pub(super) trains: Vec<RunningTrain>,
    pub(super) waiting: Option<WaitingTrain>,
    sent: u32,
    missed: u32,
    pub(super) outcome: Outcome,
}

/// A train on its way from the centre of one cell to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct RunningTrain {
    colour: Mark,
    from: Cell,
    to: Cell,
    pub(super) arrives: Millis,
}

/// The next train to leave.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct WaitingTrain {
    colour: Mark,
    pub(super) leaves: Millis,
}

impl FreePlay {
    pub(super) fn deal(config: Config, seed: Seed) -> Self {
        let mut rng = Rng::new(seed);
        let tiles = track::lay(config.stations, &mut rng);
        let colour = Mark::nth(rng.below(config.stations.into()) as usize);
        let waiting = Some(WaitingTrain { colour, leaves: Millis(FIRST_TRAIN.into()) });
        Self { config, rng, tiles, trains: Vec::new(), waiting, sent: 0, missed: 0, outcome: Outcome::DEALT }
    }

    pub(super) fn next_due(&self) -> Option<Millis> {
        let arrivals = self.trains.iter().map(|train| train.arrives);
        let departure = self.waiting.map(|train| train.leaves);
        arrivals.chain(departure).min()
    }

    pub(super) fn toggle(&mut self, cell: Cell, events: &mut Events<Event>) -> Result<(), Rejection> {
        let Some(junction) = self.tiles.iter_mut().find(|tile| tile.cell == cell && tile.is_junction()) else {
            return Err(Rejection::NoJunction(cell));
        };
        junction.open = 1 - junction.open;
        self.outcome.moves = self.outcome.moves.saturating_add(1);
        events.tell(|| Event::Toggled(cell));
        Ok(())
    }

    /// Sets the clock, and does all that falls due at that time.
    pub(super) fn run_trains(&mut self, now: Millis, events: &mut Events<Event>) {
        self.outcome.time = now;
        if let Some(waiting) = self.waiting
            && waiting.leaves == now
        {
            self.send(waiting.colour, events);
        }

        let mut index = 0;
        while index < self.trains.len() && !self.outcome.status.is_over() {
            let train = self.trains[index];
            if train.arrives > now {
                index += 1;
            } else if let Some(onward) = self.tile(train.to).and_then(Tile::onward) {
                let arrives = train.arrives + self.config.tile_time;
                self.trains[index] = RunningTrain { from: train.to, to: onward, arrives, ..train };
                index += 1;
            } else {
                self.trains.remove(index);
                self.stop_at_station(train, events);
            }
        }

        if self.outcome.status == Status::Playing && self.trains.is_empty() && self.waiting.is_none() {
            self.outcome.status = if self.config.survival { Status::Won } else { Status::Ended };
        }
    }

    pub(super) fn to_view(&self) -> View {
        let now = self.outcome.time;
        let size = track::board_size(self.config.stations);
        let as_seen = |train: &RunningTrain| Train {
            colour: train.colour,
            from: train.from,
            to: train.to,
            eta: train.arrives - now,
        };
        let mut view = View {
            rows: size.rows,
            columns: size.cols,
            root: self.tiles[0].cell,
            tiles: self.tiles.clone(),
            trains: self.trains.iter().map(as_seen).collect(),
            next_train: self.waiting.map(|train| Departure { colour: train.colour, eta: train.leaves - now }),
            tile_time: self.config.tile_time,
            sent: self.sent,
            right: self.outcome.score as u32,
            missed: self.missed,
            ..View::default()
        };
        if self.config.survival {
            view.lives = Some(LIVES - self.missed);
            view.goal = Some(SURVIVAL_TRAINS);
        } else {
            view.time_left = Some(CLASSIC_TIME - now);
        }
        if self.outcome.status == Status::Ended {
            view.advice = Some(advice(view.right, view.sent));
        }
        view
    }

    fn tile(&self, cell: Cell) -> Option<&Tile> {
        self.tiles.iter().find(|tile| tile.cell == cell)
    }

    /// Puts a train on the root, and chooses the one after it.
    fn send(&mut self, colour: Mark, events: &mut Events<Event>) {
        let root = self.tiles[0].cell;
        self.trains.push(RunningTrain { colour, from: root, to: root, arrives: self.outcome.time });
        self.sent += 1;
        self.waiting = self.choose_next_train(colour);
        events.tell(|| Event::Left { colour });
    }

    /// Scores a train that has reached a station, or counts a miss. The last miss of `survival` loses the game.
    fn stop_at_station(&mut self, train: RunningTrain, events: &mut Events<Event>) {
        let right = self.tile(train.to).is_some_and(|tile| tile.station == Some(train.colour));
        if right {
            self.outcome.score += 1;
        } else {
            self.missed += 1;
        }
        if self.config.survival && self.missed == LIVES {
            self.outcome.status = Status::Lost;
        }
        events.tell(|| Event::Arrived { cell: train.to, colour: train.colour, right });
    }

    /// Chooses the train after the one that has just left, unless that was the last. It never has the same colour.
    fn choose_next_train(&mut self, last_colour: Mark) -> Option<WaitingTrain> {
        let next_time = if self.config.survival { self.next_survival_time() } else { self.next_classic_time() };
        let leaves = next_time?;
        let colours = (0..self.config.stations.into()).map(Mark::nth);
        let other_colours: Vec<Mark> = colours.filter(|colour| *colour != last_colour).collect();
        let colour = *self.rng.pick(&other_colours)?;
        Some(WaitingTrain { colour, leaves })
    }

    /// Returns when the next train of `survival` leaves, unless all have left. The gaps shrink towards [`LEAST_GAP`].
    fn next_survival_time(&self) -> Option<Millis> {
        if self.sent >= SURVIVAL_TRAINS {
            return None;
        }
        let first_slack = self.config.gap - LEAST_GAP;
        let slack = first_slack * TRAINS_TO_HALVE / (TRAINS_TO_HALVE + self.sent - 1);
        Some(self.outcome.time + Millis((LEAST_GAP + slack).into()))
    }

    /// Returns when the next train of `classic` leaves, unless time is up. That is up to a third of a gap before an
    /// even beat, so the number of trains does not depend on luck.
    fn next_classic_time(&mut self) -> Option<Millis> {
        let beat = Millis((FIRST_TRAIN + self.sent * self.config.gap).into());
        if beat > CLASSIC_TIME {
            return None;
        }
        let early_by = self.rng.below(self.config.gap / 3);
        Some(beat - Millis(early_by.into()))
    }
}

fn advice(right: u32, sent: u32) -> Advice {
    match right * 100 / sent.max(1) {
        HARDER_FROM_PERCENT.. => Advice::Harder,
        SAME_FROM_PERCENT.. => Advice::Same,
        _ => Advice::Easier,
    }
}

/// Returns how long a round of a match may last.
pub(super) fn match_time(config: &Config) -> Millis {
    /// The last train to leave has this long to arrive.
    const FOR_THE_LAST_TRAIN: Millis = Millis::seconds(45);
    const FOR_A_LEVEL: Millis = Millis::seconds(4 * 60);
    const FOR_SURVIVAL: Millis = Millis::seconds(10 * 60);

    if config.level.is_some() {
        FOR_A_LEVEL
    } else if config.survival {
        FOR_SURVIVAL
    } else {
        CLASSIC_TIME + FOR_THE_LAST_TRAIN
    }
}
