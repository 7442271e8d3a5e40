//! The sounds and the sparks with which Color Clench answers each event. Each reach is counted in cells.

use glam::Vec2;
use huebox_core::Mark;
use huebox_core::ports::Voice;
use huebox_text::text;
use huebox_ui::effects::Praise;
use huebox_ui::sound::Tune;
use huebox_ui::theme;

use crate::boards::board::Context;
use crate::boards::praise;

pub(super) fn toggled(cx: &mut Context<'_>) {
    const SOUND: Tune = Tune { voice: Voice::Tap, steps: &[3], gap: 0, volume: 60 };

    SOUND.play(cx.sounds);
}

pub(super) fn train_left(cx: &mut Context<'_>) {
    const SOUND: Tune = Tune { voice: Voice::Whoosh, steps: &[-2], gap: 0, volume: 18 };

    SOUND.play(cx.sounds);
}

/// Cheers a train that has reached its own station. The chime climbs with the `streak` of such trains before it.
pub(super) fn train_home(train: Mark, station: Vec2, pitch: f32, streak: i32, cx: &mut Context<'_>) {
    const SPARK_REACH: f32 = 1.1;
    const SPARKS: u32 = 16;
    const RING_REACH: f32 = 0.9;
    // After this many steps the chime starts again from the bottom.
    const STEPS_TO_CLIMB: i32 = 10;
    const SOUND: Tune = Tune { voice: Voice::Chime, steps: &[3], gap: 0, volume: 50 };

    let colour = theme::hue(train.hue);
    cx.effects.sparks(station, colour, pitch * SPARK_REACH, SPARKS);
    cx.effects.ring(station, pitch * RING_REACH, colour);
    SOUND.play_raised(streak % STEPS_TO_CLIMB, cx.sounds);
}

/// Praises every fifth train of a run that has had no miss.
pub(super) fn run_grew(run: u32, cx: &mut Context<'_>) {
    const PRAISED_EVERY: u32 = 5;
    const MARKS: [u32; 4] = [5, 10, 20, 30];

    if run.is_multiple_of(PRAISED_EVERY) {
        let praise = Praise::of(run, MARKS);
        praise::call_out(cx.area, praise, text!("clench-run", trains = run), None, cx);
        praise::sound(praise, cx.sounds);
    }
}

/// Breaks a train that has reached another's station.
pub(super) fn train_missed(train: Mark, station: Vec2, pitch: f32, cx: &mut Context<'_>) {
    const SHARD_REACH: f32 = 0.8;

    cx.effects.shards(station, theme::hue(train.hue), pitch * SHARD_REACH);
    cx.sounds.refusal();
}
