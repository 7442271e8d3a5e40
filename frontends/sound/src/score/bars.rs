//! Reads a line of bars into steps, each of which is a sixteenth note.

use crate::pitch::Pitch;

const STEPS_IN_A_WHOLE_NOTE: usize = 16;

/// How a bar is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Metre {
    pub(crate) beats_in_a_bar: usize,
    pub(crate) steps_in_a_beat: usize,
}

impl Metre {
    /// Reads a time signature such as `6/8`.
    pub(super) fn read(text: &str) -> Result<Self, String> {
        if let Some((upper, lower)) = text.split_once('/')
            && let Ok(beats_in_a_bar @ 1..) = upper.parse()
            && let Ok(beats_in_a_whole_note @ (2 | 4 | 8)) = lower.parse::<usize>()
        {
            return Ok(Self { beats_in_a_bar, steps_in_a_beat: STEPS_IN_A_WHOLE_NOTE / beats_in_a_whole_note });
        }
        Err(format!("{text} is not a metre"))
    }

    pub(crate) fn steps_in_a_bar(self) -> usize {
        self.beats_in_a_bar * self.steps_in_a_beat
    }

    /// Says whether so many equal shares of a bar are each some whole beats, or an even share of one beat.
    fn splits_into(self, shares: usize) -> bool {
        let keeps_the_beat = self.beats_in_a_bar.is_multiple_of(shares) || shares.is_multiple_of(self.beats_in_a_bar);
        keeps_the_beat && self.steps_in_a_bar().is_multiple_of(shares)
    }
}

/// What a part does at one step.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Mark {
    Rest,
    /// What came before goes on.
    Hold,
    /// One note, or several at once.
    Notes(Vec<Pitch>),
    /// All of the harmony's chord.
    Chord,
    /// One note of the harmony's chord, counted from 0 at its bottom, and on into the octaves above.
    ChordNote(usize),
    /// A hit on the part's own note.
    Hit,
    SoftHit,
}

impl Mark {
    pub(super) fn read(word: &str) -> Result<Self, String> {
        if let Ok(number @ 1..=9) = word.parse::<usize>() {
            return Ok(Self::ChordNote(number - 1));
        }
        match word {
            "." => Ok(Self::Rest),
            "-" => Ok(Self::Hold),
            "*" => Ok(Self::Chord),
            "x" => Ok(Self::Hit),
            "o" => Ok(Self::SoftHit),
            _ => word.split('+').map(Pitch::named).collect::<Result<_, _>>().map(Self::Notes),
        }
    }
}

/// Returns the word at each step of some bars. The words of a bar share it equally, and `-` fills the steps between.
pub(super) fn words_by_step(bars: &str, metre: Metre) -> Result<Vec<&str>, String> {
    let mut steps = Vec::new();
    for bar in bars.trim().trim_matches('|').split('|') {
        let words: Vec<&str> = bar.split_whitespace().collect();
        if !metre.splits_into(words.len()) {
            return Err(format!("\"{}\" is not a whole bar", bar.trim()));
        }
        let steps_in_a_word = metre.steps_in_a_bar() / words.len();
        for word in words {
            steps.push(word);
            steps.extend(std::iter::repeat_n("-", steps_in_a_word - 1));
        }
    }
    Ok(steps)
}
