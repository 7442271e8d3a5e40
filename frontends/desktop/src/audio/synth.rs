//! Makes each note's samples from a few decaying sine waves and a little noise.

use std::f32::consts::{PI, TAU};

use huebox_core::ports::Voice;
use huebox_core::{Rng, Seed};

/// The samples in a second.
pub(super) const SAMPLE_RATE: u32 = 48_000;

const MIDDLE_C_HERTZ: f32 = 261.63;
/// The semitones from C to each note of its major pentatonic scale.
const SCALE: [i32; 5] = [0, 2, 4, 7, 9];
const SEMITONES_IN_AN_OCTAVE: i32 = 12;
/// A higher partial would hardly be heard, or would be too high to sample and come out as a lower one.
const HIGHEST_HERTZ: f32 = 16_000.0;
/// The loudest sample of any note, which leaves room for several notes at once.
const PEAK: f32 = 0.32;
/// Both ends of a note are faded, or the speaker would click.
const FADE_IN_SECONDS: f32 = 0.004;
const FADE_OUT_SECONDS: f32 = 0.03;

/// What a voice sounds like.
struct Timbre {
    seconds: f32,
    partials: &'static [Partial],
    noise_level: f32,
}

/// One sine wave of a voice.
struct Partial {
    /// Its frequency, as a multiple of the note's pitch.
    multiple: f32,
    level: f32,
    /// The time in which it falls to about a third.
    decay_seconds: f32,
}

fn timbre(voice: Voice) -> Timbre {
    match voice {
        Voice::Tap => Timbre {
            seconds: 0.12,
            partials: &[
                Partial { multiple: 1.0, level: 1.0, decay_seconds: 0.02 },
                Partial { multiple: 2.0, level: 0.3, decay_seconds: 0.01 },
            ],
            noise_level: 0.0,
        },
        Voice::Mallet => Timbre {
            seconds: 0.6,
            partials: &[
                Partial { multiple: 1.0, level: 1.0, decay_seconds: 0.13 },
                Partial { multiple: 4.0, level: 0.2, decay_seconds: 0.03 },
                Partial { multiple: 2.0, level: 0.1, decay_seconds: 0.08 },
            ],
            noise_level: 0.0,
        },
        Voice::Chime => Timbre {
            seconds: 1.3,
            partials: &[
                Partial { multiple: 1.0, level: 1.0, decay_seconds: 0.3 },
                Partial { multiple: 2.0, level: 0.3, decay_seconds: 0.2 },
                Partial { multiple: 3.0, level: 0.12, decay_seconds: 0.1 },
                Partial { multiple: 5.4, level: 0.05, decay_seconds: 0.05 },
            ],
            noise_level: 0.0,
        },
        Voice::Thud => Timbre {
            seconds: 0.35,
            partials: &[
                Partial { multiple: 1.0, level: 1.0, decay_seconds: 0.07 },
                Partial { multiple: 0.5, level: 0.6, decay_seconds: 0.09 },
                Partial { multiple: 2.0, level: 0.2, decay_seconds: 0.03 },
            ],
            noise_level: 0.0,
        },
        Voice::Whoosh => Timbre { seconds: 0.2, partials: &[], noise_level: 1.0 },
        Voice::Glass => Timbre {
            seconds: 0.4,
            partials: &[
                Partial { multiple: 2.0, level: 0.5, decay_seconds: 0.08 },
                Partial { multiple: 3.0, level: 0.6, decay_seconds: 0.06 },
                Partial { multiple: 4.76, level: 0.5, decay_seconds: 0.05 },
                Partial { multiple: 6.8, level: 0.4, decay_seconds: 0.03 },
            ],
            noise_level: 0.25,
        },
    }
}

/// Returns the samples of a note that is some steps up the scale from middle C, or down it if `step` is negative.
pub(super) fn samples(voice: Voice, step: i8) -> Vec<f32> {
    let timbre = timbre(voice);
    let pitch = pitch(step);
    let mut noise = Noise::below(2.0 * pitch);

    let count = (timbre.seconds * SAMPLE_RATE as f32) as usize;
    let mut samples = Vec::with_capacity(count);
    for index in 0..count {
        let time = index as f32 / SAMPLE_RATE as f32;
        let hiss = noise.next_sample() * timbre.noise_level * swell(time / timbre.seconds);
        let fade_in = (time / FADE_IN_SECONDS).min(1.0);
        let fade_out = ((timbre.seconds - time) / FADE_OUT_SECONDS).min(1.0);
        samples.push((tone(timbre.partials, pitch, time) + hiss) * fade_in * fade_out);
    }
    scale_to_peak(&mut samples);
    samples
}

