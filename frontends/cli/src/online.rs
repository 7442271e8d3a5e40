//! Connects to a server as the player who registered there from this data folder.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;

use huebox_api_grpc::{Account, AddressError, Client};

/// Each server's address, with the token for it.
const TOKENS: &str = "tokens.json";

pub(crate) fn connect(home: &Path, server: &str, name: &str) -> Result<Client, AddressError> {
    let (address, home) = (Client::address(server)?, home.to_owned());
    let token = tokens(&home).remove(&address);
    let keep = move |token: &str| {
        if let Err(error) = keep(&home, &address, token) {
            tracing::warn!(
                "cannot keep the token in {}, so the next run will be a new player: {error}",
                home.join(TOKENS).display()
            );
        }
    };
    Client::connect(server, Account { name: name.to_owned(), token, keep: Box::new(keep) })
}

fn tokens(home: &Path) -> BTreeMap<String, String> {
    let text = std::fs::read_to_string(home.join(TOKENS)).unwrap_or_default();
    serde_json::from_str(text.trim_start_matches('\u{feff}')).unwrap_or_else(|_| {
        if !text.is_empty() {
            let _ = std::fs::copy(home.join(TOKENS), home.join("tokens.damaged.json"));
        }
        BTreeMap::new()
    })
}

/// The file is written whole or not at all, and only its owner may read it.
fn keep(home: &Path, address: &str, token: &str) -> io::Result<()> {
    let mut tokens = tokens(home);
    // The server may only have been started on the wrong database.
    if let Some(old) = tokens.insert(address.to_owned(), token.to_owned()) {
        tracing::warn!("{address} does not know your token, so you are a new player there; {TOKENS} keeps the old one");
        tokens.insert(format!("{address} replaced {}", tokens.len()), old);
    }
    std::fs::create_dir_all(home)?;
    let mut file = tempfile::NamedTempFile::new_in(home)?;
    file.write_all(&serde_json::to_vec_pretty(&tokens)?)?;
    file.persist(home.join(TOKENS))?;
    Ok(())
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_token_that_is_replaced_is_still_kept() {
        let home = tempfile::tempdir().unwrap();
        ["a", "b", "c"].into_iter().for_each(|token| super::keep(home.path(), "there", token).unwrap());
        assert_eq!(super::tokens(home.path()).into_values().collect::<Vec<_>>(), ["c", "a", "b"]);
    }
}
