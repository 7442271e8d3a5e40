//! One tray of blocks, which animates from each view of its board to the next.

use std::collections::BTreeMap;

use glam::Vec2;
use huebox_core::games::switch::{BoardView, Element};
use huebox_core::{Cell, Dir, Mark, Millis};
use huebox_ui::canvas::{Canvas, about};
use huebox_ui::geometry::{Grid, Rect, heading, place};
use huebox_ui::motion::{self, arch, ease_out, overshoot};
use huebox_ui::theme::CARD_CORNER;

use super::panes::grid_in;
use super::{dice, elements, pieces};

const SLIDE_MS: u64 = 140;
const ROLL_MS: u64 = 230;
const LEAN_MS: u64 = 180;
/// How long ice or fire takes to appear.
const LANDING_MS: u64 = 220;
/// How long a block takes to pop up when it is dealt, and how much later each diagonal of blocks starts.
const DEAL_MS: u64 = 200;
const DEAL_STAGGER_MS: u64 = 15;

const TRAY_LIFT: f32 = 7.0;
/// A small tray's corners are no rounder than this fraction of its side.
const ROUNDEST_CORNER: f32 = 0.07;
// These are fractions of a cell.
const BLOCK_SIDE: f32 = 0.62;
const LEAN_DISTANCE: f32 = 0.09;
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
    /// The last move of each block that has moved.
    moves: BTreeMap<Mark, BlockMove>,
    lean: Option<Lean>,
    /// When each block last froze.
    frozen_at: BTreeMap<Mark, Millis>,
    /// When the latest fire was lit.
    lit_at: Option<Millis>,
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
        }
    }

    /// Returns whether a block is home on the next view of the board, and is not on this one.
    pub(super) fn gains_a_block_home(&self, next: &BoardView) -> bool {
        let is_same_deal = next.bases == self.board.bases;
        let comes_home = |(cell, mark)| next.base(cell) == Some(mark) && self.board.block(cell) != Some(mark);
        is_same_deal && blocks(next).any(comes_home)
    }

    /// Sets the blocks moving to where the next view has them. A new deal is dealt out afresh.
    pub(super) fn show(&mut self, next: &BoardView, now: Millis) {
        if next.bases != self.board.bases {
            *self = Self::new(next, now);
            return;
        }
        for (cell, mark) in blocks(next) {
            if let Some(old_cell) = self.cell_of(mark)
                && old_cell != cell
            {
                let from = self.place_of(mark, old_cell, now);
                self.moves.insert(mark, BlockMove { from, step: place(cell) - place(old_cell), since: now });
                self.lean = None;
            }
        }
        self.board.clone_from(next);
    }

    /// Pushes a block a little way, and lets it spring back.
    pub(super) fn lean(&mut self, cell: Cell, dir: Dir, now: Millis) {
        self.lean = Some(Lean { cell, dir, since: now });
    }

    /// Sets when the ice or the fire on a cell comes into sight, which may be still to come.
    pub(super) fn land(&mut self, element: Element, cell: Cell, at: Millis) {
        match element {
            Element::Ice => {
                if let Some(mark) = self.board.block(cell) {
                    self.frozen_at.insert(mark, at);
                }
            }
            Element::Fire => self.lit_at = Some(at),
        }
    }

    /// Draws it in a pane. The block on `held` is under a finger.
    pub(super) fn draw(&self, canvas: &mut Canvas, pane: Rect, held: Option<Cell>) {
        let grid = grid_in(pane, self.board.size());
        canvas.card(pane, CARD_CORNER.min(pane.size.x * ROUNDEST_CORNER), TRAY_LIFT, canvas.theme.card);
        for cell in Cell::all(grid.size) {
            pieces::draw_base(canvas, grid, &self.board, cell);
        }
        for (cell, mark) in blocks(&self.board) {
            let rect = self.block_rect(canvas, grid, cell, mark, held);
            self.draw_block(canvas, cell, mark, rect);
        }
        for cell in Cell::all(grid.size) {
            if let Some(mark) = self.board.base(cell) {
                pieces::draw_base_badge(canvas, grid, cell, mark);
            }
        }
        // The fire comes last, since its flames reach over the block above.
        if let Some(fire) = self.board.fire
            && let Some(mark) = self.board.block(fire.cell)
        {
            let rect = self.block_rect(canvas, grid, fire.cell, mark, held);
            self.draw_fire(canvas, rect, fire.fuse);
        }
    }

    fn draw_block(&self, canvas: &mut Canvas, cell: Cell, mark: Mark, rect: Rect) {
        let step_to_come = self.step_to_come(canvas, mark);
        match self.board.die(cell) {
            Some(die) => dice::draw_die(canvas, mark, die, rect, step_to_come),
            None => pieces::draw_block(canvas, mark, rect),
        }
        if self.board.ice.contains(&cell) {
            let landed = landing_progress(canvas, self.frozen_at.get(&mark).copied());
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
    fn block_rect(&self, canvas: &mut Canvas, grid: Grid, cell: Cell, mark: Mark, held: Option<Cell>) -> Rect {
        let mut place = self.place_of(mark, cell, canvas.now);
        if let Some(lean) = &self.lean
            && lean.cell == cell
        {
            place += heading(lean.dir) * LEAN_DISTANCE * arch(canvas.progress(lean.since, LEAN_MS));
        }

        let diagonal = u64::from(cell.row + cell.col);
        let dealt = canvas.progress(self.dealt_at + Millis(diagonal * DEAL_STAGGER_MS), DEAL_MS);
        let mut side = grid.pitch() * BLOCK_SIDE * pop_scale(dealt);
        if held == Some(cell) {
            side *= HELD_SCALE;
        }
        Rect::square(grid.point(place), side)
    }

    /// Returns the part of its last step that a block has still to make. Frames keep coming until it has made it.
    fn step_to_come(&self, canvas: &mut Canvas, mark: Mark) -> Vec2 {
        let Some(last_move) = self.moves.get(&mark) else {
            return Vec2::ZERO;
        };
        let progress = canvas.progress(last_move.since, self.move_ms());
        last_move.step * (1.0 - ease_out(progress))
    }

    /// Returns where a block is on its way to its cell, counted in cells. Reduced motion does not skip the slide.
    fn place_of(&self, mark: Mark, cell: Cell, now: Millis) -> Vec2 {
        let Some(last_move) = self.moves.get(&mark) else {
            return place(cell);
        };
        let progress = motion::progress(now, last_move.since, self.move_ms());
        last_move.from.lerp(place(cell), ease_out(progress))
    }

    fn cell_of(&self, mark: Mark) -> Option<Cell> {
        Cell::all(self.board.size()).find(|cell| self.board.block(*cell) == Some(mark))
    }

    fn move_ms(&self) -> u64 {
        if self.board.dice.is_some() { ROLL_MS } else { SLIDE_MS }
    }
}

/// Returns the cell and the mark of each block of a board.
fn blocks(board: &BoardView) -> impl Iterator<Item = (Cell, Mark)> {
    Cell::all(board.size()).filter_map(|cell| Some((cell, board.block(cell)?)))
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
