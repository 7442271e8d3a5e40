//! One tray of blocks, which animates from each view of its board to the next.

use std::collections::BTreeMap;

use glam::Vec2;
use huebox_core::games::switch::{Action, BoardView, Element};
use huebox_core::{Cell, Dir, Mark, Millis};
use huebox_ui::canvas::{Canvas, about};
use huebox_ui::geometry::{Grid, Rect, heading, place};
use huebox_ui::motion::{self, arch, ease_out, overshoot};

use super::panes::grid_in;
use super::{badges, dice, elements, frame, pieces};

const SLIDE_MS: u64 = 140;
const ROLL_MS: u64 = 230;
const LEAN_MS: u64 = 180;
/// How long ice or fire takes to appear.
const LANDING_MS: u64 = 220;
/// How long a block takes to pop up when it is dealt, and how much later each diagonal of blocks starts.
const DEAL_MS: u64 = 200;
const DEAL_STAGGER_MS: u64 = 15;
/// The same two times for the blocks' hop when the board is solved.
const HOP_MS: u64 = 320;
const HOP_STAGGER_MS: u64 = 70;

// These are fractions of a cell.
const BLOCK_SIDE: f32 = 0.66;
const WALL_INSET: f32 = 0.025;
const LEAN_DISTANCE: f32 = 0.09;
const HOP_HEIGHT: f32 = 0.16;
// These are multiples of a block's side.
const HELD_SCALE: f32 = 1.05;
const ICE_SCALE: f32 = 1.24;
/// The size at which a block or a fire starts to pop up, as a fraction of its full size.
const POP_SCALE: f32 = 0.6;
/// How much too big ice is as it starts to close round a block.
const ICE_SHRINKAGE: f32 = 0.3;

pub(super) struct Tray {
    board: BoardView,
    dealt_at: Millis,
    /// The last move of each block that has moved, by the cell that it is on. Colours may repeat, so a mark names no block.
    moves: BTreeMap<Cell, BlockMove>,
    lean: Option<Lean>,
    /// When the block on each cell last froze.
    frozen_at: BTreeMap<Cell, Millis>,
    /// When the latest fire was lit.
    lit_at: Option<Millis>,
    /// When the board was solved, at which its blocks hop for joy.
    solved_at: Option<Millis>,
}

/// A block's way to its cell. Places and steps are counted in cells.
struct BlockMove {
    /// Where it set out from, which is between two cells if it was still moving then.
    from: Vec2,
    /// The step from its last cell to its present one.
    step: Vec2,
    since: Millis,
}

/// A small push on a block that is about to slide, or cannot.
struct Lean {
    cell: Cell,
    dir: Dir,
    since: Millis,
}

impl Tray {
    pub(super) fn new(board: &BoardView, dealt_at: Millis) -> Self {
        Self {
            board: board.clone(),
            dealt_at,
            moves: BTreeMap::new(),
            lean: None,
            frozen_at: BTreeMap::new(),
            lit_at: None,
            solved_at: None,
        }
    }

    /// Returns whether a block is home on the next view of the board, and is not on this one.
    pub(super) fn gains_a_block_home(&self, next: &BoardView) -> bool {
        let is_same_deal = next.bases == self.board.bases;
        is_same_deal && next.cells().any(|cell| next.is_home(cell) && !self.board.is_home(cell))
    }

    /// Sets the blocks moving to where the next view has them. A new deal is dealt out afresh.
    pub(super) fn show(&mut self, next: &BoardView, now: Millis) {
        if next.bases != self.board.bases {
            *self = Self::new(next, now);
            return;
        }
        // An undo and a ghost have no events, but how the gap has moved tells which blocks did.
        let mut to = self.board.gap();
        for Action::Slide { from, .. } in self.board.slides_to_push(next.gap(), to) {
            let step = place(to) - place(from);
            self.moves.insert(to, BlockMove { from: self.place_of(from, now), step, since: now });
            self.moves.remove(&from);
            if let Some(frozen_at) = self.frozen_at.remove(&from) {
                self.frozen_at.insert(to, frozen_at);
            }
            self.lean = None;
            to = from;
        }
        self.board.clone_from(next);
    }

    pub(super) fn celebrate(&mut self, now: Millis) {
        self.solved_at = Some(now);
    }

    /// Pushes a block a little way, and lets it spring back.
    pub(super) fn lean(&mut self, cell: Cell, dir: Dir, now: Millis) {
        self.lean = Some(Lean { cell, dir, since: now });
    }

    /// Sets when the ice or the fire on a cell comes into sight, which may be still to come.
    pub(super) fn land(&mut self, element: Element, cell: Cell, at: Millis) {
        match element {
            Element::Ice => {
                self.frozen_at.insert(cell, at);
            }
            Element::Fire => self.lit_at = Some(at),
        }
    }

