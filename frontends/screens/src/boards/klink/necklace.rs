//! The necklace round the tray, which gains a bead for each find of a streak, and grows richer as it lengthens.

use glam::Vec2;
use huebox_core::{Hue, Millis};
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::effects::Praise;
use huebox_ui::geometry::Rect;
use huebox_ui::motion::overshoot;
use huebox_ui::theme::{self, Tint, WHITE};

/// A streak deserves each step of praise from these lengths on. The last closes the necklace.
const MARKS: [u32; 4] = [5, 10, 20, BEADS];
const BEADS: u32 = 30;
const THREADING_MS: u64 = 300;
// These are fractions of the tray's side.
const INSET: f32 = 0.028;
pub(super) const TRAY_CORNER: f32 = 0.07;
const THREAD_WIDTH: f32 = 0.004;
const EMPTY_BEAD: f32 = 0.006;
const BEAD: f32 = 0.012;
const BEAD_GROWTH_PER_LEVEL: f32 = 0.002;
/// The band under the beads has this much of the praise's colour for each of its levels.
const BAND_TINT_PER_LEVEL: f32 = 0.16;

#[derive(Clone, Copy)]
pub(super) struct Necklace {
    pub(super) streak: u32,
    /// When it last grew.
    pub(super) since: Millis,
}

pub(super) fn praise_for(streak: u32) -> Praise {
    Praise::of(streak, MARKS)
}

/// Returns whether a streak has just come to a length that is worth a word.
pub(super) fn is_a_milestone(streak: u32) -> bool {
    const LATER_MILESTONES: u32 = 10;

    MARKS.contains(&streak) || (streak > BEADS && streak.is_multiple_of(LATER_MILESTONES))
}

/// Returns the places of the beads, clockwise from the middle of the tray's top.
pub(super) fn places(tray: Rect) -> impl Iterator<Item = Vec2> {
    let thread = tray.inset(tray.size.x * INSET);
    (0..BEADS).map(move |bead| {
        // This counts the sides from the top left corner.
        let sides = (0.5 + 4.0 * bead as f32 / BEADS as f32) % 4.0;
        let along = sides.fract();
        match sides as u8 {
            0 => thread.at(along, 0.0),
            1 => thread.at(1.0, along),
            2 => thread.at(1.0 - along, 1.0),
            _ => thread.at(0.0, 1.0 - along),
        }
    })
}

impl Necklace {
    pub(super) fn draw(self, canvas: &mut Canvas, tray: Rect) {
        let theme = canvas.theme;
        let side = tray.size.x;
        let praise = praise_for(self.streak);
        let level = f32::from(praise.level());
        let thread_colour = theme.light_or_dark(WHITE, theme.line);
        if praise > Praise::Plain {
            let band = praise.colour().fade(BAND_TINT_PER_LEVEL * level);
            canvas.add(Primitive::rect(tray, side * TRAY_CORNER, band).outline(2.0 * side * INSET));
        }
        let thread = Primitive::rect(
            tray.inset(side * (INSET - THREAD_WIDTH / 2.0)),
            side * (TRAY_CORNER - INSET),
            thread_colour,
        );
        canvas.add(thread.outline(side * THREAD_WIDTH));

        let newest_growth = overshoot(canvas.progress(self.since, THREADING_MS));
        for ((number, place), hue) in (1..).zip(places(tray)).zip(Hue::ALL.into_iter().cycle()) {
            let growth = if number == self.streak { newest_growth } else { 1.0 };
            let radius = side * (BEAD + BEAD_GROWTH_PER_LEVEL * level) * growth;
            // The beads are round whatever their colour, so that none is taken for a shape of the puzzle.
            let bead = match praise {
                _ if number > self.streak => Primitive::circle(place, side * EMPTY_BEAD, thread_colour),
                Praise::Plain | Praise::Good => pearl(place, radius, Hue::Blue),
                Praise::Great => pearl(place, radius, Hue::Violet),
                Praise::Superb | Praise::Legendary => pearl(place, radius, hue),
            };
            canvas.add(bead);
        }
    }
}

fn pearl(place: Vec2, radius: f32, hue: Hue) -> Primitive {
    const TOP_LIGHTNESS: f32 = 0.6;

    Primitive::circle(place, radius, theme::hue(hue).lighter(TOP_LIGHTNESS)).down_to(theme::hue(hue))
}
