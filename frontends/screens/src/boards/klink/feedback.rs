//! The sparks, floating words and sounds that answer a move in Klink It. A note is a step of the scale.

use huebox_core::games::klink::Shape;
use huebox_core::ports::Voice;
use huebox_core::{Cell, Millis};
use huebox_text::text;
use huebox_ui::theme;

use super::layout::Layout;
use crate::boards::board::Context;

/// Sounds a step of the trace. The longer the trace, the higher the note.
pub(super) fn stepped(trace: &[Cell], cx: &mut Context<'_>) {
    const BASE_NOTE: i32 = 2;
    const VOLUME: u8 = 55;

    cx.sounds.note(Voice::Mallet, BASE_NOTE + trace.len() as i32, VOLUME);
}

/// Bursts the shapes that were found, and shows their points.
pub(super) fn found(shapes: &[(Cell, Shape)], points: u32, layout: Layout, cx: &mut Context<'_>) {
    /// The sparks fly this far, in cells.
    const SPARK_REACH: f32 = 0.7;
    const SPARKS_PER_SHAPE: u32 = 12;
    /// The points start at least this far down the tray.
    const POINTS_START: f32 = 0.3;

    let grid = layout.grid;
    for &(cell, shape) in shapes {
        cx.effects.sparks(grid.centre(cell), theme::hue(shape.hue()), grid.pitch() * SPARK_REACH, SPARKS_PER_SHAPE);
    }
    // They rise from the trace's end, where they cover no string that is to be read next.
    if let Some(&(end, _)) = shapes.last() {
        let lowest_start = grid.centre(end).y.max(layout.tray.at(0.0, POINTS_START).y);
        cx.effects.float(grid.centre(end).with_y(lowest_start), text!("klink-points-gained", points = points));
    }
}

/// Chimes for a find. The longer the streak, the higher the chime.
pub(super) fn streak_grew(streak: u32, cx: &mut Context<'_>) {
    const BASE_NOTES: [i32; 2] = [4, 7];
    const HIGHEST_RISE: u32 = 8;
    const MILLISECONDS_APART: u64 = 70;
    const VOLUME: u8 = 50;

    let rise = streak.min(HIGHEST_RISE) as i32;
    cx.sounds.tune(Voice::Chime, &BASE_NOTES.map(|note| note + rise), MILLISECONDS_APART, VOLUME);
}

pub(super) fn traced_wrongly(cost: Option<Millis>, layout: Layout, cx: &mut Context<'_>) {
    cx.sounds.refusal();
    show_cost(cost, layout, cx);
}

pub(super) fn skipped(cost: Option<Millis>, layout: Layout, cx: &mut Context<'_>) {
    const NOTE: i32 = 3;
    const VOLUME: u8 = 45;

    cx.sounds.note(Voice::Whoosh, NOTE, VOLUME);
    show_cost(cost, layout, cx);
}

pub(super) fn time_ran_out(cx: &mut Context<'_>) {
    const NOTE: i32 = -5;
    const VOLUME: u8 = 70;

    cx.sounds.note(Voice::Thud, NOTE, VOLUME);
}

/// Floats the time that was lost over the tray, in a mode that has a clock.
fn show_cost(cost: Option<Millis>, layout: Layout, cx: &mut Context<'_>) {
    if let Some(cost) = cost {
        let seconds = cost.0 / Millis::seconds(1).0;
        cx.effects.float(layout.tray.centre(), text!("klink-seconds-lost", seconds = seconds));
    }
}
