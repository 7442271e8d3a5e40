//! Gives the music the echoes of a small hall.

use crate::synth::Stereo;

/// The lengths of the echoes, in frames. They are primes, so that their repeats seldom fall together.
const ECHO_FRAMES: [usize; 4] = [1531, 1907, 2371, 2903];
/// The lengths of the short delays that blur a sound before it echoes, so that a tick does not come back as ticks.
const BLUR_FRAMES: [usize; 3] = [149, 379, 601];
const BLUR_FEEDBACK: f32 = 0.62;
/// The share of an echo that is left for the next, which makes the hall ring for a little over a second.
const ECHO_FEEDBACK: f32 = 0.78;
/// How far an echo follows its input in one frame. Under 1, high frequencies die first.
const ECHO_BRIGHTNESS: f32 = 0.55;
/// How far the bass is followed in one frame. What is below about 250 Hz is kept out, since its echoes would boom.
const BASS_RESPONSIVENESS: f32 = 0.033;
/// The loudness of the echoes beside the sound itself.
const ECHO_LEVEL: f32 = 0.2;

/// Four echoes that feed each other.
pub(crate) struct Reverb {
    bass: f32,
    blurs: [Delay; 3],
    delays: [Delay; 4],
    echoes: [f32; 4],
}

impl Reverb {
    pub(crate) fn new() -> Self {
        Self { bass: 0.0, blurs: BLUR_FRAMES.map(Delay::new), delays: ECHO_FRAMES.map(Delay::new), echoes: [0.0; 4] }
    }

    /// Adds the echoes to the next frames.
    pub(crate) fn add_to(&mut self, frames: &mut [Stereo]) {
        for frame in frames {
            let middle = (frame.left + frame.right) / 2.0;
            self.bass += (middle - self.bass) * BASS_RESPONSIVENESS;
            let input = self.blur(middle - self.bass);

            for (echo, delay) in self.echoes.iter_mut().zip(&self.delays) {
                *echo += (delay.oldest() - *echo) * ECHO_BRIGHTNESS;
            }
            // These halved sums and differences give each echo some of all four, and neither add energy nor lose it.
            let [a, b, c, d] = self.echoes;
            let sums = [a + b + c + d, a - b + c - d, a + b - c - d, a - b - c + d];
            for (delay, sum) in self.delays.iter_mut().zip(sums) {
                delay.push(input + sum / 2.0 * ECHO_FEEDBACK);
            }
            frame.left += (a - c) * ECHO_LEVEL;
            frame.right += (b - d) * ECHO_LEVEL;
        }
    }

    /// Passes a sample through all-pass filters, which spread it in time and leave its tone alone.
    fn blur(&mut self, mut sample: f32) -> f32 {
        for delay in &mut self.blurs {
            let delayed = delay.oldest();
            let fed_back = sample + delayed * BLUR_FEEDBACK;
            delay.push(fed_back);
            sample = delayed - fed_back * BLUR_FEEDBACK;
        }
        sample
    }
}

/// The last so many samples, in a ring.
struct Delay {
    samples: Vec<f32>,
    oldest_index: usize,
}

impl Delay {
    fn new(length: usize) -> Self {
        Self { samples: vec![0.0; length], oldest_index: 0 }
    }

    fn oldest(&self) -> f32 {
        self.samples[self.oldest_index]
    }

    /// Puts a sample in the place of the oldest.
    fn push(&mut self, sample: f32) {
        self.samples[self.oldest_index] = sample;
        self.oldest_index += 1;
        if self.oldest_index == self.samples.len() {
            self.oldest_index = 0;
        }
    }
}
