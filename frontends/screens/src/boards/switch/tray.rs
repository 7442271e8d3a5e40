//! One board of Switch: its bases, and its blocks as they slide.

use std::collections::BTreeMap;

use glam::{Vec2, vec2};
use huebox_core::games::switch::{BoardView, Element};
use huebox_core::{Cell, Dir, Mark, Millis};

use super::{dice, elements};
use huebox_ui::canvas::{Canvas, Primitive, about};
use huebox_ui::geometry::{Grid, Rect, heading, place};
use huebox_ui::icons::Icon;
use huebox_ui::marks::{glyph, livery};
use huebox_ui::motion::{arch, ease_out, overshoot, share};
use huebox_ui::theme::{self, CARD_CORNER, Tint};

const SLIDE: u64 = 140;
const ROLL: u64 = 230;

pub(super) struct Tray {
    view: BoardView,
    dealt: Millis,
    /// Where each block last set out from, its step, and when.
    moves: BTreeMap<Mark, (Vec2, Vec2, Millis)>,
    lean: Option<(Cell, Dir, Millis)>,
    /// When each block's ice, or its fire, came.
    landed: BTreeMap<(Mark, bool), Millis>,
    pub(super) hint: Option<(Cell, Dir)>,
}

impl Tray {
    pub(super) fn new(view: &BoardView, dealt: Millis) -> Self {
        Self { view: view.clone(), dealt, moves: BTreeMap::new(), lean: None, landed: BTreeMap::new(), hint: None }
    }

    pub(super) fn view(&self) -> &BoardView {
        &self.view
    }

    pub(super) fn grid(&self, pane: Rect) -> Grid {
        Grid { rect: pane.inset(pane.size.x * 0.025), size: self.view.size() }
    }

    /// Sets the blocks moving to where a view has them. If one has just come home, gives how many are home.
    pub(super) fn show(&mut self, view: &BoardView, now: Millis) -> Option<i32> {
        if view.bases != self.view.bases {
            *self = Self::new(view, now);
        }
        let cells = Cell::all(view.size());
        let mut came_home = false;
        for (cell, mark) in cells.clone().filter_map(|cell| Some((cell, view.block(cell)?))) {
            if let Some(old) = cells.clone().find(|old| *old != cell && self.view.block(*old) == Some(mark)) {
                self.moves.insert(mark, (self.place(old, mark, now), place(cell) - place(old), now));
                (self.hint, self.lean) = (None, None);
                came_home |= view.base(cell) == Some(mark);
            }
        }
        self.view.clone_from(view);
        came_home.then(|| cells.filter(|cell| view.block(*cell) == view.base(*cell)).count() as i32)
    }

    /// Pushes a block a little way, as one that is about to slide or cannot.
    pub(super) fn lean(&mut self, cell: Cell, dir: Dir, now: Millis) {
        self.lean = Some((cell, dir, now));
    }

    pub(super) fn land(&mut self, element: Element, cell: Cell, at: Millis) {
        self.landed.extend(self.view.block(cell).map(|mark| ((mark, element == Element::Ice), at)));
    }

    fn duration(&self) -> u64 {
        if self.view.dice.is_some() { ROLL } else { SLIDE }
    }

