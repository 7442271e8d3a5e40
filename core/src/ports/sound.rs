//! The port that makes sound.

use crate::games::GameId;
use crate::model::Millis;

/// The volume of the loudest note or music.
pub const FULL_VOLUME: u8 = 100;

/// Plays the notes that the effects are made of, and the music under them.
pub trait Speaker {
    /// Starts a note and returns at once.
    fn play(&mut self, note: Note);

    /// Says what music is to play from now on, and returns at once. `None` is silence.
    fn set_music(&mut self, _music: Option<Music>) {}
}

/// The music that is to play, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Music {
    pub theme: MusicTheme,
    /// How tense the play is, from 0 to 100. More instruments join in as it rises.
    pub tension: u8,
    /// How loud it is, from 1 to 100.
    pub volume: u8,
}

/// One piece of music.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MusicTheme {
    Home,
    Game(GameId),
    Duel,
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
