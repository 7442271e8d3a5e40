//! Pitches, as steps of the effects' scale and as the names that a score gives them.

const MIDDLE_C_HERTZ: f32 = 261.63;
/// The number in the name of middle C, which is `C4`.
const MIDDLE_OCTAVE: i32 = 4;
pub(crate) const SEMITONES_IN_AN_OCTAVE: i32 = 12;
/// The semitones from C to each note of its major pentatonic scale.
const PENTATONIC_SCALE: [i32; 5] = [0, 2, 4, 7, 9];
/// The semitones from C to each note of C major. A score has no sharps or flats, so it cannot leave the effects' key.
const LETTERS: [(char, i32); 7] = [('C', 0), ('D', 2), ('E', 4), ('F', 5), ('G', 7), ('A', 9), ('B', 11)];

/// A pitch, in semitones up from middle C.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Pitch(pub(crate) i32);

impl Pitch {
    /// Returns the pitch that is some steps up the pentatonic scale from middle C.
    pub(crate) fn of_step(step: i8) -> Self {
        let steps_in_an_octave = PENTATONIC_SCALE.len() as i32;
        let octave = i32::from(step).div_euclid(steps_in_an_octave);
        let place_in_octave = i32::from(step).rem_euclid(steps_in_an_octave);
        Self(PENTATONIC_SCALE[place_in_octave as usize]).octaves_up(octave)
    }

    /// Reads a name such as `A4`.
    pub(crate) fn named(name: &str) -> Result<Self, String> {
        for (letter, semitones) in LETTERS {
            if let Some(octave) = name.strip_prefix(letter)
                && let Ok(octave) = octave.parse::<u8>()
            {
                return Ok(Self(semitones).octaves_up(i32::from(octave) - MIDDLE_OCTAVE));
            }
        }
        Err(format!("{name} is not a note of C major"))
    }

    pub(crate) fn octaves_up(self, octaves: i32) -> Self {
        Self(self.0 + octaves * SEMITONES_IN_AN_OCTAVE)
    }

    pub(crate) fn hertz(self) -> f32 {
        MIDDLE_C_HERTZ * (self.0 as f32 / SEMITONES_IN_AN_OCTAVE as f32).exp2()
    }
}
