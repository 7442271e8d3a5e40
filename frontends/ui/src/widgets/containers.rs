//! Widgets that hold others, or only a picture.

use super::widget::{Content, Ink, Widget};
use crate::canvas::Canvas;
use crate::geometry::Rect;
use crate::icons::Icon;
use crate::theme::CARD_CORNER;

/// How far a card stands above the paper.
const CARD_LIFT: f32 = 3.0;

/// Makes a box whose children stand one under another, each as wide as the box.
pub fn column<'a, M: 'a>() -> Widget<'a, M> {
    Widget::new(Content::Box)
}

/// Makes a box whose children stand side by side, each as high as the box. A child with no width of its own gives way
/// when the row is too full.
pub fn row<'a, M: 'a>() -> Widget<'a, M> {
    let mut row = column();
    row.style.flex_direction = taffy::FlexDirection::Row;
    row
}

/// Makes a widget that shows nothing, and takes no room unless it is given a size.
pub fn empty<'a, M: 'a>() -> Widget<'a, M> {
    column()
}

/// Makes a gap that takes the spare room of its row or column.
pub fn spacer<'a, M: 'a>() -> Widget<'a, M> {
    empty().grow()
}

/// Makes a column on a raised surface.
pub fn card<'a, M: 'a>() -> Widget<'a, M> {
    column().painted(|canvas, rect| canvas.card(rect, CARD_CORNER, CARD_LIFT, canvas.theme.card))
}

/// Puts widgets in rows of equal cells, in reading order. A last row that is not full is centred.
pub fn grid<'a, M: 'a>(cells: Vec<Widget<'a, M>>, columns: usize, gap: f32) -> Widget<'a, M> {
    let mut grid = column().gap(gap);
    let mut cells = cells.into_iter().peekable();
    while cells.peek().is_some() {
        // The cells are padded in place of a gap, so that those of a short row are as wide as the others.
        let mut line = row().centre_along().grow();
        line.style.margin.left = taffy::prelude::length(-gap / 2.0);
        line.style.margin.right = taffy::prelude::length(-gap / 2.0);
        for cell in cells.by_ref().take(columns.max(1)) {
            let mut slot = column().padding_xy(gap / 2.0, 0.0).child(cell.grow());
            slot.style.size.width = taffy::prelude::percent(1.0 / columns.max(1) as f32);
            line = line.child(slot);
        }
        grid = grid.child(line);
    }
    grid
}

/// Makes a column that scrolls when its children do not fit. It must get its height from its parent.
pub fn scrolling<'a, M: 'a>(id: &str) -> Widget<'a, M> {
    let mut scrolling = column().id(id).shrink_to(0.0);
    scrolling.properties.scrolls = true;
    scrolling
}

/// Makes a widget whose content depends on the place that it gets, which its parent must decide.
pub fn responsive<'a, M: 'a>(build: impl FnOnce(Rect) -> Widget<'a, M> + 'a) -> Widget<'a, M> {
    Widget::new(Content::Responsive(Box::new(build)))
}

/// Makes a widget that a function paints. It needs to be given a size.
pub fn picture<'a, M: 'a>(paint: impl Fn(&mut Canvas, Rect) + 'a) -> Widget<'a, M> {
    empty().painted(paint)
}

pub fn icon<'a, M: 'a>(icon: Icon, side: f32, ink: Ink) -> Widget<'a, M> {
    picture(move |canvas, rect| canvas.icon(icon, rect.centre(), side, ink.colour(canvas.theme))).square(side)
}
