//! A few words of praise on a ribbon, which is larger and brighter the better the move was.

use glam::{Vec2, vec2};
use huebox_core::Hue;
use huebox_core::ports::frame::{Colour, Form};

use crate::canvas::{Canvas, Primitive};
use crate::geometry::Rect;
use crate::measure;
use crate::motion::overshoot;
use crate::theme::{self, Font, NIGHT, Tint, WHITE, rgb};

const WEIGHT: u16 = 800;
// These are multiples of the size of its letters.
const HEIGHT: f32 = 1.65;
const SIDE_PADDING: f32 = 0.8;
const RIM: f32 = 0.11;
const STAR_RADIUS: f32 = 0.62;
const SEAL_RADIUS: f32 = 1.3;
const SEAL_OVERLAP: f32 = 0.45;
// These are fractions of its time.
const POP_TIME: f32 = 0.2;
const WORDS_FADE_IN_TIME: f32 = 0.1;
const FADE_OUT_TIME: f32 = 0.15;
const TOP_LIGHTNESS: f32 = 0.1;
const SEAL: Form = Form::Star { points: 12, inner: 0.82 };

/// How good a move was, from an ordinary one up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Praise {
    Plain,
    Good,
    Great,
    Superb,
    Legendary,
}

pub struct Callout {
    pub centre: Vec2,
    /// The words are set smaller if they would make it wider than this.
    pub most_width: f32,
    pub praise: Praise,
    pub words: String,
    /// A few letters on a seal at its left end, such as a multiplier.
    pub seal: Option<String>,
}

impl Praise {
    /// Returns the best praise whose mark a count reaches. The marks are those of `Good` and of each above it.
    pub fn of(count: u32, marks: [u32; 4]) -> Self {
        let ranks = [Self::Good, Self::Great, Self::Superb, Self::Legendary];
        ranks.into_iter().zip(marks).rfind(|(_, mark)| count >= *mark).map_or(Self::Plain, |(praise, _)| praise)
    }

    /// Returns how far above plain it is, from 0 to 4.
    pub fn level(self) -> u8 {
        self as u8
    }

    pub fn colour(self) -> Colour {
        match self {
            Self::Plain => NIGHT,
            Self::Good => rgb(0x14689f),
            Self::Great => rgb(0x7230b4),
            Self::Superb => rgb(0xb3214d),
            Self::Legendary => theme::hue(Hue::Yellow),
        }
    }

    fn ink(self) -> Colour {
        if self == Self::Legendary { NIGHT } else { WHITE }
    }

    fn letter_size(self) -> f32 {
        const SMALLEST: f32 = 19.0;
        const PER_LEVEL: f32 = 3.5;

        SMALLEST + PER_LEVEL * f32::from(self.level())
    }
}

impl Callout {
    pub(super) fn draw(&self, canvas: &mut Canvas, progress: f32) {
        let font = self.font();
        let unit = font.size;
        let opacity = ((1.0 - progress) / FADE_OUT_TIME).min(1.0);
        let growth = if canvas.is_calm { 1.0 } else { overshoot(progress / POP_TIME) };
        let words_opacity = opacity.min(progress / WORDS_FADE_IN_TIME);
        let place = Rect::around(self.centre, self.size(font));
        let ribbon = Rect::around(self.centre, place.size * growth);
        let colour = self.praise.colour();

        canvas.layer(None);
        canvas.add(Primitive::rect(ribbon.inset(-unit * RIM), unit * HEIGHT, WHITE.fade(opacity)));
        let face = Primitive::rect(ribbon, unit * HEIGHT, colour.lighter(TOP_LIGHTNESS).fade(opacity));
        canvas.add(face.down_to(colour.fade(opacity)));
        canvas.centred(&self.words, place, font, self.praise.ink().fade(words_opacity));
        if self.praise >= Praise::Superb {
            let radius = unit * STAR_RADIUS * growth * opacity;
            canvas.gem(Hue::Yellow, ribbon.at(1.0, 0.0), radius);
            canvas.gem(Hue::Pink, ribbon.at(1.0, 1.0) - vec2(unit, 0.0), radius * STAR_RADIUS);
        }
        if let Some(seal) = &self.seal {
            let centre = place.at(0.0, 0.5) - vec2(unit * (SEAL_RADIUS - SEAL_OVERLAP), 0.0);
            let radius = unit * SEAL_RADIUS * growth;
            // A gold seal would be lost on a gold ribbon.
            let gold = theme::hue(Hue::Yellow);
            let (face, ink) = if colour == gold { (NIGHT, gold) } else { (gold, NIGHT) };
            canvas.add(Primitive::new(SEAL, centre, radius + unit * RIM, unit * RIM, ink.fade(opacity)));
            canvas.add(Primitive::new(SEAL, centre, radius, unit * RIM, face.fade(opacity)));
            let letters = Rect::square(centre, unit * HEIGHT);
            canvas.centred(seal, letters, font, ink.fade(words_opacity));
        }
    }

    fn font(&self) -> Font {
        let full = Font { size: self.praise.letter_size(), weight: WEIGHT };
        // There is as much room at the other end as the seal takes, so that the ribbon stays in the middle.
        let seals = if self.seal.is_some() { 2.0 * (2.0 * SEAL_RADIUS - SEAL_OVERLAP) * full.size } else { 0.0 };
        let fraction = (self.most_width / (self.size(full).x + seals)).min(1.0);
        Font { size: (full.size * fraction).floor(), ..full }
    }

    fn size(&self, font: Font) -> Vec2 {
        vec2(measure::width(&self.words, font) + 2.0 * SIDE_PADDING * font.size, HEIGHT * font.size)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn praise_rises_at_each_mark_and_its_words_can_be_read() {
        let praises = [0, 4, 5, 19, 20, 99].map(|count| Praise::of(count, [5, 10, 20, 30]));
        assert_eq!(praises.map(Praise::level), [0, 0, 1, 2, 3, 4]);
        for praise in praises {
            assert!(theme::contrast(praise.ink(), praise.colour().lighter(TOP_LIGHTNESS)) >= 4.5, "{praise:?}");
        }
    }
}
