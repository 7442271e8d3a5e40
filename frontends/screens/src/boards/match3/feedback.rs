//! The sparks, callouts and sounds that go with each step of a move.

use glam::Vec2;
use huebox_client::games::match3::{Clearing, Step};
use huebox_core::games::match3::Obstacle;
use huebox_core::ports::Voice;
use huebox_core::ports::frame::Colour;
use huebox_text::text;
use huebox_ui::effects::{Callout, Praise};
use huebox_ui::geometry::Grid;
use huebox_ui::sound::{Sounds, Tune};
use huebox_ui::theme;

use super::blasts;
use crate::boards::board::Context;
use crate::boards::praise;

/// Sparks fly this far, in cells.
const SPARK_REACH: f32 = 1.05;

const SPARKS_PER_TILE: u32 = 10;
/// When more tiles than this burst at once, each throws half the sparks, so that the board still shows.
const MANY_TILES: usize = 20;

const KEY_CONFETTI_REACH: f32 = 2.0;
const FINALE_FIREWORKS: usize = 8;
const SUPERB_CASCADE: u32 = 4;
const LEGENDARY_CASCADE: u32 = 6;
/// These steps of a cascade deserve each step of praise.
const CASCADE_MARKS: [u32; 4] = [2, 3, SUPERB_CASCADE, LEGENDARY_CASCADE];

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
const FINALE: Tune = Tune { voice: Voice::Chime, steps: &[5, 7, 8, 10, 12, 13, 15], gap: 70, volume: 45 };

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
                cx.effects.float(grid.centre(key.cell), text!("points-gained", points = *points / keys.len() as u32));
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
            let words =
                if *points > 0 { text!("match3-finale", points = *points) } else { text!("match3-verdict-won") };
            let centre = cx.area.centre();
            let callout = Callout { centre, most_width: cx.area.size.x, praise: Praise::Legendary, words, seal: None };
            cx.effects.call_out(callout);
            celebrate(grid, cx);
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

    blasts::set_off(clearing, grid, cx);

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
    cx.effects.float(middle, text!("points-gained", points = clearing.points));
    MATCH.play_raised(clearing.number as i32, cx.sounds);

    let praise = praise_for(clearing);
    if praise > Praise::Plain {
        let multiplier = (clearing.number > 1).then(|| text!("match3-multiplier", times = clearing.number));
        let key = if blasts::praise_for(clearing) == praise { "match3-blast-praise" } else { "match3-cascade-praise" };
        praise::call_out(cx.area, praise, text!(key, level = praise.level()), multiplier, cx);
        praise::sound(praise, cx.sounds);
    }
    if clearing.number >= SUPERB_CASCADE {
        cx.effects.ring(middle, grid.pitch() * clearing.number.min(grid.size.into()) as f32 / 2.0, praise.colour());
    }
    if clearing.number == LEGENDARY_CASCADE {
        cx.effects.confetti(cx.area.centre(), cx.area.size.min_element() / 2.0);
    }
}

/// Returns the praise that one step deserves, for its place in its cascade or for its blasts.
pub(super) fn praise_for(clearing: &Clearing) -> Praise {
    Praise::of(clearing.number, CASCADE_MARKS).max(blasts::praise_for(clearing))
}

/// Sets off the fireworks with which a good play ends.
pub(super) fn celebrate(grid: Grid, cx: &mut Context<'_>) {
    cx.effects.fireworks(grid.rect.intersection(cx.area), FINALE_FIREWORKS);
    FINALE.play(cx.sounds);
}
