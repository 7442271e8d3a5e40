//! A few words in a dark pill, which rise into view, stay a while and fade.

use glam::{Affine2, Vec2, vec2};
use huebox_client::Notice;
use huebox_core::Millis;
use huebox_core::ports::frame::Align;
use huebox_text::text;
use huebox_ui::canvas::Canvas;
use huebox_ui::geometry::Rect;
use huebox_ui::measure;
use huebox_ui::motion::ease_out;
use huebox_ui::theme::{LABEL, PAD, TIGHT};
use huebox_ui::widgets::{Role, Widget, empty};

use super::inputs::Inputs;

const FADE_IN_MS: u64 = 150;
const FADE_OUT_MS: u64 = 200;
const RISE: f32 = 8.0;
const WIDEST: f32 = 700.0;
const CORNER: f32 = 20.0;
const LIFT: f32 = 4.0;
/// How far above the foot of the window the middle of a notice is.
const HEIGHT_IN_WINDOW: f32 = 36.0;

/// Returns the client's notice, or else word of a server that does not answer.
pub(super) fn at_foot_of_window<'a, M: 'a>(inputs: Inputs<'a>) -> Option<Widget<'a, M>> {
    let centre = inputs.window.at(0.5, 1.0) - Vec2::Y * HEIGHT_IN_WINDOW;
    if let Some(widget) = inputs.client.notice().and_then(|notice| timed(inputs, "notice", notice, centre)) {
        return Some(widget);
    }
    if !inputs.client.is_cut_off() {
        return None;
    }
    let words = text!("cannot-reach-server");
    Some(pill(inputs, "cut-off", &words, centre).painted(move |canvas, rect| paint(canvas, rect, &words, 1.0)))
}

/// Returns a notice centred on a point, unless it has faded away.
pub(super) fn timed<'a, M: 'a>(
    inputs: Inputs<'_>,
    id: &str,
    notice: &'a Notice,
    centre: Vec2,
) -> Option<Widget<'a, M>> {
    if inputs.now >= notice.until + Millis(FADE_OUT_MS) {
        return None;
    }
    // With its time in its id, a screen reader says the same words again when they come again.
    let id = format!("{id}-{}", notice.since.0);
    Some(pill(inputs, &id, &notice.text, centre).painted(move |canvas, rect| {
        let opacity = opacity_of(canvas, notice);
        paint(canvas, rect, &notice.text, opacity);
    }))
}

fn pill<'a, M: 'a>(inputs: Inputs<'_>, id: &str, words: &str, centre: Vec2) -> Widget<'a, M> {
    let widest_line = WIDEST.min(inputs.window.size.x - 2.0 * (PAD + TIGHT));
    let size = measure::size(words, LABEL, Some(widest_line)) + 2.0 * vec2(PAD, TIGHT);
    let lowest_centre = inputs.window.max() - size / 2.0 - TIGHT;
    let place = Rect::around(centre.min(lowest_centre), size);
    empty().id(id).described_as(Role::Status, words.to_owned()).announced().in_front().pinned_at(place)
}

/// Returns how far a notice has faded in or out, and asks for the frame in which it starts to fade out.
fn opacity_of(canvas: &mut Canvas, notice: &Notice) -> f32 {
    if canvas.now >= notice.until {
        return 1.0 - canvas.progress(notice.until, FADE_OUT_MS);
    }
    canvas.redraw_in(notice.until - canvas.now);
    ease_out(canvas.progress(notice.since, FADE_IN_MS))
}

fn paint(canvas: &mut Canvas, rect: Rect, words: &str, opacity: f32) {
    let theme = canvas.theme;
    canvas.within(Affine2::from_translation(Vec2::Y * RISE * (1.0 - opacity)), opacity, |canvas| {
        canvas.card(rect, CORNER, LIFT, theme.ink);
        canvas.paragraph(words, rect.inset_xy(PAD, 0.0), LABEL, theme.paper, Align::Centre);
    });
}
