//! Reads a crate's source files into its modules.

use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};
use syn::ext::IdentExt;
use syn::visit::{self, Visit};
use syn::{Attribute, Expr, ExprLit, ImplItem, Item, ItemMod, Lit, Meta, UseTree};

use super::modules::{Crate, Module, ModuleId, ROOT, Segments};

/// Reads the crate whose `lib.rs` or `main.rs` is this file.
pub(super) fn read_crate(root_file: &Path) -> Crate {
    let mut krate = Crate::default();
    krate.modules.push(Module { file: root_file.to_owned(), ..Module::default() });
    read_items(&mut krate, ROOT, &items_in(root_file), root_file.parent().unwrap());
    krate
}

fn items_in(file: &Path) -> Vec<Item> {
    let text = fs::read_to_string(file).unwrap_or_else(|error| panic!("{}: {error}", file.display()));
    let parsed = syn::parse_file(&text).unwrap_or_else(|error| panic!("{}: {error}", file.display()));
    parsed.items
}

/// Fills in a module from its items. The files of its children are in `folder`.
fn read_items(krate: &mut Crate, id: ModuleId, items: &[Item], folder: &Path) {
    for item in items {
        if let Item::Mod(declaration) = item {
            read_child(krate, id, declaration, folder);
            continue;
        }
        let module = &mut krate.modules[id];
        if let Some(name) = defined_name(item) {
            module.definitions.insert(name.to_string());
        }
        PathFinder { module }.visit_item(item);
    }
}

fn read_child(krate: &mut Crate, parent_id: ModuleId, declaration: &ItemMod, folder: &Path) {
    let id = krate.modules.len();
    let name = declaration.ident.unraw().to_string();
    let parent = &mut krate.modules[parent_id];
    parent.children.insert(name.clone(), id);

    let mut path = parent.path.clone();
    path.push(name.clone());
    let is_test = parent.is_test || is_only_for_tests(&declaration.attrs);
    let mut child = Module { path, is_test, parent: Some(parent_id), ..Module::default() };
    let mut child_folder = folder.join(&name);

    let items = if let Some((_, inline_items)) = &declaration.content {
        child.file = parent.file.clone();
        inline_items.clone()
    } else if let Some(relative_path) = path_attribute(&declaration.attrs) {
        child.file = parent.file.with_file_name(relative_path);
        child_folder = child.file.with_file_name("");
        items_in(&child.file)
    } else {
        child.file = usual_file(folder, &name);
        items_in(&child.file)
    };
    krate.modules.push(child);
    read_items(krate, id, &items, &child_folder);
}

fn usual_file(folder: &Path, module_name: &str) -> PathBuf {
    let single_file = folder.join(format!("{module_name}.rs"));
    if single_file.exists() { single_file } else { folder.join(module_name).join("mod.rs") }
}

/// Returns the file that a `#[path = "…"]` names.
fn path_attribute(attributes: &[Attribute]) -> Option<String> {
    let attribute = attributes.iter().find(|attribute| attribute.path().is_ident("path"))?;
    match &attribute.meta.require_name_value().ok()?.value {
        Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) => Some(text.value()),
        _ => None,
    }
}

/// Returns whether one of the attributes is `#[cfg(test)]` or `#[cfg(all(test, …))]`.
fn is_only_for_tests(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| match &attribute.meta {
        Meta::List(list) if list.path.is_ident("cfg") => {
            let condition = list.tokens.to_string().replace(' ', "");
            condition == "test" || condition.starts_with("all(test,")
        }
        _ => false,
    })
}

fn defined_name(item: &Item) -> Option<&syn::Ident> {
    match item {
        Item::Const(item) => Some(&item.ident),
        Item::Enum(item) => Some(&item.ident),
        Item::Fn(item) => Some(&item.sig.ident),
        Item::Macro(item) => item.ident.as_ref(),
        Item::Static(item) => Some(&item.ident),
        Item::Struct(item) => Some(&item.ident),
        Item::Trait(item) => Some(&item.ident),
        Item::Type(item) => Some(&item.ident),
        _ => None,
    }
}