    fn place(&self, cell: Cell, mark: Mark, now: Millis) -> Vec2 {
        self.moves.get(&mark).map_or(place(cell), |(from, _, since)| {
            from.lerp(place(cell), ease_out(share(now, *since, self.duration())))
        })
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, pane: Rect, held: Option<Cell>) {
        let (grid, view) = (self.grid(pane), &self.view);
        canvas.card(pane, CARD_CORNER.min(pane.size.x * 0.07), 7.0, canvas.theme.card);
        Cell::all(grid.size).for_each(|cell| self.draw_base(canvas, grid, cell));
        let mut fire = None;
        for (cell, mark) in Cell::all(grid.size).filter_map(|cell| Some((cell, view.block(cell)?))) {
            let (step, t) = self
                .moves
                .get(&mark)
                .map_or((Vec2::ZERO, 1.0), |(_, step, since)| (*step, canvas.progress(*since, self.duration())));
            let lean = self
                .lean
                .filter(|lean| lean.0 == cell)
                .map_or(Vec2::ZERO, |(_, dir, since)| heading(dir) * 0.09 * arch(canvas.progress(since, 180)));
            let centre = grid.point(self.place(cell, mark, canvas.now) + lean);
            let grown =
                0.6 + 0.4 * overshoot(canvas.progress(self.dealt + Millis(u64::from(cell.row + cell.col) * 15), 200));
            let side = grid.pitch() * 0.62 * grown * if held == Some(cell) { 1.05 } else { 1.0 };
            match view.die(cell) {
                Some(die) => dice::draw(canvas, mark, die, centre, side, step * (1.0 - ease_out(t))),
                None => block(canvas, mark, centre, side),
            }
            let mut arrival =
                |is_ice| self.landed.get(&(mark, is_ice)).map_or(1.0, |since| canvas.progress(*since, 220));
            let (frozen, lit) = (arrival(true), arrival(false));
            if view.ice.contains(&cell) {
                canvas.within(about(centre, 1.3 - 0.3 * ease_out(frozen), 0.0), frozen, |canvas| {
                    elements::ice(canvas, centre, side * 1.24)
                });
            }
            fire = fire.or(view.fire.filter(|fire| fire.cell == cell).map(|fire| (fire.fuse, centre, side, lit)));
        }
        Cell::all(grid.size).for_each(|cell| self.draw_badge(canvas, grid, cell));
        // Last, since its flames reach over the block above.
        if let Some((fuse, centre, side, lit)) = fire {
            canvas.within(about(centre, 0.6 + 0.4 * overshoot(lit), 0.0), lit, |canvas| {
                elements::fire(canvas, centre, side, fuse)
            });
        }
        if let Some((cell, dir)) = self.hint {
            let (theme, at, radius) = (canvas.theme, grid.point(place(cell) + heading(dir) * 0.5), grid.pitch() * 0.14);
            canvas.add(Primitive::circle(at, radius * 1.15, theme.card));
            canvas.add(Primitive::circle(at, radius, theme.ink));
            canvas.within(about(at, 1.0, heading(dir).to_angle()), 1.0, |canvas| {
                canvas.icon(Icon::Next, at, radius * 1.5, theme.card)
            });
        }
    }

    /// A base shows round the block on it, and fills in when its own block is there.
    fn draw_base(&self, canvas: &mut Canvas, grid: Grid, cell: Cell) {
        let (theme, pitch) = (canvas.theme, grid.pitch());
        let (rect, corner) = (grid.cell(cell).inset(pitch * 0.025), pitch * 0.13);
        let Some(mark) = self.view.base(cell) else {
            canvas.add(Primitive::rect(rect, corner, theme.well.fade(0.5)));
            return canvas.add(Primitive::rect(rect, corner, theme.line).outline(pitch * 0.014));
        };
        let (colour, is_home) = (theme::hue(mark.hue), self.view.block(cell) == Some(mark));
        canvas.add(Primitive::rect(
            rect,
            corner,
            theme.card.mix(
                colour,
                if is_home {
                    0.62
                } else if mark.ringed {
                    0.0
                } else {
                    0.3
                },
            ),
        ));
        canvas.add(Primitive::rect(rect, corner, colour).outline(pitch * if mark.ringed { 0.04 } else { 0.016 }));
        if self.view.block(cell).is_none() {
            canvas.add(glyph(mark.hue, rect.centre(), pitch * 0.15, colour.fade(0.55)));
        }
    }

    fn draw_badge(&self, canvas: &mut Canvas, grid: Grid, cell: Cell) {
        let (Some(mark), pitch) = (self.view.base(cell), grid.pitch()) else { return };
        let (badge, colour, corner) =
            (Rect::square(grid.cell(cell).min + pitch * 0.125, pitch * 0.2), theme::hue(mark.hue), pitch * 0.13);
        canvas.add(Primitive::rect(badge, corner * 0.75, colour));
        if mark.ringed {
            canvas.add(Primitive::rect(badge.inset(pitch * 0.024), corner * 0.6, livery(mark).0));
        }
        canvas.add(glyph(mark.hue, badge.centre(), pitch * 0.06, livery(mark).1));
    }
}

fn block(canvas: &mut Canvas, mark: Mark, centre: Vec2, side: f32) {
    let (rect, corner) = (Rect::square(centre - vec2(0.0, side * 0.01), side), side * 0.22);
    canvas.card(rect.moved(vec2(0.0, side * 0.065)), corner, side * 0.05, theme::hue(mark.hue).darker(0.32));
    canvas.token(mark, rect, corner);
}
