//! Colours, glyphs and shapes in character cells. Each hue has its own glyph, so nothing depends on colour.

use huebox_core::{Cell, Hue, Mark};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Position, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Paragraph, Widget, Wrap};

/// These are of the 256 colours that nearly every terminal has, and can be read on light and on dark.
pub(crate) const ACCENT: Color = Color::Indexed(105);
pub(crate) const SOFT: Color = Color::Indexed(244);
pub(crate) const FAINT: Color = Color::Indexed(240);

pub(crate) fn colour(hue: Hue) -> Color {
    Color::Indexed([203, 208, 220, 41, 39, 63, 135, 212][hue as usize])
}

pub(crate) fn glyph(hue: Hue) -> char {
    ['♥', '▲', '★', '■', '●', '✚', '◆', '✿'][hue as usize]
}

/// Three cells wide. A ringed mark is in brackets.
pub(crate) fn mark(mark: Mark) -> Span<'static> {
    let [left, right] = if mark.ringed { ['(', ')'] } else { [' ', ' '] };
    format!("{left}{}{right}", glyph(mark.hue)).fg(colour(mark.hue)).bold()
}

/// Writes a line in the middle of a rectangle.
pub(crate) fn centred<'a>(buffer: &mut Buffer, rect: Rect, line: impl Into<Line<'a>>) {
    line.into().centered().render(Rect { y: rect.y + rect.height / 2, height: rect.height.min(1), ..rect }, buffer);
}

pub(crate) fn write<'a>(buffer: &mut Buffer, x: u16, y: u16, span: impl Into<Span<'a>>) {
    let span = span.into();
    span.clone().render(Rect::new(x, y, span.width() as u16, 1), buffer);
}

pub(crate) fn wrapped<'a>(buffer: &mut Buffer, rect: Rect, text: impl Into<Text<'a>>) {
    Paragraph::new(text).wrap(Wrap { trim: false }).render(rect, buffer);
}

/// A message on the last row, and on the rows above it if it needs them. It may quote a file's name or a server.
pub(crate) fn remark(buffer: &mut Buffer, row: Rect, remark: &str) {
    let words = Paragraph::new(huebox_core::words::name(remark).fg(ACCENT).bold()).centered().wrap(Wrap { trim: true });
    let height = (words.line_count(row.width) as u16).clamp(1, 4);
    let rect = Rect { y: row.bottom().saturating_sub(height), height, ..row };
    ratatui::widgets::Clear.render(rect, buffer);
    words.render(rect, buffer);
}

/// Gives what is inside.
pub(crate) fn frame(buffer: &mut Buffer, rect: Rect, kind: BorderType, colour: Color) -> Rect {
    let block = Block::bordered().border_type(kind).border_style(colour);
    let inner = block.inner(rect);
    block.render(rect, buffer);
    inner
}

pub(crate) fn middle(rect: Rect, width: u16, height: u16) -> Rect {
    rect.centered(Constraint::Length(width), Constraint::Length(height))
}

/// Cuts some rows off the top, and gives them.
pub(crate) fn cut_top(rect: &mut Rect, height: u16) -> Rect {
    let strip = Rect { height: height.min(rect.height), ..*rect };
    (rect.y, rect.height) = (rect.y + strip.height, rect.height - strip.height);
    strip
}

pub(crate) fn cut_bottom(rect: &mut Rect, height: u16) -> Rect {
    let kept = cut_top(rect, rect.height.saturating_sub(height));
    std::mem::replace(rect, kept)
}

pub(crate) fn cut_left(rect: &mut Rect, width: u16) -> Rect {
    let strip = Rect { width: width.min(rect.width), ..*rect };
    (rect.x, rect.width) = (rect.x + strip.width, rect.width - strip.width);
    strip
}

/// A bar that is full to a share.
pub(crate) fn bar(share: f32, width: u16, colour: Color) -> Line<'static> {
    let full = (share.clamp(0.0, 1.0) * f32::from(width)).ceil() as usize;
    Line::from(vec!["━".repeat(full).fg(colour), "┄".repeat(usize::from(width) - full).fg(FAINT)])
}

