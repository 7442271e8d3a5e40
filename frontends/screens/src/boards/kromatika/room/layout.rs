//! Divides the board between the room and its list.

use huebox_ui::geometry::Rect;
use huebox_ui::theme::TIGHT;

/// The list has two rows in a wide window, and four in an upright one.
const WIDE_LIST_HEIGHT: f32 = 68.0;
const UPRIGHT_LIST_HEIGHT: f32 = 108.0;

#[derive(Clone, Copy)]
pub(super) struct Layout {
    /// The part of the screen through which the room is seen.
    pub(super) viewport: Rect,
    /// The strip for the list and the zoom buttons, where they hide nothing of the room.
    pub(super) list: Rect,
    pub(super) is_wide: bool,
}

impl Layout {
    pub(super) fn new(area: Rect) -> Self {
        let is_wide = area.is_wide();
        let mut viewport = area;
        let list = viewport.cut_bottom(if is_wide { WIDE_LIST_HEIGHT } else { UPRIGHT_LIST_HEIGHT });
        viewport.cut_bottom(TIGHT);
        Self { viewport, list, is_wide }
    }
}
