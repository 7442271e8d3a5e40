//! Finds where shipped code names the test doubles.

use super::modules::{Crate, Module};

const DOUBLES: &str = "doubles";

/// Describes each path that has `doubles` in it, but for those in tests and in the doubles themselves.
pub(super) fn uses_of_doubles(krate: &Crate) -> Vec<String> {
    let mut uses = Vec::new();
    for module in &krate.modules {
        if module.is_test || is_or_is_in_doubles(&module.path) {
            continue;
        }
        for path in &module.mentions {
            // One name alone may be a variable.
            let names_doubles = path.len() > 1 && is_or_is_in_doubles(path);
            if names_doubles && !is_the_released_re_export(module, path) {
                uses.push(format!("{} names {}", module.file.display(), path.join("::")));
            }
        }
    }
    uses
}

fn is_or_is_in_doubles(path: &[String]) -> bool {
    path.iter().any(|segment| segment == DOUBLES)
}

/// The core's root keeps the released path `huebox_core::doubles`.
fn is_the_released_re_export(module: &Module, path: &[String]) -> bool {
    module.file.ends_with("core/src/lib.rs") && path.last().is_some_and(|name| name == DOUBLES)
}
