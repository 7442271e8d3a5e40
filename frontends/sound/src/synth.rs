//! Makes a note's samples from a few decaying sine waves and a little noise.

use std::f32::consts::{PI, TAU};

use huebox_core::{Rng, Seed};

use crate::pitch::Pitch;

/// The samples in a second.
pub const SAMPLE_RATE: u32 = 48_000;

/// A higher partial would hardly be heard, or would be too high to sample and come out as a lower one.
const HIGHEST_HERTZ: f32 = 16_000.0;
/// The end of a note is faded, or the speaker would click.
const FADE_OUT_SECONDS: f32 = 0.03;
/// After this many times its `decay_seconds`, a partial is down by 100 dB and is no longer worked out.
const DECAYS_TO_SILENCE: f32 = 11.5;

/// One frame of sound, which is a sample for each ear.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stereo {
    pub left: f32,
    pub right: f32,
}

/// What an effect's voice or an instrument sounds like.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Timbre {
    pub(crate) seconds: f32,
    /// The time in which it rises from silence.
    pub(crate) attack_seconds: f32,
    pub(crate) partials: &'static [Partial],
    pub(crate) noise: Noise,
}

/// One sine wave of a timbre.
#[derive(Debug)]
pub(crate) struct Partial {
    /// Its frequency, as a multiple of the note's pitch.
    pub(crate) multiple: f32,
    pub(crate) level: f32,
    /// The time in which it falls to about a third.
    pub(crate) decay_seconds: f32,
}

/// The noise in a timbre. The note's pitch says how bright it is.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Noise {
    None,
    /// Dull noise that swells and sinks.
    Breath {
        level: f32,
    },
    /// Noise with no rumble in it, which dies away as a partial does.
    Rattle {
        level: f32,
        decay_seconds: f32,
    },
}

/// Returns how many samples last for a time.
pub(crate) fn samples_in(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE as f32) as usize
}

/// Returns how long some samples last.
pub(crate) fn seconds_of(samples: usize) -> f32 {
    samples as f32 / SAMPLE_RATE as f32
}

/// Returns the samples of one note, the loudest of which is `peak`.
pub(crate) fn synthesise(timbre: &Timbre, pitch: Pitch, peak: f32) -> Vec<f32> {
    let mut samples = vec![0.0; samples_in(timbre.seconds)];
    for partial in timbre.partials {
        add_partial(&mut samples, partial, pitch);
    }
    add_noise(&mut samples, timbre, pitch);
    fade_both_ends(&mut samples, timbre.attack_seconds);
    scale_to_peak(&mut samples, peak);
    samples
}

/// Adds a decaying sine wave. Each of its samples follows from the two before, which is far quicker than a sine each.
fn add_partial(samples: &mut [f32], partial: &Partial, pitch: Pitch) {
    let hertz = pitch.hertz() * partial.multiple;
    if hertz >= HIGHEST_HERTZ {
        return;
    }
    let radians_a_sample = f64::from(TAU * hertz) / f64::from(SAMPLE_RATE);
    let decay_a_sample = (-1.0 / f64::from(partial.decay_seconds * SAMPLE_RATE as f32)).exp();
    let weight_of_next = 2.0 * decay_a_sample * radians_a_sample.cos();
    let weight_of_current = decay_a_sample * decay_a_sample;

    let mut current = 0.0;
    let mut next = f64::from(partial.level) * decay_a_sample * radians_a_sample.sin();
    for sample in samples.iter_mut().take(samples_in(partial.decay_seconds * DECAYS_TO_SILENCE)) {
        *sample += current as f32;
        let after_next = weight_of_next * next - weight_of_current * current;
        current = next;
        next = after_next;
    }
}

fn add_noise(samples: &mut [f32], timbre: &Timbre, pitch: Pitch) {
    let mut source = NoiseSource::below(pitch.octaves_up(1).hertz());
    match timbre.noise {
        Noise::None => {}
        Noise::Breath { level } => {
            for (index, sample) in samples.iter_mut().enumerate() {
                *sample += source.next_dull() * level * swell(seconds_of(index) / timbre.seconds);
            }
        }
        Noise::Rattle { level, decay_seconds } => {
            for (index, sample) in samples.iter_mut().enumerate() {
                *sample += source.next_thin() * level * (-seconds_of(index) / decay_seconds).exp();
            }
        }
    }
}

/// Returns how loud a breath is at a share of the way through a note. It is loudest a quarter of the way through.
fn swell(share: f32) -> f32 {
    (PI * share.sqrt()).sin().powi(2)
}

fn fade_both_ends(samples: &mut [f32], attack_seconds: f32) {
    for (index, sample) in samples.iter_mut().take(samples_in(attack_seconds)).enumerate() {
        *sample *= seconds_of(index) / attack_seconds;
    }
    for (index, sample) in samples.iter_mut().rev().take(samples_in(FADE_OUT_SECONDS)).enumerate() {
        *sample *= seconds_of(index) / FADE_OUT_SECONDS;
    }
}

fn scale_to_peak(samples: &mut [f32], peak: f32) {
    let loudest = samples.iter().map(|sample| sample.abs()).fold(f32::EPSILON, f32::max);
    for sample in samples {
        *sample *= peak / loudest;
    }
}

/// White noise that is smoothed again and again, each time losing more of its high frequencies.
struct NoiseSource {
    rng: Rng,
    /// How far each smoothing moves towards its input in one sample.
    responsiveness: f32,
    /// The last sample, after one smoothing and after each further one.
    smoothed: [f32; 4],
}

impl NoiseSource {
    /// The white noise takes this many values on each side of zero.
    const LEVELS: u16 = 1000;
    /// At 1 there would be no smoothing, and above it the smoothing would overshoot.
    const MOST_RESPONSIVENESS: f32 = 0.9;

    /// Returns noise that is mostly below a frequency.
    fn below(hertz: f32) -> Self {
        let responsiveness = (TAU * hertz / SAMPLE_RATE as f32).min(Self::MOST_RESPONSIVENESS);
        Self { rng: Rng::new(Seed(0)), responsiveness, smoothed: [0.0; 4] }
    }

    fn next_dull(&mut self) -> f32 {
        let [_, twice, _, _] = self.next_smoothed();
        twice
    }

    /// Returns what the last smoothing takes out of the next sample, which has neither hiss nor rumble.
    fn next_thin(&mut self) -> f32 {
        let [_, _, thrice, four_times] = self.next_smoothed();
        thrice - four_times
    }

    fn next_smoothed(&mut self) -> [f32; 4] {
        let level = self.rng.below((2 * Self::LEVELS + 1).into());
        let mut input = level as f32 / f32::from(Self::LEVELS) - 1.0;
        for smoothed in &mut self.smoothed {
            *smoothed += (input - *smoothed) * self.responsiveness;
            input = *smoothed;
        }
        self.smoothed
    }
}
