//! The Fluent files have every message that the code asks for by a literal key.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::paths::workspace;

fn files_under(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_under(&path, extension));
        } else if path.extension().is_some_and(|found| found == extension) {
            files.push(path);
        }
    }
    files
}

/// Returns the keys that a source file gives as literals to the functions that look a message up.
fn keys_in(source: &str) -> Vec<&str> {
    let mut keys = Vec::new();
    for call in ["text!(", "Offer::new("] {
        for after_call in source.split(call).skip(1) {
            if let Some(literal) = after_call.trim_start().strip_prefix('"') {
                keys.push(literal.split('"').next().unwrap());
            }
        }
    }
    keys
}

/// This sees only the keys that are literals. One that is put together from machine names is checked where it is made,
/// and a debug build panics on any key that is missing.
#[test]
fn every_key_that_the_frontends_name_has_a_message() {
    let mut missing = BTreeSet::new();
    let mut keys_checked = 0;
    for path in files_under(&workspace().join("frontends"), "rs") {
        let source = fs::read_to_string(&path).unwrap();
        for key in keys_in(&source) {
            keys_checked += 1;
            if !huebox_text::has_message(key) {
                missing.insert(format!("{key} in {}", path.display()));
            }
        }
    }
    assert!(missing.is_empty(), "{missing:#?}");
    assert!(keys_checked > 200);
}
