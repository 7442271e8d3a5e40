//! A score as it is written: parts, sections, and the order in which to play them.

use std::collections::BTreeMap;

use super::bars::{Mark, Metre};
use crate::instruments::Instrument;
use crate::pitch::Pitch;

/// All that a score's file says.
pub(super) struct Sheet {
    pub(super) beats_a_minute: u16,
    pub(super) metre: Metre,
    pub(super) parts: Vec<Part>,
    /// The sections in the order in which they are played, each as often as it is played.
    pub(super) form: Vec<Section>,
}

/// One player of the band.
#[derive(Clone, Debug)]
pub(crate) struct Part {
    pub(crate) name: String,
    pub(super) tone: Tone,
    /// Where it stands, from -100 on the left to 100 on the right.
    pub(crate) pan: i8,
    /// The tension above which it joins in. With none, it always plays.
    pub(crate) joins_above: Option<u8>,
    /// The note that a hit plays.
    pub(crate) own_note: Option<Pitch>,
}

/// What a part is played on, and how loudly.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tone {
    pub(super) instrument: &'static Instrument,
    /// Its loudness, in percent.
    pub(super) level: u8,
}

/// Some bars that belong together.
#[derive(Clone, Default)]
pub(super) struct Section {
    pub(super) name: String,
    /// The notes of the chord at each step. This sets the section's length.
    pub(super) harmony: Vec<Vec<Pitch>>,
    /// What each part does at each step, by the part's name. A line that is shorter than the section is repeated.
    pub(super) lines: BTreeMap<String, Vec<Mark>>,
    /// The parts that change their instrument for this section, by name.
    pub(super) tones: BTreeMap<String, Tone>,
}
