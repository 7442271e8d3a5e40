//! Color Clench's board, which feeds letters and clicks to the input model and draws the railway.

use huebox_client::games::clench::ClenchModel;
use huebox_client::games::{Figure, Outbox};
use huebox_core::ports::Snapshot;
use huebox_core::ports::input::Key;
use huebox_core::{Cell, Millis};
use huebox_text::text;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::pieces::{self, StationSign};
use super::track;
use crate::boards::board::{Board, Input, Moment, Start};
use crate::paint::Grid;

/// The most rows that one cell takes, however big the terminal is.
const TALLEST_CELL: u16 = 6;
/// How long a station shows a tick or a cross for the train that has come.
const ARRIVAL_SHOWS: Millis = Millis(600);
/// How often the trains are drawn again.
const FRAME_TIME: Millis = Millis(40);

struct ClenchBoard {
    model: ClenchModel,
    /// Where the cells were last drawn.
    grid: Grid,
    is_running: bool,
}

pub(crate) fn new_board(snapshot: &Snapshot, _start: Start) -> Option<Box<dyn Board>> {
    let model = ClenchModel::new(snapshot)?;
    Some(Box::new(ClenchBoard { model, grid: Grid::default(), is_running: snapshot.running }))
}

impl Board for ClenchBoard {
    fn show(&mut self, snapshot: &Snapshot, now: Millis, _outbox: &mut Outbox) {
        self.model.show(snapshot, now);
        self.is_running = snapshot.running;
    }

    fn action_dropped(&mut self) {
        self.model.drop_toggle();
    }

    fn input(&mut self, input: Input, _now: Millis, outbox: &mut Outbox) {
        let junction = match input {
            Input::Key(Key::Letter(letter)) => self.model.junction_with_key(letter),
            Input::Press(at) => self.junction_at(at),
            _ => None,
        };
        if let Some(cell) = junction {
            self.model.toggle(cell, outbox);
        }
    }

    fn draw(&mut self, buffer: &mut Buffer, area: Rect, moment: Moment) -> Option<Millis> {
        let view = self.model.view();
        let grid = Grid::fit(area, view.rows, view.columns, TALLEST_CELL);
        self.grid = grid;

        track::draw_track(buffer, grid, &self.model);
        for tile in &view.tiles {
            if let Some(mark) = tile.station {
                pieces::draw_station(buffer, grid, tile.cell, mark, self.station_sign(tile.cell, moment.now));
            }
        }
        for depot in self.model.depots(moment.play_time) {
            pieces::draw_depot(buffer, grid, depot);
        }
        for train in self.model.trains(moment.play_time) {
            pieces::draw_train(buffer, grid, train, view.tile_time);
        }
        track::draw_tunnels(buffer, grid, view);
        // The junctions come last, so that a train never hides a letter or an arrow.
        let hint = self.model.hint(moment.play_time);
        for junction in self.model.junctions() {
            let is_hinted = hint.map(|hint| hint.cell).or(self.model.awaited_junction()) == Some(junction.cell);
            pieces::draw_junction(buffer, grid, junction, is_hinted);
        }
        self.is_running.then_some(FRAME_TIME)
    }

    fn figures(&self, moment: Moment) -> Vec<Figure> {
        self.model.figures(moment.play_time)
    }

    fn advice(&self) -> String {
        text!("clench-brief-advice")
    }
}

impl ClenchBoard {
    fn junction_at(&self, at: Position) -> Option<Cell> {
        let clicked = self.grid.cell_at(at)?;
        self.model.view().junctions().find(|cell| *cell == clicked)
    }

    fn station_sign(&self, station: Cell, now: Millis) -> StationSign {
        let recent = self.model.last_arrival(station).filter(|arrival| now < arrival.at + ARRIVAL_SHOWS);
        match recent {
            Some(arrival) if arrival.is_home => StationSign::Tick,
            Some(_) => StationSign::Cross,
            None => StationSign::Mark,
        }
    }
}
