//! Traces out a find that is being watched. A log has only the finished trace, and not the drag that made it.

use huebox_core::games::klink::Puzzle;
use huebox_core::{Cell, Millis};
use huebox_ui::canvas::Canvas;
use huebox_ui::motion;

use super::feedback::Find;
use super::sheet::Sheet;

const TRACING_MS: u64 = 300;
/// The finished trace stays this long before the next puzzle is dealt.
const HOLD: Millis = Millis(120);

pub(super) struct Retracing {
    pub(super) find: Find,
    /// The puzzle that it was found in, which the next has already replaced in the model.
    pub(super) puzzle: Puzzle,
    pub(super) path: Vec<Cell>,
    pub(super) since: Millis,
}

impl Retracing {
    pub(super) fn until(&self) -> Millis {
        self.since + Millis(TRACING_MS) + HOLD
    }

    /// Returns its puzzle in place of the present one, with the trace as far as it has come.
    pub(super) fn sheet<'a>(&'a self, canvas: &mut Canvas, present: Sheet<'a>) -> Sheet<'a> {
        canvas.keep_moving();
        let progress = if canvas.is_calm { 1.0 } else { motion::progress(canvas.now, self.since, TRACING_MS) };
        let steps = progress * (self.path.len() - 1) as f32;
        let reached = steps as usize;
        let grid = present.layout.grid;
        let towards = |next: &Cell| grid.centre(self.path[reached]).lerp(grid.centre(*next), steps.fract());
        Sheet {
            puzzle: &self.puzzle,
            order: present.order.as_ref().map(|_| self.puzzle.order()),
            dealt_at: Millis::ZERO,
            path: &self.path[..=reached],
            loose_end: self.path.get(reached + 1).map(towards),
            ..present
        }
    }
}
