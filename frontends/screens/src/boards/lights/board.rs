//! The board of Lights, which feeds gestures to the game's model and shows what the model holds.

use glam::Vec2;
use huebox_client::games::Figure;
use huebox_client::games::lights::LightsModel;
use huebox_core::games::lights::SIZE;
use huebox_core::ports::Snapshot;
use huebox_core::ports::input::{Key, Phase, Pointer};
use huebox_core::{Cell, Millis, Seat, events};
use huebox_text::text;
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::{Grid, Rect};

use super::picture::{CORNER, draw_light};
use crate::boards::board::{Board, Context, Moment};

/// The width of the cursor's ring and of a hint's, as a share of a cell's side.
const RING_WIDTH: f32 = 0.035;
/// A hint's ring lies this far inside the cell, so that the cursor's does not hide it.
const HINT_INSET: f32 = 0.12;

struct LightsBoard {
    model: LightsModel,
}

pub(super) fn new_board(snapshot: &Snapshot, _now: Millis) -> Option<Box<dyn Board>> {
    Some(Box::new(LightsBoard { model: LightsModel::new(snapshot)? }))
}

impl Board for LightsBoard {
    fn show(&mut self, snapshot: &Snapshot, cx: &mut Context<'_>) {
        self.model.show(snapshot);
        if events!(snapshot, Lights).next().is_some() {
            cx.sounds.click();
        }
    }

    fn action_dropped(&mut self, _cx: &mut Context<'_>) {}

    fn pointer(&mut self, _pointer: Pointer, phase: Phase, at: Vec2, cx: &mut Context<'_>) -> bool {
        if phase == Phase::Down
            && let Some(cell) = grid(cx.area).cell_at(at)
        {
            self.model.click(cell, &mut cx.outbox);
            return true;
        }
        false
    }

    fn key(&mut self, key: Key, cx: &mut Context<'_>) {
        self.model.key(key, &mut cx.outbox);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _time: Millis) {
        let grid = grid(area);
        for cell in Cell::all(SIZE) {
            draw_light(canvas, grid.cell(cell), self.model.is_lit(cell));
        }
        let ring_width = grid.pitch() * RING_WIDTH;
        let ring = |rect: Rect, colour| Primitive::rect(rect, rect.size.x * CORNER, colour).outline(ring_width);
        if let Some(hint) = self.model.hint() {
            canvas.add(ring(grid.cell(hint).inset(grid.pitch() * HINT_INSET), canvas.theme.success));
        }
        if let Some(cursor) = self.model.cursor() {
            canvas.add(ring(grid.cell(cursor), canvas.theme.accent));
        }
    }

    fn figures(&self, _moment: Moment) -> Vec<Figure> {
        self.model.figures()
    }

    fn advice(&self) -> String {
        text!("lights-advice")
    }

    fn settles_at(&self) -> Option<Millis> {
        Some(Millis::ZERO)
    }

    fn cursor(&self) -> Option<(Seat, Cell)> {
        Some((Seat::FIRST, self.model.cursor()?))
    }

    fn locate(&self, _seat: Seat, cell: Cell, area: Rect) -> Vec2 {
        grid(area).centre(cell)
    }
}

fn grid(area: Rect) -> Grid {
    Grid { rect: area.fit(1.0), size: SIZE }
}
