//! What the plainer screens share: a heading with a way back, over a body.

use huebox_core::ports::frame::Align;

use super::{Choice, Field, World};
use crate::ui::canvas::Canvas;
use crate::ui::controls::{Control, Style};
use crate::ui::geometry::Rect;
use crate::ui::icons::Icon;
use crate::ui::theme::{BODY, CAPTION, GAP, HEADING, PAD, ROOMY, TITLE};

pub(super) struct Page {
    back: Rect,
    heading: Rect,
    is_wide: bool,
    pub(super) body: Rect,
}

impl Page {
    /// No bigger than a size, which an upright screen may add some height to.
    pub(super) fn new(world: &World, width: f32, height: f32) -> Self {
        let is_wide = world.screen.is_wide();
        let mut body = match is_wide {
            true => world.screen.inset(ROOMY).at_most(width, height),
            false => world.screen.inset(PAD).at_most(width.min(520.0), if width > 600.0 { 800.0 } else { height }),
        };
        let mut heading = body.cut_top(if is_wide { 64.0 } else { 46.0 });
        body.cut_top(if is_wide { PAD } else { GAP });
        Self { back: heading.cut_left(44.0 + PAD).cut_left(44.0).at_most(44.0, 44.0), heading, is_wide, body }
    }

    pub(super) fn back(&self) -> Control<Choice> {
        Control::new(self.back, "Back", Style::Round(Icon::Back), Choice::Back)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, title: &str, about: &str) {
        let (theme, mut rect) = (canvas.theme, self.heading);
        let (large, small, height) = if self.is_wide { (TITLE, BODY, 22.0) } else { (HEADING, CAPTION, 18.0) };
        if !about.is_empty() {
            canvas.text(about, rect.cut_bottom(height), small, theme.soft_ink, Align::Left);
        }
        canvas.text(title, rect, large, theme.ink, Align::Left);
    }
}

pub(super) fn field(world: &World, field: Field, rect: Rect) -> Control<Choice> {
    Control::new(rect, field.text(world), Style::Field(field.label()), Choice::Type(field))
        .named(field.label().to_owned())
}