fn attributes_of(item: &Item) -> &[Attribute] {
    match item {
        Item::Const(item) => &item.attrs,
        Item::Enum(item) => &item.attrs,
        Item::Fn(item) => &item.attrs,
        Item::Impl(item) => &item.attrs,
        Item::Macro(item) => &item.attrs,
        Item::Static(item) => &item.attrs,
        Item::Struct(item) => &item.attrs,
        Item::Trait(item) => &item.attrs,
        Item::Type(item) => &item.attrs,
        Item::Use(item) => &item.attrs,
        _ => &[],
    }
}

/// Walks over an item, and notes in the module each path that it meets.
struct PathFinder<'a> {
    module: &'a mut Module,
}

impl PathFinder<'_> {
    /// Notes the imports of a `use` tree, whose path so far is `prefix`.
    fn note_use(&mut self, mut prefix: Segments, tree: &UseTree) {
        match tree {
            UseTree::Path(step) => {
                prefix.push(step.ident.unraw().to_string());
                self.note_use(prefix, &step.tree);
            }
            UseTree::Group(group) => {
                for branch in &group.items {
                    self.note_use(prefix.clone(), branch);
                }
            }
            UseTree::Name(leaf) => self.note_import(prefix, &leaf.ident, None),
            UseTree::Rename(leaf) => self.note_import(prefix, &leaf.ident, Some(&leaf.rename)),
            UseTree::Glob(_) => {
                self.module.mentions.insert(prefix.clone());
                self.module.globs.push(prefix);
            }
        }
    }

    fn note_import(&mut self, mut path: Segments, last: &syn::Ident, new_name: Option<&syn::Ident>) {
        if last != "self" {
            path.push(last.unraw().to_string());
        }
        let name = match new_name {
            Some(new_name) => new_name.to_string(),
            None => path.last().unwrap().clone(),
        };
        self.module.mentions.insert(path.clone());
        self.module.imports.insert(name, path);
    }

    /// Notes the paths in a macro's arguments, which syn leaves as tokens. A path is a run of names joined by `::`.
    fn note_tokens(&mut self, tokens: TokenStream) {
        let mut path = Segments::new();
        let mut colons = 0;
        for token in tokens {
            match token {
                TokenTree::Punct(mark) if mark.as_char() == ':' => {
                    colons += 1;
                    continue;
                }
                TokenTree::Ident(name) => {
                    if colons != 2 {
                        self.end_path(&mut path);
                    }
                    path.push(name.unraw().to_string());
                }
                TokenTree::Group(group) => {
                    self.end_path(&mut path);
                    self.note_tokens(group.stream());
                }
                TokenTree::Punct(_) | TokenTree::Literal(_) => self.end_path(&mut path),
            }
            colons = 0;
        }
        self.end_path(&mut path);
    }

    fn end_path(&mut self, path: &mut Segments) {
        if !path.is_empty() {
            self.module.mentions.insert(std::mem::take(path));
        }
    }
}

impl Visit<'_> for PathFinder<'_> {
    fn visit_item(&mut self, item: &Item) {
        let attributes = attributes_of(item);
        // An exported macro's paths are followed in the crates that call it, so they must go through the root.
        let is_exported_macro = attributes.iter().any(|attribute| attribute.path().is_ident("macro_export"));
        if !is_only_for_tests(attributes) && !is_exported_macro {
            visit::visit_item(self, item);
        }
    }

    fn visit_impl_item(&mut self, item: &ImplItem) {
        let is_test_method = matches!(item, ImplItem::Fn(method) if is_only_for_tests(&method.attrs));
        if !is_test_method {
            visit::visit_impl_item(self, item);
        }
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.note_use(Segments::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let segments = path.segments.iter().map(|segment| segment.ident.unraw().to_string());
        self.module.mentions.insert(segments.collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.note_tokens(call.tokens.clone());
    }

    /// The path in `pub(crate)` or `pub(in crate::games)` imports nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}
