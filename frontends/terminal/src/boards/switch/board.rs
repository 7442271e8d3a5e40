//! Switch's board, which feeds keys and clicks to the input model and lays out one grid or two.

use huebox_client::games::switch::{self, SwitchModel};
use huebox_client::games::{Figure, FigureValue, Outbox};
use huebox_core::games::switch::BoardView;
use huebox_core::ports::Snapshot;
use huebox_core::{Cell, Millis, Seat};
use huebox_text::text;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Stylize;

use super::{cells, goal};
use crate::boards::board::{Board, Input, Moment, Start};
use crate::paint::{self, Grid, cut_left, cut_top};

/// The most rows that one cell takes, however big the terminal is.
const TALLEST_CELL: u16 = 11;
/// Keeps two grids from touching.
const GRID_MARGIN: Margin = Margin::new(1, 0);

struct SwitchBoard {
    model: SwitchModel,
    /// Where each of the model's boards was last drawn.
    grids: Vec<Grid>,
    grab: Option<Grab>,
}

/// The mouse's button, down on a cell.
struct Grab {
    seat: Seat,
    cell: Cell,
    /// Where it came down.
    start: Position,
}

pub(crate) fn new_board(snapshot: &Snapshot, _start: Start) -> Option<Box<dyn Board>> {
    let model = SwitchModel::new(snapshot)?;
    Some(Box::new(SwitchBoard { model, grids: Vec::new(), grab: None }))
}

impl Board for SwitchBoard {
    fn show(&mut self, snapshot: &Snapshot, _now: Millis, outbox: &mut Outbox) {
        self.model.show(snapshot);
        if let Some(remark) = switch::remark_on(snapshot) {
            outbox.say(remark);
        }
    }

    fn action_dropped(&mut self) {
        self.model.drop_slide();
    }

    fn input(&mut self, input: Input, _now: Millis, outbox: &mut Outbox) {
        match input {
            Input::Key(key) => {
                if let Some(slide_key) = self.model.slide_key(key) {
                    self.model.press(slide_key, outbox);
                }
            }
            Input::Press(at) => self.grab = self.grab_at(at),
            Input::Release(at) => self.release(at, outbox),
            Input::Drag(_) | Input::WheelUp(_) | Input::WheelDown(_) => {}
        }
    }

    fn draw(&mut self, buffer: &mut Buffer, mut area: Rect, moment: Moment) -> Option<Millis> {
        let whole_area = area;
        let has_two_boards = self.model.has_two_boards();
        let pane_width = if has_two_boards { area.width / 2 } else { area.width };
        self.grids.clear();
        for (index, board) in self.model.boards().enumerate() {
            let mut pane = cut_left(&mut area, pane_width);
            if has_two_boards {
                // This leaves a row for the name.
                cut_top(&mut pane, 1);
            }
            let grid = Grid::fit(pane.inner(GRID_MARGIN), board.rows(), board.columns(), TALLEST_CELL);
            if has_two_boards {
                let row_above_grid = Rect { y: grid.rect.y.saturating_sub(1), height: 1, ..pane };
                paint::centred(buffer, row_above_grid, caption(self.model.board_name(index), board).bold());
            }
            for &wall in &board.walls {
                cells::draw_wall(buffer, grid.cell(wall));
            }
            for cell in board.cells() {
                cells::draw_cell(buffer, grid.cell(cell), board, cell);
            }
            if index == 0 {
                goal::draw_goal(buffer, pane, grid.rect, board);
            }
            self.grids.push(grid);
        }
        if let Some(hint) = self.model.hint() {
            let grid = &self.grids[usize::from(hint.seat.0)];
            cells::draw_hint(buffer, grid.cell(hint.from), hint.dir);
        }
        let starts_in = self.model.starts_in(moment.play_time)?;
        let count = FigureValue::Countdown(starts_in);
        let words = format!("  {} {}  ", text!("switch-starts-in"), starts_in.seconds_rounded_up().max(1));
        paint::centred(buffer, whole_area, words.bold().reversed());
        count.changes_in()
    }

    fn figures(&self, moment: Moment) -> Vec<Figure> {
        self.model.brief_figures(moment.play_time)
    }

    fn advice(&self) -> String {
        self.model.brief_advice()
    }
}

impl SwitchBoard {
    /// Returns a grab of the cell at a place, if that is on a grid that is played from here.
    fn grab_at(&self, at: Position) -> Option<Grab> {
        for &seat in self.model.own_seats() {
            if let Some(cell) = self.cell_at(seat, at) {
                return Some(Grab { seat, cell, start: at });
            }
        }
        None
    }

    /// Ends a grab. It is a click if the mouse is still on its cell, and otherwise a swipe.
    fn release(&mut self, at: Position, outbox: &mut Outbox) {
        let Some(grab) = self.grab.take() else {
            return;
        };
        if self.cell_at(grab.seat, at) == Some(grab.cell) {
            self.model.tap(grab.seat, grab.cell, outbox);
        } else {
            self.model.swipe(grab.seat, grab.cell, paint::direction(grab.start, at), outbox);
        }
    }

    fn cell_at(&self, seat: Seat, at: Position) -> Option<Cell> {
        // The seats' boards come first, in order. There are no grids before the first drawing.
        let grid = self.grids.get(usize::from(seat.0))?;
        grid.cell_at(at)
    }
}

/// Returns a board's name, with the ice and the fire that wait for room on it.
fn caption(name: String, board: &BoardView) -> String {
    let mut parts = vec![name];
    if board.ice_waiting > 0 {
        parts.push(text!("switch-terminal-ice-waiting", count = board.ice_waiting));
    }
    if board.fire_waiting > 0 {
        parts.push(text!("switch-terminal-fire-waiting", count = board.fire_waiting));
    }
    parts.join(" · ")
}