/// Returns a step's frequency in hertz.
fn pitch(step: i8) -> f32 {
    let steps_in_an_octave = SCALE.len() as i32;
    let octave = i32::from(step).div_euclid(steps_in_an_octave);
    let place_in_octave = i32::from(step).rem_euclid(steps_in_an_octave);
    let semitones = octave * SEMITONES_IN_AN_OCTAVE + SCALE[place_in_octave as usize];
    MIDDLE_C_HERTZ * (semitones as f32 / SEMITONES_IN_AN_OCTAVE as f32).exp2()
}

/// Returns the sum of a note's sine waves, some seconds after it began.
fn tone(partials: &[Partial], pitch: f32, time: f32) -> f32 {
    let mut sum = 0.0;
    for partial in partials {
        let hertz = pitch * partial.multiple;
        if hertz < HIGHEST_HERTZ {
            let loudness = partial.level * (-time / partial.decay_seconds).exp();
            sum += (TAU * hertz * time).sin() * loudness;
        }
    }
    sum
}

/// Returns how loud the noise is at a share of the way through a note. It is loudest a quarter of the way through.
fn swell(share: f32) -> f32 {
    (PI * share.sqrt()).sin().powi(2)
}

fn scale_to_peak(samples: &mut [f32]) {
    let loudest = samples.iter().map(|sample| sample.abs()).fold(f32::EPSILON, f32::max);
    for sample in samples {
        *sample *= PEAK / loudest;
    }
}

/// White noise that has been smoothed twice, which takes out its high frequencies.
struct Noise {
    rng: Rng,
    /// How far each smoothing moves towards its input in one sample.
    responsiveness: f32,
    smoothed_once: f32,
    smoothed_twice: f32,
}

impl Noise {
    /// The white noise takes this many values on each side of zero.
    const LEVELS: u16 = 1000;
    /// At 1 there would be no smoothing, and above it the smoothing would overshoot.
    const MOST_RESPONSIVENESS: f32 = 0.9;

    /// Returns noise that is mostly below a frequency.
    fn below(hertz: f32) -> Self {
        let responsiveness = (TAU * hertz / SAMPLE_RATE as f32).min(Self::MOST_RESPONSIVENESS);
        Self { rng: Rng::new(Seed(0)), responsiveness, smoothed_once: 0.0, smoothed_twice: 0.0 }
    }

    fn next_sample(&mut self) -> f32 {
        let level = self.rng.below((2 * Self::LEVELS + 1).into());
        let white = level as f32 / f32::from(Self::LEVELS) - 1.0;
        self.smoothed_once += (white - self.smoothed_once) * self.responsiveness;
        self.smoothed_twice += (self.smoothed_once - self.smoothed_twice) * self.responsiveness;
        self.smoothed_twice
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_sound_at_their_place_on_the_pentatonic_scale() {
        for (step, hertz) in [(-1, 220.0), (0, 261.6), (3, 392.0), (4, 440.0), (9, 880.0)] {
            let half_a_second = &samples(Voice::Mallet, step)[..SAMPLE_RATE as usize / 2];
            let cycles = half_a_second.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
            assert!((cycles as f32 * 2.0 - hertz).abs() <= 3.0, "step {step} made {cycles} cycles in half a second");
        }
    }

    #[test]
    fn every_voice_is_soft_and_starts_and_ends_in_silence() {
        for voice in [Voice::Tap, Voice::Mallet, Voice::Chime, Voice::Thud, Voice::Whoosh, Voice::Glass] {
            for step in [-10, 0, 17] {
                let samples = samples(voice, step);
                assert!(samples.iter().all(|sample| sample.abs() < 0.33));
                assert!(samples.iter().any(|sample| sample.abs() > 0.3));
                assert!(samples.first().unwrap().abs() < 1e-3);
                assert!(samples.last().unwrap().abs() < 1e-3);
            }
        }
    }
}
