//! The sparks, beams and sounds that go with each step of a move.

use glam::Vec2;
use huebox_client::games::match3::{Clearing, Step};
use huebox_core::Hue;
use huebox_core::games::match3::{Blast, BlastShape, Line, Obstacle};
use huebox_core::ports::Voice;
use huebox_core::ports::frame::Colour;
use huebox_text::text;
use huebox_ui::effects::Effects;
use huebox_ui::geometry::Grid;
use huebox_ui::sound::{Sounds, Tune};
use huebox_ui::theme;

use crate::boards::board::Context;

// These lengths are in cells.
const SPARK_REACH: f32 = 1.05;
const LINE_BEAM_WIDTH: f32 = 0.7;
/// A cross's beams are this much wider for each further line that it takes on both sides.
const BEAM_WIDTH_PER_REACH: f32 = 1.8;
const PRISM_BEAM_WIDTH: f32 = 0.16;
/// A bomb's ring goes this far past the centres of the furthest tiles that it takes.
const RING_OVERREACH: f32 = 0.9;
/// This ring's radius is a fraction of the board's side, and reaches its corners.
const WHOLE_BOARD_RING: f32 = 0.7;

const SPARKS_PER_TILE: u32 = 10;
/// When more tiles than this burst at once, each throws half the sparks, so that the board still shows.
const MANY_TILES: usize = 20;

const KEY_CONFETTI_REACH: f32 = 2.0;

const FROST_COLOUR: Colour = theme::rgb(0x9fd8f5);
const WOOD_COLOUR: Colour = theme::rgb(0xc08a4a);
const STEEL_COLOUR: Colour = theme::rgb(0x9aa0ae);
const INK_COLOUR: Colour = theme::rgb(0x4b3470);

const HIT: Tune = Tune { voice: Voice::Tap, steps: &[0], gap: 0, volume: 55 };
const UNLOCK: Tune = Tune { voice: Voice::Chime, steps: &[5, 7, 10], gap: 70, volume: 55 };
const INK: Tune = Tune { voice: Voice::Thud, steps: &[-3], gap: 0, volume: 40 };
const SELECT: Tune = Tune { voice: Voice::Tap, steps: &[7], gap: 0, volume: 40 };
const SWAP: Tune = Tune { voice: Voice::Whoosh, steps: &[5], gap: 0, volume: 25 };
const CHARGE: Tune = Tune { voice: Voice::Chime, steps: &[7, 8, 9, 10], gap: 45, volume: 40 };
const MATCH: Tune = Tune { voice: Voice::Mallet, steps: &[2, 4], gap: 55, volume: 65 };
const SHUFFLE: Tune = Tune { voice: Voice::Whoosh, steps: &[0], gap: 0, volume: 60 };
const STRIPE: Tune = Tune { voice: Voice::Whoosh, steps: &[10], gap: 0, volume: 55 };
const BOMB: Tune = Tune { voice: Voice::Thud, steps: &[-5], gap: 0, volume: 85 };
const PRISM: Tune = Tune { voice: Voice::Chime, steps: &[10, 12, 13, 15], gap: 40, volume: 40 };

pub(super) fn selected(sounds: &mut Sounds) {
    SELECT.play(sounds);
}

/// Throws the effects and plays the sounds of a step that is just starting.
pub(super) fn step_began(step: &Step, grid: Grid, cx: &mut Context<'_>) {
    match step {
        Step::Swapped => SWAP.play(cx.sounds),
        Step::Charged => CHARGE.play(cx.sounds),
        Step::Cleared(clearing) => cleared(clearing, grid, cx),
        Step::Shuffled => SHUFFLE.play(cx.sounds),
        Step::Unlocked { keys, points } => {
            for key in keys {
                cx.effects.confetti(grid.centre(key.cell), grid.pitch() * KEY_CONFETTI_REACH);
                cx.effects
                    .float(grid.centre(key.cell), text!("match3-points-gained", points = *points / keys.len() as u32));
            }
            UNLOCK.play(cx.sounds);
        }
        Step::Inked(swallowed) => {
            for piece in swallowed {
                cx.effects.ring(grid.centre(piece.cell), grid.pitch(), INK_COLOUR);
            }
            INK.play(cx.sounds);
        }
        Step::Finale { points } => {
            if *points > 0 {
                cx.effects.float(cx.area.centre(), text!("match3-finale", points = *points));
            }
            PRISM.play(cx.sounds);
        }
        Step::SwapAbandoned => cx.sounds.refusal(),
        Step::Refilled | Step::Dealt => {}
    }
}

