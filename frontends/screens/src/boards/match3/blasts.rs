//! The light and the noise of a special that goes off. A pair of specials makes more of both than either alone.
//!
//! Lengths are in cells.

use glam::Vec2;
use huebox_client::games::match3::Clearing;
use huebox_core::games::match3::{Blast, BlastShape, Line};
use huebox_core::ports::Voice;
use huebox_core::ports::frame::Colour;
use huebox_core::{Hue, Millis};
use huebox_ui::effects::{Effects, Praise};
use huebox_ui::geometry::Grid;
use huebox_ui::sound::Tune;
use huebox_ui::theme::{self, WHITE};

use crate::boards::board::Context;

const LINE_BEAM_WIDTH: f32 = 0.8;
const PRISM_BEAM_WIDTH: f32 = 0.16;
const MUZZLE_FLASH: f32 = 1.0;
const GLINT_RADIUS: f32 = 0.6;
/// A bomb's fireball goes this far past the centres of the furthest tiles that it takes, and its ring further.
const FIREBALL_OVERREACH: f32 = 0.9;
const RING_OVERREACH: f32 = 1.6;
/// A blast of the whole board has this radius, as a fraction of the board's side.
const WHOLE_BOARD: f32 = 0.7;
const ECHO_AFTER: Millis = Millis(110);
const FIREWORKS_FOR_THE_BOARD: usize = 5;
/// With more blasts than this in one step, all but the first are drawn plainly, so that the board still shows.
const MOST_IN_FULL: usize = 5;

const STRIPE: Tune = Tune { voice: Voice::Whoosh, steps: &[10], gap: 0, volume: 55 };
const CROSS: Tune = Tune { voice: Voice::Whoosh, steps: &[10, 14], gap: 70, volume: 65 };
const BOMB: Tune = Tune { voice: Voice::Thud, steps: &[-5], gap: 0, volume: 85 };
const BIG_BOMB: Tune = Tune { voice: Voice::Thud, steps: &[-5, -8, -10], gap: 90, volume: 90 };
const PRISM: Tune = Tune { voice: Voice::Chime, steps: &[10, 12, 13, 15], gap: 40, volume: 40 };

/// Shows and sounds every blast of one step.
pub(super) fn set_off(clearing: &Clearing, grid: Grid, cx: &mut Context<'_>) {
    let is_in_full = clearing.blasts.len() <= MOST_IN_FULL;
    // The move's own blast is the first. It is thrown last, so that those that it sets off do not crowd it out.
    for (index, blast) in clearing.blasts.iter().enumerate().rev() {
        let colour = colour_of(blast, clearing);
        throw(blast, colour, grid, cx.effects);
        if is_in_full || index == 0 {
            adorn(blast, colour, grid, cx.effects);
        }
    }
    for blast in clearing.blasts.iter().take(MOST_IN_FULL) {
        sound_of(blast).play(cx.sounds);
    }
}

/// Returns the praise that the greatest blast of a step deserves.
pub(super) fn praise_for(clearing: &Clearing) -> Praise {
    /// So many blasts at once deserve each step of praise.
    const MARKS: [u32; 4] = [2, 3, 5, 12];

    let by_shape = clearing.blasts.iter().map(|blast| match blast.shape {
        BlastShape::Board => Praise::Legendary,
        BlastShape::Cross { reach: 1.. } | BlastShape::Square { reach: 2.. } => Praise::Superb,
        BlastShape::Cross { .. } | BlastShape::Colour(_) => Praise::Great,
        BlastShape::Line(_) | BlastShape::Square { .. } => Praise::Plain,
    });
    by_shape.fold(Praise::of(clearing.blasts.len() as u32, MARKS), Praise::max)
}

/// Returns the colour of the special that went off. A prism has none, and flashes yellow.
fn colour_of(blast: &Blast, clearing: &Clearing) -> Colour {
    let special = clearing.destroyed.iter().find(|piece| piece.cell == blast.origin);
    let hue = special.and_then(|piece| piece.tile.hue);
    theme::hue(hue.unwrap_or(Hue::Yellow))
}

fn sound_of(blast: &Blast) -> Tune {
    match blast.shape {
        BlastShape::Line(_) => STRIPE,
        BlastShape::Cross { reach: 0 } => CROSS,
        BlastShape::Square { reach: ..2 } => BOMB,
        BlastShape::Cross { .. } | BlastShape::Square { .. } | BlastShape::Board => BIG_BOMB,
        BlastShape::Colour(_) => PRISM,
    }
}

/// Throws the beams or the fireball that show which cells a blast takes.
fn throw(blast: &Blast, colour: Colour, grid: Grid, effects: &mut Effects) {
    let origin = grid.centre(blast.origin);
    let pitch = grid.pitch();
    match blast.shape {
        BlastShape::Line(line) => shoot_along(line, origin, colour, grid, effects),
        BlastShape::Cross { reach } => {
            for aside in -i16::from(reach)..=i16::from(reach) {
                let offset = f32::from(aside) * pitch;
                shoot_along(Line::Row, origin + Vec2::Y * offset, colour, grid, effects);
                shoot_along(Line::Column, origin + Vec2::X * offset, colour, grid, effects);
            }
        }
        BlastShape::Colour(hue) => {
            for &cell in &blast.cells {
                effects.beam(origin, grid.centre(cell), PRISM_BEAM_WIDTH * pitch, theme::hue(hue));
            }
        }
        BlastShape::Square { reach } => effects.flash(origin, (f32::from(reach) + FIREBALL_OVERREACH) * pitch, colour),
        BlastShape::Board => effects.flash(grid.rect.centre(), WHOLE_BOARD * grid.rect.size.x, colour),
    }
}

/// Adds the flashes, the rings and the debris.
fn adorn(blast: &Blast, colour: Colour, grid: Grid, effects: &mut Effects) {
    let origin = grid.centre(blast.origin);
    let pitch = grid.pitch();
    match blast.shape {
        BlastShape::Line(_) => effects.flash(origin, MUZZLE_FLASH * pitch, colour),
        BlastShape::Cross { reach } | BlastShape::Square { reach } => {
            let radius = (f32::from(reach) + RING_OVERREACH) * pitch;
            effects.flash(origin, MUZZLE_FLASH * pitch, WHITE);
            effects.ring(origin, radius, colour);
            effects.shards(origin, colour, radius);
            effects.after(ECHO_AFTER, |effects| effects.ring(origin, radius, theme::hue(Hue::Yellow)));
        }
        BlastShape::Colour(hue) => {
            effects.flash(origin, MUZZLE_FLASH * pitch, theme::hue(hue));
            effects.after(ECHO_AFTER, |effects| {
                for &cell in &blast.cells {
                    effects.twinkle(grid.centre(cell), GLINT_RADIUS * pitch, theme::hue(hue));
                }
            });
        }
        BlastShape::Board => effects.fireworks(grid.rect, FIREWORKS_FOR_THE_BOARD),
    }
}

/// Shoots a beam each way along the row or the column through a point, if that is on the board.
fn shoot_along(line: Line, through: Vec2, colour: Colour, grid: Grid, effects: &mut Effects) {
    if !grid.rect.contains(through) {
        return;
    }
    let centres = grid.rect.inset(grid.pitch() / 2.0);
    let ends = match line {
        Line::Row => [through.with_x(centres.min.x), through.with_x(centres.max().x)],
        Line::Column => [through.with_y(centres.min.y), through.with_y(centres.max().y)],
    };
    for end in ends {
        effects.beam(through, end, LINE_BEAM_WIDTH * grid.pitch(), colour);
    }
}
