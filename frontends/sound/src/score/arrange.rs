//! Turns a score's sections and patterns into one list of notes.

use super::bars::{Mark, Metre};
use super::reader::read_sheet;
use super::sheet::{Part, Section};
use crate::instruments::Instrument;
use crate::pitch::Pitch;
use crate::synth::SAMPLE_RATE;

const SECONDS_IN_A_MINUTE: usize = 60;
// A player leans on the first beat of a bar, and passes lightly over what falls between beats.
const STRESS_OF_A_FIRST_BEAT: f32 = 1.0;
const STRESS_OF_A_BEAT: f32 = 0.88;
const STRESS_BETWEEN_BEATS: f32 = 0.76;
const STRESS_OF_A_SOFT_HIT: f32 = 0.45;

/// A piece of music. Its times are in steps, which are sixteenth notes.
pub(crate) struct Score {
    pub(crate) metre: Metre,
    pub(crate) frames_in_a_step: usize,
    /// Its length, after which it starts again.
    pub(crate) steps: usize,
    pub(crate) parts: Vec<Part>,
    /// Every note, in the order in which they start.
    pub(crate) notes: Vec<ScoreNote>,
}

/// One note of a score.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ScoreNote {
    pub(crate) start: usize,
    pub(crate) steps: usize,
    /// The index of the part that plays it.
    pub(crate) part: usize,
    pub(crate) instrument: &'static Instrument,
    pub(crate) pitch: Pitch,
    /// Its loudness, from 0 to 1.
    pub(crate) level: f32,
}

impl Score {
    /// Reads a score's text, or says what is wrong with it.
    pub(crate) fn read(text: &str) -> Result<Self, String> {
        let sheet = read_sheet(text)?;
        let steps_a_minute = usize::from(sheet.beats_a_minute) * sheet.metre.steps_in_a_beat;
        let mut score = Self {
            metre: sheet.metre,
            frames_in_a_step: SAMPLE_RATE as usize * SECONDS_IN_A_MINUTE / steps_a_minute,
            steps: 0,
            parts: sheet.parts,
            notes: Vec::new(),
        };
        for section in &sheet.form {
            for part in 0..score.parts.len() {
                score.add_notes_of(part, section)?;
            }
            score.steps += section.harmony.len();
        }
        score.notes.sort_by_key(|note| note.start);
        Ok(score)
    }

    /// Returns the length in frames.
    pub(crate) fn frames(&self) -> usize {
        self.steps * self.frames_in_a_step
    }

    /// Adds what one part plays in a section, which begins where the score so far ends.
    fn add_notes_of(&mut self, part_index: usize, section: &Section) -> Result<(), String> {
        let part = &self.parts[part_index];
        let Some(line) = section.lines.get(&part.name) else { return Ok(()) };
        let tone = section.tones.get(&part.name).unwrap_or(&part.tone);
        for stroke in strokes(line, &section.harmony) {
            let level = f32::from(tone.level) / 100.0 * stress(&stroke, self.metre);
            for pitch in pitches(stroke.mark, &section.harmony[stroke.start], part)? {
                self.notes.push(ScoreNote {
                    start: self.steps + stroke.start,
                    steps: stroke.steps,
                    part: part_index,
                    instrument: tone.instrument,
                    pitch,
                    level,
                });
            }
        }
        Ok(())
    }
}

/// A mark, with the step of its section at which it starts, and how long it is held.
struct Stroke<'a> {
    mark: &'a Mark,
    start: usize,
    steps: usize,
}

/// Repeats a line to the end of the harmony. A chord that is held while the harmony changes is played anew.
fn strokes<'a>(line: &'a [Mark], harmony: &[Vec<Pitch>]) -> Vec<Stroke<'a>> {
    let mut strokes: Vec<Stroke> = Vec::new();
    for step in 0..harmony.len() {
        let mut mark = &line[step % line.len()];
        if *mark == Mark::Hold
            && let Some(held) = strokes.last_mut()
        {
            let follows_the_harmony = matches!(held.mark, Mark::Chord | Mark::ChordNote(_));
            if !follows_the_harmony || harmony[step] == harmony[held.start] {
                held.steps += 1;
                continue;
            }
            mark = held.mark;
        }
        strokes.push(Stroke { mark, start: step, steps: 1 });
    }
    strokes
}

fn pitches(mark: &Mark, chord: &[Pitch], part: &Part) -> Result<Vec<Pitch>, String> {
    match mark {
        Mark::Rest => Ok(Vec::new()),
        Mark::Hold => Err(format!("{} begins a section by holding a note", part.name)),
        Mark::Notes(pitches) => Ok(pitches.clone()),
        Mark::Chord => Ok(chord.to_vec()),
        Mark::ChordNote(index) => {
            let octaves = index / chord.len();
            Ok(vec![chord[index % chord.len()].octaves_up(octaves as i32)])
        }
        Mark::Hit | Mark::SoftHit => match part.own_note {
            Some(pitch) => Ok(vec![pitch]),
            None => Err(format!("{} has hits, but no note for them", part.name)),
        },
    }
}

fn stress(stroke: &Stroke, metre: Metre) -> f32 {
    if *stroke.mark == Mark::SoftHit {
        STRESS_OF_A_SOFT_HIT
    } else if stroke.start.is_multiple_of(metre.steps_in_a_bar()) {
        STRESS_OF_A_FIRST_BEAT
    } else if stroke.start.is_multiple_of(metre.steps_in_a_beat) {
        STRESS_OF_A_BEAT
    } else {
        STRESS_BETWEEN_BEATS
    }
}
