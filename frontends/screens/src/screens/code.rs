//! Takes a share code, shows its deal, and plays it.

use huebox_core::ports::frame::Align;
use huebox_core::{Deal, words};

use super::page::{self, Page};
use super::{Choice, Controls, Field, World, emblem};
use crate::ui::canvas::Canvas;
use crate::ui::controls::{Control, Style};
use crate::ui::geometry::Rect;
use crate::ui::icons::Icon;
use crate::ui::theme::{BODY, CAPTION, CARD_CORNER, GAP, HEADING, PAD};

/// The page, and its field, its preview and its buttons.
fn layout(world: &World) -> (Page, [Rect; 3]) {
    let mut page = Page::new(world, 520.0, 350.0);
    let (field, buttons) = (page.body.cut_top(56.0), page.body.cut_bottom(56.0));
    let preview = page.body.inset_xy(0.0, PAD);
    (page, [field, preview, buttons])
}

pub(super) fn controls(world: &World) -> Controls {
    let (page, [field, _, mut buttons]) = layout(world);
    let play = world.code.parse().ok().map(|deal: Deal| Choice::Start(deal.setup, Some(deal.seed)));
    let half = (buttons.size.x - GAP) / 2.0;
    vec![
        page.back(),
        page::field(world, Field::Code, field),
        Control::new(buttons.cut_left(half), "Paste", Style::Plain(Icon::Copy), Choice::Paste),
        Control::new(buttons.cut_right(half), "Play", Style::Primary(Icon::Play), play),
    ]
}

pub(super) fn draw(canvas: &mut Canvas, world: &World) {
    let (theme, (page, [_, preview, _])) = (canvas.theme, layout(world));
    page.draw(canvas, "Play a code", "The same deal that a friend had");
    canvas.card(preview, CARD_CORNER, 3.0, theme.card);
    let mut inner = preview.inset(PAD);
    let typed = world.code.chars().filter(|letter| letter.is_alphanumeric()).count();
    match world.code.parse::<Deal>() {
        Ok(deal) => {
            emblem(canvas, deal.setup.game(), inner.cut_left(inner.size.y));
            inner.cut_left(PAD);
            canvas.text(deal.setup.game().info().title, inner.cut_top(36.0), HEADING, theme.ink, Align::Left);
            canvas.paragraph(words::variant(&deal.setup), inner, CAPTION, theme.soft_ink, Align::Left);
        }
        // Most codes have 16 letters, so a shorter one may only be unfinished.
        Err(error) if typed >= 10 => {
            let colour = if typed < 16 { theme.soft_ink } else { theme.danger };
            canvas.paragraph(words::capitalised(&error.to_string()), inner, BODY, colour, Align::Centre);
        }
        Err(_) => {
            let advice = "Type or paste a code. To get one, press Share on a pause or result screen.";
            canvas.paragraph(advice, inner, BODY, theme.soft_ink, Align::Centre);
        }
    }
}
