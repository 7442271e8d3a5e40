//! Plays one theme, round and round, by mixing notes that were synthesised beforehand.

use std::collections::BTreeMap;
use std::f32::consts::FRAC_PI_2;

use huebox_core::ports::MusicTheme;

use crate::pitch::Pitch;
use crate::reverb::Reverb;
use crate::score::{Part, Score, ScoreNote};
use crate::synth::{Stereo, Timbre, samples_in, seconds_of, synthesise};
use crate::themes::score_of;

/// The loudest sample of a note whose part has a level of 100. It keeps the music well under the effects.
const NOTE_PEAK: f32 = 0.055;
/// A part that joins in is at its full level once the tension has risen by this much more.
const TENSION_TO_FULL_LEVEL: f32 = 30.0;
/// There is room for more notes than any theme has at once, so that playing allocates nothing.
const MOST_RINGING_NOTES: usize = 64;

/// The samples of each note, by its instrument's name and its pitch.
type NoteSamples = BTreeMap<(&'static str, Pitch), Vec<f32>>;

/// A theme that is ready to be played, and how far it has come.
pub struct Performance {
    theme: MusicTheme,
    score: Score,
    samples: NoteSamples,
    /// The frames played since the score last began.
    position: usize,
    has_begun: bool,
    /// The index of the next note of the score to start.
    next_note: usize,
    ringing: Vec<RingingNote>,
    reverb: Reverb,
}

impl Performance {
    /// Synthesises every note of a theme. That takes too long for a thread that a device is waiting on.
    pub fn prepare(theme: MusicTheme) -> Self {
        let score = score_of(theme);
        Self {
            theme,
            samples: synthesise_notes(&score),
            score,
            position: 0,
            has_begun: false,
            next_note: 0,
            ringing: Vec::with_capacity(MOST_RINGING_NOTES),
            reverb: Reverb::new(),
        }
    }

    /// Returns how many frames it plays before it repeats.
    pub fn frames(&self) -> usize {
        self.score.frames()
    }

    pub(crate) fn theme(&self) -> MusicTheme {
        self.theme
    }

    pub(crate) fn has_begun(&self) -> bool {
        self.has_begun
    }

    /// Adds its next frames to silent ones. Notes ring on over the end of the score, so the join is like any bar line.
    pub(crate) fn play(&mut self, frames: &mut [Stereo], tension: f32) {
        self.has_begun = true;
        let mut played = 0;
        while played < frames.len() {
            self.start_due_notes(tension);
            let count = self.frames_until_next_note().min(frames.len() - played);
            for note in &mut self.ringing {
                note.add_to(&mut frames[played..played + count], &self.samples);
            }
            self.ringing.retain(|note| note.age < note.length);
            played += count;
            self.position += count;
            if self.position == self.score.frames() {
                self.position = 0;
                self.next_note = 0;
            }
        }
        self.reverb.add_to(frames);
    }

    /// Returns the frames until the next note starts or, after the last one, until the score ends.
    fn frames_until_next_note(&self) -> usize {
        let step = self.score.notes.get(self.next_note).map_or(self.score.steps, |note| note.start);
        step * self.score.frames_in_a_step - self.position
    }

    fn start_due_notes(&mut self, tension: f32) {
        while let Some(note) = self.score.notes.get(self.next_note)
            && self.frames_until_next_note() == 0
        {
            let part = &self.score.parts[note.part];
            let level = note.level * presence(part, tension);
            if level > 0.0 {
                self.ringing.push(RingingNote {
                    note: *note,
                    gain: panned(level, part.pan),
                    age: 0,
                    length: ringing_frames(note, &self.score),
                });
            }
            self.next_note += 1;
        }
    }
}

/// A note that has started and can still be heard.
struct RingingNote {
    note: ScoreNote,
    gain: Stereo,
    /// The frames since it started.
    age: usize,
    /// The frames for which it rings in all.
    length: usize,
}

impl RingingNote {
    fn add_to(&mut self, frames: &mut [Stereo], samples: &NoteSamples) {
        let samples = &samples[&(self.note.instrument.name, self.note.pitch)];
        let unplayed = &samples[self.age.min(samples.len())..self.length.min(samples.len())];
        let release_frames = samples_in(self.note.instrument.release_seconds) as f32;
        let frames_left = (self.length - self.age) as f32;
        for (index, (frame, sample)) in frames.iter_mut().zip(unplayed).enumerate() {
            let release_left = ((frames_left - index as f32) / release_frames).min(1.0);
            let damped = sample * release_left * release_left;
            frame.left += damped * self.gain.left;
            frame.right += damped * self.gain.right;
        }
        self.age += frames.len();
    }
}

/// Synthesises each pitch of each instrument once, for as long as the score ever lets it ring.
fn synthesise_notes(score: &Score) -> NoteSamples {
    let mut longest_first: Vec<&ScoreNote> = score.notes.iter().collect();
    longest_first.sort_by_key(|note| std::cmp::Reverse(note.steps));
    let mut samples = NoteSamples::new();
    for note in longest_first {
        let whole = note.instrument.timbre;
        let timbre = Timbre { seconds: whole.seconds.min(seconds_of(ringing_frames(note, score))), ..whole };
        samples.entry((note.instrument.name, note.pitch)).or_insert_with(|| synthesise(&timbre, note.pitch, NOTE_PEAK));
    }
    samples
}

fn ringing_frames(note: &ScoreNote, score: &Score) -> usize {
    note.steps * score.frames_in_a_step + samples_in(note.instrument.release_seconds)
}

/// Returns how much of its level a part has at a tension, from 0 to 1.
fn presence(part: &Part, tension: f32) -> f32 {
    match part.joins_above {
        Some(threshold) => ((tension - f32::from(threshold)) / TENSION_TO_FULL_LEVEL).clamp(0.0, 1.0),
        None => 1.0,
    }
}

/// Shares a level between the ears, so that it has the same power wherever it stands.
fn panned(level: f32, pan: i8) -> Stereo {
    let share_to_the_right = (f32::from(pan) / 100.0 + 1.0) / 2.0;
    let angle = share_to_the_right * FRAC_PI_2;
    Stereo { left: level * angle.cos(), right: level * angle.sin() }
}
