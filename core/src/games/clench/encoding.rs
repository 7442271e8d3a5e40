//! Color Clench for a learning agent, which toggles a junction or waits at each tick. `docs/agents.md` lists its planes
//! and its actions.

use super::action::Action;
use super::game::Clench;
use super::journey::POINTS_PER_TRAIN;
use super::tile::{Track, way_home};
use super::track::LARGEST_BOARD;
use super::view::{LevelView, Train, View, direction};
use crate::games::encoding::{Choice, Encoding, Extent, Planes, Sight, TENTH_OF_A_SECOND};
use crate::games::events::Seat;
use crate::model::{Millis, Seed, Setup};

const HUNDREDTH_OF_A_SECOND: Millis = Millis(10);
/// The names of [`Dir::ALL`](crate::model::Dir::ALL).
const WAYS: [&str; 4] = ["up", "down", "left", "right"];
/// The trains that are on their way to one cell, in the order that they come. A test holds every setup to so many.
const TRAINS_TO_A_CELL: [&str; 2] = ["train", "second_train"];
/// The pairs of junctions in a level are numbered from 1 up to this.
const MOST_PAIRS: u8 = 3;

#[derive(Clone)]
pub(crate) struct ClenchEncoding {
    extent: Extent,
    /// The most trains that have been seen to be missed or astray. It does not go down while a tunnel hides one.
    lost_trains: u32,
}

impl ClenchEncoding {
    fn number_of(&self, action: &Action) -> usize {
        let Action::Toggle(cell) = *action;
        self.extent.number_of(cell)
    }

    /// Returns the number of the action that only lets the tick pass. The cells' own numbers come before it.
    fn wait(&self) -> usize {
        self.extent.cells()
    }
}

impl Encoding for ClenchEncoding {
    type Game = Clench;

    const TICK: Millis = Millis(100);
    const MAX_STEPS: u32 = 10_000;

    fn new(_setup: &Setup, _seat: Seat, deal: &Sight<Clench>) -> Self {
        let extent = match deal.view.level {
            Some(_) => Extent { rows: LARGEST_BOARD.rows, columns: LARGEST_BOARD.cols },
            None => Extent { rows: deal.view.rows, columns: deal.view.columns },
        };
        Self { extent, lost_trains: 0 }
    }

    fn extent(&self) -> Extent {
        self.extent
    }

    fn action_count(&self) -> usize {
        self.wait() + 1
    }

    fn observe(&self, sight: &Sight<Clench>, planes: &mut Planes) {
        let view = &sight.view;
        add_track(view, planes);
        add_stations_and_depots(view, planes);
        add_trains(view, planes);
        planes.add_time("hundredths_per_tile", view.tile_time, HUNDREDTH_OF_A_SECOND);
        if let Some(time_left) = view.time_left {
            planes.add_time("seconds_left", time_left, Millis::seconds(1));
        }
        if let Some(lives) = view.lives {
            planes.add_number("lives", u8::MAX, lives);
        }
        if let Some(goal) = view.goal {
            planes.add_number("trains_left", u8::MAX, goal - view.sent);
        }
        if let Some(level) = &view.level {
            add_level(view, level, planes);
        }
    }

    fn mask(&self, sight: &Sight<Clench>, mask: &mut [u8]) {
        sight.allow_legal(mask, |action| self.number_of(action));
        mask[self.wait()] = 1;
    }

    fn choose(&mut self, sight: &Sight<Clench>, number: usize) -> Choice<Action> {
        if number == self.wait() {
            return Choice::Wait;
        }
        sight.choose_legal(number, |action| self.number_of(action))
    }

    /// A train costs its points as it takes a wrong branch, which is long before it is counted as a miss.
    fn progress(&mut self, sight: &Sight<Clench>) -> i64 {
        let view = &sight.view;
        let is_astray = |train: &&Train| way_home(&view.tiles, train.colour, train.from, train.to).is_none();
        let astray = view.trains.iter().filter(is_astray).count() as u32;
        self.lost_trains = self.lost_trains.max(view.missed + astray);
        let points_per_train = if view.level.is_some() { POINTS_PER_TRAIN } else { 1 };
        -i64::from(self.lost_trains * points_per_train)
    }

    fn redeal(&self, game: &mut Clench, seed: Seed) {
        game.redeal(seed);
    }
}

fn add_track(view: &View, planes: &mut Planes) {
    let open = WAYS.map(|way| planes.add(format_args!("open_{way}"), 1));
    let shut = WAYS.map(|way| planes.add(format_args!("shut_{way}"), 1));
    for tile in &view.tiles {
        for &next in tile.next() {
            let ways = if tile.onward() == Some(next) { &open } else { &shut };
            planes.flag(ways[direction(tile.cell, next) as usize], tile.cell);
        }
    }
}

fn add_stations_and_depots(view: &View, planes: &mut Planes) {
    let stations = planes.add_marks("station");
    for tile in &view.tiles {
        if let Some(mark) = tile.station {
            planes.set_mark(&stations, tile.cell, mark);
        }
    }
    let depots = planes.add("depot", 1);
    let next_trains = planes.add_marks("next");
    let leaves_in = planes.add("next_tenths", u8::MAX);
    for depot in view.depots() {
        planes.flag(depots, depot.cell);
        if let Some(train) = depot.next_train {
            planes.set_mark(&next_trains, depot.cell, train.colour);
            planes.set(leaves_in, depot.cell, train.eta.0.div_ceil(TENTH_OF_A_SECOND.0));
        }
    }
}

/// Draws each train on the cell that it comes to next.
fn add_trains(view: &View, planes: &mut Planes) {
    for (place, name) in TRAINS_TO_A_CELL.into_iter().enumerate() {
        let marks = planes.add_marks(name);
        let arrives_in = planes.add(format_args!("{name}_hundredths"), u8::MAX);
        // Where two lines cross, this tells which a train is on.
        let goes_along_a_row = planes.add(format_args!("{name}_along_row"), 1);
        for (index, train) in view.trains.iter().enumerate() {
            if trains_ahead(&view.trains, index) == place {
                planes.set_mark(&marks, train.to, train.colour);
                planes.set(arrives_in, train.to, train.eta.0.div_ceil(HUNDREDTH_OF_A_SECOND.0));
                planes.set(goes_along_a_row, train.to, train.from.row == train.to.row);
            }
        }
    }
}

/// Counts the trains that come to the same cell as the one at an index, and before it.
fn trains_ahead(trains: &[Train], index: usize) -> usize {
    let train = trains[index];
    let is_ahead =
        |(other_index, other): &(usize, &Train)| other.to == train.to && (other.eta, *other_index) < (train.eta, index);
    trains.iter().enumerate().filter(is_ahead).count()
}

fn add_level(view: &View, level: &LevelView, planes: &mut Planes) {
    let cells_with = |track: Track| view.tiles.iter().filter(move |tile| tile.track == track).map(|tile| tile.cell);
    planes.add_cells("tunnel", cells_with(Track::Tunnel));
    planes.add_cells("bridge", cells_with(Track::Over));
    planes.add_cells("spring", cells_with(Track::Spring));
    for pair in 1..=MOST_PAIRS {
        planes.add_cells(format_args!("pair_{pair}"), cells_with(Track::Paired(pair)));
    }
    planes.add_cells("awaited", level.guide);
    planes.add_number("run", u8::MAX, level.run);
}
