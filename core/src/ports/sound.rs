//! The port that makes sound.

use crate::model::Millis;

pub trait Speaker {
    /// Starts a note and returns at once.
    fn play(&mut self, note: Note);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    pub voice: Voice,
    /// Steps up the pentatonic scale from middle C. Five make an octave.
    pub step: i8,
    /// From 0 to 100.
    pub volume: u8,
    pub delay: Millis,
}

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
