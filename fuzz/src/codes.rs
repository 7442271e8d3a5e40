//! A share code is refused, or gives a deal that can be dealt and that its own code gives again.

use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};
use huebox_core::{Challenge, Deal, Play};
use sha2::{Digest, Sha256};

use crate::plays::{check_play, sample_plays};

/// A code is its contents, followed by this many bytes of their hash.
const CHECKSUM_BYTES: usize = 2;

static BASE32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut specification = Specification::new();
    specification.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    specification.encoding().unwrap()
});

/// Tries the bytes as a code, and also as a code's contents, since no fuzzer would guess a checksum.
pub(crate) fn check(bytes: &[u8]) -> bool {
    let is_code = check_code(&String::from_utf8_lossy(bytes));
    let is_contents = check_code(&code_with_contents(bytes));
    is_code || is_contents
}

/// Returns whether a text is a share code. It panics if the deal has a fault, or does not survive as a code.
fn check_code(code: &str) -> bool {
    let Ok(challenge) = Challenge::find_in(code) else { return false };
    assert_eq!(challenge.to_string().parse().as_ref(), Ok(&challenge));
    check_play(&Play::new(challenge.deal.setup, challenge.deal.seed));
    true
}

pub(crate) fn samples() -> Vec<Vec<u8>> {
    let mut samples = Vec::new();
    for play in sample_plays() {
        let code = Deal { setup: play.setup().clone(), seed: play.seed() }.to_string();
        samples.push(contents_of_code(&code));
        samples.push(code.into_bytes());
    }
    samples
}

fn code_with_contents(contents: &[u8]) -> String {
    let mut bytes = contents.to_vec();
    bytes.extend(&Sha256::digest(contents)[..CHECKSUM_BYTES]);
    BASE32.encode(&bytes)
}

fn contents_of_code(code: &str) -> Vec<u8> {
    let mut bytes = BASE32.decode(code.replace('-', "").as_bytes()).unwrap();
    bytes.truncate(bytes.len() - CHECKSUM_BYTES);
    bytes
}
