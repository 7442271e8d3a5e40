//! Finds where a crate's top folders use each other in the wrong order.

use super::modules::{Crate, ModuleId, ROOT};
use super::resolve::{defining_module, follow_keywords};

/// Describes each path that leads to a later folder or goes through the crate's root, and each top module of code that
/// `order` does not list. Tests are not held to the order, since a game is best tested through a whole play.
pub(super) fn breaches(krate: &Crate, order: &[&str]) -> Vec<String> {
    let mut breaches = Vec::new();
    for (name, child) in &krate.modules[ROOT].children {
        let child = &krate.modules[*child];
        let only_re_exports = child.file == krate.modules[ROOT].file && child.definitions.is_empty();
        if !order.contains(&name.as_str()) && !child.is_test && !only_re_exports {
            breaches.push(format!("{name} is not one of {order:?}"));
        }
    }
    for (id, module) in krate.modules.iter().enumerate() {
        let Some(own_place) = place_in_order(krate, id, order) else { continue };
        for path in &module.mentions {
            let mention = format!("{} names {}", module.path.join("::"), path.join("::"));
            let used_place = defining_module(krate, id, path).and_then(|definer| place_in_order(krate, definer, order));
            if goes_through_root(krate, id, path) {
                breaches.push(format!("{mention}, through the crate's root"));
            } else if let Some(used_place) = used_place
                && used_place > own_place
                && !module.is_test
            {
                breaches.push(format!("{mention}, from the later folder {}", order[used_place]));
            }
        }
    }
    breaches
}

fn place_in_order(krate: &Crate, module: ModuleId, order: &[&str]) -> Option<usize> {
    let folder = krate.modules[module].path.first()?;
    order.iter().position(|name| name == folder)
}

/// Returns whether a path reaches the crate's root, and then takes anything but one of the root's own modules.
fn goes_through_root(krate: &Crate, from: ModuleId, path: &[String]) -> bool {
    let (module, rest) = follow_keywords(krate, from, path);
    if module != ROOT {
        return false;
    }
    match rest.first() {
        Some(name) => !krate.modules[ROOT].children.contains_key(name),
        None => krate.modules[from].globs.iter().any(|glob| glob == path),
    }
}
