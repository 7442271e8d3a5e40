//! A level file names the line that is wrong, or gives a level that every kind of bot can play to an end.

use huebox_core::{GameId, tuning};

/// One in this many of the built-in levels is a sample.
const LEVELS_FOR_A_SAMPLE: usize = 6;

/// The first byte chooses the game, and the rest is the file.
pub(crate) fn check(bytes: &[u8]) -> bool {
    let Some((first, file)) = bytes.split_first() else { return false };
    let game = GameId::ALL[usize::from(*first) % GameId::ALL.len()];
    let text = String::from_utf8_lossy(file);
    match tuning::try_level(game, &text, 1) {
        Ok(trial) => {
            assert!(!trial.board.is_empty());
            true
        }
        Err(error) => {
            assert!((1..=text.lines().count().max(1)).contains(&error.line), "{error}");
            false
        }
    }
}

pub(crate) fn samples() -> Vec<Vec<u8>> {
    let mut samples = Vec::new();
    for (number, &game) in (0..).zip(GameId::ALL) {
        for text in tuning::built_in_files(game).into_iter().rev().step_by(LEVELS_FOR_A_SAMPLE) {
            samples.push([&[number], text.as_bytes()].concat());
        }
    }
    samples
}
