//! Keeps the tokens by which servers know the player, in a file of the data folder.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

use huebox_text::text;

const FILE_NAME: &str = "tokens.json";

/// Each server's address, with the token for it.
type Tokens = BTreeMap<String, String>;

/// The file of tokens. It is read afresh each time, since another copy of the program may have written it.
pub(crate) struct TokenFile {
    path: PathBuf,
    /// Whatever the player must be told of their token is sent here.
    notices: Sender<String>,
}

impl TokenFile {
    pub(crate) fn new(home: &Path, notices: Sender<String>) -> Self {
        Self { path: home.join(FILE_NAME), notices }
    }

    /// Returns the token for a server, if there is one. A damaged file is set aside, and it is an error if that fails.
    pub(crate) fn token_for(&self, address: &str) -> io::Result<Option<String>> {
        let mut tokens = self.load()?;
        Ok(tokens.remove(address))
    }

    /// Keeps a new token for a server, or tells the player that it cannot. They are also told if it takes the place of
    /// another, unless they asked for that.
    pub(crate) fn keep(&self, address: &str, token: &str, was_asked_for: bool) {
        if let Err(error) = self.try_to_keep(address, token, was_asked_for) {
            self.tell(text!("token-not-kept", cause = error.to_string()));
        }
    }

    fn try_to_keep(&self, address: &str, token: &str, was_asked_for: bool) -> io::Result<()> {
        let mut tokens = self.load()?;
        let replaced = tokens.insert(address.to_owned(), token.to_owned());
        // The server may only have been started on the wrong database, so the old token is not thrown away.
        if let Some(old_token) = replaced {
            if !was_asked_for {
                self.tell(text!("token-unknown", file = FILE_NAME));
            }
            tokens.insert(key_for_replaced_token(&tokens, address), old_token);
        }
        let json = serde_json::to_vec_pretty(&tokens)?;
        huebox_files::replace_and_sync(&self.path, &json)
    }

    fn load(&self) -> io::Result<Tokens> {
        let loaded = huebox_files::load_json(&self.path)?;
        if let Some(notice) = loaded.notice {
            self.tell(text!("token-lost", cause = notice));
        }
        Ok(loaded.value)
    }

    fn tell(&self, notice: String) {
        // It fails only once the connection has been dropped, and then there is nobody to tell.
        let _ = self.notices.send(notice);
    }
}

/// Returns an unused name, in the file's map, under which to keep a server's old token.
fn key_for_replaced_token(tokens: &Tokens, address: &str) -> String {
    let mut number = tokens.len();
    loop {
        let key = format!("{address} replaced {number}");
        if !tokens.contains_key(&key) {
            return key;
        }
        number += 1;
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn a_token_that_is_replaced_is_still_kept_and_the_player_is_told() {
        let home = tempfile::tempdir().unwrap();
        let (sender, notices) = mpsc::channel();
        let file = TokenFile::new(home.path(), sender);
        for token in ["a", "b", "c"] {
            file.try_to_keep("there", token, false).unwrap();
        }

        let kept: Vec<String> = file.load().unwrap().into_values().collect();
        assert_eq!(kept, ["c", "a", "b"]);
        let warnings = notices.try_iter().filter(|notice| notice.contains("does not know your token"));
        assert_eq!(warnings.count(), 2);
    }
}
