//! The sounds and the sparks with which Switch answers each event. Each reach is counted in cells.

use huebox_core::games::switch::{BoardView, Element};
use huebox_core::ports::Voice;
use huebox_core::ports::frame::Colour;
use huebox_core::{Cell, Dir, Hue};
use huebox_text::text;
use huebox_ui::effects::Praise;
use huebox_ui::geometry::{Grid, Rect};
use huebox_ui::sound::Tune;
use huebox_ui::theme::{self, rgb};

use super::elements::{DEEP_FROST, FROST};
use crate::boards::board::Context;
use crate::boards::praise;

pub(super) const OWN_SLIDE_VOLUME: u8 = 55;
pub(super) const RIVAL_SLIDE_VOLUME: u8 = 14;

/// Plays a tap, whose note tells the direction.
pub(super) fn slid(dir: Dir, volume: u8, cx: &mut Context<'_>) {
    let step = match dir {
        Dir::Down => 1,
        Dir::Left => 2,
        Dir::Right => 3,
        Dir::Up => 4,
    };
    let tap = Tune { voice: Voice::Tap, steps: &[0], gap: 0, volume };
    tap.play_raised(step, cx.sounds);
}

pub(super) fn started(cx: &mut Context<'_>) {
    const SOUND: Tune = Tune { voice: Voice::Chime, steps: &[10], gap: 0, volume: 60 };

    cx.effects.float(cx.area.centre(), text!("switch-go"));
    SOUND.play(cx.sounds);
}

/// Plays a note that is higher the more blocks are home.
pub(super) fn came_home(board: &BoardView, cx: &mut Context<'_>) {
    const STEPS_TO_CLIMB: usize = 8;
    const SOUND: Tune = Tune { voice: Voice::Mallet, steps: &[2], gap: 0, volume: 45 };

    let all = board.cells().count();
    let home = board.cells().filter(|cell| board.block(*cell) == board.base(*cell)).count();
    let rise = home * STEPS_TO_CLIMB / all;
    SOUND.play_raised(rise as i32, cx.sounds);
}

pub(super) fn placed(element: Element, cx: &mut Context<'_>) {
    const ICE: Tune = Tune { voice: Voice::Chime, steps: &[10], gap: 0, volume: 40 };
    const FIRE: Tune = Tune { voice: Voice::Whoosh, steps: &[0], gap: 0, volume: 40 };

    match element {
        Element::Ice => ICE.play(cx.sounds),
        Element::Fire => FIRE.play(cx.sounds),
    }
}

pub(super) fn cleared(element: Element, grid: Grid, cell: Cell, cx: &mut Context<'_>) {
    match element {
        Element::Ice => shatter_ice(grid, cell, cx),
        Element::Fire => quench_fire(grid, cell, cx),
    }
}

pub(super) fn burnt_out(grid: Grid, cell: Cell, cx: &mut Context<'_>) {
    const RING_REACH: f32 = 1.6;
    const SPARK_REACH: f32 = 1.5;
    const SPARKS: u32 = 32;
    const SOUND: Tune = Tune { voice: Voice::Thud, steps: &[-7], gap: 0, volume: 90 };

    let centre = grid.centre(cell);
    cx.effects.ring(centre, grid.pitch() * RING_REACH, theme::hue(Hue::Red));
    cx.effects.sparks(centre, theme::hue(Hue::Orange), grid.pitch() * SPARK_REACH, SPARKS);
    SOUND.play(cx.sounds);
}

pub(super) fn solved(board: &BoardView, points: u64, grid: Grid, cx: &mut Context<'_>) {
    const SPARK_REACH: f32 = 0.8;
    const SPARKS_PER_BLOCK: u32 = 10;
    const SOUND: Tune = Tune { voice: Voice::Mallet, steps: &[5, 7, 8, 10], gap: 60, volume: 55 };

    for cell in Cell::all(board.size()) {
        if let Some(mark) = board.block(cell) {
            cx.effects.sparks(grid.centre(cell), theme::hue(mark.hue), grid.pitch() * SPARK_REACH, SPARKS_PER_BLOCK);
        }
    }
    cx.effects.float(grid.rect.centre(), text!("points-gained", points = points));
    SOUND.play(cx.sounds);
}

/// Praises a solve by how near it came to the moves that were allowed.
pub(super) fn praise_solve(board: &BoardView, pane: Rect, cx: &mut Context<'_>) {
    /// These are the allowed moves as a percentage of the moves that were made.
    const MARKS: [u32; 4] = [40, 65, 85, 100];
    const FIREWORKS_PER_LEVEL: usize = 2;

    let allowed = board.allowance().unwrap_or(0);
    let praise = Praise::of(100 * allowed / board.moves.max(1), MARKS);
    if praise > Praise::Plain {
        praise::call_out(pane, praise, text!("switch-praise", level = praise.level()), None, cx);
        praise::sound(praise, cx.sounds);
        cx.effects.fireworks(pane, FIREWORKS_PER_LEVEL * usize::from(praise.level() - 1));
    }
}

fn shatter_ice(grid: Grid, cell: Cell, cx: &mut Context<'_>) {
    const SHARD_REACH: f32 = 1.1;
    const RING_REACH: f32 = 0.8;
    const SOUND: Tune = Tune { voice: Voice::Glass, steps: &[8, 11], gap: 50, volume: 60 };

    let centre = grid.centre(cell);
    cx.effects.shards(centre, FROST, grid.pitch() * SHARD_REACH);
    cx.effects.shards(centre, DEEP_FROST, grid.pitch() * SHARD_REACH);
    cx.effects.ring(centre, grid.pitch() * RING_REACH, FROST);
    SOUND.play(cx.sounds);
}

fn quench_fire(grid: Grid, cell: Cell, cx: &mut Context<'_>) {
    const STEAM: Colour = rgb(0xb9b4c4);
    const STEAM_REACH: f32 = 0.8;
    const STEAM_PUFFS: u32 = 26;
    const RING_REACH: f32 = 0.7;
    const SOUND: Tune = Tune { voice: Voice::Whoosh, steps: &[14], gap: 0, volume: 60 };

    let centre = grid.centre(cell);
    cx.effects.sparks(centre, STEAM, grid.pitch() * STEAM_REACH, STEAM_PUFFS);
    cx.effects.ring(centre, grid.pitch() * RING_REACH, theme::hue(Hue::Orange));
    SOUND.play(cx.sounds);
}
