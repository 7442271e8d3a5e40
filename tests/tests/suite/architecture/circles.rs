//! Finds the source files of a crate that import each other in a circle.
//!
//! A file uses another if it names an item that the other defines, by whatever re-export, or if it declares the other
//! with `mod`. So a `mod.rs` may define nothing that the files below it use. What is under `#[cfg(test)]` is no use by
//! the file that holds it, so a module's tests may import their parent.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::modules::{Crate, Module};
use super::resolve::defining_module;

/// For each file, the files that it uses, each with one example of the use.
type Uses<'a> = BTreeMap<&'a Path, BTreeMap<&'a Path, String>>;

/// Describes each circle, with the uses that make it. Files are named from the folder `base`.
pub(super) fn circles(krate: &Crate, base: &Path) -> Vec<String> {
    let uses = uses(krate);
    let reach: BTreeMap<&Path, BTreeSet<&Path>> = uses.keys().map(|file| (*file, reachable(&uses, file))).collect();

    let mut circles = BTreeSet::new();
    for (file, reached) in &reach {
        let leads_back = |other: &&Path| reach[other].contains(file);
        let circle: BTreeSet<&Path> = reached.iter().copied().filter(leads_back).collect();
        if !circle.is_empty() {
            circles.insert(circle);
        }
    }
    circles.iter().map(|circle| describe(circle, &uses, base)).collect()
}

fn uses(krate: &Crate) -> Uses<'_> {
    let mut uses = Uses::new();
    for (id, module) in krate.modules.iter().enumerate() {
        let used = uses.entry(&module.file).or_default();
        if is_tests_within_code(krate, module) {
            continue;
        }
        for (name, child) in &module.children {
            let child = &krate.modules[*child];
            if child.is_test == module.is_test {
                used.insert(&child.file, format!("mod {name}"));
            }
        }
        for path in &module.mentions {
            if let Some(definer) = defining_module(krate, id, path) {
                used.insert(&krate.modules[definer].file, path.join("::"));
            }
        }
        used.remove(module.file.as_path());
    }
    uses
}

/// Returns whether a module is tests that share a file with the code that they test.
fn is_tests_within_code(krate: &Crate, module: &Module) -> bool {
    module.is_test && krate.modules.iter().any(|other| other.file == module.file && !other.is_test)
}

/// Returns the files that `start` uses, directly or through others. It is among them only if it is in a circle.
fn reachable<'a>(uses: &Uses<'a>, start: &'a Path) -> BTreeSet<&'a Path> {
    let mut reached = BTreeSet::new();
    let mut to_visit = vec![start];
    while let Some(file) = to_visit.pop() {
        for used in uses[file].keys() {
            if reached.insert(*used) {
                to_visit.push(used);
            }
        }
    }
    reached
}

fn describe(circle: &BTreeSet<&Path>, uses: &Uses, base: &Path) -> String {
    let short = |file: &Path| file.strip_prefix(base).unwrap_or(file).display().to_string().replace('\\', "/");
    let mut text = format!("a circle of {} files:", circle.len());
    for file in circle {
        for (used, example) in &uses[file] {
            if circle.contains(used) {
                text += &format!("\n  {} uses {} ({example})", short(file), short(used));
            }
        }
    }
    text
}
