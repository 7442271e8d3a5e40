//! Draws each hue's shape large, in half blocks. A character is two dots, one above the other.

use huebox_core::{Hue, Mark};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::palette::{colour, mark};
use super::rects::middle;
use super::words::centred;

/// With fewer dots to a side, the shapes could not be told apart.
const FEWEST_DOTS: u16 = 7;

/// Draws a hue's shape as big as fits: in half blocks where there is room, and else as its glyph.
pub(crate) fn shape(buffer: &mut Buffer, rect: Rect, hue: Hue) {
    let mut dots = rect.width.min(2 * rect.height);
    if dots < FEWEST_DOTS {
        centred(buffer, rect, mark(Mark { hue, ringed: false }));
        return;
    }
    // An odd number of dots lets a point be in the middle.
    if dots.is_multiple_of(2) {
        dots -= 1;
    }
    let square = middle(rect, dots, dots.div_ceil(2));
    let from_middle = |dot: u16| (f32::from(dot) + 0.5) / (f32::from(dots) / 2.0) - 1.0;
    for at in square.intersection(buffer.area).positions() {
        let x = from_middle(at.x - square.x);
        let upper_dot = 2 * (at.y - square.y);
        let has_upper = covers(hue, x, from_middle(upper_dot));
        let has_lower = covers(hue, x, from_middle(upper_dot + 1));
        let block = match (has_upper, has_lower) {
            (true, true) => '█',
            (true, false) => '▀',
            (false, true) => '▄',
            (false, false) => ' ',
        };
        buffer[at].set_char(block).set_fg(colour(hue));
    }
}

/// Returns whether a point is inside a hue's shape, which reaches from -1 to 1 each way, with `y` going down.
///
/// The numbers in the shapes were chosen by eye, to look right at 7 to 19 dots.
fn covers(hue: Hue, x: f32, y: f32) -> bool {
    // The last character's lower dot is below the square.
    if y >= 1.0 {
        return false;
    }
    // Every shape's left half mirrors its right.
    let x = x.abs();
    match hue {
        Hue::Red => is_in_heart(x, y),
        Hue::Orange => y < 0.8 && x < (y + 1.05) * 0.58,
        Hue::Yellow => is_in_star(x, y),
        Hue::Green => x.max(y.abs()) < 0.88,
        Hue::Blue => x.hypot(y) < 1.0,
        Hue::Indigo => x.min(y.abs()) < 0.36,
        Hue::Violet => x + y.abs() < 1.0,
        Hue::Pink => is_in_flower(x, y),
    }
}

fn is_in_heart(x: f32, y: f32) -> bool {
    let is_in_lobe = (x - 0.5).hypot(y + 0.4) < 0.55;
    let is_in_point = y > -0.3 && x + y < 1.0;
    is_in_lobe || is_in_point
}

fn is_in_star(x: f32, y: f32) -> bool {
    let is_in_top = y < 0.4 && x < (y + 1.15) * 0.33;
    let is_in_arm = y > -0.4 && x + y * 1.15 < 0.62;
    let is_in_leg = y > 0.0 && x < 0.42 + y * 0.3 && x > y - 0.42;
    is_in_top || is_in_arm || is_in_leg
}

fn is_in_flower(x: f32, y: f32) -> bool {
    let is_in_petal_at = |petal_x: f32, petal_y: f32| (x - petal_x).hypot(y - petal_y) < 0.42;
    let is_in_petal = is_in_petal_at(0.0, -0.58) || is_in_petal_at(0.58, -0.12) || is_in_petal_at(0.38, 0.58);
    let is_in_hole = x.hypot(y) <= 0.25;
    is_in_petal && !is_in_hole
}
