//! The sparks, floating words and sounds that answer a move in Klink It. A note is a step of the scale.

use huebox_core::games::klink::Shape;
use huebox_core::ports::Voice;
use huebox_core::{Cell, Hue, Millis};
use huebox_text::text;
use huebox_ui::effects::Praise;
use huebox_ui::sound::Tune;
use huebox_ui::theme;

use super::layout::Layout;
use super::necklace;
use crate::boards::board::Context;
use crate::boards::praise;

/// A string that has been traced rightly.
pub(super) struct Find {
    pub(super) shapes: Vec<(Cell, Shape)>,
    pub(super) points: u32,
    /// The length of the streak, with this find.
    pub(super) streak: u32,
}

/// Sounds a step of the trace. The longer the trace, the higher the note.
pub(super) fn stepped(trace: &[Cell], cx: &mut Context<'_>) {
    const SOUND: Tune = Tune { voice: Voice::Mallet, steps: &[2], gap: 0, volume: 55 };

    SOUND.play_raised(trace.len() as i32, cx.sounds);
}

/// Answers a find, the more richly the longer the streak that it is a part of.
pub(super) fn found(find: &Find, layout: Layout, cx: &mut Context<'_>) {
    let praise = necklace::praise_for(find.streak);
    burst_shapes(find, praise, layout, cx);
    chime(find.streak, cx);
    praise::sound(praise, cx.sounds);

    // The points stand on the tray's rim, where they cover neither the next string nor its cells.
    let points = text!("points-gained", points = find.points);
    if necklace::is_a_milestone(find.streak) {
        let words = text!("klink-streak-praise", level = praise.level(), points = points);
        praise::call_out(layout.tray, praise, words, Some(huebox_text::number(find.streak)), cx);
        light_the_necklace(find.streak, layout, cx);
    } else {
        praise::call_out(layout.tray, praise, points, None, cx);
    }
}

fn burst_shapes(find: &Find, praise: Praise, layout: Layout, cx: &mut Context<'_>) {
    // These lengths are in cells.
    const SPARK_REACH: f32 = 0.55;
    const REACH_PER_LEVEL: f32 = 0.08;
    const RING_RADIUS: f32 = 0.6;
    const THREAD_WIDTH: f32 = 0.08;
    const SPARKS: u32 = 7;
    const SPARKS_PER_LEVEL: u32 = 2;

    let grid = layout.grid;
    let reach = grid.pitch() * (SPARK_REACH + REACH_PER_LEVEL * f32::from(praise.level()));
    for &(cell, shape) in &find.shapes {
        let colour = theme::hue(shape.hue());
        cx.effects.sparks(grid.centre(cell), colour, reach, SPARKS + SPARKS_PER_LEVEL * u32::from(praise.level()));
        if praise >= Praise::Great {
            cx.effects.ring(grid.centre(cell), grid.pitch() * RING_RADIUS, colour);
        }
    }
    if praise >= Praise::Superb {
        for pair in find.shapes.windows(2) {
            cx.effects.beam(
                grid.centre(pair[0].0),
                grid.centre(pair[1].0),
                grid.pitch() * THREAD_WIDTH,
                praise.colour(),
            );
        }
    }
}

/// Runs a glint along the beads that have been threaded.
fn light_the_necklace(streak: u32, layout: Layout, cx: &mut Context<'_>) {
    const APART_MS: u64 = 22;
    /// A glint's radius is this fraction of the tray's side.
    const RADIUS: f32 = 0.05;

    for (index, place) in (0..).zip(necklace::places(layout.tray)).take(streak as usize) {
        cx.effects.after(Millis(index * APART_MS), |effects| {
            effects.twinkle(place, layout.tray.size.x * RADIUS, theme::hue(Hue::Yellow));
        });
    }
}

/// Chimes for a find. The chime climbs through each ten of a streak, and starts each a little higher.
fn chime(streak: u32, cx: &mut Context<'_>) {
    const CLIMB: u32 = 10;
    const MOST_CLIMBS: u32 = 3;
    const SOUND: Tune = Tune { voice: Voice::Chime, steps: &[2, 5], gap: 70, volume: 50 };

    let rise = (streak % CLIMB + (streak / CLIMB).min(MOST_CLIMBS)) as i32;
    SOUND.play_raised(rise, cx.sounds);
}

pub(super) fn traced_wrongly(cost: Option<Millis>, layout: Layout, cx: &mut Context<'_>) {
    cx.sounds.refusal();
    show_cost(cost, layout, cx);
}

pub(super) fn skipped(cost: Option<Millis>, layout: Layout, cx: &mut Context<'_>) {
    const SOUND: Tune = Tune { voice: Voice::Whoosh, steps: &[3], gap: 0, volume: 45 };

    SOUND.play(cx.sounds);
    show_cost(cost, layout, cx);
}

pub(super) fn time_ran_out(cx: &mut Context<'_>) {
    const SOUND: Tune = Tune { voice: Voice::Thud, steps: &[-5], gap: 0, volume: 70 };

    SOUND.play(cx.sounds);
}

/// Shows the time that was lost, in a mode that has a clock.
fn show_cost(cost: Option<Millis>, layout: Layout, cx: &mut Context<'_>) {
    if let Some(cost) = cost {
        let seconds = cost.whole_seconds();
        praise::call_out(layout.tray, Praise::Plain, text!("klink-seconds-lost", seconds = seconds), None, cx);
    }
}
