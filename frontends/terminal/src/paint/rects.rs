//! Divides the screen into rectangles.

use ratatui::layout::{Constraint, Rect};

/// Returns a rectangle of some size in the middle of another, and no bigger than that.
pub(crate) fn middle(rect: Rect, width: u16, height: u16) -> Rect {
    rect.centered(Constraint::Length(width), Constraint::Length(height))
}

/// Cuts some rows off the top of a rectangle, and returns them.
pub(crate) fn cut_top(rect: &mut Rect, height: u16) -> Rect {
    let strip = Rect { height: height.min(rect.height), ..*rect };
    rect.y += strip.height;
    rect.height -= strip.height;
    strip
}

pub(crate) fn cut_bottom(rect: &mut Rect, height: u16) -> Rect {
    let height = height.min(rect.height);
    rect.height -= height;
    Rect { y: rect.bottom(), height, ..*rect }
}

pub(crate) fn cut_left(rect: &mut Rect, width: u16) -> Rect {
    let strip = Rect { width: width.min(rect.width), ..*rect };
    rect.x += strip.width;
    rect.width -= strip.width;
    strip
}

pub(crate) fn cut_right(rect: &mut Rect, width: u16) -> Rect {
    let width = width.min(rect.width);
    rect.width -= width;
    Rect { x: rect.right(), width, ..*rect }
}
