//! The bar over the board that shows how much time is left.

use huebox_client::games::{Figure, FigureValue};
use huebox_core::{Hue, Millis};
use huebox_ui::canvas::Primitive;
use huebox_ui::geometry::Rect;
use huebox_ui::theme::{self, NIGHT, Tint, WHITE};
use huebox_ui::widgets::{Widget, picture};

/// Between the bar and the board there is this much room.
const CLEARANCE: f32 = 3.0;
const RIM: f32 = 1.5;
const LONGEST_TIP: f32 = 32.0;
const TOP_LIGHTNESS: f32 = 0.3;
/// With less than this fraction left, it turns from green to yellow.
const RUNNING_LOW: f32 = 0.35;
/// In the last seconds it flashes, and is paler for this part of each.
const FLASH: Millis = Millis(500);
const FLASH_LIGHTNESS: f32 = 0.45;

/// Makes the bar of the figure that counts down, if there is one. It is as wide as the board, and has some height.
pub(super) fn view<'a, M: 'a>(figures: &[Figure], board: Rect, height: f32) -> Option<Widget<'a, M>> {
    let (left, figure) = figures.iter().find_map(|figure| match figure.value {
        FigureValue::Countdown(left) => Some((left, figure)),
        _ => None,
    })?;
    let fraction = figure.progress?;
    let is_urgent = figure.is_urgent;
    let bar = picture(move |canvas, rect| {
        let mut colour = theme::hue(match fraction {
            _ if is_urgent => Hue::Red,
            ..RUNNING_LOW => Hue::Yellow,
            _ => Hue::Green,
        });
        if is_urgent && left > Millis::ZERO && !canvas.is_calm {
            canvas.redraw_in(Millis((left.0 - 1) % FLASH.0 + 1));
            if (left.0 / FLASH.0).is_multiple_of(2) {
                colour = colour.lighter(FLASH_LIGHTNESS);
            }
        }
        canvas.add(Primitive::rect(rect, height, WHITE));
        let mut track = rect.inset(RIM);
        canvas.add(Primitive::rect(track, height, NIGHT));
        // It shrinks by whole units, and its tip is a piece of its own, so that a frame redraws at most that.
        let filled = track.cut_left((track.size.x * fraction).ceil());
        let stem_length = (filled.size.x / LONGEST_TIP).floor() * LONGEST_TIP;
        let stem = Rect { size: filled.size.with_x(stem_length), ..filled };
        let mut tip = filled;
        tip.cut_left((stem_length - height).max(0.0));
        for piece in [stem, tip].into_iter().filter(|piece| piece.size.x > 0.0) {
            canvas.add(Primitive::rect(piece, height, colour.lighter(TOP_LIGHTNESS)).down_to(colour));
        }
    });
    let place = Rect::new(board.min.x, board.min.y - CLEARANCE - height, board.size.x, height).inset_xy(height, 0.0);
    Some(bar.id("time-bar").in_front().pinned_at(place))
}
