//! The port that makes sound.

use crate::model::Millis;

/// Plays the notes that all of the sound is made of.
pub trait Speaker {
    /// Starts a note and returns at once.
    fn play(&mut self, note: Note);
}

/// One sound, to be synthesised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    pub voice: Voice,
    /// The pitch, in steps up the pentatonic scale from middle C. Five make an octave.
    pub step: i8,
    /// How loud it is, from 0 to 100.
    pub volume: u8,
    /// How long to wait before it sounds.
    pub delay: Millis,
}

/// The instrument that plays a note.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Voice {
    /// A short wooden tick.
    Tap,
    /// A round, marimba-like note.
    Mallet,
    /// A bell that rings on.
    Chime,
    /// A low, soft knock.
    Thud,
    /// A breath of filtered noise.
    Whoosh,
    /// A bright crackle, like breaking ice.
    Glass,
}