    /// Draws it in a pane. The block on `held` is under a finger.
    pub(super) fn draw(&self, canvas: &mut Canvas, pane: Rect, held: Option<Cell>) {
        let grid = grid_in(pane, self.board.size());
        frame::draw(canvas, pane, grid.rect.min.x - pane.min.x);
        for &wall in &self.board.walls {
            canvas.art("pieces/wall", grid.cell(wall).inset(grid.pitch() * WALL_INSET), &[]);
        }
        for cell in self.board.cells() {
            pieces::draw_base(canvas, grid, &self.board, cell);
        }
        for (cell, mark) in blocks(&self.board) {
            let rect = self.block_rect(canvas, grid, cell, held);
            self.draw_block(canvas, cell, mark, rect);
        }
        self.draw_badges(canvas, grid, held);
        // The fire comes last, since its flames reach over the block above.
        if let Some(fire) = self.board.fire {
            let rect = self.block_rect(canvas, grid, fire.cell, held);
            self.draw_fire(canvas, rect, fire.fuse);
        }
    }

    fn draw_badges(&self, canvas: &mut Canvas, grid: Grid, held: Option<Cell>) {
        for cell in self.board.cells() {
            if let Some(mark) = self.board.base(cell) {
                pieces::draw_base_badge(canvas, grid, cell, mark);
            }
            if let Some(face) = self.board.face(cell) {
                badges::draw_wanted_face(canvas, grid, cell, face);
            }
            if self.board.is_home(cell) {
                badges::draw_home_tick(canvas, grid, cell);
            }
            if let Some(coming) = self.board.coming.iter().find(|coming| coming.cell == Some(cell)) {
                let block = self.block_rect(canvas, grid, cell, held);
                badges::draw_coming(canvas, block, grid.pitch(), coming);
            }
        }
    }

    fn draw_block(&self, canvas: &mut Canvas, cell: Cell, mark: Mark, rect: Rect) {
        let step_to_come = self.step_to_come(canvas, cell);
        match self.board.die(cell) {
            Some(die) => dice::draw_die(canvas, mark, die, rect, step_to_come),
            None => pieces::draw_block(canvas, mark, rect),
        }
        if self.board.ice.contains(&cell) {
            let landed = landing_progress(canvas, self.frozen_at.get(&cell).copied());
            let scale = 1.0 + ICE_SHRINKAGE * (1.0 - ease_out(landed));
            canvas.within(about(rect.centre(), scale, 0.0), landed, |canvas| {
                elements::draw_ice(canvas, rect.centre(), rect.size.x * ICE_SCALE);
            });
        }
    }

    fn draw_fire(&self, canvas: &mut Canvas, block: Rect, fuse: u8) {
        let landed = landing_progress(canvas, self.lit_at);
        canvas.within(about(block.centre(), pop_scale(landed), 0.0), landed, |canvas| {
            elements::draw_fire(canvas, block.centre(), block.size.x, fuse);
        });
    }

    /// Returns where a block is drawn, as it is dealt, slides, leans or is held.
    fn block_rect(&self, canvas: &mut Canvas, grid: Grid, cell: Cell, held: Option<Cell>) -> Rect {
        let mut place = self.place_of(cell, canvas.now);
        if let Some(lean) = &self.lean
            && lean.cell == cell
        {
            place += heading(lean.dir) * LEAN_DISTANCE * arch(canvas.progress(lean.since, LEAN_MS));
        }

        let diagonal = u64::from(cell.row + cell.col);
        if let Some(solved_at) = self.solved_at {
            place.y -= HOP_HEIGHT * arch(canvas.progress(solved_at + Millis(diagonal * HOP_STAGGER_MS), HOP_MS));
        }
        let dealt = canvas.progress(self.dealt_at + Millis(diagonal * DEAL_STAGGER_MS), DEAL_MS);
        let mut side = grid.pitch() * BLOCK_SIDE * pop_scale(dealt);
        if held == Some(cell) {
            side *= HELD_SCALE;
        }
        Rect::square(grid.point(place), side)
    }

    /// Returns the part of its last step that a block has still to make. Frames keep coming until it has made it.
    fn step_to_come(&self, canvas: &mut Canvas, cell: Cell) -> Vec2 {
        let Some(last_move) = self.moves.get(&cell) else {
            return Vec2::ZERO;
        };
        let progress = canvas.progress(last_move.since, self.move_ms());
        last_move.step * (1.0 - ease_out(progress))
    }

    /// Returns where a block is on its way to its cell, counted in cells. Reduced motion does not skip the slide.
    fn place_of(&self, cell: Cell, now: Millis) -> Vec2 {
        let Some(last_move) = self.moves.get(&cell) else {
            return place(cell);
        };
        let progress = motion::progress(now, last_move.since, self.move_ms());
        last_move.from.lerp(place(cell), ease_out(progress))
    }

    fn move_ms(&self) -> u64 {
        if self.board.dice.is_some() { ROLL_MS } else { SLIDE_MS }
    }
}

/// Returns the cell and the mark of each block of a board.
fn blocks(board: &BoardView) -> impl Iterator<Item = (Cell, Mark)> {
    board.cells().filter_map(|cell| Some((cell, board.block(cell)?)))
}

/// Returns how far an element has appeared, from 0 to 1. One that came with the deal has no time of landing.
fn landing_progress(canvas: &mut Canvas, landed_at: Option<Millis>) -> f32 {
    match landed_at {
        Some(since) => canvas.progress(since, LANDING_MS),
        None => 1.0,
    }
}

fn pop_scale(progress: f32) -> f32 {
    POP_SCALE + (1.0 - POP_SCALE) * overshoot(progress)
}
