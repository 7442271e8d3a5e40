//! Makes the random codes that a server hands out. They use the share codes' alphabet, so each letter holds 5 bits.

use crate::play::share::{self, ALPHABET};
use crate::ports::Entropy;

const BITS_IN_A_LETTER: usize = 5;
const LETTERS_IN_A_SEED: usize = u64::BITS as usize / BITS_IN_A_LETTER;

/// Makes a player's token, which is far too long to guess.
pub(super) fn token(entropy: &mut dyn Entropy) -> String {
    random_letters(entropy, 40)
}

/// Makes the code by which others watch a play.
pub(super) fn spectator_code(entropy: &mut dyn Entropy) -> String {
    random_letters(entropy, 10)
}

/// Makes the code by which others join a match, which is short enough to say aloud.
pub(super) fn match_code(entropy: &mut dyn Entropy) -> String {
    random_letters(entropy, 5)
}

/// Returns the code that somebody meant to type, or `None` if it has a character that no code has.
pub(super) fn typed(text: &str) -> Option<String> {
    let code = share::tidy(text);
    code.chars().all(|letter| ALPHABET.contains(letter)).then_some(code)
}

fn random_letters(entropy: &mut dyn Entropy, count: usize) -> String {
    let mut letters = String::new();
    let mut bits = 0;
    for place in 0..count {
        if place.is_multiple_of(LETTERS_IN_A_SEED) {
            bits = entropy.seed().0;
        }
        let index = bits as usize % ALPHABET.len();
        letters.push(char::from(ALPHABET.as_bytes()[index]));
        bits >>= BITS_IN_A_LETTER;
    }
    letters
}
