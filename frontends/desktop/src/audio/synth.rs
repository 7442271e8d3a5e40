//! Makes each note's samples from a few decaying sine waves and a little noise.

use std::f32::consts::{PI, TAU};

use huebox_core::ports::Voice;
use huebox_core::{Rng, Seed};

pub(super) const RATE: u32 = 48_000;
const MIDDLE_C: f32 = 261.63;
/// Leaves room for several notes at once.
const PEAK: f32 = 0.32;

fn pitch(step: i8) -> f32 {
    let semitones = i32::from(step.div_euclid(5)) * 12 + [0, 2, 4, 7, 9][step.rem_euclid(5) as usize];
    MIDDLE_C * (semitones as f32 / 12.0).exp2()
}

pub(super) fn samples(voice: Voice, step: i8) -> Vec<f32> {
    // Each partial is a multiple of the pitch, a loudness, and the seconds in which it falls to a third.
    let (seconds, partials, noise): (f32, &[(f32, f32, f32)], f32) = match voice {
        Voice::Tap => (0.12, &[(1.0, 1.0, 0.02), (2.0, 0.3, 0.01)], 0.0),
        Voice::Mallet => (0.6, &[(1.0, 1.0, 0.13), (4.0, 0.2, 0.03), (2.0, 0.1, 0.08)], 0.0),
        Voice::Chime => (1.3, &[(1.0, 1.0, 0.3), (2.0, 0.3, 0.2), (3.0, 0.12, 0.1), (5.4, 0.05, 0.05)], 0.0),
        Voice::Thud => (0.35, &[(1.0, 1.0, 0.07), (0.5, 0.6, 0.09), (2.0, 0.2, 0.03)], 0.0),
        Voice::Whoosh => (0.2, &[], 1.0),
        Voice::Glass => (0.4, &[(2.0, 0.5, 0.08), (3.0, 0.6, 0.06), (4.76, 0.5, 0.05), (6.8, 0.4, 0.03)], 0.25),
    };
    let (pitch, mut rng, mut breath) = (pitch(step), Rng::new(Seed(0)), [0.0; 2]);
    let smoothing = (TAU * pitch * 2.0 / RATE as f32).min(0.9);
    let sample = |index: u32| {
        let time = index as f32 / RATE as f32;
        let audible = partials.iter().filter(|(multiple, ..)| multiple * pitch < 16_000.0);
        let tone: f32 = audible
            .map(|(multiple, level, decay)| (TAU * pitch * multiple * time).sin() * level * (-time / decay).exp())
            .sum();
        breath[0] += (rng.below(2001) as f32 / 1000.0 - 1.0 - breath[0]) * smoothing;
        breath[1] += (breath[0] - breath[1]) * smoothing;
        let swell = (PI * (time / seconds).sqrt()).sin().powi(2);
        // Both ends are faded, or the speaker would click.
        (tone + breath[1] * noise * swell) * (time / 0.004).min(1.0) * ((seconds - time) / 0.03).min(1.0)
    };
    let raw: Vec<f32> = (0..(seconds * RATE as f32) as u32).map(sample).collect();
    let loudest = raw.iter().fold(f32::EPSILON, |loudest, sample| loudest.max(sample.abs()));
    raw.into_iter().map(|sample| sample * PEAK / loudest).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_sound_at_their_place_on_the_pentatonic_scale() {
        for (step, hertz) in [(-1, 220.0), (0, 261.6), (3, 392.0), (4, 440.0), (9, 880.0)] {
            let samples = &samples(Voice::Mallet, step)[..RATE as usize / 2];
            let cycles = samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
            assert!((cycles as f32 * 2.0 - hertz).abs() <= 3.0, "step {step} made {cycles} cycles in half a second");
        }
    }

    #[test]
    fn every_voice_is_soft_and_starts_and_ends_in_silence() {
        for voice in [Voice::Tap, Voice::Mallet, Voice::Chime, Voice::Thud, Voice::Whoosh, Voice::Glass] {
            for step in [-10, 0, 17] {
                let samples = samples(voice, step);
                assert!(
                    samples.iter().all(|sample| sample.abs() < 0.33) && samples.iter().any(|sample| sample.abs() > 0.3)
                );
                assert!(samples[0].abs() < 1e-3 && samples[samples.len() - 1].abs() < 1e-3);
            }
        }
    }
}