fn cleared(clearing: &Clearing, grid: Grid, cx: &mut Context<'_>) {
    let tile_count = clearing.destroyed.len();
    let spark_count = if tile_count > MANY_TILES { SPARKS_PER_TILE / 2 } else { SPARKS_PER_TILE };
    for piece in &clearing.destroyed {
        let colour = piece.tile.hue.map_or(theme::WHITE, theme::hue);
        cx.effects.sparks(grid.centre(piece.cell), colour, grid.pitch() * SPARK_REACH, spark_count);
    }

    for blast in &clearing.blasts {
        throw_blast(blast, blast_colour(blast, clearing), grid, cx.effects);
        blast_sound(blast).play(cx.sounds);
    }

    for hit in &clearing.hits {
        let colour = match hit.obstacle {
            Obstacle::Frost => FROST_COLOUR,
            Obstacle::Crate => WOOD_COLOUR,
            Obstacle::Chain => STEEL_COLOUR,
            _ => INK_COLOUR,
        };
        cx.effects.shards(grid.centre(hit.cell), colour, grid.pitch() * SPARK_REACH);
    }
    if !clearing.hits.is_empty() {
        HIT.play(cx.sounds);
    }
    let cells = clearing.destroyed.iter().map(|piece| piece.cell).chain(clearing.hits.iter().map(|hit| hit.cell));
    let sum_of_centres: Vec2 = cells.map(|cell| grid.centre(cell)).sum();
    let middle = sum_of_centres / (tile_count + clearing.hits.len()).max(1) as f32;
    cx.effects.float(middle, text!("match3-points-gained", points = clearing.points));
    MATCH.play_raised(clearing.number as i32, cx.sounds);
}

/// Returns the colour of the special that went off. A prism has none, and flashes yellow.
fn blast_colour(blast: &Blast, clearing: &Clearing) -> Colour {
    let special = clearing.destroyed.iter().find(|piece| piece.cell == blast.origin);
    let hue = special.and_then(|piece| piece.tile.hue);
    theme::hue(hue.unwrap_or(Hue::Yellow))
}

fn blast_sound(blast: &Blast) -> Tune {
    match blast.shape {
        BlastShape::Line(_) | BlastShape::Cross { .. } => STRIPE,
        BlastShape::Square { .. } | BlastShape::Board => BOMB,
        BlastShape::Colour(_) => PRISM,
    }
}

fn throw_blast(blast: &Blast, colour: Colour, grid: Grid, effects: &mut Effects) {
    let origin = grid.centre(blast.origin);
    let pitch = grid.pitch();
    match blast.shape {
        BlastShape::Line(line) => {
            for end in ends_of_line(line, origin, grid) {
                effects.beam(origin, end, LINE_BEAM_WIDTH * pitch, colour);
            }
        }
        BlastShape::Cross { reach } => {
            let width = LINE_BEAM_WIDTH + BEAM_WIDTH_PER_REACH * f32::from(reach);
            for line in [Line::Row, Line::Column] {
                for end in ends_of_line(line, origin, grid) {
                    effects.beam(origin, end, width * pitch, colour);
                }
            }
        }
        BlastShape::Colour(hue) => {
            for &cell in &blast.cells {
                effects.beam(origin, grid.centre(cell), PRISM_BEAM_WIDTH * pitch, theme::hue(hue));
            }
        }
        BlastShape::Square { reach } => effects.ring(origin, (f32::from(reach) + RING_OVERREACH) * pitch, colour),
        BlastShape::Board => effects.ring(origin, WHOLE_BOARD_RING * grid.rect.size.x, colour),
    }
}

/// Returns the centres of the first and the last cell of the row or the column through a point.
fn ends_of_line(line: Line, through: Vec2, grid: Grid) -> [Vec2; 2] {
    let centres = grid.rect.inset(grid.pitch() / 2.0);
    match line {
        Line::Row => [through.with_x(centres.min.x), through.with_x(centres.max().x)],
        Line::Column => [through.with_y(centres.min.y), through.with_y(centres.max().y)],
    }
}
