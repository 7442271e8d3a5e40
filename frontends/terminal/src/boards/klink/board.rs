//! Klink It's board, which feeds keys and clicks to the game's model and shows what the model holds.

use huebox_client::games::klink::KlinkModel;
use huebox_client::games::{Figure, GameButton, GameChoice, Outbox};
use huebox_core::games::klink::Event;
use huebox_core::ports::Snapshot;
use huebox_core::{Millis, events};
use huebox_text::text;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::sheet::Sheet;
use crate::boards::board::{Board, Input, Moment, Start};
use crate::paint::Grid;

/// How often the bars of a banquet's guests are drawn again.
const PATIENCE_STEP: Millis = Millis(500);

struct KlinkBoard {
    model: KlinkModel,
    /// Where the cells were last drawn.
    grid: Grid,
}

pub(crate) fn new_board(snapshot: &Snapshot, start: Start) -> Option<Box<dyn Board>> {
    let mut model = KlinkModel::new(snapshot, start.now)?;
    // Most people in a terminal play with the keyboard.
    model.show_cursor();
    Some(Box::new(KlinkBoard { model, grid: Grid::default() }))
}

impl Board for KlinkBoard {
    fn show(&mut self, snapshot: &Snapshot, now: Millis, outbox: &mut Outbox) {
        self.model.show(snapshot, now, outbox);
        let reason = outbox.remark.clone().unwrap_or_default();
        if let Some(remark) = events!(snapshot, Klink).rev().find_map(|event| remark_with_number(event, &reason)) {
            outbox.say(remark);
        }
    }

    fn action_dropped(&mut self) {
        self.model.drop_action();
    }

    fn input(&mut self, input: Input, _now: Millis, outbox: &mut Outbox) {
        match input {
            Input::Key(key) => {
                self.model.key(key, outbox);
            }
            Input::Press(at) => {
                self.model.press(self.grid.cell_at(at));
            }
            Input::Drag(at) => {
                if let Some(cell) = self.grid.cell_at(at) {
                    self.model.drag_to(cell);
                }
            }
            Input::Release(_) => self.model.release(outbox),
            Input::WheelUp(_) | Input::WheelDown(_) => {}
        }
    }

    /// Skips the puzzle, since Skip is the only button.
    fn choose(&mut self, _choice: &GameChoice, now: Millis, outbox: &mut Outbox) {
        self.model.skip(now, outbox);
    }

    fn draw(&mut self, buffer: &mut Buffer, area: Rect, moment: Moment) -> Option<Millis> {
        let mut sheet = Sheet {
            puzzle: &self.model.view().puzzle,
            holes: self.model.view().holes(),
            wilds: self.model.view().wilds(),
            orders: self.model.orders(moment.play_time),
            length: self.model.view().length(),
            path: self.model.trace(),
            hint: self.model.hint(),
            cursor: self.model.cursor(),
            fraction_of_time_left: self.model.fraction_of_time_left(moment.play_time),
        };
        let answer = self.model.answer(moment.now);
        if let Some(answer) = answer {
            sheet.puzzle = &answer.solution.puzzle;
            sheet.orders = vec![answer.solution.puzzle.order()];
            sheet.path = &answer.solution.path;
        }
        self.grid = sheet.draw(buffer, area);

        match answer {
            Some(answer) if moment.now < answer.until() => Some(answer.until() - moment.now),
            _ => (self.model.view().is_banquet() && !self.model.is_clock_waiting()).then_some(PATIENCE_STEP),
        }
    }

    fn figures(&self, moment: Moment) -> Vec<Figure> {
        let mut figures = self.model.figures(self.model.view().score, moment.play_time);
        figures.extend(self.model.spare_figure());
        figures
    }

    fn advice(&self) -> String {
        text!("klink-advice-terminal")
    }

    fn buttons(&self) -> Vec<GameButton> {
        vec![self.model.skip_button()]
    }

    fn settles_at(&self, _now: Millis) -> Option<Millis> {
        self.model.settles_at()
    }
}

/// Says what a trace won or cost, which a terminal cannot float over the board. `reason` says why it was wrong.
fn remark_with_number(event: &Event, reason: &str) -> Option<String> {
    match event {
        Event::Right { points, .. } => Some(text!("klink-remark-right", points = *points)),
        Event::Wrong { cost: Some(cost), .. } => {
            Some(text!("klink-remark-wrong-with-cost", reason = reason, seconds = cost.whole_seconds()))
        }
        _ => None,
    }
}
