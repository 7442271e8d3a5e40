//! Makes the random codes that a server hands out. They use the share codes' alphabet, so each letter holds 5 bits.

use sha2::{Digest, Sha256};

use super::players::TokenHash;
use crate::play::share::ALPHABET;
use crate::ports::{CodeKind, Entropy};

const BITS_IN_A_LETTER: usize = 5;
const LETTERS_IN_A_SEED: usize = u64::BITS as usize / BITS_IN_A_LETTER;
/// They hold 200 bits.
const LETTERS_IN_A_TOKEN: usize = 40;

/// Makes a player's token, which is far too long to guess.
pub(super) fn token(entropy: &mut dyn Entropy) -> String {
    random_letters(entropy, LETTERS_IN_A_TOKEN)
}

pub(super) fn code(entropy: &mut dyn Entropy, kind: CodeKind) -> String {
    random_letters(entropy, kind.letters())
}

/// Returns the hash of a token or a code, which is all that a server keeps of one that stands for a player.
pub(super) fn hash_of(secret: &str) -> TokenHash {
    Sha256::digest(secret).into()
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
