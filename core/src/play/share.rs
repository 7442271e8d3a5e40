//! Share codes: a setup and a seed in a few letters, with or without a result to beat.
//!
//! A code holds places in the catalogue, so games, modes, options and words are only ever added at the end.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::games::GameId;
use crate::model::{Seed, Setup};

/// Crockford's base 32, which has no letters that look alike.
pub(crate) const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

static BASE32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut specification = Specification::new();
    specification.symbols.push_str(ALPHABET);
    specification.encoding().expect("the alphabet has 32 different letters")
});

/// A code is written in groups of this many letters.
const GROUP_LENGTH: usize = 4;
/// The game's place and the mode's share a byte, with the mode in this many low bits.
const MODE_BITS: u32 = 4;

/// What a code holds before its checksum, as postcard writes it.
#[derive(Serialize, Deserialize)]
struct Contents {
    game_and_mode: u8,
    rules: u32,
    seed: u64,
    changed_options: Vec<ChangedOption>,
}

/// An option that is not at its default.
#[derive(Serialize, Deserialize)]
struct ChangedOption {
    option_place: u8,
    value_place: u32,
}

/// Everything that decides a deal. Its text is its share code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub setup: Setup,
    pub seed: Seed,
}

/// A deal, and what somebody made of it. Its text is a share code, which gives just the deal when it is read as one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub deal: Deal,
    /// The [measure](crate::Outcome::measure) of the result to beat. A plain share code has none.
    pub to_beat: Option<u64>,
}

/// What may follow a code's contents. Its variant's number comes first, so that a later release can add others.
#[derive(Serialize, Deserialize)]
enum Extra {
    ToBeat(u64),
}

/// Why a text gives no deal.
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

/// Returns a code as it was meant: without spaces or hyphens, in capitals, and with the digits that O, I and L look
/// like.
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
        Challenge { deal: self.clone(), to_beat: None }.fmt(f)
    }
}

impl FromStr for Deal {
    type Err = CodeError;

    fn from_str(code: &str) -> Result<Self, CodeError> {
        Ok(code.parse::<Challenge>()?.deal)
    }
}

impl Challenge {
    /// Reads a code that may stand among other words, as it does in a message that a player has shared.
    pub fn find_in(message: &str) -> Result<Self, CodeError> {
        let mut error = match message.parse() {
            Ok(challenge) => return Ok(challenge),
            Err(error) => error,
        };
        for word in message.split_whitespace() {
            match word.trim_matches(|letter: char| !letter.is_alphanumeric()).parse() {
                Ok(challenge) => return Ok(challenge),
                Err(CodeError::Newer) => error = CodeError::Newer,
                Err(_) => {}
            }
        }
        Err(error)
    }
}

impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut bytes = postcard::to_allocvec(&pack(&self.deal)).map_err(|_| fmt::Error)?;
        if let Some(measure) = self.to_beat {
            bytes.extend(postcard::to_allocvec(&Extra::ToBeat(measure)).map_err(|_| fmt::Error)?);
        }
        bytes.extend(checksum(&bytes));
        for (index, letter) in BASE32.encode(&bytes).chars().enumerate() {
            if index > 0 && index % GROUP_LENGTH == 0 {
                f.write_str("-")?;
            }
            write!(f, "{letter}")?;
        }
        Ok(())
    }
}

impl FromStr for Challenge {
    type Err = CodeError;

    fn from_str(code: &str) -> Result<Self, CodeError> {
        let code = tidy(code);
        if let Some(wrong_letter) = code.chars().find(|letter| !ALPHABET.contains(*letter)) {
            return Err(CodeError::Letter(wrong_letter));
        }
        let bytes = BASE32.decode(code.as_bytes()).map_err(|_| CodeError::Mistyped)?;
        let (body, claimed_checksum) = bytes.split_last_chunk().ok_or(CodeError::Mistyped)?;
        if checksum(body) != *claimed_checksum {
            return Err(CodeError::Mistyped);
        }
        // The checksum is right, so whatever cannot be read was written by a later release.
        unpack(body).ok_or(CodeError::Newer)
    }
}

fn pack(deal: &Deal) -> Contents {
    let setup = &deal.setup;
    let info = setup.game().info();
    let game_place = setup.game() as u8;
    let mode_place = info.modes.iter().position(|mode| mode == setup.mode()).unwrap_or(0) as u8;

    let mut changed_options = Vec::new();
    for (option_place, option) in (0..).zip(info.options) {
        if let Some(value) = setup.get(option.name)
            && value != option.default
            && let Some(value_place) = option.values.place_of(value)
        {
            changed_options.push(ChangedOption { option_place, value_place });
        }
    }
    let game_and_mode = (game_place << MODE_BITS) | mode_place;
    Contents { game_and_mode, rules: setup.rules(), seed: deal.seed.0, changed_options }
}

fn unpack(body: &[u8]) -> Option<Challenge> {
    let (contents, extra) = postcard::take_from_bytes::<Contents>(body).ok()?;
    let deal = deal_of(contents)?;
    if extra.is_empty() {
        return Some(Challenge { deal, to_beat: None });
    }
    let (Extra::ToBeat(measure), left_over) = postcard::take_from_bytes(extra).ok()?;
    left_over.is_empty().then_some(Challenge { deal, to_beat: Some(measure) })
}

fn deal_of(contents: Contents) -> Option<Deal> {
    let game_place = contents.game_and_mode >> MODE_BITS;
    let mode_place = contents.game_and_mode % (1 << MODE_BITS);
    let game = *GameId::ALL.get(usize::from(game_place))?;
    let mode = game.info().modes.get(usize::from(mode_place))?;

    let mut options = Vec::new();
    for changed in contents.changed_options {
        let option = game.info().options.get(usize::from(changed.option_place))?;
        let value = option.values.at(changed.value_place)?;
        options.push((option.name, value.to_string()));
    }
    let setup = Setup::new(game).with_rules(contents.rules).ok()?;
    let setup = setup.with_mode(mode.name).ok()?;
    let setup = setup.with_all(options.iter().map(|(name, text)| (*name, text.as_str()))).ok()?;
    Some(Deal { setup, seed: Seed(contents.seed) })
}
