//! The signs that a game's figures are written on, which are made of the stuff of its world.

use huebox_core::ports::frame::Colour;
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::theme::{BUTTON_CORNER, NIGHT, Theme, Tint, WHITE, rgb};
use huebox_ui::widgets::Ink;

const LIFT: f32 = 3.0;
const MAPLE: Colour = rgb(0xf0d3a2);
const MAPLE_BY_NIGHT: Colour = rgb(0xd3ae79);
const WALNUT: Colour = rgb(0x553022);
const BRASS: Colour = rgb(0xe7b954);
const ENAMEL: Colour = rgb(0x1c4d40);
const CREAM: Colour = rgb(0xfff3d6);
/// These warn, on a pale sign and on a dark one.
const DEEP_RED: Colour = rgb(0x7d0010);
const PALE_RED: Colour = rgb(0xffb0b0);
/// A sign lower than this has no room for pegs or rivets beside its words.
const LEAST_HEIGHT_FOR_FITTINGS: f32 = 60.0;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Signs {
    /// Smooth pebbles of frosted glass.
    Glass,
    /// Toy blocks of pale wood.
    Maple,
    /// A railway's enamel signs.
    Enamel,
    /// Paper with a line of ink round it.
    Paper,
    /// Dark wood with a brass rim.
    Walnut,
}

/// The colours of the words on a sign.
#[derive(Clone, Copy)]
pub(crate) struct SignInks {
    pub(crate) label: Ink,
    pub(crate) value: Ink,
    pub(crate) urgent: Ink,
}

impl Signs {
    /// Returns what they are in a theme. High contrast has only paper.
    pub(crate) fn in_theme(self, is_high_contrast: bool) -> Self {
        if is_high_contrast { Self::Paper } else { self }
    }

    pub(crate) fn inks(self) -> SignInks {
        let fixed = |label, value, urgent| SignInks {
            label: Ink::Fixed(label),
            value: Ink::Fixed(value),
            urgent: Ink::Fixed(urgent),
        };
        match self {
            Self::Glass | Self::Paper => SignInks { label: Ink::Soft, value: Ink::Normal, urgent: Ink::Danger },
            Self::Maple => fixed(WALNUT, NIGHT, DEEP_RED),
            Self::Enamel => fixed(CREAM, WHITE, PALE_RED),
            Self::Walnut => fixed(BRASS, CREAM, PALE_RED),
        }
    }

    /// Returns the colour that the words stand on.
    fn ground(self, theme: &Theme) -> Colour {
        match self {
            Self::Glass | Self::Paper => theme.card,
            Self::Maple => theme.light_or_dark(MAPLE, MAPLE_BY_NIGHT),
            Self::Enamel => ENAMEL,
            Self::Walnut => WALNUT,
        }
    }

    pub(crate) fn paint(self, canvas: &mut Canvas, rect: Rect) {
        let ground = self.ground(canvas.theme);
        match self {
            Self::Glass => paint_glass(canvas, rect, ground),
            Self::Maple => paint_maple(canvas, rect, ground),
            Self::Enamel => paint_enamel(canvas, rect),
            Self::Paper => paint_paper(canvas, rect, ground),
            Self::Walnut => paint_walnut(canvas, rect),
        }
    }

    /// Paints what joins a sign to the next one down, across the gap between them.
    pub(crate) fn paint_link(self, canvas: &mut Canvas, gap: Rect) {
        const TWO_SIDES: &[f32] = &[0.2, 0.8];
        const MIDDLE: &[f32] = &[0.5];

        let (places, width, colour) = match self {
            Self::Glass => (MIDDLE, 2.0, canvas.theme.light_or_dark(WHITE, canvas.theme.soft_ink)),
            Self::Maple => (TWO_SIDES, 14.0, rgb(0xd9583f)),
            Self::Enamel => (MIDDLE, 11.0, rgb(0x45505a)),
            Self::Walnut => (TWO_SIDES, 4.0, BRASS),
            Self::Paper => return,
        };
        for &across in places {
            canvas.add(Primitive::rect(Rect::around(gap.at(across, 0.5), gap.size.with_x(width)), 0.0, colour));
        }
    }
}

