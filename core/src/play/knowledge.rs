//! What a client says that it can read, so that a server offers it nothing else.

use std::collections::BTreeMap;
use std::fmt;
use std::num::NonZeroU32;
use std::str::FromStr;

use crate::games::GameId;
use crate::model::Setup;

/// How many characters of a malformed entry an error repeats.
const LONGEST_QUOTED: usize = 40;

/// The modes of the first release, each at rules 1. A client that does not say what it knows is taken to know these, so
/// this list never changes.
const FIRST_RELEASE: [(GameId, &[&str]); 5] = [
    (GameId::Klink, &["classic", "stew", "zen"]),
    (GameId::Switch, &["classic", "elements", "dice", "trial", "versus"]),
    (GameId::Clench, &["classic", "survival"]),
    (GameId::Kromatika, &["story", "room", "duel", "duel-turns"]),
    (GameId::Match3, &["endless", "timed", "moves", "target"]),
];

/// Some modes, each with the newest version of its rules that is known.
///
/// Its text is a list such as `klink/zen=1,match3/timed=2`, or `*` for all that this release has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Knowledge(BTreeMap<(GameId, &'static str), u32>);

/// The entry of a list that could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is * or a list such as klink/zen=1,match3/timed=2, and {0:?} is no GAME/MODE=RULES")]
pub struct KnowledgeError(String);

impl Knowledge {
    pub fn of_first_release() -> Self {
        let mut known = BTreeMap::new();
        for (game, modes) in FIRST_RELEASE {
            for &mode in modes {
                known.insert((game, mode), 1);
            }
        }
        Self(known)
    }

    pub fn of_this_release() -> Self {
        let mut known = BTreeMap::new();
        for setup in Setup::every_mode() {
            known.insert((setup.game(), setup.mode().name), setup.rules());
        }
        Self(known)
    }

    /// Returns whether a setup's mode and rules are known.
    pub fn covers(&self, setup: &Setup) -> bool {
        self.rules_of(setup).is_some_and(|known| setup.rules() <= known)
    }

    /// Returns the setup under the newest of its rules that are known, or under rules 1 if its mode is not known.
    pub fn fitted(&self, setup: &Setup) -> Setup {
        setup.with_rules_up_to(self.rules_of(setup).unwrap_or(1))
    }

    fn rules_of(&self, setup: &Setup) -> Option<u32> {
        self.0.get(&(setup.game(), setup.mode().name)).copied()
    }
}

/// Reads a list. A game or a mode that this release lacks is passed over, since the client may be newer than the
/// server.
impl FromStr for Knowledge {
    type Err = KnowledgeError;

    fn from_str(text: &str) -> Result<Self, KnowledgeError> {
        if text.trim() == "*" {
            return Ok(Self::of_this_release());
        }
        let mut known = BTreeMap::new();
        for entry in text.split(',').map(str::trim) {
            let malformed = || KnowledgeError(entry.chars().take(LONGEST_QUOTED).collect());
            let (name, rules) = entry.split_once('=').ok_or_else(malformed)?;
            let (game, mode) = name.split_once('/').ok_or_else(malformed)?;
            let rules: NonZeroU32 = rules.trim().parse().map_err(|_| malformed())?;
            if let Ok(game) = game.parse::<GameId>()
                && let Some(mode) = game.info().mode_named(mode)
            {
                known.insert((game, mode.name), rules.get());
            }
        }
        Ok(Self(known))
    }
}

impl fmt::Display for Knowledge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let entries: Vec<_> = self.0.iter().map(|((game, mode), rules)| format!("{game}/{mode}={rules}")).collect();
        f.write_str(&entries.join(","))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn silence_means_eighteen_modes_that_all_exist() {
        let first = Knowledge::of_first_release();
        assert_eq!(Setup::every_mode().filter(|setup| first.covers(&first.fitted(setup))).count(), 18);
    }

    #[test]
    fn a_list_reads_back_and_passes_over_what_this_release_lacks() {
        assert_eq!(Knowledge::of_this_release().to_string().parse(), Ok(Knowledge::of_this_release()));
        let newer: Knowledge = "chess/blitz=1, match3/future=1, Klink/Zen=7".parse().unwrap();
        assert_eq!(newer.to_string(), "klink/zen=7");
        assert_eq!(newer.fitted(&Setup::of(GameId::Klink, "zen", &[])).rules(), 1);
        for malformed in ["", "klink", "klink/zen", "klink/zen=0", "klink=1", "klink/zen=1,"] {
            assert!(malformed.parse::<Knowledge>().is_err(), "{malformed}");
        }
    }
}
