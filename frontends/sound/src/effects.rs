//! The voices of the effects.

use huebox_core::ports::Voice;

use crate::pitch::Pitch;
use crate::synth::{Noise, Partial, Timbre, synthesise};

/// The loudest sample of any note, which leaves room for several notes at once.
pub(crate) const EFFECT_PEAK: f32 = 0.32;
const ATTACK_SECONDS: f32 = 0.004;

/// Returns the samples of a note that is some steps up the scale from middle C, or down it if `step` is negative.
pub fn effect_samples(voice: Voice, step: i8) -> Vec<f32> {
    synthesise(&timbre(voice), Pitch::of_step(step), EFFECT_PEAK)
}

fn timbre(voice: Voice) -> Timbre {
    match voice {
        Voice::Tap => Timbre {
            seconds: 0.12,
            attack_seconds: ATTACK_SECONDS,
            partials: &[
                Partial { multiple: 1.0, level: 1.0, decay_seconds: 0.02 },
                Partial { multiple: 2.0, level: 0.3, decay_seconds: 0.01 },
            ],
            noise: Noise::None,
        },
        Voice::Mallet => Timbre {
            seconds: 0.6,
            attack_seconds: ATTACK_SECONDS,
            partials: &[
                Partial { multiple: 1.0, level: 1.0, decay_seconds: 0.13 },
                Partial { multiple: 4.0, level: 0.2, decay_seconds: 0.03 },
                Partial { multiple: 2.0, level: 0.1, decay_seconds: 0.08 },
            ],
            noise: Noise::None,
        },
        Voice::Chime => Timbre {
            seconds: 1.3,
            attack_seconds: ATTACK_SECONDS,
            partials: &[
                Partial { multiple: 1.0, level: 1.0, decay_seconds: 0.3 },
                Partial { multiple: 2.0, level: 0.3, decay_seconds: 0.2 },
                Partial { multiple: 3.0, level: 0.12, decay_seconds: 0.1 },
                Partial { multiple: 5.4, level: 0.05, decay_seconds: 0.05 },
            ],
            noise: Noise::None,
        },
        Voice::Thud => Timbre {
            seconds: 0.35,
            attack_seconds: ATTACK_SECONDS,
            partials: &[
                Partial { multiple: 1.0, level: 1.0, decay_seconds: 0.07 },
                Partial { multiple: 0.5, level: 0.6, decay_seconds: 0.09 },
                Partial { multiple: 2.0, level: 0.2, decay_seconds: 0.03 },
            ],
            noise: Noise::None,
        },
        Voice::Whoosh => {
            Timbre { seconds: 0.2, attack_seconds: ATTACK_SECONDS, partials: &[], noise: Noise::Breath { level: 1.0 } }
        }
        Voice::Glass => Timbre {
            seconds: 0.4,
            attack_seconds: ATTACK_SECONDS,
            partials: &[
                Partial { multiple: 2.0, level: 0.5, decay_seconds: 0.08 },
                Partial { multiple: 3.0, level: 0.6, decay_seconds: 0.06 },
                Partial { multiple: 4.76, level: 0.5, decay_seconds: 0.05 },
                Partial { multiple: 6.8, level: 0.4, decay_seconds: 0.03 },
            ],
            noise: Noise::Breath { level: 0.25 },
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::synth::SAMPLE_RATE;

    #[test]
    fn notes_sound_at_their_place_on_the_pentatonic_scale() {
        for (step, hertz) in [(-1, 220.0), (0, 261.6), (3, 392.0), (4, 440.0), (9, 880.0)] {
            let half_a_second = &effect_samples(Voice::Mallet, step)[..SAMPLE_RATE as usize / 2];
            let cycles = half_a_second.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
            assert!((cycles as f32 * 2.0 - hertz).abs() <= 3.0, "step {step} made {cycles} cycles in half a second");
        }
    }

    #[test]
    fn every_voice_is_soft_and_starts_and_ends_in_silence() {
        for voice in [Voice::Tap, Voice::Mallet, Voice::Chime, Voice::Thud, Voice::Whoosh, Voice::Glass] {
            for step in [-10, 0, 17] {
                let samples = effect_samples(voice, step);
                assert!(samples.iter().all(|sample| sample.abs() < 0.33));
                assert!(samples.iter().any(|sample| sample.abs() > 0.3));
                assert!(samples.first().unwrap().abs() < 1e-3);
                assert!(samples.last().unwrap().abs() < 1e-3);
            }
        }
    }
}
