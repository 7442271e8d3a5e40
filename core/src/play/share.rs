//! Share codes: a setup and a seed in a few letters.
//!
//! A code holds places in the catalogue, so games, modes, options and words are only ever added at the end.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};
use sha2::{Digest, Sha256};

use crate::games::{GameId, Setup};
use crate::model::Seed;

/// Crockford's base 32, which has no letters that look alike.
pub(crate) const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

static BASE32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut specification = Specification::new();
    specification.symbols.push_str(ALPHABET);
    specification.encoding().expect("the alphabet has 32 different letters")
});

/// The game and the mode, four bits each; the rules; the seed; and the options that are not at their defaults.
type Packed = (u8, u32, u64, Vec<(u8, u32)>);

/// Everything that decides a deal. Its text is its share code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub setup: Setup,
    pub seed: Seed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    #[error("a share code has no {0:?} in it")]
    Letter(char),
    #[error("that is no share code: a letter is wrong or missing")]
    Mistyped,
    #[error("that code is for a game or a mode that this Huebox lacks: upgrade Huebox")]
    Newer,
}

/// A code as it was meant: without spaces or hyphens, in capitals, and with the digits that O, I and L look like.
pub(crate) fn tidy(code: &str) -> String {
    let letters = code.chars().filter(|letter| !letter.is_whitespace() && !matches!(letter, '-' | '‐'..='—'));
    let meant = |letter: char| match letter.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        letter => letter,
    };
    letters.map(meant).collect()
}

fn checksum(bytes: &[u8]) -> [u8; 2] {
    let hash = Sha256::digest(bytes);
    [hash[0], hash[1]]
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (setup, info) = (&self.setup, self.setup.game().info());
        let mode = info.modes.iter().position(|mode| mode == setup.mode()).unwrap_or(0);
        let changed = (0..).zip(info.options).filter_map(|(place, option)| {
            Some((place, option.values.place_of(setup.get(option.name).filter(|value| *value != option.default)?)?))
        });
        let packed: Packed = ((setup.game() as u8) << 4 | mode as u8, setup.rules(), self.seed.0, changed.collect());
        let mut bytes = postcard::to_allocvec(&packed).map_err(|_| fmt::Error)?;
        bytes.extend(checksum(&bytes));
        for (index, letter) in BASE32.encode(&bytes).chars().enumerate() {
            write!(f, "{}{letter}", if index > 0 && index % 4 == 0 { "-" } else { "" })?;
        }
        Ok(())
    }
}

impl FromStr for Deal {
    type Err = CodeError;

    fn from_str(code: &str) -> Result<Self, CodeError> {
        let code = tidy(code);
        if let Some(stranger) = code.chars().find(|letter| !ALPHABET.contains(*letter)) {
            return Err(CodeError::Letter(stranger));
        }
        let bytes = BASE32.decode(code.as_bytes()).map_err(|_| CodeError::Mistyped)?;
        let (body, _) =
            bytes.split_last_chunk().filter(|(body, sum)| checksum(body) == **sum).ok_or(CodeError::Mistyped)?;
        unpack(body).ok_or(CodeError::Newer)
    }
}

fn unpack(body: &[u8]) -> Option<Deal> {
    let ((which, rules, seed, changed), []): (Packed, _) = postcard::take_from_bytes(body).ok()? else { return None };
    let game = *GameId::ALL.get(usize::from(which >> 4))?;
    let mode = game.info().modes.get(usize::from(which & 15))?;
    let text = |(option, place): (u8, u32)| {
        let option = game.info().options.get(usize::from(option))?;
        Some((option.name, option.values.at(place)?.to_string()))
    };
    let options: Vec<_> = changed.into_iter().map(text).collect::<Option<_>>()?;
    let setup = Setup::new(game).with_rules(rules).ok()?.with_mode(mode.name).ok()?;
    Some(Deal {
        setup: setup.with_all(options.iter().map(|(name, text)| (*name, text.as_str()))).ok()?,
        seed: Seed(seed),
    })
}