fn paint_glass(canvas: &mut Canvas, rect: Rect, ground: Colour) {
    const ROUNDEST: f32 = 34.0;
    const OPACITY: f32 = 0.92;
    const EDGE: f32 = 1.5;

    let corner = ROUNDEST.min(rect.size.y / 2.0);
    canvas.card(rect, corner, LIFT, ground.fade(OPACITY));
    canvas.add(Primitive::rect(rect, corner, canvas.theme.light_or_dark(WHITE, canvas.theme.line)).outline(EDGE));
}

fn paint_maple(canvas: &mut Canvas, rect: Rect, ground: Colour) {
    const CORNER: f32 = 12.0;
    const THICKNESS: f32 = 5.0;
    const SIDE_DARKNESS: f32 = 0.34;
    const TOP_LIGHTNESS: f32 = 0.25;
    const PEG_DARKNESS: f32 = 0.22;

    let mut face = rect;
    face.cut_bottom(THICKNESS);
    canvas.card(rect, CORNER, LIFT, ground.darker(SIDE_DARKNESS));
    canvas.add(Primitive::rect(face, CORNER, ground.lighter(TOP_LIGHTNESS)).down_to(ground));
    paint_fittings(canvas, face, ground.darker(PEG_DARKNESS));
}

fn paint_enamel(canvas: &mut Canvas, rect: Rect) {
    const CORNER: f32 = 13.0;
    const LINE_INSET: f32 = 3.0;
    const LINE_WIDTH: f32 = 1.8;

    canvas.card(rect, CORNER, LIFT, ENAMEL);
    canvas.add(Primitive::rect(rect.inset(LINE_INSET), CORNER - LINE_INSET, CREAM).outline(LINE_WIDTH));
    paint_fittings(canvas, rect, CREAM);
}

fn paint_paper(canvas: &mut Canvas, rect: Rect, ground: Colour) {
    const LINE_WIDTH: f32 = 2.0;

    canvas.card(rect, BUTTON_CORNER, LIFT, ground);
    canvas.add(Primitive::rect(rect, BUTTON_CORNER, canvas.theme.ink).outline(LINE_WIDTH));
}

fn paint_walnut(canvas: &mut Canvas, rect: Rect) {
    const RIM: f32 = 3.0;
    const SHADED_RIM: f32 = 0.3;
    const SHADED_FOOT: f32 = 0.35;

    canvas.card(rect, BUTTON_CORNER, LIFT, BRASS.darker(SHADED_RIM));
    canvas.add(Primitive::rect(rect, BUTTON_CORNER, BRASS).down_to(BRASS.darker(SHADED_RIM)).outline(RIM));
    canvas.add(Primitive::rect(rect.inset(RIM), BUTTON_CORNER - RIM, WALNUT).down_to(WALNUT.darker(SHADED_FOOT)));
    paint_fittings(canvas, rect, BRASS);
}

/// Paints a peg or a rivet in each corner of a large sign.
fn paint_fittings(canvas: &mut Canvas, rect: Rect, colour: Colour) {
    const INSET: f32 = 12.0;
    const RADIUS: f32 = 2.6;

    if rect.size.y < LEAST_HEIGHT_FOR_FITTINGS {
        return;
    }
    for (across, down) in [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)] {
        canvas.add(Primitive::circle(rect.inset(INSET).at(across, down), RADIUS, colour));
    }
}

#[cfg(test)]
mod tests {
    use huebox_client::Settings;
    use huebox_ui::theme::contrast;

    use super::*;

    #[test]
    fn the_words_on_every_sign_can_be_read_in_both_themes() {
        for theme in [false, true].map(|is_dark| Theme::of(&Settings::default(), is_dark)) {
            for signs in [Signs::Glass, Signs::Maple, Signs::Enamel, Signs::Paper, Signs::Walnut] {
                let SignInks { label, value, urgent } = signs.inks();
                for ink in [label, value, urgent] {
                    assert!(contrast(ink.colour(theme), signs.ground(theme)) >= 4.5, "{ink:?}");
                }
            }
        }
    }
}
