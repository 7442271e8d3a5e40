//! The rules of a whole level: its timetable, its special track, its score, and how it ends.

use super::level::Level;
use crate::games::clench::action::Rejection;
use crate::games::clench::tile::{Tile, Track, tile_reached, way_home};
use crate::games::clench::view::{Departure, Depot, Event, LevelView, Train, View};
use crate::games::events::Events;
use crate::model::{Cell, Mark, Millis, Outcome, Rng, Seed, Status};

/// When the first train leaves, which gives time to look over the track.
const FIRST_TRAIN: Millis = Millis::seconds(3);
pub(crate) const POINTS_PER_TRAIN: u32 = 10;
/// The multiplier goes up by one after each this many right trains in a row.
const RUN_PER_MULTIPLIER: u32 = 3;
const HIGHEST_MULTIPLIER: u32 = 5;

/// A level being played.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LevelPlay {
    level: &'static Level,
    pub(crate) tiles: Vec<Tile>,
    /// Every train of the level, in the order that they leave. The first `sent` have left.
    timetable: Vec<PlannedTrain>,
    sent: usize,
    trains: Vec<RunningTrain>,
    /// The time that the trains go by, which stands still while a guided train waits.
    clock: Millis,
    right: u32,
    missed: u32,
    /// The right trains since the last miss.
    run: u32,
    pub(crate) outcome: Outcome,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct PlannedTrain {
    depot: Cell,
    colour: Mark,
    leaves: Millis,
}

/// A train on its way from the centre of one cell to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
struct RunningTrain {
    colour: Mark,
    from: Cell,
    to: Cell,
    arrives: Millis,
    is_guided: bool,
}

/// Chooses each train's colour, but for those that `settled` gives by a train's number. No depot sends three of a colour
/// in a row, unless it has only one.
fn timetable(level: &Level, rng: &mut Rng, settled: impl Fn(usize) -> Option<Mark>) -> Vec<PlannedTrain> {
    let mut trains: Vec<PlannedTrain> = Vec::new();
    let mut leaves = FIRST_TRAIN;
    for (number, gap) in (0..level.trains as usize).zip(level.gaps.iter().cycle()) {
        let line = level.line_of(number);
        let depot = level.lines[line][0].cell;
        let mut colours = level.colours_on(line);
        let mut earlier = trains.iter().rev().filter(|train| train.depot == depot).map(|train| train.colour);
        if let Some(last) = earlier.next()
            && earlier.next() == Some(last)
            && colours.len() > 1
        {
            colours.retain(|colour| *colour != last);
        }
        let known_colour = level.first_colours.get(number).copied().or_else(|| settled(number));
        let colour = known_colour.or_else(|| rng.pick(&colours).copied()).unwrap_or_default();
        trains.push(PlannedTrain { depot, colour, leaves });
        leaves += Millis((*gap).into());
    }
    trains
}

impl LevelPlay {
    pub(crate) fn deal(level: &'static Level, seed: Seed) -> Self {
        Self {
            level,
            tiles: level.lines.concat(),
            timetable: timetable(level, &mut Rng::new(seed), |_| None),
            sent: 0,
            trains: Vec::new(),
            clock: Millis::ZERO,
            right: 0,
            missed: 0,
            run: 0,
            outcome: Outcome::DEALT,
        }
    }

    /// Chooses afresh the colour of each train that has not been shown, which are those behind the next at each depot.
    pub(crate) fn redeal(&mut self, seed: Seed) {
        let shown_colour = |number: usize| {
            let train = self.timetable[number];
            let leaving_before_it = self.timetable.get(self.sent..number).unwrap_or_default();
            let is_behind_another = leaving_before_it.iter().any(|other| other.depot == train.depot);
            (!is_behind_another).then_some(train.colour)
        };
        self.timetable = timetable(self.level, &mut Rng::new(seed), shown_colour);
    }

    pub(crate) fn next_due(&self) -> Option<Millis> {
        if self.held_at().is_some() {
            return None;
        }
        let departure = self.timetable.get(self.sent).map(|train| train.leaves);
        let due = self.trains.iter().map(|train| train.arrives).chain(departure).min()?;
        Some(self.outcome.time + (due - self.clock))
    }

    /// Opens the other branch of a junction, and of its partner if it has one.
    pub(crate) fn toggle(&mut self, cell: Cell, events: &mut Events<Event>) -> Result<(), Rejection> {
        let Some(junction) = self.tiles.iter().find(|tile| tile.cell == cell && tile.is_junction()).cloned() else {
            return Err(Rejection::NoJunction(cell));
        };
        let was_held_at = self.held_at();
        for tile in &mut self.tiles {
            if tile.moves_with(&junction) {
                tile.open = 1 - tile.open;
                events.tell(|| Event::Toggled(tile.cell));
            }
        }
        self.outcome.moves = self.outcome.moves.saturating_add(1);
        self.tell_of_a_new_hold(was_held_at, events);
        Ok(())
    }

