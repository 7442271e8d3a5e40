//! Follows a path through modules, imports and re-exports, to the module that defines what it names.

use super::modules::{Crate, ModuleId, ROOT};

/// Returns the module that defines the item which `path` names in the module `from`. Returns `None` if the path names
/// a module, a local variable, or something in another crate.
pub(super) fn defining_module(krate: &Crate, from: ModuleId, path: &[String]) -> Option<ModuleId> {
    let mut resolver = Resolver { krate, open_questions: Vec::new() };
    match resolver.resolve(from, path)? {
        Named::ItemIn(module) => Some(module),
        Named::Module(_) => None,
    }
}

/// Follows a path's leading `crate`, `self` and `super`. Returns the module that they lead to, and the path's rest.
pub(super) fn follow_keywords<'a>(krate: &Crate, from: ModuleId, path: &'a [String]) -> (ModuleId, &'a [String]) {
    let mut module = from;
    let mut rest = path;
    while let [first, others @ ..] = rest {
        match first.as_str() {
            "crate" => module = ROOT,
            "super" => module = krate.modules[module].parent.unwrap_or(ROOT),
            "self" => {}
            _ => break,
        }
        rest = others;
    }
    (module, rest)
}

#[derive(Clone, Copy)]
enum Named {
    Module(ModuleId),
    ItemIn(ModuleId),
}

struct Resolver<'a> {
    krate: &'a Crate,
    /// The names that are being looked up just now. Modules that glob each other would otherwise be searched forever.
    open_questions: Vec<(ModuleId, String)>,
}

impl Resolver<'_> {
    fn resolve(&mut self, from: ModuleId, path: &[String]) -> Option<Named> {
        let (mut module, names) = follow_keywords(self.krate, from, path);
        let mut is_in_this_crate = names.len() < path.len();
        for (index, name) in names.iter().enumerate() {
            // A module and a function may share a name. Only the module can have more of the path after it.
            let is_last = index + 1 == names.len();
            let child = self.krate.modules[module].children.get(name);
            let named = match child {
                Some(child) if !is_last => Some(Named::Module(*child)),
                _ => self.look_up(module, name),
            };
            match named {
                Some(Named::Module(next)) => module = next,
                Some(item) => return Some(item),
                None if is_in_this_crate => return self.made_by_macro(module, name),
                None => return None,
            }
            is_in_this_crate = true;
        }
        Some(Named::Module(module))
    }

    /// Accounts for a name that a module must hold, but which no search found. Unless the module imports it from
    /// another crate, a macro must define it there.
    fn made_by_macro(&self, module: ModuleId, name: &str) -> Option<Named> {
        let is_from_another_crate = self.krate.modules[module].imports.contains_key(name);
        if is_from_another_crate { None } else { Some(Named::ItemIn(module)) }
    }

    fn look_up(&mut self, module: ModuleId, name: &str) -> Option<Named> {
        let question = (module, name.to_owned());
        if self.open_questions.contains(&question) {
            return None;
        }
        self.open_questions.push(question);
        let answer = self.search(module, name);
        self.open_questions.pop();
        answer
    }

    fn search(&mut self, id: ModuleId, name: &str) -> Option<Named> {
        let module = &self.krate.modules[id];
        if module.definitions.contains(name) {
            return Some(Named::ItemIn(id));
        }
        if let Some(path) = module.imports.get(name) {
            return self.resolve(id, path);
        }
        if let Some(child) = module.children.get(name) {
            return Some(Named::Module(*child));
        }
        for glob in &module.globs {
            // The first name of a glob's own path does not come from that glob.
            if glob[0] != name
                && let Some(Named::Module(source)) = self.resolve(id, glob)
                && let Some(named) = self.look_up(source, name)
            {
                return Some(named);
            }
        }
        None
    }
}
