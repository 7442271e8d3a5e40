//! Illustrated pages that tell the story. They turn by themselves, and can be hurried or skipped.

use glam::{Affine2, vec2};
use huebox_core::Millis;
use huebox_core::ports::frame::Align;

use super::controls::{Control, Style};
use super::lore::{self, Page};
use crate::boards::kromatika::controls::Request;
use crate::boards::kromatika::controls::{Choice, Controls};
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::icons::Icon;
use huebox_ui::motion::ease_out;
use huebox_ui::theme::{self, BUTTON_HEIGHT, Font, GAP, LABEL, NIGHT, TIGHT, Tint};

const PAGE_STAYS: Millis = Millis::seconds(14);

pub(super) struct Cutscene {
    /// Those still to show, with the present one first.
    pages: &'static [Page],
    turned: Millis,
}

/// The picture, the caption and the buttons.
fn layout(area: Rect) -> [Rect; 3] {
    let words = if area.is_wide() { 64.0 } else { 130.0 };
    let mut page = area.at_most(f32::MAX, area.size.x * 9.0 / 16.0 + words + BUTTON_HEIGHT + TIGHT);
    let (buttons, caption) =
        (page.cut_bottom(BUTTON_HEIGHT).at_most(300.0, BUTTON_HEIGHT), page.cut_bottom(words).at_most(860.0, words));
    [page.inset(4.0).fit(16.0 / 9.0), caption, buttons]
}

pub(super) fn controls(area: Rect) -> Controls {
    let buttons =
        [("Skip", Style::Plain(Icon::Skip), Request::Close), ("Next", Style::Primary(Icon::Next), Request::Next)];
    let control = |((label, style, request), rect)| Control::new(rect, label, style, Choice::Ask(request));
    buttons.into_iter().zip(layout(area)[2].split(2, 1, GAP)).map(control).collect()
}

impl Cutscene {
    pub(super) fn new(pages: &'static [Page], now: Millis) -> Self {
        Self { pages, turned: now }
    }

    pub(super) fn turn_page(&mut self, now: Millis) {
        *self = Self::new(self.pages.get(1..).unwrap_or_default(), now);
    }

    pub(super) fn is_finished(&mut self, now: Millis) -> bool {
        if now >= self.turned + PAGE_STAYS {
            self.turn_page(now);
        }
        self.pages.is_empty()
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (Some((name, accent, words)), [picture, caption, _]) = (self.pages.first(), layout(area)) else { return };
        let shown = ease_out(canvas.progress(self.turned, 250));
        canvas.redraw_in(self.turned + PAGE_STAYS - canvas.now);
        canvas.card(picture, 2.0, 7.0, lore::PAPER);
        canvas.layer(Some(picture));
        canvas.art(&format!("scenes/{name}"), picture, &lore::palette(accent.map(theme::hue)));
        canvas.add(Primitive::rect(picture, 0.0, lore::PAPER.fade(1.0 - shown)));
        canvas.layer(None);
        canvas.add(Primitive::rect(picture.inset(-2.0), 4.0, NIGHT).outline(3.0));
        canvas.within(Affine2::from_translation(vec2(0.0, 6.0 * (1.0 - shown))), shown, |canvas| {
            canvas.paragraph(
                *words,
                caption,
                Font { size: LABEL.size + 2.0, weight: 500 },
                canvas.theme.ink,
                Align::Centre,
            );
        });
    }
}