/// A hue's shape, as big as fits: in half blocks where there is room, and else as its glyph.
pub(crate) fn shape(buffer: &mut Buffer, rect: Rect, hue: Hue) {
    let side = rect.width.min(2 * rect.height);
    if side < 7 {
        return centred(buffer, rect, mark(Mark { hue, ringed: false }));
    }
    // An odd number of dots lets a point be in the middle.
    let side = side - (1 - side % 2);
    let (rect, half) = (middle(rect, side, side.div_ceil(2)), f32::from(side) / 2.0);
    for Position { x, y } in rect.intersection(buffer.area).positions() {
        let is_inside = |lower: u16| {
            covers(
                hue,
                (f32::from(x - rect.x) + 0.5) / half - 1.0,
                (f32::from(2 * (y - rect.y) + lower) + 0.5) / half - 1.0,
            )
        };
        let block = [[' ', '▄'], ['▀', '█']][usize::from(is_inside(0))][usize::from(is_inside(1))];
        buffer[(x, y)].set_char(block).set_style(Style::new().fg(colour(hue)));
    }
}

/// From -1 to 1 each way, with `y` going down.
fn covers(hue: Hue, x: f32, y: f32) -> bool {
    let (x, radius) = (x.abs(), x.hypot(y));
    y < 1.0
        && match hue {
            Hue::Red => (x - 0.5).hypot(y + 0.4) < 0.55 || (y > -0.3 && x + y < 1.0),
            Hue::Orange => y < 0.8 && x < (y + 1.05) * 0.58,
            Hue::Yellow => {
                (y < 0.4 && x < (y + 1.15) * 0.33)
                    || (y > -0.4 && x + y * 1.15 < 0.62)
                    || (y > 0.0 && x < 0.42 + y * 0.3 && x > y - 0.42)
            }
            Hue::Green => x.max(y.abs()) < 0.88,
            Hue::Blue => radius < 1.0,
            Hue::Indigo => x.min(y.abs()) < 0.36,
            Hue::Violet => x + y.abs() < 1.0,
            Hue::Pink => {
                radius > 0.25
                    && [(0.0, -0.58), (0.58, -0.12), (0.38, 0.58)]
                        .iter()
                        .any(|petal| (x - petal.0).hypot(y - petal.1) < 0.42)
            }
        }
}

/// A board's cells on the screen.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Grid {
    pub(crate) rect: Rect,
    pub(crate) width: u16,
    pub(crate) height: u16,
}

impl Grid {
    /// Cells as big as fit, and about square. `tallest` bounds their height.
    pub(crate) fn fit(area: Rect, (rows, columns): (u8, u8), tallest: u16) -> Self {
        let (rows, columns) = (u16::from(rows).max(1), u16::from(columns).max(1));
        let widest = (area.width / columns).max(1);
        let height = (area.height / rows).min(widest.div_ceil(2)).clamp(1, tallest);
        let width = (2 * height + 1).max(5).min(widest);
        Self { rect: middle(area, width * columns, height * rows), width, height }
    }

    pub(crate) fn cell(self, cell: Cell) -> Rect {
        let (x, y) = (self.rect.x + self.width * u16::from(cell.col), self.rect.y + self.height * u16::from(cell.row));
        Rect::new(x, y, self.width, self.height).intersection(self.rect)
    }

    pub(crate) fn cell_at(self, at: Position) -> Option<Cell> {
        self.rect
            .contains(at)
            .then(|| Cell::new(((at.y - self.rect.y) / self.height) as u8, ((at.x - self.rect.x) / self.width) as u8))
    }
}

/// Marks a cell out: with a frame where there is room, and else with a sign on each side.
pub(crate) fn outline(buffer: &mut Buffer, rect: Rect, (kind, [left, right]): (BorderType, [&str; 2]), colour: Color) {
    if rect.height >= 3 {
        frame(buffer, rect, kind, colour);
    } else {
        write(buffer, rect.x, rect.y + rect.height / 2, left.fg(colour).bold());
        write(buffer, rect.right().saturating_sub(1), rect.y + rect.height / 2, right.fg(colour).bold());
    }
}

/// The kinds of outline.
pub(crate) const CURSOR: (BorderType, [&str; 2]) = (BorderType::Thick, ["[", "]"]);
pub(crate) const CHOSEN: (BorderType, [&str; 2]) = (BorderType::Double, ["»", "«"]);
pub(crate) const HINTED: (BorderType, [&str; 2]) = (BorderType::HeavyDoubleDashed, ["?", "?"]);