    /// Sets the clock, and does all that falls due at that time.
    pub(crate) fn run_trains(&mut self, now: Millis, events: &mut Events<Event>) {
        let passed = now - self.outcome.time;
        self.outcome.time = now;
        if self.held_at().is_some() {
            return;
        }
        self.clock += passed;
        if let Some(&PlannedTrain { depot, colour, leaves }) = self.timetable.get(self.sent)
            && leaves == self.clock
        {
            let is_guided = self.sent < self.level.guided_trains as usize;
            self.trains.push(RunningTrain { colour, from: depot, to: depot, arrives: leaves, is_guided });
            self.sent += 1;
            events.tell(|| Event::Left { colour });
        }

        let mut index = 0;
        while index < self.trains.len() && !self.outcome.status.is_over() {
            let train = self.trains[index];
            if train.arrives > self.clock {
                index += 1;
            } else if let Some(onward) = self.pass_tile(train, events) {
                self.trains[index] = onward;
                index += 1;
            } else {
                self.trains.remove(index);
                self.stop_at_station(train, events);
            }
        }

        if self.outcome.status == Status::Playing && self.trains.is_empty() && self.sent == self.timetable.len() {
            self.outcome.status = Status::Won;
        }
        self.tell_of_a_new_hold(None, events);
    }

    pub(crate) fn to_view(&self) -> View {
        let departure = |train: &PlannedTrain| Departure { colour: train.colour, eta: train.leaves - self.clock };
        let to_leave = &self.timetable[self.sent..];
        let mut depots = Vec::new();
        for line in &self.level.lines {
            let cell = line[0].cell;
            depots.push(Depot { cell, next_train: to_leave.iter().find(|train| train.depot == cell).map(departure) });
        }
        let seen_trains = self.trains.iter().filter(|train| !self.is_hidden(train));
        let level = LevelView {
            depots,
            run: self.run,
            multiplier: self.multiplier(),
            score: self.outcome.score,
            stars: self.level.stars,
            guide: self.held_at(),
        };
        View {
            rows: self.tiles.iter().map(|tile| tile.cell.row + 1).max().unwrap_or(0),
            columns: self.tiles.iter().map(|tile| tile.cell.col + 1).max().unwrap_or(0),
            root: self.tiles[0].cell,
            tiles: self.tiles.clone(),
            trains: seen_trains.map(|train| self.as_seen(train)).collect(),
            next_train: to_leave.first().map(departure),
            tile_time: self.level.tile_time,
            sent: self.sent as u32,
            right: self.right,
            missed: self.missed,
            lives: Some(self.level.lives - self.missed),
            goal: Some(self.level.trains),
            level: Some(level),
            ..View::default()
        }
    }

    fn as_seen(&self, train: &RunningTrain) -> Train {
        Train { colour: train.colour, from: train.from, to: train.to, eta: train.arrives - self.clock }
    }

    fn multiplier(&self) -> u32 {
        (1 + self.run / RUN_PER_MULTIPLIER).min(HIGHEST_MULTIPLIER)
    }

    /// Returns whether a train is between two cells of a tunnel, where no view shows it.
    fn is_hidden(&self, train: &RunningTrain) -> bool {
        let is_tunnel = |cell: Cell| self.tiles.iter().any(|tile| tile.cell == cell && tile.track == Track::Tunnel);
        is_tunnel(train.from) && is_tunnel(train.to)
    }

    /// Returns the junction that everything waits for: the next that a guided train comes to, if it is set wrongly.
    fn held_at(&self) -> Option<Cell> {
        let mut guided: Vec<&RunningTrain> = self.trains.iter().filter(|train| train.is_guided).collect();
        guided.sort_by_key(|train| train.arrives);
        for train in guided {
            if let Some(way) = way_home(&self.tiles, train.colour, train.from, train.to)
                && way[0].is_junction()
            {
                let is_set_wrongly = way[0].onward() != Some(way[1].cell);
                return is_set_wrongly.then_some(way[0].cell);
            }
        }
        None
    }

    fn tell_of_a_new_hold(&self, was_held_at: Option<Cell>, events: &mut Events<Event>) {
        if events.are_recorded()
            && let Some(cell) = self.held_at()
            && was_held_at != Some(cell)
        {
            events.tell(|| Event::Held(cell));
        }
    }

    /// Takes a train past the centre of the tile that it has reached. Returns `None` if that is a station.
    fn pass_tile(&mut self, train: RunningTrain, events: &mut Events<Event>) -> Option<RunningTrain> {
        let index = tile_reached(&self.tiles, train.from, train.to)?;
        let tile = &mut self.tiles[index];
        let onward =
            RunningTrain { from: train.to, to: tile.onward()?, arrives: train.arrives + self.level.tile_time, ..train };
        if tile.track == Track::Spring && tile.open != 0 {
            tile.open = 0;
            events.tell(|| Event::Sprang(train.to));
        }
        match (self.is_hidden(&train), self.is_hidden(&onward)) {
            (false, true) => events.tell(|| Event::Hid(train.to)),
            (true, false) => events.tell(|| Event::Emerged { cell: train.to, colour: train.colour }),
            _ => {}
        }
        Some(onward)
    }

    fn stop_at_station(&mut self, train: RunningTrain, events: &mut Events<Event>) {
        let right = self.tiles.iter().any(|tile| tile.cell == train.to && tile.station == Some(train.colour));
        events.tell(|| Event::Arrived { cell: train.to, colour: train.colour, right });
        if right {
            let points = POINTS_PER_TRAIN * self.multiplier();
            self.outcome.score += u64::from(points);
            self.right += 1;
            self.run += 1;
            events.tell(|| Event::Scored { cell: train.to, points });
            return;
        }
        self.run = 0;
        self.missed += 1;
        if self.missed == self.level.lives {
            self.outcome.status = Status::Lost;
        }
    }
}
