//! Draws a Klink It puzzle: the target, the grid and a path through it.

use glam::{Vec2, vec2};
use huebox_core::games::klink::{Puzzle, Shape};
use huebox_core::ports::frame::Colour;
use huebox_core::{Cell, Millis};

use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::{Grid, Rect};
use huebox_ui::motion::overshoot;
use huebox_ui::theme::{CARD_CORNER, LABEL, Tint};

#[derive(Clone, Copy)]
pub(super) struct Layout {
    /// Empty without a kitchen.
    pub(super) scene: Rect,
    pub(super) strip: Rect,
    tray: Rect,
    pub(super) grid: Grid,
}

/// The height of the target and the grid together, for a width of 1.
const SHEET: f32 = 1.22;

impl Layout {
    pub(super) fn aspect(screen: Rect, has_kitchen: bool) -> f32 {
        match (has_kitchen, screen.is_wide()) {
            (false, _) => 1.0 / SHEET,
            (true, true) => 2.15 / SHEET,
            (true, false) => 1.0 / (SHEET + 0.46),
        }
    }

    pub(super) fn new(mut area: Rect, puzzle: &Puzzle, has_kitchen: bool) -> Self {
        let side = area.size.x.min(area.size.y / SHEET);
        let scene = match (has_kitchen, area.is_wide()) {
            (false, _) => Rect::default(),
            (true, true) => area.cut_left(area.size.x - side).cut_left(side * 1.11),
            (true, false) => area.cut_top(area.size.y - side * SHEET).cut_top(side * 0.43),
        };
        let tray = area.cut_bottom(side);
        Self {
            scene,
            strip: area.cut_top(side * 0.19),
            tray,
            grid: Grid { rect: tray.inset(side * 0.03), size: puzzle.size() },
        }
    }
}

pub(super) struct Sheet<'a> {
    pub(super) layout: Layout,
    pub(super) puzzle: &'a Puzzle,
    pub(super) path: &'a [Cell],
    /// Of the path.
    pub(super) colour: Colour,
    pub(super) dealt: Millis,
    pub(super) as_ingredients: bool,
}

pub(super) fn ingredient(canvas: &mut Canvas, shape: Shape, centre: Vec2, radius: f32) {
    let name = ["stew/circle", "stew/square", "stew/triangle", "stew/diamond", "stew/star"][shape as usize];
    canvas.art(name, Rect::square(centre, radius * 2.3), &[]);
}

impl Sheet<'_> {
    /// `pointer` is where the path's loose end is, if it has one.
    pub(super) fn draw(&self, canvas: &mut Canvas, pointer: Option<Vec2>, hint: &[Cell]) {
        let (theme, Layout { strip, tray, grid, .. }) = (canvas.theme, self.layout);
        let (pitch, wash) = (grid.pitch(), theme.card.mix(self.colour, 0.22));
        canvas.card(strip, CARD_CORNER, 4.0, theme.card);
        let step = (strip.size.x * 0.94 / self.puzzle.target.len() as f32).min(strip.size.y * 0.95);
        let slot = |index: usize| {
            strip.centre() + vec2((index as f32 - (self.puzzle.target.len() - 1) as f32 / 2.0) * step, 0.0)
        };
        canvas.add(Primitive::line(slot(0), slot(self.puzzle.target.len() - 1), step * 0.06, theme.line));
        if !self.path.is_empty() {
            canvas.add(Primitive::line(slot(0), slot(self.path.len() - 1), step * 0.88, wash));
        }

        canvas.card(tray, CARD_CORNER, 7.0, theme.card);
        for cell in Cell::all(grid.size) {
            let (rect, is_on) = (grid.cell(cell).inset(pitch * 0.05), self.path.contains(&cell));
            canvas.add(Primitive::rect(rect, pitch * 0.21, if is_on { wash } else { theme.well.fade(0.65) }));
        }
        let points: Vec<Vec2> = self
            .path
            .iter()
            .map(|cell| grid.centre(*cell))
            .chain(pointer.map(|at| at.clamp(tray.min, tray.max())))
            .collect();
        points.windows(2).for_each(|pair| canvas.add(Primitive::line(pair[0], pair[1], pitch * 0.13, self.colour)));
        for cell in self.path {
            canvas.add(Primitive::circle(grid.centre(*cell), pitch * 0.41, self.colour));
            canvas.add(Primitive::circle(grid.centre(*cell), pitch * 0.375, theme.card));
        }

        let targets = self.puzzle.target.iter().enumerate().map(|(index, shape)| (*shape, slot(index), step * 0.31, 0));
        let cells = Cell::all(grid.size)
            .filter_map(|cell| Some((self.puzzle.shape(cell)?, grid.centre(cell), pitch * 0.265, cell.row + cell.col)));
        for (shape, centre, radius, wave) in targets.chain(cells) {
            let radius =
                radius * (0.5 + 0.5 * overshoot(canvas.progress(self.dealt + Millis(u64::from(wave) * 8), 170)));
            if self.as_ingredients {
                ingredient(canvas, shape, centre, radius)
            } else {
                canvas.gem(shape.hue(), centre, radius)
            }
        }
        for (number, cell) in (1..).zip(hint) {
            let badge = Rect::square(grid.centre(*cell) - pitch * 0.31, (pitch * 0.2).max(20.0));
            canvas.add(Primitive::rect(badge, badge.size.x, theme.accent));
            canvas.centred(format!("{number}"), badge, LABEL, theme.on_accent);
        }
    }
}
