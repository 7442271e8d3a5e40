//! The card of a panel that stands beside the duel's table.

use huebox_ui::theme::PAD;
use huebox_ui::widgets::{Role, Widget, column};

const CORNER: f32 = PAD;
const LIFT: f32 = 3.0;

/// Makes a column on that card. `name` is what a screen reader calls the panel.
pub(super) fn side_card<'a, M: 'a>(id: &str, name: String) -> Widget<'a, M> {
    column()
        .id(id)
        .described_as(Role::Group, name)
        .painted(|canvas, rect| canvas.card(rect, CORNER, LIFT, canvas.theme.card))
}
