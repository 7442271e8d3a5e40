//! What must be true of every theme's notes.

use std::collections::BTreeSet;

use crate::pitch::{Pitch, SEMITONES_IN_AN_OCTAVE};
use crate::score::{Score, ScoreNote};
use crate::synth::seconds_of;
use crate::themes::own_score_text;
use crate::{all_themes, theme_name};

/// Returns each score that there is, with its theme's name.
fn scores() -> Vec<(&'static str, Score)> {
    let mut scores = Vec::new();
    for theme in all_themes() {
        let name = theme_name(theme);
        if let Some(text) = own_score_text(theme) {
            scores.push((name, Score::read(text).unwrap_or_else(|error| panic!("{name}.txt: {error}"))));
        }
    }
    scores
}

fn notes_of<'a>(score: &'a Score, part: &str) -> Vec<&'a ScoreNote> {
    score.notes.iter().filter(|note| score.parts[note.part].name == part).collect()
}

fn is_in_the_effects_scale(pitch: Pitch) -> bool {
    (-20..20).any(|step| Pitch::of_step(step) == pitch)
}

#[test]
fn every_theme_has_a_score_of_its_own() {
    for theme in all_themes() {
        let name = theme_name(theme);
        assert!(
            own_score_text(theme).is_some(),
            "{name} plays home's music: write frontends/sound/scores/{name}.txt, and list it in themes.rs"
        );
    }
}

#[test]
fn a_melody_a_bass_and_chords_play_through_every_theme_at_any_tension() {
    for (name, score) in scores() {
        let two_bars = 2 * score.metre.steps_in_a_bar();
        for part_name in ["melody", "bass", "chords"] {
            let part = score.parts.iter().find(|part| part.name == part_name);
            assert!(part.is_some_and(|part| part.joins_above.is_none()), "{name} lacks {part_name}");

            let notes = notes_of(&score, part_name);
            let pitches: BTreeSet<Pitch> = notes.iter().map(|note| note.pitch).collect();
            assert!(pitches.len() >= 6, "the {part_name} of {name} hardly moves");
            let pairs_of_bars: BTreeSet<usize> = notes.iter().map(|note| note.start / two_bars).collect();
            assert_eq!(pairs_of_bars.len(), score.steps / two_bars, "the {part_name} of {name} drops out");
        }
    }
}

#[test]
fn every_theme_is_whole_bars_that_last_two_minutes_with_no_shorter_period() {
    for (name, score) in scores() {
        let bar = score.metre.steps_in_a_bar();
        assert_eq!(score.steps % bar, 0, "{name}");
        assert!(seconds_of(score.frames()) >= 120.0, "{name} lasts {} s", seconds_of(score.frames()));

        let melody = notes_of(&score, "melody");
        let shifted_by = |steps: usize| -> BTreeSet<(usize, Pitch)> {
            melody.iter().map(|note| ((note.start + steps) % score.steps, note.pitch)).collect()
        };
        for period in (bar..score.steps).step_by(bar) {
            assert!(shifted_by(period) != shifted_by(0), "{name} repeats after {} bars", period / bar);
        }
    }
}

#[test]
fn every_theme_is_in_c_major_and_mostly_in_the_five_notes_of_the_effects() {
    for (name, score) in scores() {
        for note in &score.notes {
            let semitones_from_c = note.pitch.0.rem_euclid(SEMITONES_IN_AN_OCTAVE);
            assert!([0, 2, 4, 5, 7, 9, 11].contains(&semitones_from_c), "{name} has {:?}", note.pitch);
        }
        let melody = notes_of(&score, "melody");
        let all_steps: usize = melody.iter().map(|note| note.steps).sum();
        let shared = melody.iter().filter(|note| is_in_the_effects_scale(note.pitch));
        let shared_steps: usize = shared.map(|note| note.steps).sum();
        assert!(shared_steps * 100 >= all_steps * 75, "{name}: {shared_steps} of {all_steps}");
    }
}

#[test]
fn no_long_note_grates_on_another() {
    /// A semitone, or a semitone and some octaves, passes if it is over in this time.
    const PASSING_SECONDS: f32 = 0.5;
    for (name, score) in scores() {
        for (index, first) in score.notes.iter().enumerate() {
            let end = first.start + first.steps;
            for second in score.notes[index..].iter().take_while(|second| second.start < end) {
                let together = end.min(second.start + second.steps) - second.start;
                let grates = (first.pitch.0 - second.pitch.0).abs() % SEMITONES_IN_AN_OCTAVE == 1;
                let is_a_hit = [first, second].iter().any(|note| score.parts[note.part].own_note.is_some());
                let lasts = seconds_of(together * score.frames_in_a_step) > PASSING_SECONDS;
                let bar = second.start / score.metre.steps_in_a_bar() + 1;
                assert!(!grates || is_a_hit || !lasts, "{name}, bar {bar}: {:?} and {:?}", first.pitch, second.pitch);
            }
        }
    }
}
